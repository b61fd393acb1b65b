"""The two things a player can do, and their notation."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from accordion_qt.core.cards import CARDS_BY_NAME, Card


class Merge(NamedTuple):
    """One pile goes onto another. Named by top card, so that a move outlives a closing gap."""

    source: Card
    target: Card

    def __str__(self) -> str:
        return f"{self.source}>{self.target}"

    def __repr__(self) -> str:
        return str(self)


@dataclass(frozen=True)
class TurnUp:
    """The next card of the stock joins the right end of the line."""

    def __str__(self) -> str:
        return "deal"


TURN_UP = TurnUp()

Move = Merge | TurnUp


def write_moves(moves: Iterable[Move]) -> str:
    return " ".join(map(str, moves))


def plain_move(text: str) -> Move:
    """Read `5H>5D` or `deal`. Raises `KeyError` for anything else."""
    return TURN_UP if text == str(TURN_UP) else plain_merge(text)


def plain_merge(text: str) -> Merge:
    source, _, target = text.partition(">")
    return Merge(CARDS_BY_NAME[source], CARDS_BY_NAME[target])


def plain_moves(text: str) -> tuple[Move, ...]:
    return tuple(map(plain_move, text.split()))
