"""What the puzzles ask of the solver. The worker runs these."""

from itertools import chain
from typing import NamedTuple

from accordion_qt.core.game import Game
from accordion_qt.core.moves import Merge
from accordion_qt.method.review import judge_game
from accordion_qt.solver.answers import Verdict
from accordion_qt.solver.deadline import Deadline
from accordion_qt.solver.search import Solver


class Answer(NamedTuple):
    game: Game
    turn: int
    """The moves before the turn that mattered."""
    rival: Merge | None
    """The move that loses there."""


def answer(tried: Game, deadline: Deadline) -> Answer:
    """It follows the player's try while that can win. If it never lost, the first trap mattered."""
    solver, rules = Solver(tried.rules, deadline), tried.rules
    lost_at = judge_game(tried, deadline).lost_at
    kept = lost_at - 1 if lost_at else tried.cursor
    won = tried.following(tried.moves[:kept] + solver.solve(tried.positions[kept]).moves)
    own = ((kept, move) for move in tried.moves[kept:][:1] if isinstance(move, Merge))
    others = ((at, m) for at in range(kept, won.cursor) for m in reversed(won.at(at).merges))
    for at, move in chain(own, others):
        if solver.solve(rules.play(won.positions[at], move)).verdict is Verdict.LOST:
            return Answer(won.at(0), at, move)
    return Answer(won.at(0), 0, None)
