"""How hard a deal is: how often a fallible player of the sweeper method wins it."""

import zlib
from dataclasses import replace
from random import Random

from accordion_qt.core.game import Game
from accordion_qt.solver.answers import Grade, Verdict
from accordion_qt.solver.codes import encode
from accordion_qt.solver.deadline import Deadline, OutOfTime
from accordion_qt.solver.search import Solver, solve
from accordion_qt.solver.sweepers import best_ranks

TRIES = 100
EASY_WINS = 25
MEDIUM_WINS = 10
PILES_SEEN_THROUGH = 10


def grade_deal(game: Game, deadline: Deadline) -> Grade | None:
    """None unless the solver has won the deal."""
    if solve(game.rules, game.positions[0], deadline).verdict is not Verdict.WINNABLE:
        return None
    try:
        return grade_won_deal(game, deadline)
    except OutOfTime:
        return None


def grade_won_deal(game: Game, deadline: Deadline) -> Grade:
    """From the wins in `TRIES` games, with the two best placed ranks by turns. Raises `OutOfTime`.

    The player weighs one move at a time, with small errors that are seeded from the cards.
    """
    # With an easier goal nearly every try wins, which would tell no deal from another.
    solver = Solver(replace(game.rules, winning_piles=1), deadline)
    ranks = best_ranks(game.cards, game.rules.target)[:2]
    dice = Random(zlib.crc32(encode(game.cards)))
    wins = 0
    for number in range(TRIES):
        sweepers, errors = ranks[number % len(ranks)], 1 + dice.getrandbits(30)
        wins += solver.sweeps_home(game.positions[0], sweepers, PILES_SEEN_THROUGH, errors)
        if wins == EASY_WINS:
            return Grade.EASY
    return Grade.MEDIUM if wins >= MEDIUM_WINS else Grade.HARD
