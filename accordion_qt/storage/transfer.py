"""Taking a whole history to another computer: one file out, and one merge in."""

import errno
import os
from contextlib import closing
from enum import Enum, auto
from pathlib import Path
from tempfile import TemporaryDirectory

from accordion_qt.files import replacing
from accordion_qt.storage import copies, schema
from accordion_qt.storage.backups import copy_checked
from accordion_qt.storage.connections import ERRORS, FILE_NAME, connect
from accordion_qt.storage.merge import Merged, Report, merge

_SQLITE = b"SQLite format 3"


class Unfit(Enum):
    """Why a file cannot be imported."""

    UNREADABLE = auto()
    EMPTY_FOLDER = auto()
    CSV_EXPORT = auto()
    NOT_OURS = auto()
    NEWER_FORMAT = auto()
    DAMAGED = auto()


class NotImportable(Exception):
    """`reason` is the system's, for a file that cannot be read."""

    def __init__(self, why: Unfit, reason: str = "") -> None:
        super().__init__(why, reason)
        self.why, self.reason = why, reason


def write_backup(history: Path, out: Path) -> None:
    """Raises one of `ERRORS`, and then leaves any older file as it was."""
    if out.exists() and (not out.is_file() or (history.exists() and out.samefile(history))):
        raise OSError(errno.EEXIST, os.strerror(errno.EEXIST))
    with replacing(out) as draft:
        copy_checked(history, draft)


def lost_by_replacing(out: Path, history: Path) -> Merged | NotImportable | None:
    """What a backup there holds and this history lacks, or why it is no backup. None if nothing."""
    if not out.is_file() or not out.stat().st_size:
        return None
    with TemporaryDirectory() as scratch:
        try:
            merged = take_in(checked_copy(out, Path(scratch)), history, is_trial=True)
        except NotImportable as refusal:
            return refusal
    return merged if merged.is_news else None


def history_in(source: Path) -> Path:
    return source / FILE_NAME if source.is_dir() else source


def checked_copy(source: Path, folder: Path) -> Path:
    """Of a backup, a database or its folder, made in the empty `folder`. Raises `NotImportable`."""
    if not (path := history_in(source)).exists() and source.is_dir():
        raise NotImportable(Unfit.EMPTY_FOLDER)
    try:
        with path.open("rb") as file:
            start = file.read(200).replace(b"\0", b"")
        if b"played" in start and b"rules_version" in start:
            raise NotImportable(Unfit.CSV_EXPORT)
        if not start.startswith(_SQLITE) and path.name != FILE_NAME:
            raise NotImportable(Unfit.NOT_OURS)
        return copies.whole(path, folder)
    except schema.NotOurs:
        raise NotImportable(Unfit.NOT_OURS) from None
    except schema.NewerFormat:
        raise NotImportable(Unfit.NEWER_FORMAT) from None
    except OSError as error:
        raise NotImportable(Unfit.UNREADABLE, error.strerror or str(error)) from None
    except ERRORS:
        raise NotImportable(Unfit.DAMAGED) from None


def take_in(
    copy: Path, history: Path, is_trial: bool, report: Report = lambda done, total: None
) -> Merged:
    """On a connection of its own, so from any thread. Raises one of `ERRORS`.

    A trial runs on a temporary copy, so that it needs no right to write, and holds up no window.
    """
    with TemporaryDirectory() as scratch:
        if is_trial:
            (trial := Path(scratch, "trial")).touch()
            copy_checked(history, trial)
        with closing(connect(trial if is_trial else history)) as file:
            return merge(copy, file, report=report)
