"""Opening a database, and what SQLite's errors mean."""

import errno
import os
import sqlite3
from contextlib import closing, suppress
from enum import Enum, auto
from pathlib import Path, PurePath
from urllib.parse import quote

from accordion_qt.storage import schema

FILE_NAME = "games.sqlite3"
# SQLite quotes a damaged schema in its message, which Python then fails to decode.
ERRORS = (sqlite3.Error, OSError, UnicodeDecodeError)


class DiskProblem(Enum):
    READ_ONLY = auto()
    FULL = auto()
    LOCKED = auto()
    NEWER_FORMAT = auto()
    DAMAGED = auto()
    OTHER = auto()


_BY_SQLITE_CODE = {
    sqlite3.SQLITE_READONLY: DiskProblem.READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: DiskProblem.READ_ONLY,
    sqlite3.SQLITE_PERM: DiskProblem.READ_ONLY,
    sqlite3.SQLITE_FULL: DiskProblem.FULL,
    sqlite3.SQLITE_BUSY: DiskProblem.LOCKED,
    sqlite3.SQLITE_CORRUPT: DiskProblem.DAMAGED,
    sqlite3.SQLITE_NOTADB: DiskProblem.DAMAGED,
}


def problem_of(error: Exception) -> DiskProblem:
    if isinstance(error, schema.NewerFormat):
        return DiskProblem.NEWER_FORMAT
    if isinstance(error, schema.Damaged | UnicodeDecodeError):
        return DiskProblem.DAMAGED
    if isinstance(error, OSError):
        if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
            return DiskProblem.READ_ONLY
        return DiskProblem.FULL if error.errno == errno.ENOSPC else DiskProblem.OTHER
    if "unsupported file format" in str(error):  # a spoilt header, which has no code of its own
        return DiskProblem.DAMAGED
    return _BY_SQLITE_CODE.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, DiskProblem.OTHER)


def backups_of(path: Path) -> tuple[Path, Path]:
    """The newest first."""
    folder = path.parent / "backups"
    return folder / f"latest{path.suffix}", folder / f"earlier{path.suffix}"


def connect(
    path: Path | None, options: str = "mode=rw", patience: float = 10
) -> sqlite3.Connection:
    """With no path, it is in memory. `patience` is in seconds, for another program's lock."""
    uri = f"{uri_of(path.absolute())}?{options}" if path else ":memory:"
    connection = sqlite3.connect(
        uri, timeout=patience, isolation_level=None, uri=True, check_same_thread=False
    )
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection


def uri_of(path: PurePath) -> str:
    """Unlike `as_uri`, it keeps a Windows share's server in the path: SQLite takes no host."""
    name = quote(os.fsencode(path.as_posix()), safe="/:")
    return f"file://{name}" if name.startswith("/") else f"file:///{name}"


def check_whole(file: sqlite3.Connection) -> int:
    """Returns its format. Raises `NewerFormat` and `Damaged`."""
    if not (found := schema.read_format(file)):
        raise schema.NotOurs
    if file.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise schema.Damaged
    return found


def forbids_writing(path: Path) -> bool:
    """A damaged byte 18 can, which SQLite reports as it does a read-only file.

    Ask only outside a transaction: closing a file drops the process's locks on it.
    """
    with suppress(OSError), path.open("rb") as file:
        return file.read(19)[18:] > b"\2"
    return False


def copy_to_memory(path: Path) -> sqlite3.Connection:
    """What can be read of a history without writing or waiting; an empty one if that is nothing."""
    for options in ("mode=ro", "immutable=1"):
        memory = connect(None)
        with suppress(*ERRORS), closing(connect(path, options, patience=0)) as source:
            source.execute("BEGIN")
            schema.read_format(source)
            source.backup(memory)
            schema.migrate(memory, path.parent)
            memory.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")  # It takes a write.
            if memory.execute("PRAGMA quick_check(1)").fetchone() == ("ok",):
                return memory
        memory.close()
    schema.migrate(memory := connect(None), path.parent)
    return memory
