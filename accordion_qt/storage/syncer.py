"""Waiting for the disk, off the window's thread, and noting how far the history has come.

A commit hands a move to the system, which is enough to outlive the process. To outlive a power
cut it must reach the disk, and that can take longer than a frame. The note is needed because
SQLite opens a database whose log is damaged or missing as if nothing had happened.
"""

import os
import sys
import threading
from contextlib import suppress
from pathlib import Path

from accordion_qt.storage.connections import FAILURES, backups_of, log_of, reading
from accordion_qt.storage.schema import read_revision

_MARK = "revision"


class Syncer:
    """It holds no connection: before SQLite 3.51.3, a second one's checkpoint can do damage."""

    def __init__(self, path: Path, has_log: bool) -> None:
        self._path, self._has_log = path, has_log
        self._revision = 0
        self._is_wanted = threading.Event()
        self._is_stopping = False
        self._thread = threading.Thread(target=self._run, name="sync", daemon=True)
        self._thread.start()

    def request(self, revision: int) -> None:
        self._revision = revision
        self._is_wanted.set()

    def stop(self) -> None:
        """Returns once everything committed is on the disk."""
        self._is_stopping = True
        self._is_wanted.set()
        self._thread.join()

    def _run(self) -> None:
        is_last = False
        while not is_last:
            self._is_wanted.wait()
            self._is_wanted.clear()
            is_last, revision = self._is_stopping, self._revision
            # A failing disk fails the next commit too, and is reported from there.
            with suppress(OSError):
                if self._has_log:
                    self._sync_log()
                # Twice, so that damage shows.
                self._path.with_name(_MARK).write_bytes(b"%d %d" % (revision, revision))

    def _sync_log(self) -> None:
        # Closing a file drops the process's locks on it, but SQLite keeps none on the log.
        with log_of(self._path).open("r+b") as log:
            if sys.platform == "darwin":
                import fcntl

                fcntl.fcntl(log, fcntl.F_FULLFSYNC)
            else:
                os.fsync(log.fileno())


def read_mark(path: Path) -> int:
    """The last revision that reached the disk, or 0."""
    with suppress(OSError, ValueError):
        first, second = map(int, path.with_name(_MARK).read_bytes().split())
        return first if first == second else 0
    return 0


def latest_known(path: Path) -> int:
    """The highest revision that any file beside the database shows."""
    with suppress(*FAILURES), reading(backups_of(path)[0]) as backup:
        return max(read_mark(path), read_revision(backup))
    return read_mark(path)
