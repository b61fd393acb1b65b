"""Checked copies of the database, and the one way to recover from them."""

import os
import time
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from accordion_qt.files import sync_folder
from accordion_qt.storage import copies, schema
from accordion_qt.storage.claims import Claim
from accordion_qt.storage.connections import (
    FAILURES,
    Trouble,
    backups_of,
    connect,
    forbids_writing,
    is_whole,
    reading,
    trouble_of,
)
from accordion_qt.storage.merge import merge
from accordion_qt.storage.syncer import latest_known, read_mark

# Copying and checking a larger history takes too long to do after every game.
_LARGE_BYTES = 32 << 20
_LARGE_GAP_SECONDS = 24 * 3600


class Recovery(NamedTuple):
    """The file was damaged, behind or gone, and another has its place."""

    set_aside: Path | None
    """None if the file had gone."""
    backup_time: float | None
    """None if there was no good backup."""
    games: int
    """Those that the backup lacked, or had at an earlier move."""
    is_short: bool
    """Something may have been played after the backup was made."""


def is_due(path: Path) -> bool:
    try:
        latest = backups_of(path)[0].stat()
    except OSError:
        return True
    return latest.st_size < _LARGE_BYTES or abs(time.time() - latest.st_mtime) > _LARGE_GAP_SECONDS


def back_up(path: Path, patience: float = 0) -> None:
    """Raises one of `FAILURES`, and then replaces nothing.

    A database that lacks what its last backup holds is damaged, whatever SQLite's check says.
    """
    latest, earlier = backups_of(path)
    draft = latest.with_name("draft")
    claim = Claim(path.parent, "backup")
    if not claim.take(patience):
        return
    try:
        latest.parent.mkdir(exist_ok=True)
        found = copy_checked(path, draft)
        if found == len(schema.MIGRATIONS) == _sound_format(latest):
            with closing(connect(draft, "mode=ro")) as copy:
                if merge(latest, copy, is_own=True, is_trial=True).is_news:
                    raise schema.Damaged
        if latest.exists():
            latest.replace(earlier)
        put_in_place(draft, latest)
        # Release 1.1.0 kept a spare of the options. If run again, it would put old values back.
        latest.with_name("settings.ini").unlink(missing_ok=True)
    finally:
        with suppress(OSError):
            draft.unlink()
        claim.release(remove=False)


def recover(path: Path, inherited: schema.Inherited) -> Recovery:
    """Put the last good backup in the database's place, with all later play that can be read.

    The damaged file moves only when its successor is ready. Raises if there is no room for that.
    """
    backup = next(filter(_sound_format, backups_of(path)), None)
    mark = read_mark(path)
    with TemporaryDirectory(prefix="recovery-", dir=path.parent) as name:
        draft = Path(name, "draft")
        if backup is not None:
            copy_checked(backup, draft)
        with closing(connect(draft, "mode=rwc")) as file:
            schema.migrate(file, inherited)
            is_short = not 0 < mark <= schema.read_revision(file)
            later = merge(copies.readable_part(path, Path(name)), file, is_own=True)
            schema.advance(file, past=latest_known(path))
        set_aside = _set_aside(path)
        put_in_place(draft, path)
    backup_time = None if backup is None else backup.stat().st_mtime
    return Recovery(set_aside, backup_time, later.added + later.updated, is_short)


def copy_checked(path: Path, draft: Path) -> int:
    """Returns its format."""
    draft.unlink(missing_ok=True)
    with closing(connect(draft, "mode=rwc")) as copy:
        copy.execute("PRAGMA journal_mode = OFF")
        with reading(path) as source:
            if not (found := schema.read_format(source)):
                raise schema.Damaged
            source.backup(copy)
        if forbids_writing(draft):
            raise schema.Damaged
        copy.execute("PRAGMA journal_mode = DELETE")  # one file, with no log beside it
        if not is_whole(copy):
            raise schema.Damaged
    return found


def put_in_place(draft: Path, path: Path) -> None:
    with draft.open("r+b") as file:
        os.fsync(file.fileno())
    draft.replace(path)
    sync_folder(path.parent)


def _sound_format(backup: Path) -> int:
    """0 if it is damaged or gone. Raises if that cannot be told, or if it is of a newer format."""
    if not backup.exists() or forbids_writing(backup):
        return 0
    try:
        with reading(backup) as file:
            return schema.read_format(file) if is_whole(file) else 0
    except FAILURES as error:
        if trouble_of(error) is not Trouble.DAMAGED:
            raise
        return 0


def _set_aside(path: Path) -> Path | None:
    stem = f"damaged-{time.strftime('%Y-%m-%d-%H%M%S')}"
    aside, number = path.with_stem(stem), 1
    while aside.exists():
        number += 1
        aside = path.with_stem(f"{stem}-{number}")
    # The log first: left behind, it would be replayed into the restored file.
    for ending in ("-wal", "-shm", "-journal", ""):
        with suppress(FileNotFoundError):
            Path(f"{path}{ending}").rename(f"{aside}{ending}")
    return aside if aside.exists() else None
