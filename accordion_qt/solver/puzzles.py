"""Endgame puzzles: short lines in which few of the first moves win."""

from math import inf
from random import Random

from accordion_qt.core.cards import PACK, Line
from accordion_qt.core.moves import Move
from accordion_qt.core.position import Position
from accordion_qt.core.variants import CLASSIC
from accordion_qt.solver.answers import Puzzle, Verdict
from accordion_qt.solver.deadline import Clock, Deadline
from accordion_qt.solver.search import Solver

FEWEST_PILES, MOST_PILES = 6, 18
_MOST_CHOICES = 12
_CHOICES_FOR_EACH_WINNER = 4


def make_puzzle(level: int, seed: int, clock: Clock) -> Puzzle:
    """Each level adds a pile, up to 18, and every third adds a first move, from 3 up to 12.

    Of up to seven first moves just one wins, and of more at most a quarter.
    """
    piles = min(FEWEST_PILES + level, MOST_PILES)
    choices = min(3 + level // 3, _MOST_CHOICES)
    dice = Random(f"{level} {seed}")
    while True:
        clock()
        position = Position.of(tuple(dice.sample(PACK, piles)))
        moves = CLASSIC.legal_moves(position)
        if len(moves) >= choices and (winning := _few_winners(position, moves, clock)):
            return Puzzle(position.tops, tuple(winning))


def puzzle_of(cards: Line, clock: Clock) -> Puzzle:
    """One that was made before."""
    position, solver = Position.of(cards), Solver(CLASSIC, Deadline(inf, clock))
    moves = CLASSIC.legal_moves(position)
    wins = (m for m in moves if solver.solve(CLASSIC.play(position, m)).verdict is Verdict.WINNABLE)
    return Puzzle(cards, tuple(wins))


def _few_winners(position: Position, moves: list[Move], clock: Clock) -> list[Move]:
    """Every move that wins; or none, if they are too many."""
    solver = Solver(CLASSIC, Deadline(inf, clock))
    winning = []
    for move in moves:
        if solver.solve(CLASSIC.play(position, move)).verdict is Verdict.WINNABLE:
            winning.append(move)
            if len(winning) > max(1, len(moves) // _CHOICES_FOR_EACH_WINNER):
                return []
    return winning
