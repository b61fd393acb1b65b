"""The list of stored games: its order, its filters, its export, and clearing it."""

import sqlite3
from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from accordion_qt.core.play import Result
from accordion_qt.formats.history_csv import Entry
from accordion_qt.storage.database import Database
from accordion_qt.storage.facts import ERASED_GAMES, Kind
from accordion_qt.storage.locks import open_games
from accordion_qt.storage.record import COLUMNS, Record
from accordion_qt.storage.writing import LISTED


class Order(Enum):
    DATE = ("sequence",)
    DEAL = ("length(deal)", "deal")
    RULES = ("rules", "target")
    RESULT = ("result", "NOT aided")
    PILES = ("coalesce(piles, 99)",)
    TRIES = ("tries",)
    SPARE = ("spare IS NULL", "spare")
    TIME = ("seconds",)


class Filter(NamedTuple):
    """An empty field lets every game through."""

    rules: str = ""
    target: str = ""
    result: Result | None = None
    deal: str = ""
    """The first digits of the deal's number."""
    on_table: int | None = None
    """The id of the only unplayed deal to let through."""

    def where(self) -> tuple[str, list[object]]:
        tests = {
            "rules = ?": self.rules or None,
            "target = ?": self.target or None,
            "result = ?": self.result,
            f"({LISTED} OR id = ?)": self.on_table,
            "instr(deal, ?) = 1": self.deal or None,
        }
        wanted = {test: value for test, value in tests.items() if value is not None}
        return " AND ".join(wanted) or "1", list(wanted.values())


def game_ids(database: Database, only: Filter, order: Order, descending: bool) -> list[int]:
    """Games that tie stand with the latest first."""
    where, values = only.where()
    keys = [f"{key} DESC" if descending else key for key in order.value]
    if order is not Order.DATE:
        keys.append("sequence DESC")
    query = f"SELECT id FROM games INDEXED BY by_sequence WHERE {where} ORDER BY {', '.join(keys)}"
    return [row[0] for row in database.read(query, values)]


def counted(database: Database) -> str:
    """The test of whether a game is in the statistics.

    One that is unfinished is not yet, while it is on a table or the calendar offers it again.
    """
    return f"""result AND own AND NOT practice AND NOT step AND NOT cleared
        AND NOT (result = {Result.UNFINISHED:d} AND (daily OR id IN {_on_tables(database)}))"""


def entries(database: Database, only: Filter) -> Iterator[Entry]:
    """For an export, the oldest first."""
    where, values = only.where()
    query = f"SELECT {counted(database)}, {', '.join(COLUMNS)} FROM games WHERE {where}"
    for is_counted, *cells in database.read(f"{query} ORDER BY sequence", values):
        if game := Record.from_row(cells):
            deal = game.deal, game.rules, game.rules_version, game.target, game.cards
            yield Entry(
                game.played, *deal, game.cursor, game.seconds, game.practice, is_counted, game.play
            )


def reset(database: Database, only: Filter, erase: bool) -> bool:
    """Start the statistics of these games again. A game that is on a table is never erased.

    The ladder's games are in no such statistics, and are left alone.
    """
    where, values = only.where()
    where, spared = f"{where} AND NOT step", _on_tables(database)

    def change(file: sqlite3.Connection) -> None:
        in_play = f"id IN {spared} AND result <= {Result.UNFINISHED:d}"
        file.execute(f"UPDATE games SET cleared = 1 WHERE {where} AND NOT ({in_play})", values)
        if erase:
            erased = f"SELECT '{Kind.ERASED}', id, 0, 0 FROM games WHERE {where}"
            file.execute(f"INSERT OR IGNORE INTO facts {erased} AND id NOT IN {spared}", values)
            file.execute(f"DELETE FROM games WHERE id IN {ERASED_GAMES}")

    if is_done := database.change(change):
        database.back_up(times=2 if erase else 1)  # No backup keeps what was erased.
    return is_done


def _on_tables(database: Database) -> str:
    return f"({', '.join(map(str, open_games(database.folder)))})"
