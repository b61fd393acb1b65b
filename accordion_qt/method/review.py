"""Which moves keep a win, and where a game was lost."""

from collections.abc import Callable, Sequence

from accordion_qt.core.game import Game
from accordion_qt.core.moves import Move
from accordion_qt.core.position import Position
from accordion_qt.core.rules import Rules
from accordion_qt.method.answers import GameReview, Turn
from accordion_qt.solver.answers import Verdict
from accordion_qt.solver.deadline import Deadline
from accordion_qt.solver.search import Solver

Judging = Callable[[list[Position]], list[Verdict]]

_FIRST_TRY_ROUNDS = 8
_PILES_COUNTED = 26  # With more, nearly every move keeps the win, and counting them is slow.


def judge_moves(rules: Rules, position: Position, deadline: Deadline) -> dict[Move, Verdict]:
    """The verdict after each legal move."""
    moves = rules.legal_moves(position)
    solutions = Solver(rules, deadline).solve_all([rules.play(position, move) for move in moves])
    return {move: solution.verdict for move, solution in zip(moves, solutions, strict=True)}


def judge_game(game: Game, deadline: Deadline) -> GameReview:
    return review(game, lambda: Deadline(clock=deadline.clock))


def judge_turns(game: Game, deadline: Deadline) -> GameReview:
    """With how many moves kept the win at each late turn. A hard one is left undecided."""
    found = judge_game(game, deadline)
    rules, solver, turns = game.rules, Solver(game.rules, Deadline(clock=deadline.clock)), {}
    for at, position in reversed(list(enumerate(game.positions[:-1]))):
        if found.verdicts[at] is Verdict.WINNABLE and position.piles_left <= _PILES_COUNTED:
            after = (rules.play(position, move) for move in rules.legal_moves(position))
            ends = [solver.solve(each, _FIRST_TRY_ROUNDS).verdict for each in after]
            turns[at] = Turn(ends.count(Verdict.WINNABLE), ends.count(Verdict.UNKNOWN), len(ends))
    return found._replace(turns=turns)


def review(
    game: Game, new_deadline: Callable[[], Deadline], judge_hard: Judging | None = None
) -> GameReview:
    """Find the losing move, then what would have kept the win, each within a deadline of its own.

    `judge_hard` is given the positions that are then still unknown.
    """
    verdicts = _judge_positions(game, new_deadline())
    verdicts = with_consequences(_settled(game.positions, verdicts, judge_hard))
    for number in range(1, len(verdicts)):
        if (verdicts[number - 1], verdicts[number]) == (Verdict.WINNABLE, Verdict.LOST):
            before = game.positions[number - 1]
            moves = game.rules.legal_moves(before)
            moves.remove(game.moves[number - 1])
            after = [game.rules.play(before, move) for move in moves]
            solutions = Solver(game.rules, new_deadline()).solve_all(after)
            judged = _settled(after, [solution.verdict for solution in solutions], judge_hard)
            keeping = (move for move, v in zip(moves, judged, strict=True) if v is Verdict.WINNABLE)
            return GameReview(tuple(verdicts), number, tuple(keeping))
    return GameReview(tuple(verdicts))


def _judge_positions(game: Game, deadline: Deadline) -> list[Verdict]:
    """From the end backwards: each loss shortens the proof of the one before it."""
    solver = Solver(game.rules, deadline)
    verdicts = [Verdict.UNKNOWN] * len(game.positions)
    for place in reversed(range(len(verdicts))):
        # A bounded try first, so that a hard position leaves time for the easy ones before it.
        verdicts[place] = solver.solve(game.positions[place], _FIRST_TRY_ROUNDS).verdict
        if verdicts[place] is Verdict.WINNABLE:
            break
    verdicts = with_consequences(verdicts)
    while Verdict.UNKNOWN in verdicts:
        # The first position in doubt is the likeliest win, and its loss would settle the rest.
        place = verdicts.index(Verdict.UNKNOWN)
        verdicts[place] = solver.solve(game.positions[place]).verdict
        if verdicts[place] is Verdict.UNKNOWN:
            break
        verdicts = with_consequences(verdicts)
    return verdicts


def _settled(
    positions: Sequence[Position], verdicts: list[Verdict], judge_hard: Judging | None
) -> list[Verdict]:
    if judge_hard is None or Verdict.UNKNOWN not in verdicts:
        return verdicts
    pairs = zip(positions, verdicts, strict=True)
    found = iter(judge_hard([position for position, known in pairs if known is Verdict.UNKNOWN]))
    return [next(found) if known is Verdict.UNKNOWN else known for known in verdicts]


def with_consequences(verdicts: list[Verdict]) -> list[Verdict]:
    """All that leads to a winnable position is winnable, and all that follows a lost one, lost."""
    filled = list(verdicts)
    for place, verdict in enumerate(verdicts):
        if verdict is Verdict.WINNABLE:
            filled[:place] = [verdict] * place
        elif place and filled[place - 1] is Verdict.LOST:
            filled[place] = Verdict.LOST
    return filled
