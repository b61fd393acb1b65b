"""Waiting for the disk, off the window's thread.

A commit hands a move to the system, which is enough to outlive the process. To outlive a power
cut it must reach the disk, and that can take longer than a frame.
"""

import os
import sys
import threading
from contextlib import closing, suppress
from pathlib import Path

from accordion_qt.storage.connections import FAILURES, LOG_BYTES, connect, log_of
from accordion_qt.storage.schema import APPLICATION_ID


class Syncer:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._is_wanted = threading.Event()
        self._is_stopping = False
        self._thread = threading.Thread(target=self._run, name="sync", daemon=True)
        self._thread.start()

    def request(self) -> None:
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
            is_last = self._is_stopping
            # A failing disk fails the next commit too, and is reported from there.
            with suppress(*FAILURES):
                if self._sync_log() > LOG_BYTES and not is_last:
                    self._fold_log()

    def _sync_log(self) -> int:
        # Closing a file drops the process's locks on it, but SQLite keeps none on the log.
        with log_of(self._path).open("r+b") as log:
            if sys.platform == "darwin":
                import fcntl

                fcntl.fcntl(log, fcntl.F_FULLFSYNC)
            else:
                os.fsync(log.fileno())
            return os.fstat(log.fileno()).st_size

    def _fold_log(self) -> None:
        """Before the log grows so long that SQLite does this in the middle of a move."""
        with closing(connect(self._path, "mode=rw", 0)) as connection:
            connection.execute("PRAGMA checkpoint_fullfsync = ON")
            connection.execute(f"PRAGMA journal_size_limit = {LOG_BYTES}")
            connection.execute("PRAGMA wal_checkpoint(PASSIVE)")
            # The next write starts the log again, and waits for the disk. Let it be this one.
            connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
