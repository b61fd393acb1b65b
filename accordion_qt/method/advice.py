"""The hint: the method's move whenever that keeps the win, and else the best exception."""

from contextlib import suppress

from accordion_qt.core.cards import Rank
from accordion_qt.core.moves import TURN_UP, Merge, Move
from accordion_qt.core.position import Position
from accordion_qt.core.rules import IllegalMove, Rules
from accordion_qt.method.answers import Advice, Reason
from accordion_qt.method.choice import Choice
from accordion_qt.method.habits import method_fits
from accordion_qt.method.model_player import ModelPlayer, same_dice
from accordion_qt.method.reasons import explain
from accordion_qt.solver.answers import Solution, Verdict
from accordion_qt.solver.codes import sparing
from accordion_qt.solver.deadline import Deadline, OutOfTime
from accordion_qt.solver.search import Solver

Plan = tuple[Move, ...]

# Effort is counted in rounds and games, not seconds, so that a busy machine gives the same hint.
_ROUNDS_FOR_METHOD_MOVE = 13
_ROUNDS_FOR_FEWEST_PILES = 4
_SECONDS_FOR_FEWEST_PILES = 2.0
_GAMES_TO_RANK_A_MOVE = 40


def advise(
    rules: Rules, position: Position, sweepers: Rank | None, plan: Plan, deadline: Deadline
) -> Advice:
    """`plan` is an earlier hint's, which may save a search. It sees no face-down card."""
    return _Adviser(rules, sweepers, deadline).advise(position, plan)


def advise_seeing_all(
    rules: Rules, position: Position, sweepers: Rank | None, plan: Plan, deadline: Deadline
) -> Advice:
    """The same hint, unless a look at the face-down cards shows that it would lose."""
    return _Adviser(rules, sweepers, deadline).advise_seeing_all(position, plan)


def winning_hints(
    rules: Rules, position: Position, sweepers: Rank | None, deadline: Deadline
) -> tuple[Advice, ...]:
    """Every hint from here to a win. Empty if none is found. It looks at face-down cards."""
    adviser = _Adviser(rules, sweepers, deadline)
    hints: list[Advice] = []
    while not rules.is_won(position):
        hint = adviser.advise_seeing_all(position, hints[-1].plan if hints else ())
        if hint.move is None or hint.verdict is not Verdict.WINNABLE:
            return ()
        hints.append(hint)
        position = rules.play(position, hint.move)
    return tuple(hints)


