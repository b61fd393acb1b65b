"""The list of stored games: its order, its filters, and clearing it."""

import sqlite3
from collections.abc import Collection
from enum import Enum
from typing import NamedTuple

from accordion_qt.storage.database import Database
from accordion_qt.storage.facts import Kind
from accordion_qt.storage.record import Result
from accordion_qt.storage.schema import DROP_ERASED

# Whether a game is in the statistics, unless it is still being played. A daily deal that was
# left is still being played: the calendar offers it again.
COUNTS = f"""result != {Result.UNPLAYED:d} AND NOT practice AND NOT step AND NOT cleared
    AND NOT (daily AND result = {Result.UNFINISHED:d})"""


class Order(Enum):
    DATE = ("played",)
    DEAL = ("length(deal)", "deal")
    RULES = ("rules", "target")
    RESULT = ("result", "NOT aided")
    PILES = ("coalesce(piles, 99)",)
    TRIES = ("tries", "takebacks")
    MOVES = ("cursor",)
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
            f"(result != {Result.UNPLAYED:d} OR id = ?)": self.on_table,
            "instr(deal, ?) = 1": self.deal or None,
        }
        wanted = {test: value for test, value in tests.items() if value is not None}
        return " AND ".join(wanted) or "1", list(wanted.values())


def game_ids(database: Database, only: Filter, order: Order, descending: bool) -> list[int]:
    """Games that tie stand with the latest first."""
    where, values = only.where()
    keys = [f"{key} DESC" if descending else key for key in order.value]
    if order is not Order.DATE:
        keys.append("played DESC")
    query = f"SELECT id FROM games INDEXED BY by_date WHERE {where} ORDER BY {', '.join(keys)}"
    return [row[0] for row in database.read(query, values)]


def reset(database: Database, only: Filter, erase: bool, on_tables: Collection[int]) -> bool:
    """Start the statistics of these games again. A game that is on a table is never erased.

    The ladder's games are in no such statistics, and are left alone.
    """
    where, values = only.where()
    where += " AND NOT step"
    spared = ", ".join(map(str, on_tables))
    statements = [
        f"""UPDATE games SET cleared = 1 WHERE {where} AND NOT cleared
        AND NOT (id IN ({spared}) AND result = {Result.UNFINISHED:d})"""
    ]
    if erase:
        statements.append(
            f"""INSERT OR IGNORE INTO facts SELECT '{Kind.ERASED}', id, 0, 0
            FROM games WHERE {where} AND id NOT IN ({spared})"""
        )

    def change(file: sqlite3.Connection) -> None:
        for statement in statements:
            file.execute(statement, values)
        for statement in DROP_ERASED:
            file.execute(statement)

    if is_done := database.change(change):
        database.back_up(is_afresh=erase)
    return is_done
