"""What is stored beside the games: small named numbers, which any two copies can merge."""

from enum import IntEnum, StrEnum
from typing import NamedTuple

AFRESH = -1


class Kind(StrEnum):
    """The words are stored. Each says what a fact's name is, and its value."""

    LESSON_STEP = "lesson step"
    """A lesson, and the step to go on from."""
    LESSON_FINISHED = "lesson finished"
    """A lesson, and `AFRESH` once the lessons have been started afresh."""
    PUZZLE_LEVEL = "puzzle level"
    """What the player had reached before puzzles were rated."""
    PUZZLE = "puzzle"
    """A puzzle's name, and its `PuzzleState`."""
    PUZZLE_TRY = "puzzle try"
    """A puzzle's name, a colon, and the moves to a position that was reached."""
    PUZZLE_RESULT = "puzzle result"
    """A rated puzzle's name, and 1,000 times its rating plus the marks."""
    PUZZLE_PIN = "puzzle star"
    OWN_PUZZLE = "own puzzle"
    """The cards of a position, and the id of the game that was lost in it, or 0."""
    DAY_PUZZLE = "day puzzle"
    """A date's deal number, and the `PuzzleState` of its puzzle."""
    DAY_PUZZLE_ON_TIME = "day puzzle on time"
    STEP_CLEARED = "step cleared"
    STEP_OPENED = "step opened"
    DAY_PLAYED = "day played"
    """A date's deal number, and the fewest piles of a game that ended; 0 while none has."""
    DAY_ON_TIME = "day on time"
    DAY_WON = "day won"
    """A date's deal number, and 2 for a win on time plus 1 for one without help."""
    DAY_SKIPPED = "day skipped"
    """A date's deal number. A change of time zone cut that day short."""
    ZONE = "zone"
    """Seconds east of UTC, when a daily deal was last played."""
    MILESTONE = "milestone"
    """A milestone, and when it was reached in Unix ms."""
    HELPED = "helped"
    """A deal on which help was given: its rules, its target and its cards."""
    ERASED = "erased"
    """The id of a game that no recovery may bring back."""


class PuzzleState(IntEnum):
    """The numbers are stored, and a puzzle's only rises."""

    NEW = 0
    BEGUN = 1
    HELPED = 2
    GIVEN_UP = 3
    SOLVED_WITH_HELP = 4
    SOLVED_LATER = 5
    """Without help, when the player came back to it."""
    SOLVED = 6


class Fact(NamedTuple):
    """In play it is replaced only by a weightier one of the same kind and name."""

    kind: Kind
    name: str = ""
    value: int = 0
    weight: int = 0

    @property
    def is_sound(self) -> bool:
        is_typed = all(map(isinstance, self, (str, str, int, int)))
        return is_typed and self.kind in _KINDS and 0 <= self.weight < 1 << 53

    def adds_to(self, ours: "Fact | None") -> bool:
        """Whether an import takes it. Erasing, unstarring and starting afresh do not travel."""
        if self.kind == Kind.ERASED:
            return False
        if self.kind == Kind.LESSON_FINISHED:
            return self.value > (ours.value if ours else AFRESH)
        if self.kind in (Kind.LESSON_STEP, Kind.PUZZLE_PIN):
            value, weight = ours[2:] if ours else (0, 0)
            return self.value > value and self.weight >= weight
        if ours is None:
            return True
        if self.kind == Kind.PUZZLE_LEVEL:
            return self.value > ours.value
        if self.kind == Kind.MILESTONE:
            return self.value < ours.value
        return (self.weight, self.value) > (ours.weight, ours.value)


_KINDS = frozenset(Kind)

NOTE = """INSERT INTO facts VALUES (?, ?, ?, ?) ON CONFLICT (kind, name)
    DO UPDATE SET value = excluded.value, weight = excluded.weight WHERE excluded.weight > weight"""
ERASED_GAMES = f"(SELECT CAST(name AS INTEGER) FROM main.facts WHERE kind = '{Kind.ERASED}')"
