"""The window's way to the database: it backs up in pauses, and says when saving fails."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from accordion_qt.course.daily import Calendar
from accordion_qt.play import clock
from accordion_qt.play.options import Options
from accordion_qt.storage.connections import DiskProblem
from accordion_qt.storage.database import Database
from accordion_qt.storage.facts import Fact, Kind
from accordion_qt.storage.record import Record, now
from accordion_qt.storage.writing import Save
from accordion_qt.words.saving import problem_words, recovery_words

_PAUSE_MS = 1000
_COMMIT_SECONDS = 0.05
_SAVES_BETWEEN_BACKUPS = 50


class Store(QObject):
    updated = Signal()
    """`warning` or `notices` changed."""
    advanced = Signal()
    """The player's progress may have changed."""
    recovered = Signal()
    """The history came from a backup, so whoever has a game in play should store all of it."""
    _kept = Signal()

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.database = Database(folder)
        self.warning = ""
        """Shown for as long as it is set: saving is not working."""
        self.notices: list[str] = []
        """Shown until the player dismisses them, which empties the list."""
        self.is_closed = self.wants_backup = False
        self._unsaved_options: Options | None = None
        self._facts: dict[Kind, list[Fact]] = {}
        self._known: dict[Kind, dict[str, int]] = {}
        self.advanced.connect(self._facts.clear)
        self.advanced.connect(self._known.clear)
        self._kept.connect(self._commit_before_painting, Qt.ConnectionType.QueuedConnection)
        self._pause = QTimer(self, interval=_PAUSE_MS, singleShot=True)
        self._pause.timeout.connect(self._do_chores)

    @property
    def unsaved_games(self) -> int:
        """How many games have moves that are only in memory."""
        self.database.wait_for_commit()
        records = (save.record for save in self.database.unsaved)
        return len({record.id for record in records if record and record.moves})

    @property
    def has_unsaved_play(self) -> bool:
        """Whether quitting now would lose moves or progress."""
        return bool(self.unsaved_games) or any(save.facts for save in self.database.unsaved)

    def facts(self, kind: Kind) -> list[Fact]:
        """They are kept until `advanced`, so that showing a move never waits for its commit."""
        if kind not in self._facts:
            rows = self.database.read("SELECT * FROM facts WHERE kind = ?", [kind])
            self._facts[kind] = [fact for fact in map(Fact._make, rows) if fact.is_sound]
        return self._facts[kind]

    def known(self, kind: Kind) -> dict[str, int]:
        """Each name's value. It is shared, so it is not to be changed."""
        if kind not in self._known:
            self._known[kind] = {fact.name: fact.value for fact in self.facts(kind)}
        return self._known[kind]

    def replacing(self, kind: Kind, name: str, value: int) -> Fact:
        """A fact that outweighs the stored one, even if the clock has been put back."""
        weights = [fact.weight + 1 for fact in self.facts(kind) if fact.name == name]
        return Fact(kind, name, value, max([now(), *weights]))

    def calendar(self) -> Calendar:
        return Calendar(self.known, clock.local_now())

    def keep(self, save: Save) -> Record | None:
        """Returns the game as it is now stored."""
        if self.is_closed:
            return None
        stored = self.database.store(save)
        self._kept.emit()
        if not (self.warning and self._pause.isActive()):  # Retrying waits for no pause.
            self._pause.start()
        self.report()
        if any(fact.kind is not Kind.PUZZLE_TRY for fact in save.facts):  # A move is no progress.
            self.wants_backup = True
            self.advanced.emit()
        return stored

    def note(self, facts: Iterable[Fact]) -> None:
        self.keep(Save(facts=list(facts)))

    def retry_saving(self, options: Options) -> None:
        self._unsaved_options = options
        self._pause.start()
        self.report()

    def add_notice(self, notice: str) -> None:
        self.notices.append(notice)
        self.updated.emit()

    def close(self) -> None:
        self.is_closed = True
        self._pause.stop()
        self.database.close()

    def report(self) -> None:
        """Bring `warning` and `notices` up to date."""
        problem, recoveries = self.database.problem, self.database.recoveries
        if problem is None and (options := self._unsaved_options):
            problem = DiskProblem.OTHER if options.is_writable else DiskProblem.READ_ONLY
        warning = problem_words(problem, self.database.folder) if problem else ""
        if warning != self.warning:
            self.warning = warning
            self.updated.emit()
        while recoveries:
            self.add_notice(recovery_words(recoveries.pop(0)))
            self.advanced.emit()
            self.recovered.emit()

    def _commit_before_painting(self) -> None:
        """Qt delivers a queued signal before it paints. A disk that stalls is not waited for."""
        with suppress(TimeoutError):
            self.database.wait_for_commit(_COMMIT_SECONDS)

    def _do_chores(self) -> None:
        database = self.database
        if self._unsaved_options is not None and self._unsaved_options.save():
            self._unsaved_options = None
        if not (is_backing_up := database.is_backing_up):
            database.retry()
            is_due = self.wants_backup or database.saves_since_backup >= _SAVES_BETWEEN_BACKUPS
            if is_backing_up := is_due and database.problem is None:
                self.wants_backup = False
                database.back_up()
        self.report()
        if (is_backing_up or self.warning) and not self.is_closed:
            self._pause.start()
