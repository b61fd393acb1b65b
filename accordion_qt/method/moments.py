"""What a game can teach: the chance after each move, and the moves that cost most of it."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, repeat
from typing import NamedTuple

from accordion_qt.core.cards import Rank
from accordion_qt.core.game import Game
from accordion_qt.core.moves import Merge, Move
from accordion_qt.method.answers import GameReview, Moment
from accordion_qt.method.choice import Choice, Evidence, sweeper_order
from accordion_qt.method.habits import Habit, has_model_player, method_fits
from accordion_qt.method.model_player import chance, model_sweepers
from accordion_qt.solver.answers import Verdict
from accordion_qt.solver.deadline import Clock

MOST_MOMENTS = 3
_LEAST_GAIN = 0.03  # A smaller difference between two chances may be luck.
_LEAST_SHARE = 0.1  # And 96% against 99% is no lesson.


Tried = Sequence[frozenset[Move]]
"""At each position, the moves of earlier tries. Passing them by breaks no habit."""


def choices_in(game: Game, sweepers: Rank | None, tried: Tried) -> list[Choice]:
    pairs = zip(game.positions, chain(tried, repeat(frozenset[Move]())), strict=False)
    return [Choice(game.rules, position, sweepers, tried=moves) for position, moves in pairs]


class _Error(NamedTuple):
    at: int
    better: Move
    evidence: Evidence | None


def with_moments(
    game: Game, review: GameReview, sweepers: Rank | None, clock: Clock, tried: Tried = ()
) -> GameReview:
    """Add to a review of verdicts. Without `sweepers`, those of the method are taken."""
    if not has_model_player(game.rules):
        return review
    if sweepers is None:
        sweepers = model_sweepers(game.rules, game.cards)
    return _Study(game, review, sweepers, clock, tried).finished()


class _Study:
    def __init__(
        self, game: Game, review: GameReview, sweepers: Rank, clock: Clock, tried: Tried
    ) -> None:
        self.game, self.review, self.sweepers, self.clock = game, review, sweepers, clock
        self.choices = choices_in(game, sweepers, tried)
        self.chances = (
            chance(game.rules, game.positions[0], sweepers),
            *(self._chance_after(at, move) for at, move in enumerate(game.moves, 1)),
        )

    def finished(self) -> GameReview:
        found = map(self._error, range(1, len(self.game.moves) + 1))
        errors = sorted(filter(None, found), key=lambda error: self._cost(error.at), reverse=True)
        # The move that lost has its place, though the chance may have been gone before it.
        shown = sorted(errors, key=lambda error: error.at != self.review.lost_at)[:MOST_MOMENTS]
        return self.review._replace(
            chances=self.chances,
            moments=tuple(self._moment(error) for error in errors if error in shown),
            work_on=self._work_on(errors),
            by_rank=self._by_rank() if method_fits(self.game.rules) else (),
        )

    def _by_rank(self) -> tuple[tuple[Rank, float], ...]:
        rules, opening = self.game.rules, self.game.positions[0]
        chances = {rank: chance(rules, opening, rank) for rank in sweeper_order(rules, opening)}
        return tuple(sorted(chances.items(), key=lambda pair: -pair[1]))

    def _error(self, at: int) -> _Error | None:
        """A move that lost, or broke a habit where the method's own move did clearly better."""
        choice, move = self.choices[at - 1], self.game.moves[at - 1]
        habit = self._broken_by(at, move)
        if at == self.review.lost_at and (keeping := self.review.keeping):
            if habit and choice.move in keeping:
                better: Move = choice.move
            else:
                better = max(keeping, key=lambda other: self._chance_after(at, other))
        elif habit and choice.move and self._cost(at) > 0:
            better = choice.move
            offered = self._chance_after(at, better)
            if offered - self.chances[at] < max(_LEAST_GAIN, _LEAST_SHARE * offered):
                return None
        else:
            return None
        if habit is None or better not in choice.left_by[habit]:
            return _Error(at, better, None)
        assert isinstance(better, Merge)
        assert isinstance(move, Merge)
        return _Error(at, better, choice.evidence_for(better, habit, move))

    def _moment(self, error: _Error) -> Moment:
        at, better, evidence = error
        move, better_chance = self.game.moves[at - 1], self._chance_after(at, better)
        loses = at == self.review.lost_at
        if loses:
            good = self.review.keeping
        else:
            halfway = (self.chances[at] + better_chance) / 2
            moves = self.game.rules.legal_moves(self.game.positions[at - 1])
            good = tuple(other for other in moves if self._chance_after(at, other) >= halfway)
        good = tuple(dict.fromkeys((better, *good)))
        return Moment(at, move, better, good, evidence, self.chances[at], better_chance, loses)

    def _work_on(self, errors: list[_Error]) -> Habit | None:
        """The costliest. In a game lost with no chance left to spend, the one most often broken."""
        costs: dict[Habit, float] = {}
        for error in errors:
            if error.evidence:
                habit = error.evidence.habit
                costs[habit] = costs.get(habit, 0) + self._cost(error.at)
        if not costs and self.review.verdicts[-1] is Verdict.LOST:
            broken = (self._broken_by(at, move) for at, move in enumerate(self.game.moves, 1))
            costs.update(Counter(filter(None, broken)))
        return max(costs, key=costs.__getitem__, default=None)

    def _cost(self, at: int) -> float:
        return self.chances[at - 1] - self.chances[at]

    def _chance_after(self, at: int, move: Move) -> float:
        self.clock()
        rules = self.game.rules
        return chance(rules, rules.play(self.game.positions[at - 1], move), self.sweepers)

    def _broken_by(self, at: int, move: Move) -> Habit | None:
        if not method_fits(self.game.rules):
            return None
        assert isinstance(move, Merge)
        return self.choices[at - 1].broken_by(move)
