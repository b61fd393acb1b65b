"""The player's own game, as opposed to a lesson or a review, and what is remembered of it."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from accordion_qt.core.deals import random_deal_number
from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC
from accordion_qt.play.table import Table


class Session(QObject):
    replaced = Signal()
    """`table` is another game."""
    updated = Signal()
    """`best`, `is_new_best`, `warning` or `notices` changed."""

    def __init__(self, folder: Path, game: Game | None = None) -> None:
        """Opens `game`, or else the game that was left, or else a new classic deal."""
        super().__init__()
        self.warning = ""
        """Shown for as long as it is set: saving is not working."""
        self.notices: list[str] = []
        """Shown until the player dismisses them, which empties the list."""
        self.is_resumed = False
        """The table holds a stored game, not a fresh deal."""
        self.is_aided = False
        self.is_new_best = False
        """The position on the table beats the best that the deal had before this line of play."""
        self.best: int | None = None
        """The fewest piles ever reached on this deal under these rules."""
        self._open(game or Game.numbered(random_deal_number(), CLASSIC))

    @property
    def seconds(self) -> float:
        """Time played. The window asks once a second, and only while the clock is shown."""
        return 0

    def start(self, game: Game) -> None:
        """Put another game on the table. The one in progress stays in the history."""
        old = self.table
        self._open(game)
        self.replaced.emit()
        old.deleteLater()

    def can_restore_best(self) -> bool:
        return False

    def restore_best(self) -> None:
        """Bring back the best line on this deal, through `table.load`."""

    def mark_aided(self) -> None:
        self.is_aided = True

    def set_active(self, active: bool) -> None:
        """Whether the game is on the table of an active window."""

    def after_first_paint(self) -> None:
        """For slow housekeeping."""

    def close(self) -> None:
        pass

    def _open(self, game: Game) -> None:
        self.table = Table(game, self)
        self.best = None
        self.table.changed.connect(self._record)

    def _record(self) -> None:
        self.best = min(self.best or 52, self.table.position.piles_left)
        self.updated.emit()
