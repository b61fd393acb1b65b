"""How hard a deal is: how often the model player wins it."""

from dataclasses import replace

from accordion_qt.core.game import Game
from accordion_qt.method.answers import Grade, Grading
from accordion_qt.method.habits import has_model_player
from accordion_qt.method.model_player import TRIES, ModelPlayer, same_dice
from accordion_qt.solver.answers import Verdict
from accordion_qt.solver.deadline import Deadline
from accordion_qt.solver.search import solve

LEAST_CHANCE = {Grade.GENTLE: 0.55, Grade.EASY: 0.25, Grade.MEDIUM: 0.1, Grade.HARD: 0.0}
# With moves forced there are few chances to slip, so a deal is won nearly always or hardly ever.
_LEAST_WHEN_FORCED = LEAST_CHANCE | {Grade.GENTLE: 0.85, Grade.MEDIUM: 0.05}


def grade_deal(game: Game, deadline: Deadline) -> Grading | None:
    """None unless the solver has won the deal, under rules that have grades."""
    if not has_model_player(game.rules):
        return None
    if solve(game.rules, game.positions[0], deadline).verdict is not Verdict.WINNABLE:
        return None
    return grade_won_deal(game)


def grade_won_deal(game: Game) -> Grading:
    player, least = _player(game), _least_chances(game)
    chance, wins = player.wins(same_dice(TRIES)) / TRIES, player.wins_without_slips()
    grades = (grade for grade in Grade if wins or grade in (Grade.MEDIUM, Grade.HARD))
    return Grading(next(grade for grade in grades if chance >= least[grade]), chance, wins)


def may_have_grade(game: Game, grade: Grade) -> bool:
    """A quick sieve, which also turns away a few deals that have it."""
    return grade is Grade.HARD or _player(game).may_reach(_least_chances(game)[grade])


def _least_chances(game: Game) -> dict[Grade, float]:
    return _LEAST_WHEN_FORCED if game.rules.must_move else LEAST_CHANCE


def _player(game: Game) -> ModelPlayer:
    # With five piles as the goal nearly every try wins, which would tell no deal from another.
    fewest = game.rules.fewest_possible
    return ModelPlayer(replace(game.rules, winning_piles=fewest), game.positions[0])
