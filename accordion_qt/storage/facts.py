"""What is stored beside the games: small named numbers, which any two copies can merge."""

from enum import StrEnum
from typing import NamedTuple


class Kind(StrEnum):
    """The words are stored. Each says what a fact's name is, and its value."""

    LESSON_STEP = "lesson step"
    """A lesson, and the step to go on from."""
    LESSON_FINISHED = "lesson finished"
    """A lesson, and -1 once the lessons have been started afresh."""
    PUZZLE_LEVEL = "puzzle level"
    PUZZLE_SOLVED = "puzzle solved"
    """A puzzle's cards, and 1 if there was no slip."""
    PUZZLE_LEFT = "puzzle left"
    """A puzzle's cards, and its `PuzzleState`."""
    MISTAKE = "mistake"
    """A position to practise again, and when: see `course/practice.py`."""
    LADDER_WIN = "ladder win"
    """The cards of a deal that was won unaided, and its step."""
    STEP_CLEARED = "step cleared"
    STEP_OPENED = "step opened"
    DAY_PLAYED = "day played"
    """A date's deal number, and the fewest piles of a game that ended; 0 while none has."""
    DAY_ON_TIME = "day on time"
    DAY_WON = "day won"
    """A date's deal number, and 2 for a win on time plus 1 for an unaided one."""
    DAY_SKIPPED = "day skipped"
    """A date's deal number. A change of time zone cut that day short."""
    ZONE = "zone"
    """Seconds east of UTC, when a daily deal was last played."""
    MILESTONE = "milestone"
    """A milestone, and when it was reached in Unix ms."""
    ERASED = "erased"
    """The id of a game that no backup may bring back."""
    REVISION = "revision"
    """Its weight counts the commits, and so tells which of two copies is ahead."""


class Fact(NamedTuple):
    """Never deleted, and replaced only by a weightier one of the same kind and name."""

    kind: Kind
    name: str = ""
    value: int = 0
    weight: int = 0

    def joined(self, other: "Fact") -> "Fact":
        """With another computer's. The higher level stands, and the first time of a milestone."""
        values, weight = (self.value, other.value), max(self.weight, other.weight)
        if self.kind == Kind.PUZZLE_LEVEL:
            return self._replace(value=max(values), weight=weight)
        if self.kind == Kind.MILESTONE:
            return self._replace(value=min(values), weight=weight)
        return max(self, other, key=lambda fact: (fact.weight, fact.value))

    @property
    def is_sound(self) -> bool:
        is_typed = all(map(isinstance, self, (str, str, int, int)))
        return is_typed and self.kind in _KINDS and 0 <= self.weight < 1 << 53


_KINDS = frozenset(Kind)
