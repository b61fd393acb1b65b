"""What the solver says. Plain values: importing them loads no search."""

from dataclasses import dataclass
from enum import Enum, auto

from accordion_qt.core.cards import Card, Line, Rank
from accordion_qt.core.moves import Merge, Move


class Verdict(Enum):
    WINNABLE = "winnable"
    LOST = "lost"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Solution:
    """`moves` is a whole win, replayed through the rules, or else empty."""

    verdict: Verdict
    moves: tuple[Move, ...] = ()


class Grade(Enum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Reason(Enum):
    """Something true of a move that can be seen on the table, and so gives no verdict away."""

    NO_MOVE = auto()
    WINS = auto()
    ONLY_MOVE = auto()
    TURN_UP_FORCED = auto()
    TURN_UP_FREE = auto()
    JOINS_SWEEPERS = auto()
    SWEEPS_HOME = auto()
    GATHERS_SWEEPERS = auto()
    JUMPS_SWEEPER = auto()
    CLEARS_BEHIND_SWEEPER = auto()
    JUMPS_TARGET = auto()
    OPENS_MATCH = auto()
    BURIES_LONER = auto()
    KEEPS_MOST_MOVES = auto()
    SPARES_SWEEPERS = auto()
    SHORTENS_LINE = auto()
    GIVES_UP_SWEEPER = auto()
    LAST_SWEEPER = auto()
    OPENS_FOR_SWEEPER = auto()
    OPENS_WHILE_SWEEPERS_WAIT = auto()
    CLEARS_WHILE_SWEEPERS_WAIT = auto()


@dataclass(frozen=True)
class Advice:
    """A hint. `move` is None only when no move is legal.

    `plan` is the line that begins with `move`; it is a win only when the verdict says so.
    `sweepers` is the rank that the reason speaks of, `card` the card, and `opens` the new match.
    """

    move: Move | None
    reason: Reason
    verdict: Verdict
    plan: tuple[Move, ...] = ()
    sweepers: Rank | None = None
    card: Card | None = None
    opens: Merge | None = None


@dataclass(frozen=True)
class GameReview:
    """`verdicts` has one entry for each of the game's positions, those left to redo included.

    `lost_at` is the number, from 1, of the move that turned a winnable position into a lost one,
    and `keeping` the moves that would have kept the win in its place.
    """

    verdicts: tuple[Verdict, ...]
    lost_at: int | None = None
    keeping: tuple[Move, ...] = ()


@dataclass(frozen=True)
class Puzzle:
    """A line to win under the classic rules, and every first move that does so."""

    cards: Line
    winning_moves: tuple[Move, ...]
