"""Reading a short line out by the rules alone. Long lines are for the solver."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from accordion_qt.core.moves import Merge
from accordion_qt.core.position import Position
from accordion_qt.core.rules import Rules


class Way(NamedTuple):
    """Some moves, the top cards that they lead to, and the merges that could come next."""

    moves: tuple[Merge, ...]
    position: Position
    merges: tuple[Merge, ...]


def ways_on(rules: Rules, position: Position) -> Iterator[Way]:
    """A way to each line of top cards that can be reached, this one first. A win ends a way.

    Depth first, trying the pile furthest to the right first.
    """
    seen = set()
    waiting: list[tuple[tuple[Merge, ...], Position]] = [((), Position.of(position.tops))]
    while waiting:
        moves, position = waiting.pop()
        if position.tops not in seen:
            seen.add(position.tops)
            steps = _steps(rules, position)
            yield Way(moves, position, tuple(steps))
            waiting += (((*moves, merge), after) for merge, after in steps.items())


@lru_cache(maxsize=1024)
def _steps(rules: Rules, position: Position) -> dict[Merge, Position]:
    merges = [] if rules.is_won(position) else rules.merges(position)
    return {merge: Position.of(rules.play(position, merge).tops) for merge in merges}
