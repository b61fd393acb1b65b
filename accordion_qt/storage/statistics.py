"""What the games add up to. docs/history.md says which of them count."""

from collections.abc import Collection
from typing import NamedTuple

from accordion_qt.core.play import Result
from accordion_qt.storage.database import Database
from accordion_qt.storage.history import Filter, counted

_WON = f"result = {Result.WON:d}"
_FASTEST = f"min(CASE WHEN {_WON} AND NOT aided AND seconds > 0 THEN seconds END)"
_LATEST_GAMES = 400


class Ended(NamedTuple):
    """A game, as far as the statistics and the milestones ask."""

    played: int
    rules: str
    cards: str
    piles: int
    is_won: bool
    is_helped: bool
    is_on_its_day: bool
    takebacks: int | None
    spare: int | None


class Statistics(NamedTuple):
    games: int
    wins: int
    helped_wins: int
    first_try: float | None
    """The share of clean wins, among the games in which take-backs were counted."""
    fastest_win: float | None
    """In seconds, and without help."""
    streak: int
    longest_streak: int
    latest: list[Ended]
    """The earliest first."""


def gather(database: Database, only: Filter) -> Statistics:
    where, values = only.where()
    where += f" AND {counted(database)}"
    # The index gives the games in their order, and SQLite adds them up: rows are slow to fetch.
    query = f"""SELECT group_concat({_WON}, ''), count(nullif({_WON} AND aided, 0)),
        avg(CASE WHEN takebacks NOT NULL THEN {_WON} AND NOT takebacks END), {_FASTEST}
        FROM games INDEXED BY by_sequence WHERE {where}"""
    [(results, helped, first_try, fastest)] = database.read(query, values) or [("", 0, None, None)]
    streaks = [len(run) for run in (results or "").split("0")]
    games, latest = len(results or ""), _latest(database, where, values, _LATEST_GAMES)
    return Statistics(
        games, sum(streaks), helped, first_try, fastest, streaks[-1], max(streaks), latest
    )


def whole_deals(
    database: Database, steps: Collection[int], without: int, test: str = _WON, most: int = -1
) -> list[Ended]:
    """The player's own at these steps of the ladder, reset or not, but for the game `without`."""
    where = f"result AND own AND NOT practice AND step IN ({', '.join(map(str, steps))})"
    return _latest(database, f"{where} AND id != ? AND {test}", [without], most)


def fastest_win(database: Database, rules: str, without: int) -> float | None:
    query = f"SELECT {_FASTEST} FROM games INDEXED BY by_sequence WHERE rules = ? AND id != ?"
    rows = database.read(f"{query} AND {counted(database)}", [rules, without])
    return rows[0][0] if rows else None


def targets_played(database: Database, rules: str) -> set[str]:
    query = "SELECT DISTINCT target FROM games INDEXED BY by_sequence WHERE rules = ?"
    return {row[0] for row in database.read(f"{query} AND {counted(database)}", [rules])}


def _latest(database: Database, where: str, values: list[object], most: int) -> list[Ended]:
    query = f"""SELECT played, rules, cards, ifnull(piles, 52), {_WON}, aided, daily = 1, takebacks,
        spare FROM games WHERE {where} ORDER BY sequence DESC LIMIT {most}"""
    return list(map(Ended._make, database.read(query, values)))[::-1]
