"""Taking a whole history to another computer: one file out, and one merge in."""

import errno
import os
from contextlib import closing
from enum import Enum, auto
from pathlib import Path
from tempfile import TemporaryDirectory

from accordion_qt.storage import copies, schema
from accordion_qt.storage.backups import copy_checked, put_in_place
from accordion_qt.storage.connections import FAILURES, connect
from accordion_qt.storage.database import FILE_NAME, Database
from accordion_qt.storage.merge import Merged, Report, merge

_SQLITE = b"SQLite format 3"


class Cause(Enum):
    UNREADABLE = auto()
    NO_HISTORY = auto()
    """A folder without one."""
    TABLE = auto()
    """The CSV export."""
    NOT_OURS = auto()
    NEWER = auto()
    DAMAGED = auto()


class Refused(Exception):
    """`reason` is the system's, for a file that cannot be read."""

    def __init__(self, cause: Cause, reason: str = "") -> None:
        super().__init__(cause, reason)
        self.cause, self.reason = cause, reason


def write_backup(history: Path, out: Path, inherited: schema.Inherited = tuple) -> None:
    """Raises one of `FAILURES`, and then leaves any older file as it was."""
    out = out.resolve()
    if out.exists() and (not out.is_file() or out == history.resolve()):
        raise OSError(errno.EEXIST, os.strerror(errno.EEXIST))
    with TemporaryDirectory(prefix=".accordion-", dir=out.parent) as folder:
        draft = Path(folder, "draft")
        if history.exists():
            copy_checked(history, draft)
        with closing(connect(draft, "mode=rwc")) as file:
            schema.migrate(file, inherited)
        put_in_place(draft, out)


def checked_copy(source: Path, history: Path, folder: Path, inherited: schema.Inherited) -> Path:
    """Of a backup, a database or its folder, made in the empty `folder`. Raises `Refused`."""
    path = source / FILE_NAME if source.is_dir() else source
    if source.is_dir() and not path.exists():
        raise Refused(Cause.NO_HISTORY)
    try:
        if history.exists() and path.samefile(history):
            # Through SQLite alone: closing the file here would drop this program's locks on it.
            write_backup(history, folder / "own")
            return folder / "own"
        with path.open("rb") as file:
            start = file.read(200).replace(b"\0", b"")
        if b"played" in start and b"rules_version" in start:
            raise Refused(Cause.TABLE)
        if not start.startswith(_SQLITE) and path.name != FILE_NAME:
            raise Refused(Cause.NOT_OURS)
        return copies.whole(path, folder, inherited)
    except schema.NotOurs:
        raise Refused(Cause.NOT_OURS) from None
    except schema.NewerFormat:
        raise Refused(Cause.NEWER) from None
    except OSError as error:
        raise Refused(Cause.UNREADABLE, error.strerror or str(error)) from None
    except FAILURES:
        raise Refused(Cause.DAMAGED) from None


def take_in(
    copy: Path, database: Database, is_trial: bool, report: Report = lambda done, total: None
) -> Merged:
    """On a connection of its own, so from any thread. Raises one of `FAILURES`."""
    with closing(connect(database.path, "mode=rw", patience=10)) as file:
        return merge(copy, file, is_trial=is_trial, report=report)
