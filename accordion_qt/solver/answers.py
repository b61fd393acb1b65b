"""What the solver says. Plain values: importing them loads no search."""

from enum import Enum
from typing import NamedTuple

from accordion_qt.core.cards import Line
from accordion_qt.core.moves import Move


class Verdict(Enum):
    WINNABLE = "winnable"
    LOST = "lost"
    UNKNOWN = "unknown"


class Solution(NamedTuple):
    """`moves` is a whole win, replayed through the rules, or else empty."""

    verdict: Verdict
    moves: tuple[Move, ...] = ()


class Puzzle(NamedTuple):
    """A line to win under the classic rules, and every first move that does so."""

    cards: Line
    winning_moves: tuple[Move, ...]
