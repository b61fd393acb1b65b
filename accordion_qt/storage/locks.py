"""Locks between windows. Qt frees one whose process has died."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from PySide6.QtCore import QLockFile


class OpenElsewhere(TimeoutError):
    """Another window has it."""


def take_lock(folder: Path, name: int | str, patience_ms: int = 0) -> QLockFile:
    """Raises `OpenElsewhere`. Where no lock can be made, as on a full disk, everyone goes ahead."""
    with suppress(OSError):
        (folder / "open").mkdir(parents=True, exist_ok=True)
    lock = QLockFile(str(folder / "open" / f"{name}.lock"))
    lock.setStaleLockTime(0)  # A game may be open for days.
    if not lock.tryLock(patience_ms) and lock.error() is QLockFile.LockError.LockFailedError:
        raise OpenElsewhere
    return lock


@contextmanager
def backups_locked(folder: Path) -> Iterator[None]:
    lock = take_lock(folder, "backups", patience_ms=10_000)
    try:
        yield
    finally:
        lock.unlock()


def open_games(folder: Path) -> Iterator[int]:
    """Those that are on the table of some window."""
    for path in folder.glob("open/[0-9]*.lock"):
        try:
            take_lock(folder, path.stem).unlock()
        except OpenElsewhere:
            yield int(path.stem)
