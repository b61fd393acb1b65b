"""The window's way to the database: it tries again when saving fails, and says so."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from accordion_qt.core.tree import Tree
from accordion_qt.course.daily import Calendar
from accordion_qt.play import clock
from accordion_qt.play.options import Options
from accordion_qt.play.places import is_remote
from accordion_qt.storage import lookups
from accordion_qt.storage.claims import Claim
from accordion_qt.storage.connections import Trouble
from accordion_qt.storage.database import Database
from accordion_qt.storage.facts import Fact, Kind
from accordion_qt.storage.progress import known, replacing
from accordion_qt.storage.record import Decision, Record, SpoiltRecord
from accordion_qt.storage.schema import Inherited
from accordion_qt.words.saving import recovery_words, trouble_words

_RETRY_MS = 1000


class OpenElsewhere(Exception):
    """The game is on the table of another window."""


class Store(QObject):
    updated = Signal()
    """`warning` or `notices` changed."""
    advanced = Signal()
    """The player's progress may have changed."""
    retrying = Signal()
    """Whoever has a game in play should store it again."""

    def __init__(self, folder: Path, inherited: Inherited = tuple) -> None:
        super().__init__()
        self.database = Database(folder, is_remote(folder), inherited)
        self.warning = ""
        """Shown for as long as it is set: saving is not working."""
        self.notices: list[str] = []
        """Shown until the player dismisses them, which empties the list."""
        self.is_closed = False
        self._unsaved_options: Options | None = None
        self._retry = QTimer(self, interval=_RETRY_MS)
        self._retry.timeout.connect(self._attend)

    @property
    def unsaved_games(self) -> int:
        """How many games have moves that are only in memory."""
        return sum(bool(record.moves) for record, _ in self.database.unsaved.values())

    @property
    def has_unsaved_play(self) -> bool:
        """Whether quitting now would lose moves or progress."""
        return bool(self.unsaved_games or self.database.unsaved_facts)

    def calendar(self) -> Calendar:
        return Calendar(partial(known, self.database), clock.local_now())

    def zone_facts(self) -> list[Fact]:
        """To note when a daily game is played."""
        calendar = self.calendar()
        return [*calendar.skipped(), replacing(self.database, Kind.ZONE, "", calendar.east)]

    def keep(
        self, record: Record, tree: Tree, facts: list[Fact], decisions: Iterable[Decision]
    ) -> None:
        self.database.store(record, facts, tree, decisions)
        self.report()
        if facts:
            self.advanced.emit()

    def note(self, facts: Iterable[Fact]) -> None:
        if not self.is_closed:
            self.database.note(facts)
            self.report()
            self.advanced.emit()

    def claim(self, game_id: int) -> tuple[Record, Tree, Claim]:
        """A stored game, for this window alone. Raises `OpenElsewhere` or `SpoiltRecord`."""
        claim = Claim(self.database.folder, game_id)
        if not claim.take():
            raise OpenElsewhere
        try:
            # Read only now: until it let go, another window could still have been playing it.
            with suppress(SpoiltRecord):
                return *self.stored(game_id), claim
            # If the last backup holds it whole, making another finds that out.
            self.database.back_up()
            self.database.await_backup()
            return *self.stored(game_id), claim
        except SpoiltRecord:
            claim.release()
            raise

    def retry_saving(self, options: Options) -> None:
        if not self.is_closed:
            self._unsaved_options = options
            self.report()

    def tell(self, notice: str) -> None:
        self.notices.append(notice)
        self.updated.emit()

    def back_up(self) -> None:
        if not self.is_closed:
            self.database.back_up()
            self.report()

    def close(self) -> None:
        self.is_closed = True
        self._retry.stop()
        self.database.close()

    def report(self) -> None:
        database = self.database
        if not database.needs_attention and self._unsaved_options is None:
            self._retry.stop()
        elif not self._retry.isActive():
            self._retry.start()
        trouble = database.trouble
        if trouble is None and self._unsaved_options is not None:
            trouble = Trouble.FAILING if self._unsaved_options.is_writable else Trouble.READ_ONLY
        warning = trouble_words(trouble, database.folder) if trouble else ""
        if warning != self.warning or database.recoveries:
            self.warning = warning
            self.notices += map(recovery_words, database.recoveries)
            database.recoveries.clear()
            self.updated.emit()

    def stored(self, game_id: int) -> tuple[Record, Tree]:
        """Raises `SpoiltRecord`."""
        if (record := lookups.find(self.database, game_id)) is None:
            raise SpoiltRecord
        return record, lookups.tree_of(self.database, record)

    def _attend(self) -> None:
        if self._unsaved_options is not None and self._unsaved_options.save():
            self._unsaved_options = None
        if self.database.attend():
            self.retrying.emit()
        self.report()
