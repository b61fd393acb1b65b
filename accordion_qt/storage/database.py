"""The player's one database. It never raises: when the file fails, a copy in memory stands in."""

import sqlite3
import threading
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from accordion_qt.core.tree import Tree
from accordion_qt.storage import schema
from accordion_qt.storage.claims import Claim
from accordion_qt.storage.connections import (
    FAILURES,
    Trouble,
    backups_of,
    copy_to_memory,
    forbids_writing,
    open_for_play,
    reading,
    trouble_of,
)
from accordion_qt.storage.facts import Fact
from accordion_qt.storage.record import Decision, Record
from accordion_qt.storage.rows import decision_row, write_tree
from accordion_qt.storage.syncer import Syncer, latest_known

if TYPE_CHECKING:
    from accordion_qt.storage.backups import Recovery

FILE_NAME = "games.sqlite3"

Work = Callable[[sqlite3.Connection], object]

_PATIENCE_MS = 500
_PAUSE_SECONDS = 1.0
_COMMITS_BETWEEN_BACKUPS = 50


class Database:
    def __init__(
        self, folder: Path, is_remote: bool = False, inherited: schema.Inherited = tuple
    ) -> None:
        self.folder, self._is_remote, self.inherited = folder, is_remote, inherited
        self.path = folder / FILE_NAME
        self.trouble: Trouble | None = None
        """Why games are only being kept in memory."""
        self.recoveries: list[Recovery] = []
        """Whoever tells the player empties this."""
        self.unsaved: dict[int, tuple[Record, Tree | None]] = {}
        self.unsaved_facts: list[Fact] = []
        self._unsaved_decisions: list[tuple[object, ...]] = []
        self._written: dict[int, Tree | None] = {}
        """The tree that the file is known to hold, so that a move writes only its own try."""
        self._file: sqlite3.Connection | None = None
        self._identity: tuple[int, int] | None = None
        self._stand_in: sqlite3.Connection | None = None
        self._syncer: Syncer | None = None
        self._backup: threading.Thread | None = None
        self._is_damaged = False
        self._last_game: int | None = None
        self._last_commit = 0.0
        self._commits = 0
        """Since the last backup."""
        self._wants_backup = self._wants_folding = False

    def read(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        rows: list[Any] = []
        if self._stand_in is None:
            if self.is_first_use:
                return rows  # creating the file can wait until the window is up
            if self.attempt(lambda file: rows.extend(file.execute(query, values).fetchall())):
                return rows
        return self._memory().execute(query, values).fetchall()

    def store(
        self,
        record: Record,
        facts: Iterable[Fact] = (),
        tree: Tree | None = None,
        decisions: Iterable[Decision] = (),
    ) -> None:
        """A game, and in the same commit what it has earned."""
        self._wants_backup |= self._last_game not in (None, record.id)
        self._last_game = record.id
        self.unsaved.pop(record.id, None)  # to the end: the last one stored is the one to resume
        self.unsaved[record.id] = record, tree
        self._unsaved_decisions += (decision_row(record.id, each) for each in decisions)
        self.note(facts)

    def know(self, game_id: int, tree: Tree) -> None:
        """This tree has just been read from the file."""
        if self._stand_in is None:
            self._written[game_id] = tree

    def note(self, facts: Iterable[Fact]) -> None:
        self.unsaved_facts += [fact for fact in facts if fact not in self.unsaved_facts]
        self._wants_backup |= bool(self.unsaved_facts)
        if not self.change():
            self._put_unsaved(self._memory())

    def change(self, work: Work = lambda file: None) -> bool:
        """In one commit with all that is unsaved. False if the file cannot be written."""
        revision = 0

        def commit(file: sqlite3.Connection) -> None:
            nonlocal revision
            # A retry must not hold up play, move after move, while some program keeps a lock.
            file.execute(f"PRAGMA busy_timeout = {0 if self.trouble else _PATIENCE_MS}")
            with file:
                schema.begin_writing(file)
                revision = schema.advance(file)
                self._put_unsaved(file)
                work(file)

        if not self.attempt(commit):
            return False
        self._written = {key: tree for key, (_, tree) in self.unsaved.items()} or self._written
        self.unsaved.clear()
        self._unsaved_decisions.clear()
        self.unsaved_facts.clear()
        self._drop_stand_in()
        self.trouble, self._last_commit = None, time.monotonic()
        self._commits += 1
        self._wants_backup |= self._commits >= _COMMITS_BETWEEN_BACKUPS
        self._syncer = self._syncer or Syncer(self.path, has_log=not self._is_remote)
        self._syncer.request(revision)
        return True

    def attempt(self, work: Work) -> bool:
        """Do something with the file, recovering once if need be. If not, `trouble` says why."""
        for is_last_try in (False, True):
            try:
                work(self._connected())
            except FAILURES as error:
                trouble = trouble_of(error)
                self._disconnect()
                if trouble is Trouble.READ_ONLY and forbids_writing(self.path):
                    trouble = Trouble.DAMAGED
                self._is_damaged |= trouble is Trouble.DAMAGED
                if is_last_try or trouble is not Trouble.DAMAGED:
                    self.trouble = trouble
                    break
            else:
                return True
        return False

    @property
    def is_first_use(self) -> bool:
        return self._file is None and _identity_of(self.path) is None and not self._has_backups()

    @property
    def needs_attention(self) -> bool:
        """While this holds, call `attend` every second or so."""
        if self.trouble is not None:
            return self.trouble is not Trouble.NEWER
        return self._wants_backup or self._wants_folding or self._backup is not None

    def attend(self) -> bool:
        """Does the chores. True if storing now might end the trouble, or mend damage."""
        if self._backup is not None and self._backup.is_alive():
            return False
        self.await_backup()
        if self.trouble is not None or self._is_damaged:
            return True
        if self._wants_backup:
            self.back_up()
        elif self._wants_folding and time.monotonic() - self._last_commit > _PAUSE_SECONDS:
            self._wants_folding = False
            self.attempt(_fold_log)
        return False

    def back_up(self, is_afresh: bool = False) -> None:
        """In a thread. This is also what finds damage and loss in parts that play does not read.

        Afresh, it replaces both backups, however large they are.
        """
        from accordion_qt.storage import backups

        def run() -> None:
            try:
                for _ in range(2 if is_afresh else 1):
                    backups.back_up(self.path, patience=10)
            except FAILURES as error:
                self._is_damaged |= trouble_of(error) is Trouble.DAMAGED

        self.await_backup()
        self._commits, self._wants_backup = 0, False
        self._wants_folding = self._file is not None and not self._is_remote
        if self._file is not None and (is_afresh or backups.is_due(self.path)):
            self._backup = threading.Thread(target=run, name="backup")
            self._backup.start()

    def await_backup(self) -> None:
        if self._backup is not None:
            self._backup.join()
            self._backup = None

    def close(self) -> None:
        self.await_backup()
        if self.unsaved or self.unsaved_facts:
            self.change()
        if self._commits:
            self.back_up()
        self._disconnect()
        self._drop_stand_in()

    def _connected(self) -> sqlite3.Connection:
        # Another window may have set the file aside, and the player may have deleted it.
        if self._is_damaged or self._identity != _identity_of(self.path):
            self._disconnect()
        if self._file is None:
            self.folder.mkdir(parents=True, exist_ok=True)
            if self._is_damaged:
                self._recover()
            self._identity = _identity_of(self.path)
            self._inspect()
            self._file = open_for_play(self.path, self._is_remote, self.inherited)
            self._identity = _identity_of(self.path)
        return self._file

    def _inspect(self) -> None:
        """Look before opening to write, which alone could change a newer or a damaged file."""
        # In this order: another window may be playing.
        expected, found = latest_known(self.path), 0
        if self._identity is not None:
            with reading(self.path) as file:
                found = schema.read_format(file)
                if found and schema.read_revision(file) < expected:
                    raise schema.Damaged
        if not found and (expected or self._has_backups()):
            raise schema.Damaged
        if 0 < found < len(schema.MIGRATIONS):
            from accordion_qt.storage import backups

            backups.back_up(self.path, patience=10)

    def _recover(self) -> None:
        from accordion_qt.storage import backups

        claim = Claim(self.folder, "rescue")
        if not claim.take(patience=10):
            raise TimeoutError
        try:
            # Unless another window has just done it.
            if _identity_of(self.path) in (self._identity, None):
                self.recoveries.append(backups.recover(self.path, self.inherited))
            self._is_damaged = False
        finally:
            claim.release(remove=False)

    def _has_backups(self) -> bool:
        return any(map(_identity_of, backups_of(self.path)))

    def _memory(self) -> sqlite3.Connection:
        if self._stand_in is None:
            self._stand_in = copy_to_memory(self.path, self.inherited)
            self._put_unsaved(self._stand_in)
        return self._stand_in

    def _put_unsaved(self, connection: sqlite3.Connection) -> None:
        for record, tree in self.unsaved.values():
            connection.execute(schema.STORE, record)
            if tree is not None:
                write_tree(connection, record.id, tree, self._written.get(record.id))
        connection.executemany(schema.DECIDE, self._unsaved_decisions)
        connection.executemany(schema.NOTE, self.unsaved_facts)

    def _drop_stand_in(self) -> None:
        if self._stand_in is not None:
            self._stand_in.close()
            self._stand_in = None

    def _disconnect(self) -> None:
        self.await_backup()
        self._written = {}
        if self._syncer is not None:
            self._syncer.stop()
            self._syncer = None
        if self._file is not None:
            self._file.close()
            self._file = None


def _fold_log(file: sqlite3.Connection) -> None:
    """In a pause, before the log grows so long that SQLite does this in the middle of a move."""
    file.execute("PRAGMA wal_checkpoint(FULL)")  # which keeps other writers out meanwhile
    # The next write starts the log again, and waits for the disk. Let it be this one.
    file.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")


def _identity_of(path: Path) -> tuple[int, int] | None:
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_dev, found.st_ino
