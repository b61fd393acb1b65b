"""What a scene gives the window to show."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import NamedTuple

from accordion_qt.core.cards import Card, Rank
from accordion_qt.core.game import Game
from accordion_qt.core.moves import Merge, Move
from accordion_qt.method.answers import GameReview, Turn


class Tone(Enum):
    """Each has its own icon as well as its colour."""

    PLAIN = auto()
    HINT = auto()
    GOOD = auto()
    BAD = auto()
    WARNING = auto()
    UNSURE = auto()
    WON = auto()


class Offer(NamedTuple):
    """A button beside a message. Enter on the table presses the main one when no pile can move."""

    label: str
    act: Callable[[], object]
    is_main: bool = False


class Message(NamedTuple):
    headline: str
    detail: str = ""
    tone: Tone = Tone.PLAIN
    offers: tuple[Offer, ...] = ()
    is_question: bool = False
    """Enter on the table presses the main offer, even though piles can move."""


class Point(NamedTuple):
    """A part of the method, listed beside a lesson. `finding` is what it makes of the position."""

    name: str
    sentence: str
    finding: str = ""
    is_current: bool = False
    is_faded: bool | None = None
    """Beside a game: one that the player keeps is pale, and the others give their sentences."""


class Teaching(NamedTuple):
    """What stands round a lesson's message."""

    title: str
    note: str = ""
    points: tuple[Point, ...] = ()


class Figure(NamedTuple):
    """One entry of the scoreboard."""

    value: str
    label: str
    is_accented: bool = False


class Graph(NamedTuple):
    """Shown in place of the timeline. `moments` holds the numbers of their moves."""

    game: Game
    review: GameReview
    moments: tuple[int, ...]
    has_chances: bool
    turns: tuple[Turn, ...] = ()


class Triumph(NamedTuple):
    """A won game, whose pack fans out. With a `title`, it has a banner and a medal too."""

    title: str = ""
    medal: str = ""
    """The number that it bears, if not a star."""
    milestones: tuple[str, ...] = ()


class Sign(Enum):
    SEEN = auto()
    """Only an outline: look here."""
    KEPT = auto()
    OPENED = auto()
    LOST = auto()
    CLEARED = auto()
    """It is covered in this `turn`."""


class Note(NamedTuple):
    """Evidence on a pile. `onto` names the move of this pile that is kept, opened or lost."""

    card: Card
    sign: Sign
    onto: Card | None = None
    turn: int = 0


class Marks(NamedTuple):
    pointed: tuple[Move, ...] = ()
    """Moves shown by an arrow, with source and target outlined."""
    spotlight: tuple[Card, ...] = ()
    strength: float = 1.0
    """How strongly `pointed` and `spotlight` show, from 0 to 1."""
    keeps_win: Mapping[Move, bool | None] = {}
    """A tick, a cross or (None) a question mark on each of these moves."""
    sweepers: Rank | None = None
    evidence: tuple[Note, ...] = ()
    rival: Merge | None = None
    """A worse move, drawn with a cross beside those that are pointed at."""
    tried: Mapping[Move, int] = {}
    """Moves that were made here before, and the fewest piles that each led to."""

    @property
    def usual_verdict(self) -> bool:
        """That of most moves. It goes unmarked, so that the others stand out."""
        verdicts = list(self.keeps_win.values())
        return verdicts.count(True) > verdicts.count(False)
