"""Checked copies of the database, and the one way to recover from them."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from accordion_qt.files import replacing
from accordion_qt.storage import copies, schema
from accordion_qt.storage.connections import (
    ERRORS,
    DiskProblem,
    backups_of,
    check_whole,
    connect,
    forbids_writing,
    problem_of,
    uri_of,
)
from accordion_qt.storage.facts import ERASED_GAMES, Kind
from accordion_qt.storage.locks import backups_locked
from accordion_qt.storage.merge import merge

_PAGES_AT_ONCE = 50
"""A move is committed between such steps of a copy, and painted only then."""
# A history only grows, so whatever its backup holds it must hold too.
_LOST_GAMES = f"""
    SELECT 1 FROM backup.games AS old LEFT JOIN main.games AS new USING (id)
    WHERE id NOT IN {ERASED_GAMES} AND (new.cards IS NOT old.cards OR new.touched < old.touched
        OR new.touched = old.touched AND (new.moves, new.cursor, new.played, new.rules_version)
            != (old.moves, old.cursor, old.played, old.rules_version))"""
_LOSSES = f"""{_LOST_GAMES}
    UNION ALL SELECT 1 FROM backup.tries AS old WHERE game NOT IN {ERASED_GAMES} AND NOT EXISTS (
        SELECT 1 FROM main.tries
        WHERE game = old.game AND moves BETWEEN old.moves AND old.moves || '~'
    )
    UNION ALL SELECT 1 FROM backup.facts AS old LEFT JOIN main.facts AS new USING (kind, name)
    WHERE kind != '{Kind.ERASED}' AND ifnull(new.weight, -1) < old.weight"""


class Recovery(NamedTuple):
    """The file was damaged, behind or gone, and another has its place."""

    set_aside: Path | None
    """None if the file had gone."""
    backup_time: float | None
    """None if there was no good backup."""
    games: int
    """Those that the backup lacked, or had at an earlier move."""


def back_up(path: Path) -> None:
    """Raises one of `ERRORS`, and then replaces nothing."""
    latest, earlier = backups_of(path)
    with backups_locked(path.parent):
        latest.parent.mkdir(exist_ok=True)
        for left_by_a_kill in latest.parent.glob(".*.tmp"):
            left_by_a_kill.unlink()
        with replacing(latest) as draft:
            copy_checked(path, draft)
            if _has_lost(draft, latest) and _is_sound(latest):
                raise schema.Damaged
            if latest.exists():
                latest.replace(earlier)


def back_up_before_migrating(path: Path) -> None:
    """The latest backup stays, to show afterwards whether the history had lost anything."""
    earlier = backups_of(path)[1]
    with backups_locked(path.parent):
        earlier.parent.mkdir(exist_ok=True)
        with replacing(earlier) as draft:
            copy_checked(path, draft)
        # Release 1.1.0 kept a spare of the options. If run again, it would put old values back.
        earlier.with_name("settings.ini").unlink(missing_ok=True)


def recover(path: Path, is_still_damaged: Callable[[], bool]) -> list[Recovery]:
    """Put the last good backup in the database's place, with all later play that can be read.

    The damaged file moves only when its successor is ready. Raises if there is no room for that.
    """
    with backups_locked(path.parent):
        if not is_still_damaged():
            return []
        backup = next(filter(_is_sound, backups_of(path)), None)
        with TemporaryDirectory(dir=path.parent) as scratch, replacing(path) as draft:
            if backup is not None:
                copy_checked(backup, draft)
            with closing(connect(draft)) as file:
                schema.migrate(file, path.parent)
                later = merge(copies.readable_part(path, Path(scratch)), file, is_recovery=True)
            set_aside = _set_aside(path)
    backup_time = None if backup is None else backup.stat().st_mtime
    return [Recovery(set_aside, backup_time, later.added + later.updated)]


def copy_checked(path: Path, draft: Path) -> None:
    with closing(connect(draft)) as copy:
        copy.execute("PRAGMA journal_mode = OFF")
        with closing(connect(path)) as source:
            source.backup(copy, pages=_PAGES_AT_ONCE, sleep=0.01)
        if forbids_writing(draft):
            raise schema.Damaged
        copy.execute("PRAGMA journal_mode = DELETE")
        check_whole(copy)


def _has_lost(draft: Path, backup: Path) -> bool:
    """SQLite's own check passes a changed text, and an older copy put in the file's place."""
    with suppress(*ERRORS), TemporaryDirectory() as scratch:
        with closing(connect(backup, "immutable=1&mode=ro")) as file:
            # In older formats a try could give way to another, and a puzzle could leave the list.
            if is_older := schema.read_format(file) < schema.FORMAT:
                backup = copies.whole(backup, Path(scratch))
        with closing(connect(draft)) as file:
            file.execute("ATTACH ? AS backup", [f"{uri_of(backup.absolute())}?immutable=1"])
            return bool(file.execute(_LOST_GAMES if is_older else _LOSSES).fetchone())
    return False


def _is_sound(backup: Path) -> bool:
    """Raises if that cannot be told, or if it is of a newer format."""
    if not backup.exists() or forbids_writing(backup):
        return False
    try:
        with closing(connect(backup, "immutable=1")) as file:
            return bool(check_whole(file))
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if problem_of(error) is not DiskProblem.DAMAGED:
            raise
        return False


def _set_aside(path: Path) -> Path | None:
    stem = f"damaged-{time.strftime('%Y-%m-%d-%H%M%S')}"
    aside, number = path.with_stem(stem), 1
    while aside.exists():
        number += 1
        aside = path.with_stem(f"{stem}-{number}")
    # A log or a journal first: left behind, it would be played into the restored file.
    for ending in ("-wal", "-shm", "-journal", ""):
        with suppress(FileNotFoundError):
            Path(f"{path}{ending}").rename(f"{aside}{ending}")
    return aside if aside.exists() else None
