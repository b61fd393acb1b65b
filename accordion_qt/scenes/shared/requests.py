"""What a scene or a dialog can ask for. Only the stage knows what comes of it."""

from typing import TYPE_CHECKING, NamedTuple

from accordion_qt.core.cards import Rank
from accordion_qt.core.game import Game
from accordion_qt.core.tree import Tree
from accordion_qt.course.lesson import Lesson
from accordion_qt.method.answers import Advice
from accordion_qt.play.dealer import NewDeal as NewDeal

if TYPE_CHECKING:
    from accordion_qt.course.practice import Round


class Leave(NamedTuple):
    """Back to the player's own game."""


class Start(NamedTuple):
    game: Game | Tree
    no_undo: bool = False


class Correct(NamedTuple):
    """The player's own game, on a corrected line."""

    tree: Tree


class PlayOn(NamedTuple):
    """A line from a review, as a new game. The game that was reviewed stays as it was."""

    game: Game
    sweepers: Rank | None


class TryAgain(NamedTuple):
    """A new game on the deal of the player's own."""


class Practise(NamedTuple):
    """The next position of a round. By default a new round, on one topic or on all."""

    topic: str = ""
    round: "Round | None" = None


class Learn(NamedTuple):
    """By default the first lesson that is not finished. `strength` is that of its highlights."""

    lesson: Lesson | None = None
    strength: float = 1.0


class Climb(NamedTuple):
    """A deal from this step of the ladder, skipping to it if need be."""

    step: int


class PlayToday(NamedTuple):
    pass


class Onward(NamedTuple):
    """Whatever is next on the path."""


class NextPuzzle(NamedTuple):
    is_failed: bool = False


class ShowReview(NamedTuple):
    """`tree` has the game's other tries."""

    game: Game
    sweepers: Rank | None
    tree: Tree | None = None
    seen: int = 0
    """How many of those, from the nearest on, have had their review."""


class ShowTries(NamedTuple):
    pass


class Visit(NamedTuple):
    """A place among the tries of the player's own game."""

    route: str


class WatchOther(NamedTuple):
    """Another player's try at the deal on the table. It gives the game away, as a review does."""

    game: Game
    sweepers: Rank | None
    title: str


class Try(NamedTuple):
    """A position from the rulebook."""

    game: Game
    title: str
    columns: int | None = None


class Watch(NamedTuple):
    """The moves after the game's cursor. If they are the solver's, each has its hint."""

    game: Game
    hints: tuple[Advice, ...] = ()
    habits_of: Rank | None = None
    """The sweepers, if they are the habits' moves to a dead end. The player steps through those."""
    sweepers: Rank | None = None
    title: str = ""


Request = (
    Leave
    | NewDeal
    | Start
    | Correct
    | PlayOn
    | TryAgain
    | Learn
    | Practise
    | Climb
    | PlayToday
    | Onward
    | NextPuzzle
    | ShowReview
    | ShowTries
    | Visit
    | WatchOther
    | Try
    | Watch
)
