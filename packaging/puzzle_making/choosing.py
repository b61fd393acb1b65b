"""What makes a line a puzzle, and the search for such lines."""

from collections.abc import Callable, Hashable
from itertools import groupby
from math import inf
from random import Random
from typing import NamedTuple

from puzzle_making.ideas import IDEAS
from puzzle_making.kernel import graph
from puzzle_making.study import Study, shape

_LONG = 13
_MOST_POSITIONS = 2500
_LONGEST_FORCED_RUN = 3
_MOST_TRIES = 2_000_000
_RUNS = 400


class Found(NamedTuple):
    cost: float
    """The explorer's mean."""
    line: bytes
    target: int | None


def has_a_point(study: Study) -> bool:
    """Few first moves win, the choices do not run out early, and it turns on one of the ideas."""
    opening, turns = study.opening, study.turns
    if len(opening.plays) < 3 or len(opening.wins) > max(1, len(opening.plays) // 3):
        return False
    if opening.plays[0] in opening.wins and not any(turn.traps for turn in turns):
        return False
    is_forced = (len(turn.plays) == 1 for turn in turns)
    if any(forced and len([*run]) > _LONGEST_FORCED_RUN for forced, run in groupby(is_forced)):
        return False
    return any(idea(study) for idea in IDEAS.values())


def takes_thought(study: Study) -> bool:
    """Seeing splits is not enough from either end, and the second half has a trap and a jump."""
    half = max(6, len(study.line) // 2 + 1)
    if study.yields_to(0) or study.yields_to(-1):
        return False
    has_trap = any(turn.traps for turn in study.turns if len(turn.line) <= half)
    # A line that steps alone can finish is over early, however many traps are left.
    return has_trap and study.always_has(
        lambda turn, play: len(turn.line) <= half and turn.distance(play) == 3
    )


class Finder:
    """Deals random lines until one will do. It never gives two of one shape."""

    def __init__(self, seed: str) -> None:
        self._dice, self._shapes = Random(seed), set[Hashable]()

    def find(
        self,
        piles: int,
        is_wanted: Callable[[Study], bool] = takes_thought,
        has_target: bool = False,
        costs: tuple[float, float] = (0, inf),
    ) -> Found:
        for _ in range(_MOST_TRIES):
            line = bytes(self._dice.sample(range(52), piles))
            target = self._dice.choice(line[2:]) if has_target else None
            # With no link to reason from, a line can only be searched. A long one needs two.
            if graph.link_count(line) < 1 + (piles >= _LONG):
                continue
            won = graph.survey(line, target, min(_MOST_POSITIONS, 8 * costs[1]))
            # One way through, give or take the order of moves, of which a long line has more.
            if not 0 < won <= piles * max(2.5, piles / 5):
                continue
            study = Study(line, target, graph.can_win)
            if shape(line, target) in self._shapes or not (is_wanted(study) and has_a_point(study)):
                continue
            if has_target and not IDEAS["on-top"](study):
                continue
            cost = mean_cost(line, target, seed=0)
            if costs[0] <= cost <= costs[1]:
                self._shapes.add(shape(line, target))
                return Found(cost, line, target)
        raise LookupError(f"No more puzzles of {piles} piles are to be found.")


def mean_cost(line: bytes, target: int | None, seed: int) -> float:
    graph.survey(line, target)
    return float(graph.mean_cost(_RUNS, seed))
