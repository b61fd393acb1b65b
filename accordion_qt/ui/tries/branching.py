"""Where each try leaves the others, and an order in which no two branches cross."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from accordion_qt.core.tree import Try


class Branch(NamedTuple):
    tried: Try
    number: int
    """From 1, in the order in which they were begun."""
    fork: int
    """How many moves it shares with the tries before it."""
    crossing: tuple[int, ...]
    """The forks whose stems run down past its row, to branches further below."""
    is_root: bool = False


def branches(tries: Sequence[Try]) -> list[Branch]:
    """Each try is followed by those that leave it, the latest fork first."""
    first_by: dict[tuple[int, str], tuple[int, int]] = {}
    children: dict[int, list[tuple[int, int]]] = defaultdict(list)
    for number, each in enumerate(tries):
        node, parent, fork = -1, 0, 0
        for move in each.route.split():
            node, maker = first_by.setdefault((node, move), (len(first_by), number))
            if maker != number:
                parent, fork = maker, fork + 1
        if number:
            children[parent].append((fork, number))

    def below(number: int, fork: int, crossing: set[int]) -> Iterator[Branch]:
        waiting = sorted(children[number], key=lambda child: -child[0])
        yield Branch(tries[number], number + 1, fork, tuple(crossing), not number)
        for place, (at, child) in enumerate(waiting, 1):
            yield from below(child, at, crossing | {later for later, _ in waiting[place:]})

    return list(below(0, 0, set())) if tries else []
