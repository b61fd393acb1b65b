"""Choosing the sweepers."""

from accordion_qt.core.cards import Card, Line, Rank

_RANKS = tuple(Rank)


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
