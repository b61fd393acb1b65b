"""Cards and moves as the kernel's numbers, and back."""

from collections.abc import Callable, Iterable
from functools import cache

from accordion_qt.core.cards import PACK, Card
from accordion_qt.core.moves import Merge

NO_CARD = 15
CODES = {card: 16 * card.suit + card.rank for card in PACK}
MERGES = {
    64 * CODES[source] + CODES[target]: Merge(source, target)
    for source in PACK
    for target in PACK
    if source is not target and source.matches(target)
}


def encode(cards: Iterable[Card]) -> bytes:
    return bytes(map(CODES.__getitem__, cards))


def allowing(allows: Callable[[Merge], bool]) -> bytes:
    """The kernel's table of which card may cover which."""
    table = bytearray(64 * 64)
    for pair, merge in MERGES.items():
        table[pair] = allows(merge)
    return bytes(table)


@cache
def sparing(target: Card | None, sweepers: int | None = None) -> bytes:
    """Nothing may cover the target, and only a sweeper may cover a sweeper."""
    return allowing(
        lambda merge: (
            merge.target != target
            and (merge.target.rank != sweepers or merge.source.rank == sweepers)
        )
    )