class _Adviser:
    def __init__(self, rules: Rules, sweepers: Rank | None, deadline: Deadline) -> None:
        self.rules, self.sweepers, self.deadline = rules, sweepers, deadline
        self.solver = Solver(rules, deadline)

    def advise(self, position: Position, plan: Plan) -> Advice:
        if not self.rules.legal_moves(position):
            verdict = Verdict.WINNABLE if self.rules.is_won(position) else Verdict.LOST
            return Advice(None, Reason.NO_MOVE, verdict)
        if position.stock:
            return self._unseeing(position)
        rest = self._rest_of(plan, position)
        if self.rules.is_won(position):
            return self._best_effort(position, Verdict.WINNABLE, rest)
        if method_fits(self.rules):
            return self._by_method(position, rest)
        if (found := self._solve(position, rest)).moves:
            return self._explain(position, found.moves, found.verdict, Reason.KEEPS_WIN)
        return self._best_effort(position, found.verdict, rest)

    def advise_seeing_all(self, position: Position, plan: Plan) -> Advice:
        advice = self.advise(position, plan)
        if advice.move is None or not position.stock:
            return advice
        rest = plan[1:]  # Without the move that was made since.
        after = self._solve_after(position, advice.move, rest)
        if after.moves:
            return advice._replace(verdict=after.verdict, plan=after.moves)
        found = self._solve(position, rest)
        if found.moves:
            return self._explain(position, found.moves, found.verdict, Reason.KEEPS_WIN)
        return advice._replace(verdict=found.verdict)

    def _by_method(self, position: Position, rest: Plan) -> Advice:
        choice = Choice(self.rules, position, self.sweepers)
        assert choice.move is not None
        own = self._solve_after(position, choice.move, rest, _ROUNDS_FOR_METHOD_MOVE)
        found = own if own.moves else self._exception(choice, rest)
        if found.verdict is Verdict.LOST:
            return self._best_effort(position, found.verdict, rest)
        if not found.moves:
            return self._explain(position, (choice.move,), found.verdict, Reason.UNPROVED)
        losing = choice.move if own.verdict is Verdict.LOST else None
        return self._explain(position, found.moves, found.verdict, Reason.KEEPS_WIN, losing)

    def _exception(self, choice: Choice, rest: Plan) -> Solution:
        """The move after which the method does best, or failing that, any win."""
        ranked = []
        for order, move in enumerate(choice.merges):
            self.deadline.clock()
            player = ModelPlayer(self.rules, choice.after(move).position, self.sweepers)
            wins = player.wins_without_slips(), player.wins(same_dice(_GAMES_TO_RANK_A_MOVE))
            ranked.append((wins, order, move))
        wins, _, best = max(ranked)
        if any(wins) and (found := self._solve_after(choice.position, best, rest)).moves:
            return found
        return self._solve(choice.position, rest)

    def _unseeing(self, position: Position) -> Advice:
        """While cards are face down, go by the others alone and promise nothing."""
        if self.rules.why_not(position, TURN_UP) is None:
            # No move is lost by waiting, so seeing every card first is always best.
            return self._explain(position, (TURN_UP,), Verdict.UNKNOWN, Reason.TURN_UP)
        rules = self.rules.with_target(None)
        plan = self._fewest_piles(rules, Position(position.piles), [])
        return self._explain(position, plan, Verdict.UNKNOWN, Reason.FACE_UP_ONLY)

    def _best_effort(self, position: Position, verdict: Verdict, rest: Plan) -> Advice:
        """With no win to look for. Between lines as good, the method's comes first."""
        lines = [Choice(self.rules, position, self.sweepers).line()] * method_fits(self.rules)
        plan = self._fewest_piles(self.rules, position, [*lines, rest])
        return self._explain(position, plan, verdict, Reason.FEWEST_PILES)

    def _fewest_piles(self, rules: Rules, position: Position, known: list[Plan]) -> Plan:
        """The best line that a short search finds, unless one of those `known` is as good."""
        lines = [way for way in known if rules.target in (None, *rules.replay(position, way).tops)]
        deadline = Deadline(_SECONDS_FOR_FEWEST_PILES, self.deadline.clock)
        with suppress(OutOfTime):
            for spared in dict.fromkeys((self.sweepers, None)):
                solver = Solver(rules, deadline, sparing(rules.target, spared))
                for line in solver.shorter_lines(position, _ROUNDS_FOR_FEWEST_PILES):
                    lines.append(line)
        return max([*lines, (rules.merges(position)[0],)], key=len)

    def _solve_after(
        self, position: Position, move: Move, rest: Plan, rounds: int | None = None
    ) -> Solution:
        """A win that starts with this move."""
        later = list(rest)
        if move in later:  # The old plan may still win with this move made early.
            later.remove(move)
        found = self._solve(self.rules.play(position, move), tuple(later), rounds)
        if found.verdict is not Verdict.WINNABLE:
            return found
        return Solution(found.verdict, (move, *found.moves))

    def _solve(self, position: Position, rest: Plan, rounds: int | None = None) -> Solution:
        """The method's own win is tried first, then the old plan, then a search."""
        lines = [rest]
        if method_fits(self.rules):
            lines.insert(0, ModelPlayer(self.rules, position, self.sweepers).method_win())
        for line in lines:
            with suppress(IllegalMove):
                if self.rules.is_won(self.rules.replay(position, line)):
                    return Solution(Verdict.WINNABLE, line)
        return self.solver.solve(position, rounds)

    def _rest_of(self, plan: Plan, position: Position) -> Plan:
        """Without the moves made since, if what is left can be played."""
        rest = tuple(m for m in plan if isinstance(m, Merge) and m.target in position.tops)
        try:
            self.rules.replay(position, rest)
        except IllegalMove:
            return ()
        return rest

    def _explain(
        self,
        position: Position,
        plan: Plan,
        verdict: Verdict,
        reason: Reason,
        losing: Merge | None = None,
    ) -> Advice:
        piles = self.rules.replay(position, plan).piles_left
        advice = Advice(plan[0], reason, verdict, plan, piles)
        return explain(Choice(self.rules, position, self.sweepers), advice, losing)
