"""The ways to open a database, and what SQLite's errors mean."""

import errno
import os
import sqlite3
import stat
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from enum import Enum, auto
from pathlib import Path, PurePath
from urllib.parse import quote

from accordion_qt.storage import schema

# SQLite quotes a damaged schema in its message, which Python then fails to decode.
FAILURES = (sqlite3.Error, OSError, UnicodeDecodeError)

_LOG_BYTES = 1 << 20


class Trouble(Enum):
    READ_ONLY = auto()
    DISK_FULL = auto()
    BUSY = auto()
    NEWER = auto()
    DAMAGED = auto()
    FAILING = auto()


_BY_SQLITE_CODE = {
    sqlite3.SQLITE_READONLY: Trouble.READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: Trouble.READ_ONLY,
    sqlite3.SQLITE_PERM: Trouble.READ_ONLY,
    sqlite3.SQLITE_FULL: Trouble.DISK_FULL,
    sqlite3.SQLITE_BUSY: Trouble.BUSY,
    sqlite3.SQLITE_CORRUPT: Trouble.DAMAGED,
    sqlite3.SQLITE_NOTADB: Trouble.DAMAGED,
}


def trouble_of(error: Exception) -> Trouble:
    if isinstance(error, schema.NewerFormat):
        return Trouble.NEWER
    if isinstance(error, schema.Damaged | UnicodeDecodeError):
        return Trouble.DAMAGED
    if isinstance(error, OSError):
        if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
            return Trouble.READ_ONLY
        return Trouble.DISK_FULL if error.errno == errno.ENOSPC else Trouble.FAILING
    if "unsupported file format" in str(error):  # a spoilt header, which has no code of its own
        return Trouble.DAMAGED
    return _BY_SQLITE_CODE.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, Trouble.FAILING)


def log_of(path: Path) -> Path:
    """The write-ahead log, which holds the latest moves until they are folded into the file."""
    return path.with_name(path.name + "-wal")


def journal_of(path: Path) -> Path:
    """What stands in for the log on a network drive. It is emptied, never removed."""
    return path.with_name(path.name + "-journal")


def backups_of(path: Path) -> tuple[Path, Path]:
    """The newest first."""
    folder = path.parent / "backups"
    return folder / f"latest{path.suffix}", folder / f"earlier{path.suffix}"


def connect(path: Path, options: str, patience: float = 0.25) -> sqlite3.Connection:
    return _connect(f"{uri_of(path.absolute())}?{options}", patience)


def uri_of(path: PurePath) -> str:
    """Unlike `as_uri`, it keeps a Windows share's server in the path: SQLite takes no host."""
    name = quote(os.fsencode(path.as_posix()), safe="/:")
    return f"file://{name}" if name.startswith("/") else f"file:///{name}"


def is_whole(connection: sqlite3.Connection) -> bool:
    return bool(connection.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",))


def forbids_writing(path: Path) -> bool:
    """Byte 18 can, which SQLite reports as it does a read-only file.

    Ask only while disconnected: closing a file drops the process's locks on it.
    """
    with suppress(OSError), path.open("rb") as file:
        return file.read(19)[18:] > b"\2"
    return False


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """Changes nothing that was committed, and needs neither room nor the right to write."""
    if _has_log(path):
        ways = ["mode=ro", "mode=ro&readonly_shm=1"]
    elif journal_of(path).exists():
        ways = ["mode=rw"]  # to take locks, and to roll back a commit that was cut short
    else:
        ways = ["immutable=1&mode=ro"]
    for way in ways:
        with closing(connect(path, way)) as connection:
            try:
                connection.execute("BEGIN")
                connection.execute("PRAGMA user_version")
            except sqlite3.OperationalError:
                if way == ways[-1]:
                    raise
                continue
            yield connection
            return


def open_for_play(
    path: Path, is_remote: bool = False, inherited: schema.Inherited = tuple
) -> sqlite3.Connection:
    """Up to date, and set so that a commit waits for no disk: see `Syncer`.

    The log needs shared memory, which a network drive cannot give. There a commit does wait.
    """
    _free_side_files(path)
    connection = connect(path, "mode=rwc")
    try:
        connection.execute(f"PRAGMA journal_mode = {'TRUNCATE' if is_remote else 'WAL'}")
        connection.execute(f"PRAGMA synchronous = {'FULL' if is_remote else 'NORMAL'}")
        connection.execute("PRAGMA checkpoint_fullfsync = ON")
        connection.execute(f"PRAGMA journal_size_limit = {_LOG_BYTES}")
        schema.migrate(connection, inherited)
    except BaseException:
        connection.close()
        raise
    return connection


def copy_to_memory(path: Path, inherited: schema.Inherited) -> sqlite3.Connection:
    """What can be read of a database; an empty one if that is nothing."""
    memory = _connect(":memory:")
    try:
        with reading(path) as source:
            schema.read_format(source)
            source.backup(memory)
        schema.migrate(memory, inherited)
        memory.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")  # it must take a write
        is_sound = memory.execute("PRAGMA quick_check(1)").fetchone() == ("ok",)
    except FAILURES:
        is_sound = False
    if not is_sound:
        memory.close()
        memory = _connect(":memory:")
        schema.migrate(memory, inherited)
    return memory


def _free_side_files(path: Path) -> None:
    """SQLite makes them read-only while the database is, and they stay so once it is not."""
    for side in (log_of(path), journal_of(path), path.with_name(path.name + "-shm")):
        with suppress(OSError):
            if path.stat().st_mode & ~side.stat().st_mode & stat.S_IWUSR:
                side.chmod(side.stat().st_mode | stat.S_IWUSR)


def _has_log(path: Path) -> bool:
    try:
        return log_of(path).stat().st_size > 0
    except OSError:
        return False


def _connect(uri: str, patience: float = 0) -> sqlite3.Connection:
    connection = sqlite3.connect(uri, timeout=patience, isolation_level=None, uri=True)
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection
