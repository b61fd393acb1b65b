"""How hard a deal is: it is kind, the habits win it, it takes more tries, or it beats the method.

Where the method does not fit, a grade says only how often the model player wins.
"""

from dataclasses import replace

from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC
from accordion_qt.method.answers import Grade, Grading
from accordion_qt.method.habits import method_fits
from accordion_qt.method.model_player import TRIES, ModelPlayer, same_dice, two_rule_player
from accordion_qt.method.par import par
from accordion_qt.solver.answers import Verdict
from accordion_qt.solver.deadline import Deadline
from accordion_qt.solver.search import solve

_LEAST_CHANCE = {Grade.GENTLE: 0.55, Grade.EASY: 0.25, Grade.MEDIUM: 0.1, Grade.HARD: 0.0}
# With moves forced there are few chances to slip, so a deal is won nearly always or hardly ever.
_LEAST_WHEN_FORCED = _LEAST_CHANCE | {Grade.GENTLE: 0.85, Grade.MEDIUM: 0.05}


def grade_deal(game: Game, deadline: Deadline) -> Grading | None:
    """None unless the deal is known to be winnable."""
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
    played = par(game)
    if game.rules == CLASSIC and is_kind(game):
        return Grading(Grade.GENTLE, chance, played)
    if not played.won:
        return Grading(Grade.HARD, chance, played)
    if played.tries[1:]:
        return Grading(Grade.MEDIUM, chance, played)
    is_gentle = game.rules != CLASSIC and chance >= least[Grade.GENTLE]
    return Grading(Grade.GENTLE if is_gentle else Grade.EASY, chance, played)


def is_kind(game: Game) -> bool:
    """The two-rule player wins at least half of its first tries."""
    return two_rule_player(game.rules, game.positions[0]).wins(same_dice(TRIES)) >= TRIES / 2


def may_have_grade(game: Game, grade: Grade) -> bool:
    """A quick sieve, which also turns away a few deals that have it."""
    if method_fits(game.rules) and grade is not Grade.GENTLE:
        is_won_by_habits = ModelPlayer(game.rules, game.positions[0]).wins_without_slips()
        return is_won_by_habits == (grade is Grade.EASY)
    return _player(game).may_reach(_least_chances(game)[grade])


def _least_chances(game: Game) -> dict[Grade, float]:
    return _LEAST_WHEN_FORCED if game.rules.must_move else _LEAST_CHANCE


def _player(game: Game) -> ModelPlayer:
    # With five piles as the goal nearly every try wins, which would tell no deal from another.
    fewest = game.rules.fewest_possible
    return ModelPlayer(replace(game.rules, winning_piles=fewest), game.positions[0])
