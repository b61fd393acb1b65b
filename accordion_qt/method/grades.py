"""How hard a deal is: the habits win it, it takes more tries, or it beats the method.

Where the method does not fit, a grade says only how often the model player wins.
"""

from dataclasses import replace

from accordion_qt.core.game import Game
from accordion_qt.method.answers import Grade, Grading
from accordion_qt.method.habits import has_model_player, method_fits
from accordion_qt.method.model_player import TRIES, ModelPlayer, same_dice
from accordion_qt.method.par import par
from accordion_qt.solver.answers import Verdict
from accordion_qt.solver.deadline import Deadline
from accordion_qt.solver.search import solve

LEAST_CHANCE = {Grade.GENTLE: 0.55, Grade.EASY: 0.25, Grade.MEDIUM: 0.1, Grade.HARD: 0.0}
# With moves forced there are few chances to slip, so a deal is won nearly always or hardly ever.
_LEAST_WHEN_FORCED = LEAST_CHANCE | {Grade.GENTLE: 0.85, Grade.MEDIUM: 0.05}


def grade_deal(game: Game, deadline: Deadline) -> Grading | None:
    """None unless the deal is known to be winnable, under rules that have grades."""
    if not has_model_player(game.rules):
        return None
    grading = grade_won_deal(game)
    is_proved = grading.par and grading.par.won
    if is_proved or solve(game.rules, game.positions[0], deadline).verdict is Verdict.WINNABLE:
        return grading
    return None


def grade_won_deal(game: Game) -> Grading:
    player, least = _player(game), _least_chances(game)
    chance = player.wins(same_dice(TRIES)) / TRIES
    if not method_fits(game.rules):
        return Grading(next(grade for grade in Grade if chance >= least[grade]), chance, None)
    if not (played := par(game)).won:
        return Grading(Grade.HARD, chance, played)
    if played.tries[1:]:
        return Grading(Grade.MEDIUM, chance, played)
    return Grading(Grade.GENTLE if chance >= least[Grade.GENTLE] else Grade.EASY, chance, played)


def may_have_grade(game: Game, grade: Grade) -> bool:
    """A quick sieve, which also turns away a few deals that have it."""
    if method_fits(game.rules) and grade is not Grade.GENTLE:
        return ModelPlayer(game.rules, game.positions[0]).wins_without_slips() == (
            grade is Grade.EASY
        )
    return _player(game).may_reach(_least_chances(game)[grade])


def _least_chances(game: Game) -> dict[Grade, float]:
    return _LEAST_WHEN_FORCED if game.rules.must_move else LEAST_CHANCE


def _player(game: Game) -> ModelPlayer:
    # With five piles as the goal nearly every try wins, which would tell no deal from another.
    fewest = game.rules.fewest_possible
    return ModelPlayer(replace(game.rules, winning_piles=fewest), game.positions[0])
