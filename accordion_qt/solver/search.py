"""Deciding a position: rounds of both searches, each round larger than the last."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import count

from accordion_qt.core.cards import Card, Line, Rank
from accordion_qt.core.moves import TURN_UP, Merge, Move
from accordion_qt.core.position import Position
from accordion_qt.core.rules import Rules
from accordion_qt.solver.answers import Solution, Verdict
from accordion_qt.solver.codes import CODES, MERGES, NO_CARD, encode, sparing
from accordion_qt.solver.deadline import Deadline, OutOfTime
from accordion_qt.solver.kernel_choice import search_class

LOST = Solution(Verdict.LOST)
UNKNOWN = Solution(Verdict.UNKNOWN)

_DEAD, _WON = 0, 1
_BEAM_ROUNDS = 14  # The width doubles each round, and with it the memory.
_RANKS, _RANKS_TRIED = tuple(Rank), 4
_ENDGAME = 11
_SIGHT = 12  # piles from the right end, at first: it doubles with the width
# Losses are nearly all short lines, so there the exhaustive search gets the larger share.
_SHORT_LINE, _SHORT_BUDGET, _LONG_BUDGET = 32, 1000, 200
# Looking for walls pays only in a search that has turned out to be long.
_FIRST_SURVEY, _SURVEY_SHARE = 1, 8


class Solver:
    """Decides positions under one set of rules, and remembers the dead ones that it meets.

        Solver(CLASSIC, Deadline()).solve(Position.of(plain_line("5D 2H 5H"))).moves
        # (5H>2H, 5H>5D)

    Given `allowed`, a table from `codes`, it makes only those merges, and "lost" says no more
    than that they cannot win.
    """

    def __init__(self, rules: Rules, deadline: Deadline, allowed: bytes | None = None) -> None:
        self.rules = rules
        self._new_search = partial(
            search_class(),
            distances=rules.distances,
            precedence=rules.precedence or 0,
            target=NO_CARD if rules.target is None else CODES[rules.target],
            allowed=allowed or sparing(rules.target),
            check_in=deadline.check,
        )
        self._search = self._new_search(rules.winning_piles)

    def solve(self, position: Position, rounds: int | None = None) -> Solution:
        """Unknown when the time is up, or after so many rounds."""
        try:
            return self._solution(position, _numbered(rounds))
        except OutOfTime:
            return UNKNOWN

    def solve_all(self, positions: list[Position]) -> list[Solution]:
        """Round by round, so that one hard position cannot use up the time of the rest."""
        solutions = [UNKNOWN] * len(positions)
        rounds = count()
        with suppress(OutOfTime):
            while UNKNOWN in solutions:
                this_round = [next(rounds)]
                for place, position in enumerate(positions):
                    if solutions[place] is UNKNOWN:
                        solutions[place] = self._solution(position, this_round)
        return solutions

    def shorter_lines(
        self, position: Position, rounds: int | None = None, least: int = 1
    ) -> Iterator[tuple[Move, ...]]:
        """Lines that leave ever fewer piles, down to `least` if they can. Raises `OutOfTime`.

        It moves the goal, so it needs a solver of its own.
        """
        reached, least = position.piles_left, max(least, self.rules.fewest_possible)
        stride = reached // 3
        while reached > least:
            # Long strides get a quick try each. Only a single step is searched to the end.
            goal = max(reached - max(stride, 1), least)
            self._search = self._new_search(goal)
            tries = _numbered(rounds if goal == reached - 1 else 1)
            if self._decide(position, tries) is Verdict.WINNABLE:
                reached = goal
                yield self._line_found(position)
            elif goal == reached - 1:
                return
            else:
                stride = (reached - goal) // 2

    def _solution(self, position: Position, rounds: Iterable[int]) -> Solution:
        verdict = self._decide(position, rounds)
        if verdict is not Verdict.WINNABLE:
            return LOST if verdict is Verdict.LOST else UNKNOWN
        moves = self._line_found(position)
        if not self.rules.is_won(self.rules.replay(position, moves)):
            raise RuntimeError(f"the solver's line does not win: {moves}")
        return Solution(verdict, moves)

    def _decide(self, position: Position, rounds: Iterable[int]) -> Verdict:
        cards, target = position.tops + position.stock, self.rules.target
        if target is not None and target not in cards:
            return Verdict.LOST
        # With a stock piles only move left, so cards turned up at will are as good as face up.
        line, stock = encode(cards), len(position.stock) if self.rules.must_move else 0
        ranks = best_ranks(cards, target)[:_RANKS_TRIED]
        budget = _SHORT_BUDGET if len(line) <= _SHORT_LINE else _LONG_BUDGET
        for number in rounds:
            # Forced moves leave so few choices that a beam would only be in the way.
            if number < _BEAM_ROUNDS and not stock:
                for rank in ranks:
                    if self._search.sweep(line, rank, 2 << number, _SIGHT << number, _ENDGAME):
                        return Verdict.WINNABLE
            effort = budget << min(number, 40)
            survey = effort // _SURVEY_SHARE if number >= _FIRST_SURVEY else 0
            result = self._search.exhaust(line, stock, effort, survey)
            if result in (_DEAD, _WON):
                return Verdict.WINNABLE if result == _WON else Verdict.LOST
        return Verdict.UNKNOWN

    def _line_found(self, position: Position) -> tuple[Move, ...]:
        merges = map(MERGES.__getitem__, self._search.winning_pairs(position.piles_left))
        return tuple(_with_turn_ups(position, merges) if position.stock else merges)


def _numbered(rounds: int | None) -> Iterable[int]:
    return count() if rounds is None else range(rounds)


def _with_turn_ups(position: Position, merges: Iterable[Merge]) -> Iterator[Move]:
    """Turn each card up only when it is needed."""
    stock = list(position.stock)
    for merge in merges:
        while merge.source in stock:
            del stock[0]
            yield TURN_UP
        yield merge


def solve(rules: Rules, position: Position, deadline: Deadline | None = None) -> Solution:
    return Solver(rules, deadline or Deadline()).solve(position)


def fewest_piles(
    rules: Rules, position: Position, deadline: Deadline, known_lost: bool = False
) -> int | None:
    """The fewest piles that can be reached, any target still on top. None when time runs out."""
    least = rules.winning_piles + 1 if known_lost else 1
    try:
        *_, best = (), *Solver(rules, deadline).shorter_lines(position, least=least)
    except OutOfTime:
        return None
    return rules.replay(position, best).piles_left


def best_ranks(line: Line, target: Card | None = None) -> list[Rank]:
    """The ranks in a line, best sweepers first: most cards, furthest to the right.

    The rank of a card that must end on top comes before all others.
    """
    scores = [0] * len(_RANKS)
    for place, card in enumerate(line, len(line) // 4 + 1):
        scores[card.rank] += place * place
    if target is not None and scores[target.rank]:
        scores[target.rank] = max(scores) + 1
    return sorted(filter(scores.__getitem__, _RANKS), key=scores.__getitem__, reverse=True)
