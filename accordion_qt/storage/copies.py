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


def may_lack_its_log(path: Path) -> bool:
    """While they ran, formats 1 to 3 had their latest moves in a log, and 2 and 3 counted them."""
    with suppress(*ERRORS, ValueError, OverflowError), path.open("rb") as header:
        if header.read(19)[18:] != b"\2" or Path(f"{path}-wal").exists():
            return False
        count = max(map(int, path.with_name("revision").read_text().split()))
        with closing(connect(path, "immutable=1&mode=ro")) as file:
            query = "SELECT 1 FROM facts WHERE kind = 'revision' AND weight >= ?"
            return not file.execute(query, [count]).fetchone()
    return True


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
    query = f"SELECT {', '.join(column[1] for column in columns)} FROM {table}"
    if altered := ", ".join(map(str, _altered_rows(damaged, file, table))):
        query += f" WHERE rowid NOT IN ({altered})"
    file.executemany(
        f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(columns))})",
        (row for row in _from_both_ends(damaged, query, keys) if all(map(isinstance, row, kinds))),
    )


def _altered_rows(damaged: sqlite3.Connection, file: sqlite3.Connection, table: str) -> set[int]:
    """Those of which an index holds another copy. With an altered id, a game would count twice."""
    altered: set[int] = set()
    for _, index, *_ in file.execute(f"PRAGMA index_list({table})").fetchall():
        # An expression has no name. Then nothing is read, as in a table that has no rowid.
        keys = [str(name) for *_, name in file.execute(f"PRAGMA index_info({index})")]
        query = f"SELECT rowid, {', '.join(keys)} FROM {table}"
        rows = set(_from_both_ends(damaged, f"{query} NOT INDEXED", ["rowid"]))
        twins = set(_from_both_ends(damaged, f"{query} INDEXED BY {index}", keys))
        strays = {part for twin in twins - rows for part in (twin[0], twin[1:])}
        altered |= {row[0] for row in rows - twins if row[0] in strays or row[1:] in strays}
    return altered


def _from_both_ends(damaged: sqlite3.Connection, query: str, keys: list[str]) -> Iterator[Any]:
    for way in ("ASC", "DESC"):
        with suppress(*ERRORS, MemoryError):
            yield from damaged.execute(f"{query} ORDER BY {f' {way}, '.join(keys)} {way}")
