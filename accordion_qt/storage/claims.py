"""Locks between windows. The system lets go of them when a process dies, however it dies."""

import sqlite3
from contextlib import suppress
from pathlib import Path

from accordion_qt.storage.connections import FAILURES, Trouble, connect, trouble_of

_FOLDER = "open"


class Claim:
    """An empty database with its write lock held: portable, and it takes no room on a full disk."""

    def __init__(self, folder: Path, name: int | str) -> None:
        self._path = folder / _FOLDER / str(name)
        self._lock: sqlite3.Connection | None = None

    def take(self, patience: float = 0) -> bool:
        """False if another window has it. Where no lock can be made, all get it, and ask again."""
        if self._lock is not None:
            return True
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._lock = connect(self._path, "mode=rwc", patience)
            self._lock.execute("PRAGMA journal_mode = OFF")
            self._lock.execute("BEGIN IMMEDIATE")
        except FAILURES as error:
            self.release(remove=False)
            return trouble_of(error) is not Trouble.BUSY
        return True

    def release(self, remove: bool = True) -> None:
        if self._lock is not None:
            self._lock.close()
            self._lock = None
            if remove:
                with suppress(OSError):
                    self._path.unlink()


def open_games(folder: Path) -> set[int]:
    """The games that are on the table of some window."""
    found = set()
    with suppress(OSError):
        for path in (folder / _FOLDER).iterdir():
            if path.name.isdecimal():
                claim = Claim(folder, path.name)
                if not claim.take():
                    found.add(int(path.name))
                claim.release()
    return found
