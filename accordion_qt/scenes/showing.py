"""What a scene gives the window to show: one `View`."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from accordion_qt.core.cards import Line, Rank
from accordion_qt.core.game import Game
from accordion_qt.core.moves import Merge, Move
from accordion_qt.method.answers import GameReview


class Command(Enum):
    """A menu's entry is live while the view lists its command."""

    RESTART = auto()
    UNDO = auto()
    REDO = auto()
    HINT = auto()
    TURN_UP = auto()
    FINISH = auto()
    GO_BACK = auto()
    BOOKMARK = auto()
    TO_BOOKMARK = auto()
    TRIES = auto()
    COACH = auto()
    REVIEW = auto()
    BACK_TO_WINNABLE = auto()
    WATCH_SOLVER = auto()
    SWEEPERS = auto()


Commands = dict[Command, Callable[[], object]]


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
    gives_help: bool = False
    """A win that follows it is one with help, so it carries that sign."""


class Message(NamedTuple):
    headline: str
    detail: str = ""
    tone: Tone = Tone.PLAIN
    offers: tuple[Offer, ...] = ()


class Figure(NamedTuple):
    """One entry of the scoreboard."""

    value: str
    label: str
    is_accented: bool = False
    tip: str = ""


class Graph(NamedTuple):
    """Shown in place of the timeline."""

    game: Game
    review: GameReview


class Triumph(NamedTuple):
    """A won game, whose pack fans out. With a `title`, it has a result card too."""

    title: str = ""
    medal: str = ""
    """The number that it bears, if not a star."""
    figures: tuple[Figure, ...] = ()
    honours: tuple[str, ...] = ()
    """Any milestone or new best, and how it compares with a friend's."""


class Marks(NamedTuple):
    pointed: tuple[Move, ...] = ()
    """Moves shown by an arrow, with source and target outlined."""
    rival: Merge | None = None
    """A worse move, drawn with a cross."""
    spotlight: Line = ()
    """The cards that the message speaks of."""
    groups: tuple[Line, ...] = ()
    """Of a line that has split, the largest first."""
    sweepers: Rank | None = None
    keeps_win: Mapping[Move, bool | None] = {}
    """A tick, a cross or (None) a question mark on each of these moves."""
    tried: Mapping[Move, int] = {}
    """Moves that were made here before, and the fewest piles that each led to."""
    shows_movable: bool = False
    """For a new player, whatever the preference."""

    @property
    def usual_verdict(self) -> bool:
        """That of most moves. It goes unmarked, so that the others stand out."""
        verdicts = list(self.keeps_win.values())
        return verdicts.count(True) > verdicts.count(False)


class View(NamedTuple):
    title: str
    message: Message
    figures: Sequence[Figure] = ()
    """At most four."""
    marks: Marks = Marks()
    commands: Mapping[Command, Callable[[], object]] = {}
    lesson: str = ""
    """Its title. A lesson's message gets a large panel next to the cards."""
    winnable: Mapping[int, bool | None] = {}
    """For the timeline: whether a win is left after so many moves, where that is on show."""
    graph: Graph | None = None
    triumph: Triumph | None = None
