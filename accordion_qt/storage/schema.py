"""The tables, how an older database is brought up to date, and how a game is written."""

import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing
from functools import cache

from accordion_qt.storage.facts import Fact, Kind
from accordion_qt.storage.record import Record

Inherited = Callable[[], Iterable[Fact]]
"""Gives the progress that format 1 kept in the settings."""

APPLICATION_ID = 0x41434344  # "ACCD"

_DATE = "printf('%s-%s-%s', substr(deal, 1, 4), substr(deal, 5, 2), substr(deal, 7))"
# Format 1 knew a daily deal only by its number. An id begins with the time of dealing.
_ADOPT_DAILY_GAMES = (
    f"""UPDATE games
    SET daily = 1 + (date((id >> 20) / 1000, 'unixepoch', 'localtime') > {_DATE})
    WHERE length(deal) = 8 AND rules = 'classic' AND NOT daily
    AND date({_DATE}, '+0 days') = {_DATE}
    AND {_DATE} BETWEEN '1970-01-01' AND date(played / 1000, 'unixepoch', 'localtime', '+1 day')""",
    """INSERT OR IGNORE INTO facts
    SELECT 'day played', deal, ifnull(min(ended), 0), ifnull(100 - min(ended), 0)
    FROM (SELECT *, CASE WHEN result > 1 THEN piles END AS ended FROM games)
    WHERE daily AND result GROUP BY deal""",
    """INSERT OR IGNORE INTO facts
    SELECT 'day on time', deal, 0, 0 FROM games WHERE daily = 1 AND result""",
    """INSERT OR IGNORE INTO facts SELECT 'day won', deal, max(merit), max(merit)
    FROM (SELECT deal, 2 * (daily = 1) + (NOT aided) AS merit FROM games WHERE daily AND result = 3)
    GROUP BY deal""",
)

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
    # Progress, and the variants `relaxed` and `skidoo`.
    (
        "ALTER TABLE games ADD COLUMN step INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN daily INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN habits TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE games ADD COLUMN reviewed INTEGER NOT NULL DEFAULT 0",
        """CREATE TABLE facts (
            kind TEXT NOT NULL,
            name TEXT NOT NULL,
            value INTEGER NOT NULL,
            weight INTEGER NOT NULL,
            UNIQUE (kind, name)
        )""",
        # With a second copy of each number, the integrity check finds one that has changed.
        "CREATE INDEX by_kind ON facts (kind, value, weight)",
        "INSERT INTO facts SELECT 'revision', '', 0, ifnull(max(touched), 0) FROM games",
        "DROP INDEX by_date",
        *_ADOPT_DAILY_GAMES,
        """CREATE INDEX by_date ON games (
            played, rules, target, deal, practice, cleared, result, piles, aided, seconds, cursor,
            step, daily
        )""",
        "CREATE INDEX by_step ON games (step, result, aided) WHERE step",
        # Each later step replaces this, which tells a newer format from a damaged number.
        "CREATE VIEW format AS SELECT 2",
    ),
    # The tree of tries, decisions and take-backs. SQLite drops no column before 3.35.
    (
        "DROP VIEW format",
        "ALTER TABLE games RENAME TO former",
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY,
            touched INTEGER NOT NULL,
            cleared INTEGER NOT NULL DEFAULT 0,
            rules TEXT NOT NULL,
            rules_version TEXT NOT NULL,
            target TEXT NOT NULL,
            deal TEXT NOT NULL,
            practice INTEGER NOT NULL,
            played INTEGER NOT NULL,
            result INTEGER NOT NULL CHECK (result BETWEEN 0 AND 3),
            piles INTEGER CHECK (piles BETWEEN 1 AND 52),
            aided INTEGER NOT NULL,
            seconds REAL NOT NULL,
            cursor INTEGER NOT NULL,
            cards TEXT NOT NULL,
            moves TEXT NOT NULL,
            sweepers TEXT NOT NULL,
            step INTEGER NOT NULL,
            daily INTEGER NOT NULL,
            habits TEXT NOT NULL,
            reviewed INTEGER NOT NULL,
            takebacks INTEGER,
            tries INTEGER,
            bookmarks TEXT NOT NULL,
            no_undo INTEGER NOT NULL,
            to_beat TEXT NOT NULL
        )""",
        """INSERT INTO games SELECT
            id, touched, cleared, rules, rules_version, target, deal, practice, played, result,
            piles, aided, seconds, cursor, cards, moves, sweepers, step, daily, habits, reviewed,
            NULL, NULL, '', 0, ''
        FROM former""",
        # With `games.moves`, these are a game's tree. One that begins another is passed over.
        """CREATE TABLE lines (
            game INTEGER NOT NULL,
            guest INTEGER NOT NULL,
            moves TEXT NOT NULL,
            sweepers TEXT NOT NULL,
            begun INTEGER NOT NULL,
            PRIMARY KEY (game, guest, moves)
        ) WITHOUT ROWID""",
        """INSERT INTO lines SELECT id, 0, best_moves, sweepers, 0 FROM former
        WHERE best_moves != '' AND instr(moves, best_moves) != 1""",
        """CREATE TABLE decisions (
            game INTEGER NOT NULL,
            tops BLOB NOT NULL,  -- a byte for each card: its place in the pack
            habit TEXT NOT NULL,
            kept INTEGER NOT NULL,
            move TEXT NOT NULL,
            sweepers TEXT NOT NULL,
            made INTEGER NOT NULL,
            PRIMARY KEY (game, tops, habit)
        ) WITHOUT ROWID""",
        "DROP TABLE former",
        "CREATE INDEX by_touch ON games (touched)",
        "CREATE INDEX by_line ON games (substr(cards, 1, 23))",
        """CREATE INDEX by_date ON games (
            played, rules, target, deal, practice, cleared, result, piles, aided, seconds, cursor,
            step, daily, takebacks, tries, no_undo
        )""",
        "CREATE INDEX by_step ON games (step, result, aided) WHERE step",
        "CREATE INDEX by_slip ON decisions (made) WHERE NOT kept",
        "CREATE VIEW format AS SELECT 3",
    ),
)

COLUMNS = ", ".join(Record._fields)

OF_A_GAME = {"games": "id", "lines": "game", "decisions": "game"}
"""The tables that hold a game, each with its column for the game's id."""

