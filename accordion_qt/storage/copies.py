"""A history of any release, sound or not, as a file that `merge` can take. It is never changed."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from accordion_qt.storage import schema
from accordion_qt.storage.connections import ERRORS, check_whole, connect

_TYPES = {"INTEGER": int, "TEXT": str, "REAL": float, "BLOB": bytes}


def whole(path: Path, folder: Path) -> Path:
    """Made in an empty folder. Raises one of `ERRORS` unless all of it can be read."""
    with closing(connect(copy := _copied(path, folder))) as file:
        check_whole(file)
        file.execute("PRAGMA journal_mode = OFF")  # which folds in a log
        schema.migrate(file, path.parent)
    return copy


def readable_part(path: Path, folder: Path) -> Path:
    """Made in an empty folder, from each row that SQLite can reach from either end of a table."""
    part = folder / "part"
    with closing(connect(part, "mode=rwc")) as file:
        with closing(connect(_copied(path, folder), "mode=rwc")) as damaged:
            found = 0
            with suppress(*ERRORS):
                damaged.execute("PRAGMA writable_schema = ON")  # It then reads a file cut short.
                (found,) = damaged.execute("PRAGMA user_version").fetchone()
            schema.migrate(file, to=found if 0 < found < schema.FORMAT else schema.FORMAT)
            tables = file.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
            with file:
                file.execute("BEGIN")
                for (table,) in tables:
                    _copy_rows(damaged, file, table)
        schema.migrate(file)
    return part


def _copied(path: Path, folder: Path) -> Path:
    """SQLite may write beside a database, or in it, even to read it."""
    for ending in ("", "-wal", "-journal"):
        with suppress(FileNotFoundError):
            shutil.copyfile(f"{path}{ending}", folder / f"copy{ending}")
    return folder / "copy"


def _copy_rows(damaged: sqlite3.Connection, file: sqlite3.Connection, table: str) -> None:
    columns = file.execute(f"PRAGMA table_info({table})").fetchall()
    kinds = [_TYPES[column[2]] | None for column in columns]
    keys = [column[1] for column in columns if column[5]] or ["rowid"]
    query = f"SELECT {', '.join(column[1] for column in columns)} FROM {table} ORDER BY"
    for way in ("ASC", "DESC"):
        rows = _until_damage(damaged, f"{query} {', '.join(f'{key} {way}' for key in keys)}")
        file.executemany(
            f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(columns))})",
            (row for row in rows if all(map(isinstance, row, kinds))),
        )


def _until_damage(damaged: sqlite3.Connection, query: str) -> Iterator[Any]:
    with suppress(*ERRORS, MemoryError):
        yield from damaged.execute(query)
