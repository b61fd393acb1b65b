"""The player's rating, by Glicko. A puzzle's own is taken as exact."""

from math import log
from typing import NamedTuple

_SCALE = 400 / log(10)
_DRIFT = 150
"""The doubt that each puzzle adds, so that a rating can follow a player who improves."""


class Rating(NamedTuple):
    points: float
    variance: float = 350**2

    @classmethod
    def first(cls, level: int) -> "Rating":
        """`level` is what the player had reached before puzzles were rated, from 0."""
        return cls(900 + 60 * min(max(level, 0), 12))

    def after(self, opponent: int, marks: int) -> "Rating":
        expected = 1 / (1 + 10 ** ((opponent - self.points) / 400))
        variance = 1 / (1 / (self.variance + _DRIFT) + expected * (1 - expected) / _SCALE**2)
        return Rating(self.points + variance / _SCALE * (marks / 100 - expected), variance)


def marks_for(piles: int, spare: int) -> int:
    """Out of 100: all for a spare move a pile, half for twice as many, and so on."""
    return max(1, 100 * piles // max(piles, spare))
