"""Checked copies of the database, and the way back to one from a damaged file."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from accordion_qt.files import sync_folder
from accordion_qt.storage import schema
from accordion_qt.storage.claims import Claim
from accordion_qt.storage.connections import (
    FAILURES,
    Trouble,
    backups_of,
    connect,
    reading,
    trouble_of,
)
from accordion_qt.storage.record import Record, SpoiltRecord

# Copying and checking a larger history takes long enough to notice on quitting.
_LARGE_BYTES = 8 << 20
_LARGE_GAP_SECONDS = 24 * 3600


class Rescue(NamedTuple):
    set_aside: Path | None
    """None if the file had gone."""
    backup_time: float | None
    """None if there was no good backup."""
    salvaged: int
    """Games read from the damaged file that the backup lacked, or had at an earlier move."""


def is_due(path: Path) -> bool:
    try:
        latest = backups_of(path)[0].stat()
    except OSError:
        return True
    return latest.st_size < _LARGE_BYTES or abs(time.time() - latest.st_mtime) > _LARGE_GAP_SECONDS


def back_up(path: Path) -> bool:
    """False if the database is damaged. A copy that fails for any reason replaces nothing."""
    latest, earlier = backups_of(path)
    draft = latest.with_name("draft")
    claim = Claim(path.parent, "backup")
    if not claim.take():
        return True
    try:
        latest.parent.mkdir(exist_ok=True)
        with closing(connect(path, "mode=rw")) as source:
            source.execute("BEGIN")
            _copy_checked(source, draft)
        if latest.exists():
            latest.replace(earlier)
        _put_in_place(draft, latest)
    except FAILURES as error:
        with suppress(OSError):
            draft.unlink()
        return trouble_of(error) is not Trouble.DAMAGED
    finally:
        claim.release(remove=False)
    return True


def rescue(path: Path) -> Rescue:
    """Put the last good backup in the database's place, with whatever can be read of later play.

    The damaged file moves only when its successor is ready. Raises if there is no room for that.
    """
    draft = path.with_name("restoring")
    try:
        backup_time = _restore(path, draft)
        with closing(connect(draft, "mode=rwc")) as restored:
            schema.migrate(restored)
            salvaged = _salvage(path, restored)
        set_aside = _set_aside(path)
        _put_in_place(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()
    return Rescue(set_aside, backup_time, salvaged)


def _copy_checked(source: sqlite3.Connection, draft: Path) -> None:
    draft.unlink(missing_ok=True)
    if not schema.read_format(source):
        raise schema.NotOurs
    with closing(connect(draft, "mode=rwc")) as copy:
        copy.execute("PRAGMA journal_mode = OFF")
        source.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")  # one file, with no log beside it
        if copy.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise schema.NotOurs


def _put_in_place(draft: Path, path: Path) -> None:
    with draft.open("r+b") as file:
        os.fsync(file.fileno())
    draft.replace(path)
    sync_folder(path.parent)


def _restore(path: Path, draft: Path) -> float | None:
    for backup in filter(Path.exists, backups_of(path)):
        try:
            with reading(backup) as source:
                _copy_checked(source, draft)
            return backup.stat().st_mtime
        except FAILURES as error:
            if trouble_of(error) is not Trouble.DAMAGED:
                raise
    draft.unlink(missing_ok=True)
    return None


def _salvage(damaged: Path, restored: sqlite3.Connection) -> int:
    known = dict(restored.execute("SELECT id, played FROM games"))
    later = {}
    for touched, record in _readable_rows(damaged):
        with suppress(SpoiltRecord, TypeError, ValueError):
            if record.is_sound and record.played > known.get(record.id, -1):
                record.game()
                later[int(touched), record.id] = record
    count = 0
    with restored:
        restored.execute("BEGIN")
        for key in sorted(later):
            with suppress(sqlite3.IntegrityError):
                count += restored.execute(schema.STORE, later[key]).rowcount
    return count


def _readable_rows(damaged: Path) -> Iterator[tuple[int, Record]]:
    """From each end of the table, as far as the damage."""
    for order in ("ASC", "DESC"):
        with suppress(*FAILURES, MemoryError), reading(damaged) as source:
            source.execute("PRAGMA writable_schema = ON")  # or a file cut short is refused whole
            query = f"SELECT touched, {schema.COLUMNS} FROM games ORDER BY id {order}"
            for touched, *fields in source.execute(query):
                yield touched, Record(*fields)
            return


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
