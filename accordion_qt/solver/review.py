"""Which moves keep a win, and where a game was lost."""

from accordion_qt.core.game import Game
from accordion_qt.core.moves import Move
from accordion_qt.core.position import Position
from accordion_qt.core.rules import Rules
from accordion_qt.solver.answers import GameReview, Verdict
from accordion_qt.solver.deadline import Deadline
from accordion_qt.solver.search import Solver


def judge_moves(rules: Rules, position: Position, deadline: Deadline) -> dict[Move, Verdict]:
    """The verdict after each legal move."""
    moves = rules.legal_moves(position)
    solutions = Solver(rules, deadline).solve_all([rules.play(position, move) for move in moves])
    return {move: solution.verdict for move, solution in zip(moves, solutions, strict=True)}


def judge_positions(game: Game, deadline: Deadline) -> list[Verdict]:
    """From the end backwards: each loss shortens the proof of the one before it."""
    solver = Solver(game.rules, deadline)
    verdicts = [Verdict.UNKNOWN] * len(game.positions)
    for place in reversed(range(len(verdicts))):
        # A bounded try first, so that a hard position leaves time for the easy ones before it.
        verdicts[place] = solver.solve(game.positions[place], rounds=8).verdict
        if verdicts[place] is Verdict.WINNABLE:
            break
    verdicts = _with_consequences(verdicts)
    while Verdict.UNKNOWN in verdicts:
        # The first position in doubt is the likeliest win, and its loss would settle the rest.
        place = verdicts.index(Verdict.UNKNOWN)
        verdicts[place] = solver.solve(game.positions[place]).verdict
        if verdicts[place] is Verdict.UNKNOWN:
            break
        verdicts = _with_consequences(verdicts)
    return verdicts


def review(game: Game, verdicts: list[Verdict], deadline: Deadline) -> GameReview:
    """Find the losing move among the verdicts, and what would have kept the win."""
    verdicts = _with_consequences(verdicts)
    for number in range(1, len(verdicts)):
        if (verdicts[number - 1], verdicts[number]) == (Verdict.WINNABLE, Verdict.LOST):
            judged = judge_moves(game.rules, game.positions[number - 1], deadline)
            keeping = tuple(move for move in judged if judged[move] is Verdict.WINNABLE)
            return GameReview(tuple(verdicts), number, keeping)
    return GameReview(tuple(verdicts))


def _with_consequences(verdicts: list[Verdict]) -> list[Verdict]:
    """All that leads to a winnable position is winnable, and all that follows a lost one, lost."""
    return [
        Verdict.WINNABLE
        if Verdict.WINNABLE in verdicts[place:]
        else Verdict.LOST
        if Verdict.LOST in verdicts[:place]
        else verdict
        for place, verdict in enumerate(verdicts)
    ]
