"""Where a scene, a page or a dialog can send the player. The stage does it."""

from enum import Enum, auto
from typing import Protocol

from accordion_qt.core.game import Game
from accordion_qt.core.score import Score
from accordion_qt.course.lesson import Lesson
from accordion_qt.method.answers import Advice
from accordion_qt.play.services import Services


class Page(Enum):
    """It is shown in place of the table."""

    TODAY = auto()
    PUZZLES = auto()
    LEARN = auto()


class Navigator(Protocol):
    """A new game needs no method here: the table follows `services.session`."""

    services: Services

    def show_game(self) -> None:
        """The player's own, which waits behind every other scene."""

    def show_page(self, page: Page) -> None: ...

    def show_tries(self) -> None: ...

    def show_calendar(self) -> None: ...

    def solve_puzzle(self, name: str = "", to_beat: Score | None = None) -> None:
        """By its number, or that of its day's deal, or its cards. With none, the next rated one."""

    def go_on(self) -> None:
        """To the next stop of the path."""

    def learn(self, lesson: Lesson) -> None:
        """At the step that the player has reached."""

    def try_example(self, game: Game, title: str, columns: int | None = None) -> None:
        """A position from the rulebook."""

    def review(self) -> None:
        """The try on the table of the player's own game."""

    def watch(self, game: Game, hints: tuple[Advice, ...] = ()) -> None:
        """The moves after the game's cursor. If they are the solver's, each has its hint."""
