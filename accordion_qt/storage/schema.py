"""Telling a database's format, and bringing it up to date."""

import sqlite3
from contextlib import closing
from functools import cache
from itertools import chain
from pathlib import Path

from accordion_qt.storage.facts import NOTE
from accordion_qt.storage.migrations import MIGRATIONS, facts_of_format_1

APPLICATION_ID = 0x41434344  # "ACCD"
FORMAT = len(MIGRATIONS)


class NewerFormat(sqlite3.DatabaseError):
    """A later release has written to the database."""


class Damaged(sqlite3.DatabaseError):
    """SQLite can open the file, but something is wrong in it."""

    def __str__(self) -> str:
        return "the history is damaged"


class NotOurs(Damaged):
    """It is not marked as Accordion's."""


def read_format(file: sqlite3.Connection) -> int:
    """0 for an empty database. Raises `NewerFormat` and `Damaged`."""
    file.execute("SAVEPOINT looking")  # All at one moment: another window may be migrating it.
    (found,) = file.execute("PRAGMA user_version").fetchone()
    (owner,) = file.execute("PRAGMA application_id").fetchone()
    layout = _layout(file)
    file.execute("RELEASE looking")
    if (found, owner, layout) == (0, 0, set()):
        return 0
    if owner != APPLICATION_ID or found < 1:
        raise NotOurs
    if found > FORMAT:
        raise Damaged if layout in map(_layout_of, range(1, FORMAT + 1)) else NewerFormat
    if not layout >= _layout_of(found):
        raise Damaged
    return int(found)


def migrate(file: sqlite3.Connection, home: Path | None = None, to: int = FORMAT) -> None:
    """All the way or not at all. `home` is the folder that the history comes from."""
    if read_format(file) == to:
        return
    with file:
        file.execute("BEGIN IMMEDIATE")
        (found,) = file.execute("PRAGMA user_version").fetchone()  # Another window may be first.
        for statement in chain(*MIGRATIONS[found:to]):
            file.execute(statement)
        if home and found < 2:
            file.executemany(NOTE, facts_of_format_1(home))
        file.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        file.execute(f"PRAGMA user_version = {max(found, to)}")


def begin_writing(file: sqlite3.Connection) -> None:
    """Raises `NewerFormat` if a later release has migrated the file since it was opened."""
    file.execute("BEGIN IMMEDIATE")
    if file.execute("PRAGMA user_version").fetchone() != (FORMAT,):
        read_format(file)


def _layout(file: sqlite3.Connection) -> set[tuple[str, ...]]:
    rows = file.execute("SELECT type, name, tbl_name, sql FROM sqlite_master")
    return {tuple("".join(str(cell).split()) for cell in row) for row in rows}


@cache
def _layout_of(number: int) -> set[tuple[str, ...]]:
    with closing(sqlite3.connect(":memory:")) as model:
        for statement in chain(*MIGRATIONS[:number]):
            model.execute(statement)
        return _layout(model)
