"""Cards and moves as the kernel's numbers, and back."""

from collections.abc import Iterable
from functools import cache

from accordion_qt.core.cards import PACK, Card, Rank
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


def allowing(merges: Iterable[Merge]) -> bytes:
    """The kernel's table of which card may cover which."""
    table = bytearray(64 * 64)
    for source, target in merges:
        table[64 * CODES[source] + CODES[target]] = True
    return bytes(table)


@cache
def sparing(target: Card | None, sweepers: Rank | None = None) -> bytes:
    """Nothing may cover the target, and only a sweeper may cover a sweeper."""
    return allowing(
        merge
        for merge in MERGES.values()
        if merge.target != target
        and (merge.target.rank is not sweepers or merge.source.rank is sweepers)
    )
