"""The names of the method's habits. They are stored and printed, so they never change."""

from enum import Enum

from accordion_qt.core.rules import Rules

FINISH_PILES = 8


class Habit(Enum):
    SPARE = "spare"
    NARROW = "narrow"
    KEEP = "keep"
    OPEN = "open"
    RIGHTMOST = "rightmost"
    FINISH = "finish"
    """Reading the game out, which takes over from the others at `FINISH_PILES` piles."""


HABITS = (Habit.SPARE, Habit.NARROW, Habit.KEEP, Habit.OPEN, Habit.RIGHTMOST)
"""In order: each chooses among the moves that the one before it leaves."""


def method_fits(rules: Rules) -> bool:
    """Whether the whole line is face up, and piles go one or three places left."""
    return not rules.has_stock and rules.distances == (1, 3)
