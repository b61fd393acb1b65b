"""Endgame puzzles: short lines in which few of the first moves win."""

from random import Random

from accordion_qt.core.cards import PACK
from accordion_qt.core.position import Position
from accordion_qt.core.variants import CLASSIC
from accordion_qt.solver.answers import Puzzle, Verdict
from accordion_qt.solver.deadline import Clock, Deadline
from accordion_qt.solver.search import solve

FEWEST_PILES, MOST_PILES = 6, 18
_MOST_CHOICES = 10


def make_puzzle(level: int, seed: int, clock: Clock) -> Puzzle:
    """Each level adds a pile, up to 18. Every third also adds a first move that loses, up to 9."""
    piles = min(FEWEST_PILES + level, MOST_PILES)
    choices = min(3 + level // 3, _MOST_CHOICES)
    dice = Random(f"{level} {seed}")
    while True:
        clock()
        position = Position.of(tuple(dice.sample(PACK, piles)))
        moves = CLASSIC.legal_moves(position)
        if len(moves) < choices:
            continue
        deadline = Deadline(float("inf"), clock)
        winning = []
        for move in moves:
            if solve(CLASSIC, CLASSIC.play(position, move), deadline).verdict is Verdict.WINNABLE:
                winning.append(move)
                if len(winning) > 1:
                    break
        if len(winning) == 1:
            return Puzzle(position.tops, tuple(winning))
