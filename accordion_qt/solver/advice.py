"""The hint: a plan that is kept from move to move, and wins by sweepers where it can."""

from contextlib import suppress
from dataclasses import replace

from accordion_qt.core.cards import Rank
from accordion_qt.core.moves import TURN_UP, Merge, Move
from accordion_qt.core.position import Position
from accordion_qt.core.rules import IllegalMove, Rules
from accordion_qt.solver.answers import Advice, Reason, Solution, Verdict
from accordion_qt.solver.codes import allowing, sparing
from accordion_qt.solver.deadline import Clock, Deadline, OutOfTime
from accordion_qt.solver.reasons import explain
from accordion_qt.solver.search import UNKNOWN, Solver, solve
from accordion_qt.solver.sweepers import best_ranks

Plan = tuple[Move, ...]

# Effort is counted in rounds, not seconds, so that a busy machine gives the same hint.
_ROUNDS_FOR_CHOSEN_SWEEPERS = 7
_ROUNDS_FOR_OTHER_SWEEPERS = 4
_ROUNDS_FOR_REORDERING = 3
_ROUNDS_FOR_FEWEST_PILES = 4
_SECONDS_FOR_FEWEST_PILES = 2.0
_RANKS_TRIED = 4


def advise(
    rules: Rules, position: Position, sweepers: Rank | None, plan: Plan, deadline: Deadline
) -> Advice:
    if not rules.legal_moves(position):
        verdict = Verdict.WINNABLE if rules.is_won(position) else Verdict.LOST
        return Advice(None, Reason.NO_MOVE, verdict, sweepers=sweepers)
    if position.stock:
        return _advise_unseeing(rules, position, sweepers, deadline)

    rest = tuple(move for move in plan if isinstance(move, Merge) and move.target in position.tops)
    if rules.is_won(position):
        solution = Solution(Verdict.WINNABLE)
    else:
        solution = _winning_plan(rules, position, sweepers, rest, deadline)
    plan = solution.moves or _best_effort(rules, position, sweepers, rest, deadline.clock)
    if sweepers is None:
        sweepers = _sweepers_of(rules, position, plan)
    return explain(rules, position, plan, solution.verdict, sweepers)


def suggest_sweepers(rules: Rules, position: Position, deadline: Deadline) -> Rank | None:
    """The best placed rank that is seen to win, else the best placed. Only face-up cards count."""
    if position.stock:
        return None
    return _sweepers_of(rules, position, _sweeper_plan(rules, position, deadline).moves)


def _advise_unseeing(
    rules: Rules, position: Position, sweepers: Rank | None, deadline: Deadline
) -> Advice:
    """While cards are face down, go by the others alone and promise nothing."""
    if rules.why_not(position, TURN_UP) is None:
        # No move is lost by waiting, so seeing every card first is always best.
        reason = Reason.TURN_UP_FREE if rules.merges(position) else Reason.TURN_UP_FORCED
        return Advice(TURN_UP, reason, Verdict.UNKNOWN, (TURN_UP,), sweepers)
    face_up = Position(position.piles)
    plan = _best_effort(replace(rules, target=None), face_up, sweepers, (), deadline.clock)
    return explain(rules, position, plan, Verdict.UNKNOWN, sweepers)


def _winning_plan(
    rules: Rules, position: Position, sweepers: Rank | None, rest: Plan, deadline: Deadline
) -> Solution:
    """The player's sweepers come first, then the old plan, then any sweepers, then any win."""
    kept = _in_winning_order(rules, position, rest, deadline)
    if sweepers is not None and not (kept and _spares(kept, sweepers)):
        found = _sweep(rules, position, sweepers, _ROUNDS_FOR_CHOSEN_SWEEPERS, deadline)
        if found.moves:
            return found
    if kept:
        return Solution(Verdict.WINNABLE, kept)
    any_win = solve(rules, position, deadline)
    if not any_win.moves:
        return any_win
    by_sweepers = _sweeper_plan(rules, position, deadline)
    return by_sweepers if by_sweepers.moves else any_win


def _in_winning_order(rules: Rules, position: Position, rest: Plan, deadline: Deadline) -> Plan:
    """The player may have made the plan's moves in another order, and the rest may still win."""
    with suppress(IllegalMove):
        if rules.is_won(rules.replay(position, rest)):
            return rest
    if len(rest) != len(position.piles) - rules.winning_piles:
        return ()
    allowed = allowing(
        move for move in rest if isinstance(move, Merge) and move.target != rules.target
    )
    return Solver(rules, deadline, allowed).solve(position, _ROUNDS_FOR_REORDERING).moves


def _sweeper_plan(rules: Rules, position: Position, deadline: Deadline) -> Solution:
    ranks = best_ranks(position.tops, rules.target)
    for rank in ranks[: _RANKS_TRIED if rules.target is None else 1]:
        found = _sweep(rules, position, rank, _ROUNDS_FOR_OTHER_SWEEPERS, deadline)
        if found.moves:
            return found
    return UNKNOWN


def _sweep(
    rules: Rules, position: Position, sweepers: Rank, rounds: int, deadline: Deadline
) -> Solution:
    """Look for a win in which only sweepers cover sweepers."""
    if all(card.rank is not sweepers for card in position.tops):
        return UNKNOWN
    solver = Solver(rules, deadline, sparing(rules.target, sweepers))
    return solver.solve(position, rounds, sweepers)


def _best_effort(
    rules: Rules, position: Position, sweepers: Rank | None, rest: Plan, clock: Clock
) -> Plan:
    """With no win to offer: the line to the fewest piles that a short search finds.

    Between lines as good, it takes one that spares the sweepers, and then the old plan.
    """
    lines: list[Plan] = []
    with suppress(IllegalMove):
        rules.replay(position, rest)
        lines.append(rest)
    deadline = Deadline(_SECONDS_FOR_FEWEST_PILES, clock)
    with suppress(OutOfTime):
        for spared in dict.fromkeys((sweepers, None)):
            solver = Solver(rules, deadline, sparing(rules.target, spared))
            for line in solver.shorter_lines(position, _ROUNDS_FOR_FEWEST_PILES):
                lines.append(line)
    lines.append((rules.merges(position)[0],))
    return max(lines, key=lambda line: (len(line), _spares(line, sweepers)))


def _sweepers_of(rules: Rules, position: Position, plan: Plan) -> Rank:
    """Told from where the plan ends, so that it stays the same all the way there."""
    return best_ranks(rules.replay(position, plan).tops, rules.target)[0]


def _spares(plan: Plan, sweepers: Rank | None) -> bool:
    merges = (move for move in plan if isinstance(move, Merge))
    return all(source.rank is sweepers for source, target in merges if target.rank is sweepers)
