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
from accordion_qt.solver.search import Solver
from accordion_qt.solver.sweepers import best_ranks

Plan = tuple[Move, ...]

# Effort is counted in rounds, not seconds, so that a busy machine gives the same hint.
_ROUNDS_FOR_CHOSEN_SWEEPERS = 8
_ROUNDS_FOR_OTHER_SWEEPERS = 5
_ROUNDS_FOR_FEWEST_PILES = 5


def advise(
    rules: Rules, position: Position, sweepers: Rank | None, plan: Plan, deadline: Deadline
) -> Advice:
    moves = rules.legal_moves(position)
    if not moves:
        verdict = Verdict.WINNABLE if rules.is_won(position) else Verdict.LOST
        return Advice(None, Reason.NO_MOVE, verdict, sweepers=sweepers)
    if position.stock:
        return _advise_unseeing(rules, position, sweepers, deadline)

    if rules.is_won(position):
        verdict, plan = Verdict.WINNABLE, ()
    else:
        solution = _winning_plan(rules, position, sweepers, plan, deadline)
        verdict, plan = solution.verdict, solution.moves
    plan = plan or _best_effort(rules, position, deadline.clock)
    if sweepers is None:
        ranks = best_ranks(position.tops, rules.target)
        sweepers = next((rank for rank in ranks if _follows(plan, rank)), ranks[0])
    return explain(rules, position, plan, verdict, sweepers)


def suggest_sweepers(rules: Rules, position: Position, deadline: Deadline) -> Rank | None:
    """The best placed rank that is seen to win, else the best placed. Only face-up cards count."""
    if position.stock:
        return None
    solution = _sweeper_plan(rules, position, deadline)
    ranks = best_ranks(position.tops, rules.target)
    return next((rank for rank in ranks if _follows(solution.moves, rank)), ranks[0])


def _advise_unseeing(
    rules: Rules, position: Position, sweepers: Rank | None, deadline: Deadline
) -> Advice:
    """While cards are face down, go by the others alone and promise nothing."""
    if rules.why_not(position, TURN_UP) is None:
        # No move is lost by waiting, so seeing every card first is always best.
        reason = Reason.TURN_UP_FREE if rules.merges(position) else Reason.TURN_UP_FORCED
        return Advice(TURN_UP, reason, Verdict.UNKNOWN, (TURN_UP,), sweepers)
    plan = _best_effort(replace(rules, target=None), Position(position.piles), deadline.clock)
    return explain(rules, position, plan, Verdict.UNKNOWN, sweepers)


def _winning_plan(
    rules: Rules, position: Position, sweepers: Rank | None, plan: Plan, deadline: Deadline
) -> Solution:
    kept = _rest_of_plan(rules, position, plan, deadline)
    if sweepers is not None and not _follows(kept, sweepers):
        found = _sweep(rules, position, sweepers, _ROUNDS_FOR_CHOSEN_SWEEPERS, deadline)
        if found.moves:
            return found
    if kept:
        return Solution(Verdict.WINNABLE, kept)
    any_win = Solver(rules, deadline).solve(position)
    if not any_win.moves:
        return any_win
    by_sweepers = _sweeper_plan(rules, position, deadline)
    return by_sweepers if by_sweepers.moves else any_win


def _rest_of_plan(rules: Rules, position: Position, plan: Plan, deadline: Deadline) -> Plan:
    """The plan's merges that are still to make, in an order that wins; or nothing."""
    rest = tuple(move for move in plan if isinstance(move, Merge) and move.target in position.tops)
    with suppress(IllegalMove):
        if rules.is_won(rules.replay(position, rest)):
            return rest
    if len(rest) != len(position.piles) - rules.winning_piles:
        return ()
    merges = {merge for merge in rest if merge.target != rules.target}
    return Solver(rules, deadline, allowing(merges.__contains__)).solve(position, rounds=3).moves


def _sweeper_plan(rules: Rules, position: Position, deadline: Deadline) -> Solution:
    ranks = best_ranks(position.tops, rules.target)
    for rank in ranks[: 4 if rules.target is None else 1]:
        found = _sweep(rules, position, rank, _ROUNDS_FOR_OTHER_SWEEPERS, deadline)
        if found.moves:
            return found
    return Solution(Verdict.UNKNOWN)


def _sweep(
    rules: Rules, position: Position, sweepers: Rank, rounds: int, deadline: Deadline
) -> Solution:
    """Look for a win in which only sweepers cover sweepers."""
    if all(card.rank is not sweepers for card in position.tops):
        return Solution(Verdict.UNKNOWN)
    return Solver(rules, deadline, sparing(rules.target, sweepers)).solve(
        position, rounds, sweepers
    )


def _follows(plan: Plan, sweepers: Rank) -> bool:
    merges = [move for move in plan if isinstance(move, Merge)]
    return bool(merges) and all(
        source.rank is sweepers for source, target in merges if target.rank is sweepers
    )


def _best_effort(rules: Rules, position: Position, clock: Clock) -> Plan:
    """With no win to offer: the line to the fewest piles that a short search finds."""
    best: Plan = (rules.merges(position)[0],)
    with suppress(OutOfTime):
        solver = Solver(rules, Deadline(1.0, clock))
        for line in solver.shorter_lines(position, _ROUNDS_FOR_FEWEST_PILES):
            best = line
    return best
