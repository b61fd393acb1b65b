"""The player's one database. It never raises: when the file fails, a copy in memory stands in."""

import sqlite3
import threading
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from accordion_qt.core.tree import Tree
from accordion_qt.storage import revisions, schema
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
from accordion_qt.storage.mending import Rescue
from accordion_qt.storage.record import Decision, Record
from accordion_qt.storage.rows import decision_row, write_tree

if TYPE_CHECKING:
    from accordion_qt.storage.syncer import Syncer

FILE_NAME = "games.sqlite3"

_PATIENCE_MS = 500
_BACKUP_GAP_SECONDS = 600


class Database:
    def __init__(
        self, folder: Path, is_remote: bool = False, inherited: schema.Inherited = tuple
    ) -> None:
        self.folder, self._is_remote, self.inherited = folder, is_remote, inherited
        self.path = folder / FILE_NAME
        self.trouble: Trouble | None = None
        """Why games are only being kept in memory."""
        self.rescues: list[Rescue] = []
        """Each time that the history was mended. Whoever tells the player empties this."""
        self.unsaved: dict[int, tuple[Record, Tree | None]] = {}
        self._unsaved_decisions: list[tuple[object, ...]] = []
        self._written: dict[int, Tree | None] = {}
        """The tree that the file is known to hold, so that a move writes only its own try."""
        self.unsaved_facts: list[Fact] = []
        self._file: sqlite3.Connection | None = None
        self._identity: tuple[int, int] | None = None
        self._stand_in: sqlite3.Connection | None = None
        self._syncer: Syncer | None = None
        self._backup: threading.Thread | None = None
        self._backup_time = time.monotonic()
        self._has_changed = False
        self._is_damaged = False
        self._is_behind = False
        self._revision = 0

    def read(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        rows: list[Any] = []
        if self._stand_in is None:
            if self.is_first_use:
                return rows  # creating the file can wait until the window is up
            if self._attempt(lambda file: rows.extend(file.execute(query, values).fetchall())):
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
        self.unsaved.pop(record.id, None)  # to the end: the last one stored is the one to resume
        self.unsaved[record.id] = record, tree
        self._unsaved_decisions += (decision_row(record.id, each) for each in decisions)
        self.note(facts)
        if self.unsaved:
            self._put_unsaved(self._memory())

    def know(self, game_id: int, tree: Tree) -> None:
        """This tree has just been read from the file."""
        if self._stand_in is None:
            self._written[game_id] = tree

    def note(self, facts: Iterable[Fact]) -> None:
        new = [fact for fact in facts if fact not in self.unsaved_facts]
        self.unsaved_facts += new
        if not self._write():
            self._memory().executemany(schema.NOTE, new)
        elif time.monotonic() - self._backup_time > _BACKUP_GAP_SECONDS:
            self.back_up()

    def change(self, statements: Sequence[str], values: Sequence[object] = ()) -> bool:
        """False, with nothing changed, if the file cannot be written."""
        return self._write(statements, values)

    def catch_up(self) -> None:
        """Look in the backups for what the file lacks, before it is next used."""
        self._is_behind = True

    @property
    def is_first_use(self) -> bool:
        return self._file is None and _identity_of(self.path) is None and not self._has_backups()

    @property
    def needs_attention(self) -> bool:
        """While this holds, ask `wants_a_write` from time to time."""
        is_mendable = self.trouble not in (None, Trouble.NEWER)
        return is_mendable or self._backup is not None

    def wants_a_write(self) -> bool:
        """Whether storing a game now might end the trouble, or mend what a backup has found."""
        if self._backup is not None and not self._backup.is_alive():
            self._backup = None
        return self.trouble is not None or self._is_damaged or self._is_behind

    def back_up(self, is_afresh: bool = False) -> None:
        """In a thread. This is also what finds damage and loss in parts that play does not read.

        Afresh, it replaces both backups, and does not wait for one to be due.
        """
        from accordion_qt.storage import backups

        def run() -> None:
            try:
                for _ in range(2 if is_afresh else 1):
                    backups.back_up(self.path)
            except backups.HoldsMore:
                self._is_behind = True
            except FAILURES as error:
                self._is_damaged |= trouble_of(error) is Trouble.DAMAGED

        self._backup_time = time.monotonic()
        if is_afresh:
            self._await_backup()
        is_free = self._backup is None and self._file is not None
        if is_free and (is_afresh or backups.is_due(self.path)):
            self._has_changed = False
            self._backup = threading.Thread(target=run, name="backup")
            self._backup.start()

    def close(self) -> None:
        self._await_backup()
        if self.unsaved or self.unsaved_facts:
            self._write()
        if self._has_changed:
            self.back_up()
        self._disconnect()
        self._drop_stand_in()

    def _write(self, statements: Sequence[str] = (), values: Sequence[object] = ()) -> bool:
        def commit(file: sqlite3.Connection) -> None:
            # A retry must not hold up play, move after move, while some program keeps a lock.
            file.execute(f"PRAGMA busy_timeout = {0 if self.trouble else _PATIENCE_MS}")
            with file:
                schema.begin_writing(file)
                self._revision = schema.advance(file)
                self._put_unsaved(file)
                for statement in statements:
                    file.execute(statement, values)

        if not self._attempt(commit):
            return False
        self._written = {key: tree for key, (_, tree) in self.unsaved.items()} or self._written
        self.unsaved.clear()
        self._unsaved_decisions.clear()
        self.unsaved_facts.clear()
        self._drop_stand_in()
        self.trouble, self._has_changed = None, True
        if self._syncer is None:
            from accordion_qt.storage.syncer import Syncer

            self._syncer = Syncer(self.path, has_log=not self._is_remote)
        self._syncer.request(self._revision)
        return True

    def _attempt(self, work: Callable[[sqlite3.Connection], object]) -> bool:
        """Do something with the file, mending it once if need be."""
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

    def _connected(self) -> sqlite3.Connection:
        # Another window may have set the file aside, and the player may have deleted it.
        if self._is_damaged or self._is_behind or self._identity != _identity_of(self.path):
            self._disconnect()
        if self._file is None:
            self.folder.mkdir(parents=True, exist_ok=True)
            if self._is_damaged:
                self._rescue()
            self._identity = _identity_of(self.path)
            self._inspect()
            self._file = self._caught_up() if self._is_behind else self._open()
            self._identity = _identity_of(self.path)
        return self._file

    def _open(self) -> sqlite3.Connection:
        return open_for_play(self.path, self._is_remote, self.inherited)

    def _inspect(self) -> None:
        """Look before opening to write, which alone could change a newer or a damaged file."""
        # In this order: another window may be playing.
        expected, found = revisions.latest_known(self.path), 0
        if self._identity is not None:
            with reading(self.path) as file:
                found = schema.read_format(file)
                self._is_behind |= bool(found) and schema.read_revision(file) < expected
        if not found and (expected or self._has_backups()):
            raise schema.NotOurs
        if 0 < found < len(schema.MIGRATIONS):
            from accordion_qt.storage import backups

            try:
                backups.back_up(self.path, patience=10)
            except backups.HoldsMore:
                self._is_behind = True

    def _caught_up(self) -> sqlite3.Connection:
        from accordion_qt.storage.rescue import catch_up

        if self._identity is not None and (rescue := catch_up(self.path, self._open)):
            self.rescues.append(rescue)
        self._is_behind = False
        return self._open()

    def _rescue(self) -> None:
        from accordion_qt.storage.rescue import rescue

        claim = Claim(self.folder, "rescue")
        if not claim.take(patience=10):
            raise TimeoutError
        try:
            # Unless another window has just done it.
            if _identity_of(self.path) in (self._identity, None):
                self.rescues.append(rescue(self.path, self.inherited))
            self._is_damaged = self._is_behind = False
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

    def _await_backup(self) -> None:
        if self._backup is not None:
            self._backup.join()
            self._backup = None

    def _disconnect(self) -> None:
        self._await_backup()
        self._written = {}
        if self._syncer is not None:
            self._syncer.stop()
            self._syncer = None
        if self._file is not None:
            self._file.close()
            self._file = None


def _identity_of(path: Path) -> tuple[int, int] | None:
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_dev, found.st_ino
