"""What the method says. Plain values: importing them loads no search."""

from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from accordion_qt.core.cards import Line, Rank
from accordion_qt.core.moves import Merge, Move
from accordion_qt.core.tree import Try
from accordion_qt.method.habits import Habit
from accordion_qt.solver.answers import Verdict

if TYPE_CHECKING:
    from accordion_qt.method.choice import Evidence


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


class Grading(NamedTuple):
    """A grade, and its reasons: the model player's chance, and par where the method fits."""

    grade: Grade
    chance: float
    par: Par | None


class Reason(Enum):
    """Why a move is hinted."""

    NO_MOVE = auto()
    ONLY_MOVE = auto()
    TURN_UP_FORCED = auto()
    TURN_UP_FREE = auto()
    HABIT = auto()
    """It is the method's move, and `evidence` is for the habit that decided."""
    EXCEPTION = auto()
    """The method's move loses, and `refutation` shows how."""
    DOUBT = auto()
    """No win was found after the method's move, though none was ruled out."""
    ALTERNATIVE = auto()
    """Another move than the hint. `evidence`, if any, is for the habit that it breaks."""
    WINNING_LINE = auto()
    """The method does not fit these rules, and the solver's win starts so."""
    FEWEST_PILES = auto()
    """With no win to offer, `plan` leaves the fewest piles that were found."""
    FACE_UP_ONLY = auto()
    """The same, going by the face-up cards alone."""


class Refutation(NamedTuple):
    """The method's moves from its losing one to their dead end, at `piles` piles.

    The first may cut `stranded` off from the other cards, none of which shares a suit or rank with
    them.
    """

    moves: tuple[Merge, ...]
    piles: int
    stranded: Line = ()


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
    sweepers: Rank | None = None
    method_move: Merge | None = None
    evidence: "Evidence | None" = None
    refutation: Refutation | None = None
    method_wins_after: bool = False
    """After an exception, the habits alone win."""

    @property
    def habit(self) -> Habit | None:
        """The one that decided. None unless this is the method's move."""
        return self.evidence.habit if self.evidence and self.move == self.method_move else None


class Moment(NamedTuple):
    """A costly move, the `at`th from 1, beside a better one, which keeps any win that there was.

    `good` holds every move that a retry should accept, `better` first. `evidence` is for `better`
    with `move` as its rival, and is None when no habit tells them apart.
    """

    at: int
    move: Move
    better: Move
    good: tuple[Move, ...]
    evidence: "Evidence | None"
    chance_after: float
    better_chance: float
    loses: bool = False

    @property
    def habit(self) -> Habit | None:
        return self.evidence.habit if self.evidence else None


class GameReview(NamedTuple):
    """`verdicts` has one entry for each of the game's positions, those left to redo included.

    `lost_at` is the number, from 1, of the move that turned a winnable position into a lost one,
    and `keeping` the moves that would have kept the win in its place.

    `chances` runs beside `verdicts`, and `moments` has the costliest first. `work_on` is the habit
    whose breaking cost most, or None if none was to blame.
    """

    verdicts: tuple[Verdict, ...]
    lost_at: int | None = None
    keeping: tuple[Move, ...] = ()
    chances: tuple[float, ...] = ()
    moments: tuple[Moment, ...] = ()
    work_on: Habit | None = None
    by_rank: tuple[tuple[Rank, float], ...] = ()
    """The chance from the opening with each rank as sweepers, the best first."""


class Turn(NamedTuple):
    """Of a position's moves: those that keep the win, those undecided, and all."""

    keeping: int
    unknown: int
    moves: int

    @property
    def is_narrow(self) -> bool:
        return self.keeping == 1 < self.moves and not self.unknown
