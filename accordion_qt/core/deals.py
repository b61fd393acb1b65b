"""Deal numbers. Deal N is the line of PySolFC's Accordion game N, and never changes."""

import random

from accordion_qt.core.cards import PACK, Line, Suit

LAST_DEAL = 10**20 - 1
LAST_RANDOM_DEAL = 10**9 - 1

_FIRST_MERSENNE_DEAL = 32000
_PACK_BY_SUIT = tuple(
    card
    for suit in (Suit.CLUBS, Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS)
    for card in PACK
    if card.suit is suit
)

LADDER_CARDS = {1: 12, 2: 16, 3: 20, 4: 28, 5: 36, 6: 44, 7: 52}
"""The size of the pack at each step."""


def deal_line(number: int) -> Line:
    if not 1 <= number <= LAST_DEAL:
        raise ValueError(number)
    if number < _FIRST_MERSENNE_DEAL:
        cards, state = list(PACK), number
        for i in range(51, 0, -1):
            state = (214013 * state + 2531011) & 0x7FFFFFFF
            j = (state >> 16) % (i + 1)
            cards[i], cards[j] = cards[j], cards[i]
    else:
        cards, draw = list(_PACK_BY_SUIT), random.Random(number).random
        for i in range(51, 0, -1):
            j = int(draw() * (i + 1))
            cards[i], cards[j] = cards[j], cards[i]
    return tuple(reversed(cards))


def read_deal_number(text: str) -> int | None:
    """The number in `617`, `#617` or `123 456 789`; None when it is no deal's number."""
    digits = "".join(text.strip().removeprefix("#").replace(",", " ").split())
    if not digits.isdecimal() or len(digits) > 40:
        return None
    number = int(digits)
    return number if 1 <= number <= LAST_DEAL else None


def random_deal_number() -> int:
    return random.randint(1, LAST_RANDOM_DEAL)


def deal_of_the_day(year: int, month: int, day: int) -> int:
    """The date's own digits: 25 December 2026 is deal 20261225."""
    return year * 10000 + month * 100 + day
