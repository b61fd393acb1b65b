"""The player's one database. It never raises: when the file fails, a copy in memory stands in."""

import sqlite3
import threading
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from accordion_qt.storage import schema
from accordion_qt.storage.claims import Claim
from accordion_qt.storage.connections import (
    FAILURES,
    Trouble,
    backups_of,
    copy_to_memory,
    open_for_play,
    reading,
    trouble_of,
)
from accordion_qt.storage.record import Record

if TYPE_CHECKING:
    from accordion_qt.storage.backups import Rescue
    from accordion_qt.storage.syncer import Syncer

FILE_NAME = "games.sqlite3"

_PATIENCE_MS = 500
_BACKUP_GAP_SECONDS = 600


class Database:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.path = folder / FILE_NAME
        self.trouble: Trouble | None = None
        """Why games are only being kept in memory."""
        self.rescues: list[Rescue] = []
        """Each time that a damaged file was replaced. Whoever tells the player empties this."""
        self.unsaved: dict[int, Record] = {}
        self._file: sqlite3.Connection | None = None
        self._identity: tuple[int, int] | None = None
        self._stand_in: sqlite3.Connection | None = None
        self._syncer: Syncer | None = None
        self._backup: threading.Thread | None = None
        self._backup_time = time.monotonic()
        self._has_changed = False
        self._is_damaged = False

    def read(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        rows: list[Any] = []
        if self._stand_in is None:
            if self._file is None and self._is_first_use():
                return rows  # creating the file can wait until the window is up
            if self._attempt(lambda file: rows.extend(file.execute(query, values).fetchall())):
                return rows
        return self._memory().execute(query, values).fetchall()

    def store(self, record: Record) -> None:
        self.unsaved.pop(record.id, None)  # to the end: the last one stored is the one to resume
        self.unsaved[record.id] = record
        if not self._write():
            self._memory().execute(schema.STORE, record)
        elif time.monotonic() - self._backup_time > _BACKUP_GAP_SECONDS:
            self.back_up()

    def change(self, statements: Sequence[str], values: Sequence[object] = ()) -> bool:
        """False, with nothing changed, if the file cannot be written."""
        return self._write(statements, values)

    @property
    def needs_attention(self) -> bool:
        """While this holds, ask `wants_a_write` from time to time."""
        is_mendable = self.trouble not in (None, Trouble.NEWER)
        return is_mendable or self._backup is not None

    def wants_a_write(self) -> bool:
        """Whether storing a game now might end the trouble, or mend what a backup has found."""
        if self._backup is not None and not self._backup.is_alive():
            self._backup = None
        return self.trouble is not None or self._is_damaged

    def back_up(self) -> None:
        """In a thread. This is also what finds damage in parts that play does not read."""
        from accordion_qt.storage import backups

        def run() -> None:
            if not backups.back_up(self.path):
                self._is_damaged = True

        self._backup_time = time.monotonic()
        if self._backup is None and self._file is not None and backups.is_due(self.path):
            self._has_changed = False
            self._backup = threading.Thread(target=run, name="backup")
            self._backup.start()

    def close(self) -> None:
        self._await_backup()
        if self.unsaved:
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
                file.executemany(schema.STORE, self.unsaved.values())
                for statement in statements:
                    file.execute(statement, values)

        if not self._attempt(commit):
            return False
        self.unsaved.clear()
        self._drop_stand_in()
        self.trouble, self._has_changed = None, True
        if self._syncer is None:
            from accordion_qt.storage.syncer import Syncer

            self._syncer = Syncer(self.path)
        self._syncer.request()
        return True

    def _attempt(self, work: Callable[[sqlite3.Connection], object]) -> bool:
        """Do something with the file, mending it once if need be."""
        for is_last_try in (False, True):
            try:
                work(self._connected())
            except FAILURES as error:
                trouble = trouble_of(error)
                self._disconnect()
                self._is_damaged |= trouble is Trouble.DAMAGED
                if is_last_try or trouble is not Trouble.DAMAGED:
                    self.trouble = trouble
                    break
            else:
                return True
        return False

    def _connected(self) -> sqlite3.Connection:
        # Another window may have set the file aside, and the player may have deleted it.
        if self._is_damaged or self._identity != _identity_of(self.path):
            self._disconnect()
        if self._file is None:
            self.folder.mkdir(parents=True, exist_ok=True)
            if self._is_damaged:
                self._rescue()
            self._identity = _identity_of(self.path)
            self._inspect()
            self._file = open_for_play(self.path)
            self._identity = _identity_of(self.path)
        return self._file

    def _inspect(self) -> None:
        """Look before opening to write, which alone could change a newer or a damaged file."""
        found = 0
        if self._identity is not None:
            with reading(self.path) as file:
                found = schema.read_format(file)
        if not found and self._has_backups():
            raise schema.NotOurs
        if 0 < found < len(schema.MIGRATIONS):
            from accordion_qt.storage.backups import back_up

            back_up(self.path)

    def _rescue(self) -> None:
        from accordion_qt.storage.backups import rescue

        claim = Claim(self.folder, "rescue")
        if not claim.take(patience=10):
            raise TimeoutError
        try:
            # Unless another window has just done it.
            if _identity_of(self.path) in (self._identity, None):
                self.rescues.append(rescue(self.path))
            self._is_damaged = False
        finally:
            claim.release(remove=False)

    def _is_first_use(self) -> bool:
        return _identity_of(self.path) is None and not self._has_backups()

    def _has_backups(self) -> bool:
        return any(map(_identity_of, backups_of(self.path)))

    def _memory(self) -> sqlite3.Connection:
        if self._stand_in is None:
            self._stand_in = copy_to_memory(self.path)
            self._stand_in.executemany(schema.STORE, self.unsaved.values())
        return self._stand_in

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
