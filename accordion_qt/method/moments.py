"""For `accordion review`: the chance after each move, and the moves that cost most of it."""

from collections import Counter
from typing import NamedTuple

from accordion_qt.core.cards import Rank
from accordion_qt.core.game import Game
from accordion_qt.core.moves import Merge, Move
from accordion_qt.method.answers import GameReview
from accordion_qt.method.choice import Choice
from accordion_qt.method.habits import Habit, method_fits
from accordion_qt.method.model_player import chance, model_sweepers
from accordion_qt.solver.answers import Verdict

MOST_MOMENTS = 3
_LEAST_GAIN = 0.03  # A smaller difference between two chances may be luck.
_LEAST_SHARE = 0.1  # And 96% against 99% is no lesson.


class Moment(NamedTuple):
    """A costly move, the `at`th from 1, beside a better one, which keeps any win that there was.

    `habit` is the one that tells them apart, if any does.
    """

    at: int
    move: Move
    better: Move
    habit: Habit | None


class Study(NamedTuple):
    """`moments` has the costliest first. `work_on` is the habit whose breaking cost most."""

    chances: tuple[float, ...]
    moments: tuple[Moment, ...]
    work_on: Habit | None


def study(game: Game, review: GameReview, sweepers: Rank | None) -> Study:
    """Without `sweepers`, those of the method are taken."""
    if sweepers is None:
        sweepers = model_sweepers(game.rules, game.cards)
    chances = tuple(chance(game.rules, position, sweepers) for position in game.positions)
    choices = [Choice(game.rules, position, sweepers) for position in game.positions[:-1]]
    turns = list(zip(choices, game.moves, strict=True))

    def cost(moment: Moment) -> float:
        return chances[moment.at - 1] - chances[moment.at]

    found = (_moment(*turn, at, review) for at, turn in enumerate(turns, 1))
    moments = sorted(filter(None, found), key=cost, reverse=True)
    # The move that lost has its place, though the chance may have been gone before it.
    shown = sorted(moments, key=lambda moment: moment.at != review.lost_at)[:MOST_MOMENTS]
    costs: dict[Habit, float] = {}
    for moment in moments:
        if moment.habit:
            costs[moment.habit] = costs.get(moment.habit, 0) + cost(moment)
    if not costs and review.verdicts[-1] is Verdict.LOST:  # Then the one most often broken.
        costs.update(Counter(filter(None, (_broken(*turn) for turn in turns))))
    work_on = max(costs, key=costs.__getitem__, default=None)
    return Study(chances, tuple(each for each in moments if each in shown), work_on)


def _moment(choice: Choice, move: Move, at: int, review: GameReview) -> Moment | None:
    """For a move that lost, or broke a habit where the method's own move did clearly better."""
    rules, habit = choice.rules, _broken(choice, move)

    def chance_after(move: Move) -> float:
        return chance(rules, rules.play(choice.position, move), choice.sweepers)

    if at == review.lost_at and review.keeping:
        better = max(review.keeping, key=chance_after)
        if habit and choice.move in review.keeping:
            better = choice.move
    elif habit and choice.move:
        better, after = choice.move, chance_after(move)
        is_small = chance_after(better) - after < max(
            _LEAST_GAIN, _LEAST_SHARE * chance_after(better)
        )
        if is_small or after >= chance(rules, choice.position, choice.sweepers):
            return None
    else:
        return None
    return Moment(at, move, better, habit if habit and better in choice.left_by[habit] else None)


def _broken(choice: Choice, move: Move) -> Habit | None:
    return choice.broken_by(move) if method_fits(choice.rules) and isinstance(move, Merge) else None
