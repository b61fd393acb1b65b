"""How hard a deal is: how often a fallible player of the sweeper method wins it."""

import zlib
from random import Random

from accordion_qt.core.game import Game
from accordion_qt.solver.answers import Grade, Verdict
from accordion_qt.solver.codes import encode
from accordion_qt.solver.deadline import Deadline, OutOfTime
from accordion_qt.solver.search import Solver
from accordion_qt.solver.sweepers import best_ranks

TRIES = 48
EASY_WINS = 18
MEDIUM_WINS = 8


def sweeper_wins(game: Game, deadline: Deadline) -> int:
    """Wins in `TRIES` games, with the three best placed ranks by turns. Raises `OutOfTime`.

    The player weighs one move at a time with small errors, seeded from the cards.
    """
    solver, opening = Solver(game.rules, deadline), game.positions[0]
    ranks = best_ranks(game.cards, game.rules.target)[:3]
    dice = Random(zlib.crc32(encode(game.cards)))
    return sum(
        solver.sweeps_home(opening, ranks[number % len(ranks)], 1, 1 + dice.getrandbits(30))
        for number in range(TRIES)
    )


def grade_deal(game: Game, deadline: Deadline) -> Grade | None:
    """None unless the solver has won the deal."""
    if Solver(game.rules, deadline).solve(game.positions[0]).verdict is not Verdict.WINNABLE:
        return None
    try:
        wins = sweeper_wins(game, deadline)
    except OutOfTime:
        return None
    return Grade.EASY if wins >= EASY_WINS else Grade.MEDIUM if wins >= MEDIUM_WINS else Grade.HARD
