"""The pack, and a card's plain notation."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

RANK_LETTERS = "A23456789TJQK"
SUIT_LETTERS = "CDHS"


class Rank(IntEnum):
    ACE = 0
    TWO = 1
    THREE = 2
    FOUR = 3
    FIVE = 4
    SIX = 5
    SEVEN = 6
    EIGHT = 7
    NINE = 8
    TEN = 9
    JACK = 10
    QUEEN = 11
    KING = 12


class Suit(IntEnum):
    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3

    @property
    def is_red(self) -> bool:
        return self in (Suit.DIAMONDS, Suit.HEARTS)


class Card(NamedTuple):
    """One card. `str(card)` is its plain notation, such as `TD`."""

    rank: Rank
    suit: Suit

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank] + SUIT_LETTERS[self.suit]

    def __repr__(self) -> str:
        return str(self)

    def matches(self, other: "Card") -> bool:
        return self.rank is other.rank or self.suit is other.suit


Line = tuple[Card, ...]

PACK: Line = tuple(Card(rank, suit) for rank in Rank for suit in Suit)
"""Rank by rank, so that a card's place here is 4 × rank + suit."""

CARDS_BY_NAME = {str(card): card for card in PACK}


def write_line(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def plain_line(text: str) -> Line:
    """Read plain notation that the product wrote itself. People's text goes to `typed_line`."""
    return tuple(CARDS_BY_NAME[name] for name in text.split())
