"""The player's one database. It never raises: when the file fails, a copy in memory stands in.

A save is written at once, and a thread commits it while the table gets ready to show it.
Whatever uses the database next waits for that thread.
"""

import sqlite3
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from accordion_qt.storage import schema
from accordion_qt.storage.connections import (
    ERRORS,
    FILE_NAME,
    DiskProblem,
    backups_of,
    connect,
    copy_to_memory,
    forbids_writing,
    problem_of,
)
from accordion_qt.storage.record import Record
from accordion_qt.storage.writing import Save

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

    from accordion_qt.storage.backups import Recovery

Work = Callable[[sqlite3.Connection], object]

_PATIENCE_MS = 1000


class Database:
    def __init__(self, folder: Path) -> None:
        self.folder, self.path = folder, folder / FILE_NAME
        self.problem: DiskProblem | None = None
        """Why games are only being kept in memory."""
        self.recoveries: list[Recovery] = []
        """Whoever tells the player empties this."""
        self.unsaved: list[Save] = []
        self.saves_since_backup = 0
        self._file: sqlite3.Connection | None = None
        self._identity: tuple[int, int] | None = None
        self._stand_in: sqlite3.Connection | None = None
        self._commit: Future[None] | None = None
        self._backup: Future[None] | None = None
        self.is_damaged = False

    @property
    def is_first_use(self) -> bool:
        return self._file is None and not any(
            map(_identity_of, (self.path, *backups_of(self.path)))
        )

    @property
    def is_backing_up(self) -> bool:
        return self._backup is not None and not self._backup.done()

    def read(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        self.wait_for_commit()
        rows: list[Any] = []
        if self.problem is None:
            if self.is_first_use:
                return rows  # Creating the file can wait until the window is up.
            if self._attempt(lambda file: rows.extend(file.execute(query, values).fetchall())):
                return rows
        return self._memory().execute(query, values).fetchall()

    def store(self, save: Save) -> Record | None:
        """Returns the game as it is now stored. After a failure, only `retry` tries the file."""
        self.wait_for_commit()
        stored: list[Record | None] = []
        if self.problem is not None or not self._write(
            lambda file: stored.append(save.write(file))
        ):
            stored.append(save.write(self._memory()))
        self.unsaved.append(save)
        return stored[-1]

    def change(self, work: Work = lambda file: None) -> bool:
        """Now or never, in one commit with all that is unsaved."""
        self.wait_for_commit()
        self._write(work)
        self.wait_for_commit()
        return self.problem is None

    def retry(self) -> None:
        """Mend what the last backup found, and store what is unsaved."""
        self.wait_for_commit()
        if self.problem not in (None, DiskProblem.NEWER_FORMAT) or self.is_damaged:
            self.change()

    def wait_for_commit(self, seconds: float | None = None) -> None:
        """Raises `TimeoutError` after so many seconds, and then the commit goes on."""
        if self._commit is None:
            return
        error, self._commit = self._commit.exception(seconds), None
        if isinstance(error, Exception):
            self._fail(error)
        else:
            self.saves_since_backup += len(self.unsaved)
            self.unsaved, self.problem = [], None
            self._drop_stand_in()

    def back_up(self, times: int = 1) -> None:
        """In a thread. This is also what finds damage and loss in parts that play does not read."""
        from accordion_qt.storage import backups

        def run() -> None:
            try:
                for _ in range(times):
                    backups.back_up(self.path)
            except ERRORS as error:
                self.is_damaged |= problem_of(error) is DiskProblem.DAMAGED

        self.wait_for_commit()
        self._wait_for_backup()
        self.saves_since_backup = 0
        if self._file is not None:
            self._backup = _threads().submit(run)

    def check(self) -> None:
        """Back up and wait, and recover if that finds damage."""
        self.read("SELECT 1")
        self.back_up()
        self._wait_for_backup()
        self.retry()

    def close(self) -> None:
        self._wait_for_backup()
        self.retry()
        if self.saves_since_backup:
            self.back_up()
        self._disconnect()
        self._drop_stand_in()

    def _write(self, work: Work) -> bool:
        def write(file: sqlite3.Connection) -> None:
            schema.begin_writing(file)
            file.execute(f"PRAGMA busy_timeout = {_PATIENCE_MS}")
            for save in self.unsaved:
                save.write(file)
            work(file)
            self._commit = _threads().submit(file.commit)

        return self._attempt(write)

    def _attempt(self, work: Work) -> bool:
        """Do something with the file, recovering once if need be. If not, `problem` says why."""
        had_problem = self.problem
        for _ in range(2):
            try:
                work(self._connected())
            except ERRORS as error:
                self._fail(error)
                if self.problem is not DiskProblem.DAMAGED:
                    break
            else:
                self.problem = had_problem
                return True
        return False

    def _fail(self, error: Exception) -> None:
        self._disconnect()
        self.problem = problem_of(error)
        if self.problem is DiskProblem.READ_ONLY and forbids_writing(self.path):
            self.problem = DiskProblem.DAMAGED
        self.is_damaged |= self.problem is DiskProblem.DAMAGED

    def _connected(self) -> sqlite3.Connection:
        # Another window may have set the file aside, and the player may have deleted it.
        if self.is_damaged or self._identity != _identity_of(self.path):
            self._disconnect()
        if self._file is None:
            self.folder.mkdir(parents=True, exist_ok=True)
            if self.is_damaged:
                from accordion_qt.storage import backups

                # Unless another window has just done it.
                path, same = self.path, (self._identity, None)
                self.recoveries += backups.recover(path, lambda: _identity_of(path) in same)
                self.is_damaged = False
            self._open()
        assert self._file is not None
        return self._file

    def _open(self) -> None:
        self._identity = _identity_of(self.path)
        if self._identity is None and not self.is_first_use:
            raise schema.Damaged
        # A retry must not hold up play, second after second, while some program keeps a lock.
        patience = 0 if self.problem is DiskProblem.LOCKED else _PATIENCE_MS / 1000
        has_backups = any(map(_identity_of, backups_of(self.path)))
        self._file = file = connect(self.path, "mode=rwc", patience)
        self._identity = _identity_of(self.path)
        if not (found := schema.read_format(file)) and has_backups:
            raise schema.Damaged
        if 0 < found < schema.FORMAT:
            from accordion_qt.storage import backups

            backups.back_up_before_migrating(self.path)
        file.execute("PRAGMA journal_mode = DELETE")  # One file, whole after every commit.
        file.execute("PRAGMA fullfsync = ON")
        schema.migrate(file, self.folder)

    def _memory(self) -> sqlite3.Connection:
        if self._stand_in is None:
            self._stand_in = copy_to_memory(self.path)
            for save in self.unsaved:
                save.write(self._stand_in)
        return self._stand_in

    def _drop_stand_in(self) -> None:
        if self._stand_in is not None:
            self._stand_in.close()
            self._stand_in = None

    def _wait_for_backup(self) -> None:
        if self._backup is not None:
            self._backup.result()
            self._backup = None

    def _disconnect(self) -> None:
        if self._file is not None:
            self._file.close()
            self._file = None
        self._wait_for_backup()


@cache
def _threads() -> "Executor":
    from concurrent.futures import ThreadPoolExecutor  # The first paint needs none.

    return ThreadPoolExecutor(thread_name_prefix="history")


def _identity_of(path: Path) -> tuple[int, int] | None:
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_dev, found.st_ino