# As a time, it also tells which of two computers had a game on the table last.
_TOUCHED = """max(
    (SELECT coalesce(max(touched), 0) + 1 FROM games),
    CAST((julianday('now') - julianday('1970-01-01')) * 86400000 AS INTEGER)
)"""
_FIXED = ("id", "rules", "rules_version", "target", "deal", "cards")
# A game that is played on after a reset counts again. A stale copy never replaces later play.
STORE = f"""
    INSERT INTO games (touched, {COLUMNS})
    VALUES ({_TOUCHED}{", ?" * len(Record._fields)})
    ON CONFLICT (id) DO UPDATE SET
        touched = excluded.touched,
        cleared = cleared AND played = excluded.played,
        {", ".join(f"{name} = excluded.{name}" for name in Record._fields if name not in _FIXED)}
    WHERE excluded.played >= played
"""
DROP_ERASED = tuple(
    f"""DELETE FROM main.{table} WHERE {key} IN
    (SELECT CAST(name AS INTEGER) FROM main.facts WHERE kind = '{Kind.ERASED}')"""
    for table, key in OF_A_GAME.items()
)
ADD_LINE = "REPLACE INTO lines VALUES (?, ?, ?, ?, ?)"
DROP_LINE = "DELETE FROM lines WHERE game = ? AND guest = ? AND moves = ?"
DECIDE = "INSERT OR IGNORE INTO decisions VALUES (?, ?, ?, ?, ?, ?, ?)"
NOTE = """
    INSERT INTO facts VALUES (?, ?, ?, ?) ON CONFLICT (kind, name)
    DO UPDATE SET value = excluded.value, weight = excluded.weight WHERE excluded.weight > weight
"""


class NewerFormat(sqlite3.DatabaseError):
    """A later release has written to the database."""


class Damaged(sqlite3.DatabaseError):
    """SQLite can open the file, but something is wrong in it."""


class NotOurs(Damaged):
    """It is not marked as Accordion's."""


def read_format(connection: sqlite3.Connection) -> int:
    """0 for an empty database. Raises `NewerFormat` and `Damaged`."""
    found, owner = connection.execute(
        "SELECT user_version, application_id FROM pragma_user_version, pragma_application_id"
    ).fetchone()
    layout = _layout(connection)
    if (found, owner, layout) == (0, 0, set()):
        return 0
    if owner != APPLICATION_ID or found < 1:
        raise NotOurs
    if found > len(MIGRATIONS):
        known = (_layout_after(MIGRATIONS[: last + 1]) for last in range(len(MIGRATIONS)))
        raise Damaged if layout in known else NewerFormat
    if not layout >= _layout_after(MIGRATIONS[:found]):
        raise Damaged
    return int(found)


def read_revision(connection: sqlite3.Connection) -> int:
    """The higher, the later. Format 1 counted only the games that it stored."""
    query = f"SELECT max(weight) FROM facts WHERE kind = '{Kind.REVISION}'"
    if connection.execute("PRAGMA user_version").fetchone() == (1,):
        query = "SELECT max(touched) FROM games"
    (revision,) = connection.execute(query).fetchone()
    return revision if isinstance(revision, int) else 0


def migrate(connection: sqlite3.Connection, inherited: Inherited = tuple, to: int = 0) -> None:
    """All the way or not at all: to today's format, unless another is asked for."""
    to = to or len(MIGRATIONS)
    if read_format(connection) == to:
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        found = read_format(connection)  # again: another window may have got there first
        _take_steps(connection, MIGRATIONS[found:to])
        if found < 2 <= to:
            connection.executemany(NOTE, inherited())
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {to}")


def begin_writing(connection: sqlite3.Connection) -> None:
    """Raises `NewerFormat` if a later release has migrated the file since it was opened."""
    connection.execute("BEGIN IMMEDIATE")
    if connection.execute("PRAGMA user_version").fetchone()[0] != len(MIGRATIONS):
        read_format(connection)


def advance(connection: sqlite3.Connection, past: int = 0) -> int:
    """Count this commit, and return its revision."""
    revision = max(read_revision(connection), past) + 1
    connection.execute(NOTE, Fact(Kind.REVISION, weight=revision))
    return revision


def _take_steps(connection: sqlite3.Connection, steps: Iterable[Iterable[str]]) -> None:
    for step in steps:
        for statement in step:
            connection.execute(statement)


def _layout(connection: sqlite3.Connection) -> set[tuple[str, ...]]:
    rows = connection.execute("SELECT type, name, tbl_name, sql FROM sqlite_master")
    return {tuple("".join(str(cell).split()) for cell in row) for row in rows}


@cache
def _layout_after(steps: tuple[tuple[str, ...], ...]) -> set[tuple[str, ...]]:
    with closing(sqlite3.connect(":memory:")) as model:
        _take_steps(model, steps)
        return _layout(model)
