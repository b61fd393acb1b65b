"""What the solver says. Plain values: importing them loads no search."""

from enum import Enum
from typing import NamedTuple

from accordion_qt.core.moves import Move


class Verdict(Enum):
    WINNABLE = "winnable"
    LOST = "lost"
    UNKNOWN = "unknown"

    @property
    def is_winnable(self) -> bool | None:
        return None if self is Verdict.UNKNOWN else self is Verdict.WINNABLE


class Solution(NamedTuple):
    """`moves` is a whole win, replayed through the rules, or else empty."""

    verdict: Verdict
    moves: tuple[Move, ...] = ()
