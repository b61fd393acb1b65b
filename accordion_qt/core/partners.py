"""Partners share a suit or a rank. A line whose cards are not all joined by partners has split.

A merge covers one of two partners, so it never joins two groups, and never takes a group's last
card. Each group therefore leaves a pile, whatever the distances.
"""

from collections import defaultdict

from accordion_qt.core.cards import Card, Line, Rank, Suit
from accordion_qt.core.position import Position
from accordion_qt.core.rules import Rules


def partners(card: Card, cards: Line) -> Line:
    return tuple(other for other in cards if other != card and other.matches(card))


def groups(cards: Line) -> tuple[Line, ...]:
    """The cards that can be reached from each other through partners, the largest group first."""
    joined_to = list(Suit)
    first_suit: dict[Rank, Suit] = {}
    for rank, suit in cards:
        old, new = joined_to[suit], joined_to[first_suit.setdefault(rank, suit)]
        if old is not new:
            joined_to = [new if each is old else each for each in joined_to]
    found: dict[Suit, Line] = defaultdict(tuple)
    for card in cards:
        found[joined_to[card.suit]] += (card,)
    return tuple(sorted(found.values(), key=len, reverse=True))


def split(rules: Rules, position: Position) -> tuple[Line, ...]:
    """The groups, if they are more than a win may have piles. Face-down cards join groups too."""
    found = groups(position.tops + position.stock)
    return found if len(found) > rules.winning_piles else ()
