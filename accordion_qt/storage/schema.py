"""The tables, how an older database is brought up to date, and how a game is written."""

import sqlite3

from accordion_qt.storage.record import Record

APPLICATION_ID = 0x41434344  # "ACCD"

# Step N takes a database from format N - 1 to N. A released step never changes.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY,
            touched INTEGER NOT NULL,  -- highest for the game that was on a table last
            cleared INTEGER NOT NULL DEFAULT 0,  -- taken out of the statistics by a reset
            rules TEXT NOT NULL,
            rules_version TEXT NOT NULL,
            target TEXT NOT NULL,
            deal TEXT NOT NULL,  -- up to 20 digits, too many for an integer
            practice INTEGER NOT NULL,
            played INTEGER NOT NULL,
            result INTEGER NOT NULL CHECK (result BETWEEN 0 AND 3),
            piles INTEGER CHECK (piles BETWEEN 1 AND 52),
            aided INTEGER NOT NULL,
            seconds REAL NOT NULL,
            cursor INTEGER NOT NULL,
            best_piles INTEGER NOT NULL,
            cards TEXT NOT NULL,
            moves TEXT NOT NULL,
            best_moves TEXT NOT NULL,
            sweepers TEXT NOT NULL DEFAULT ''
        )""",
        "CREATE INDEX by_touch ON games (touched)",
        # Eight cards tell deals apart, at a sixth of the size of the whole line.
        "CREATE INDEX by_line ON games (substr(cards, 1, 23))",
        # All that the history and the statistics sort, filter or count by, so they read no rows.
        """CREATE INDEX by_date ON games (
            played, rules, target, deal, practice, cleared, result, piles, aided, seconds, cursor
        )""",
    ),
)

COLUMNS = ", ".join(Record._fields)

_CHANGING = ("played", "result", "piles", "aided", "seconds", "cursor", "sweepers")
_CHANGING_LINES = ("moves", "best_piles", "best_moves")
# A game that is played on after a reset counts again. A stale copy never replaces later play.
STORE = f"""
    INSERT INTO games (touched, {COLUMNS})
    VALUES ((SELECT coalesce(max(touched), 0) + 1 FROM games){", ?" * len(Record._fields)})
    ON CONFLICT (id) DO UPDATE SET
        touched = excluded.touched,
        cleared = cleared AND played = excluded.played,
        {", ".join(f"{name} = excluded.{name}" for name in _CHANGING + _CHANGING_LINES)}
    WHERE excluded.played >= played
"""


class NewerFormat(sqlite3.DatabaseError):
    """A later release has written to the database."""


class NotOurs(sqlite3.DatabaseError):
    """SQLite can read the file, but it does not hold our tables."""


def read_format(connection: sqlite3.Connection) -> int:
    """0 for an empty database. Raises `NewerFormat` and `NotOurs`."""
    found, owner, tables = connection.execute(
        """SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)
        FROM pragma_user_version, pragma_application_id"""
    ).fetchone()
    if (found, owner, tables) == (0, 0, 0):
        return 0
    if owner != APPLICATION_ID or found < 1:
        raise NotOurs
    if found > len(MIGRATIONS):
        raise NewerFormat
    if found == len(MIGRATIONS):
        columns = {row[1] for row in connection.execute("PRAGMA table_info(games)")}
        if not columns >= {"touched", "cleared", *Record._fields}:
            raise NotOurs
    return int(found)


def migrate(connection: sqlite3.Connection) -> None:
    """All the way or not at all."""
    if read_format(connection) == len(MIGRATIONS):
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Read again: another window may have got there first.
        for step in MIGRATIONS[read_format(connection) :]:
            for statement in step:
                connection.execute(statement)
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def begin_writing(connection: sqlite3.Connection) -> None:
    """Raises `NewerFormat` if a later release has migrated the file since it was opened."""
    connection.execute("BEGIN IMMEDIATE")
    if connection.execute("PRAGMA user_version").fetchone()[0] > len(MIGRATIONS):
        raise NewerFormat
