"""What the method says. Plain values: importing them loads no search."""

from collections.abc import Container, Mapping
from enum import Enum, auto
from typing import NamedTuple

from accordion_qt.core.cards import Line
from accordion_qt.core.moves import Merge, Move
from accordion_qt.core.tree import Try
from accordion_qt.method.habits import Habit
from accordion_qt.solver.answers import Verdict


class Grade(Enum):
    GENTLE = "gentle"
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Par(NamedTuple):
    """The method's tries at a deal, and its moves in all. If it won, the last try wins."""

    won: bool
    tries: tuple[Try, ...]
    made: int

    @property
    def spare(self) -> int | None:
        """The moves that it made beyond those of its win."""
        return self.made - len(self.tries[-1].moves) if self.won else None


class Grading(NamedTuple):
    """A grade, and its reasons: the model player's chance, and par where the method fits."""

    grade: Grade
    chance: float
    par: Par | None


class Term(Enum):
    """A word of our own. A hint uses only those that the player has met."""

    LINK = "link"
    SWEEPER = "sweeper"
    HABIT = "habit"


class Harm(Enum):
    """What is wrong with a move, the plainest first."""

    SPLITS = auto()
    """It covers a link, which cuts `cards` off from the rest."""
    STRANDS = auto()
    """It leaves `cards` to the right of the last sweeper."""
    FAILS_SOON = auto()
    """Every way on is soon stuck or split. `way` is the longest."""
    LOSES = auto()
    """Only the solver can tell."""
    COVERS_SWEEPER = auto()


class Pitfall(NamedTuple):
    """A move that is worse than the hinted one, and how that shows on the cards."""

    move: Merge
    harm: Harm
    cards: Line = ()
    way: tuple[Merge, ...] = ()


class Reason(Enum):
    """Why a move is hinted."""

    NO_MOVE = auto()
    ONLY_MOVE = auto()
    TURN_UP = auto()
    KEEPS_WIN = auto()
    UNPROVED = auto()
    """The method's move, where the solver found neither a win nor a loss."""
    FEWEST_PILES = auto()
    """With no win to offer, `plan` leaves the fewest piles that were found."""
    FACE_UP_ONLY = auto()
    """The same, going by the face-up cards alone."""


class Advice(NamedTuple):
    """A hint. `move` is None only when no move is legal.

    `plan` is a line that begins with `move`, and leaves `piles` piles. It is a win only when the
    verdict says so.
    """

    move: Move | None
    reason: Reason
    verdict: Verdict
    plan: tuple[Move, ...] = ()
    piles: int = 0
    method_move: Merge | None = None
    habit: Habit | None = None
    """The one that decided. None unless this is the method's move."""
    pitfalls: tuple[Pitfall, ...] = ()

    def pitfall(self, terms: Container[Term]) -> Pitfall | None:
        """The plainest that can be told in these terms."""
        untold = () if Term.SWEEPER in terms else (Harm.STRANDS, Harm.COVERS_SWEEPER)
        return next((each for each in self.pitfalls if each.harm not in untold), None)


class Turn(NamedTuple):
    """Of a position's moves: those that keep the win, those undecided, and all."""

    keeping: int
    unknown: int
    moves: int

    @property
    def is_narrow(self) -> bool:
        return self.keeping == 1 < self.moves and not self.unknown


class GameReview(NamedTuple):
    """`verdicts` has one entry for each of the game's positions, those left to redo included.

    `lost_at` is the number, from 1, of the move that turned a winnable position into a lost one,
    and `keeping` the moves that would have kept the win in its place.
    """

    verdicts: tuple[Verdict, ...]
    lost_at: int | None = None
    keeping: tuple[Move, ...] = ()
    turns: Mapping[int, Turn] = {}
    """By the number of moves made before each, where they were counted."""
