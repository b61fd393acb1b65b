"""The puzzles that ship. A number keeps its cards, and a date its number, in every release."""

from datetime import date
from functools import cache
from typing import NamedTuple

from accordion_qt.core.cards import CARDS_BY_NAME, Card, Line, plain_line, write_line
from accordion_qt.core.deals import deal_of_the_day
from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.paths import resource

FILE = resource("puzzles", "puzzles.tsv")
CHAPTER_LENGTH = 12
# The daily ones are 261 whole weeks, so that each always falls on the same day of the week.
BOOK, DAILY, RATED = range(1, 109), range(109, 1936), range(1936, 7001)
NUMBERS = range(1, RATED.stop)
_FIRST_MONDAY = date(2026, 12, 28)


class Puzzle(NamedTuple):
    """One from the player's own games has no number and no rating."""

    cards: Line
    target: Card | None = None
    number: int = 0
    rating: int = 0
    chapter: str | None = None
    day: date | None = None

    @property
    def game(self) -> Game:
        rules = VARIANTS["revenge"].with_target(self.target) if self.target else CLASSIC
        return Game(rules, self.cards)

    @property
    def name(self) -> str:
        """As it is stored: the number of its day's deal, or its own, or else its cards."""
        if self.day:
            return str(deal_of_the_day(self.day.year, self.day.month, self.day.day))
        return str(self.number or write_line(self.cards))


def numbered(number: int) -> Puzzle:
    _, rating, cards, top, chapter = _rows()[number].split("\t")
    return Puzzle(plain_line(cards), CARDS_BY_NAME.get(top), number, int(rating), chapter or None)


def of_the_day(day: date) -> Puzzle:
    return numbered(DAILY[(day - _FIRST_MONDAY).days % len(DAILY)])._replace(day=day)


def find_puzzle(number: int) -> Game | None:
    """For the readers of shared lines."""
    return numbered(number).game if number in NUMBERS else None


@cache
def ratings() -> dict[str, int]:
    """Of those in rated play, by name."""
    cells = (row.split("\t", 2) for row in _rows()[RATED.start :])
    return {number: int(rating) for number, rating, _ in cells}


@cache
def _rows() -> list[str]:
    """Below the header, a row's place is its number."""
    return FILE.read_text("ascii").splitlines()
