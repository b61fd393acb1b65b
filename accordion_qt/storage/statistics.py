"""What the games of one variant add up to. docs/history.md says which of them count."""

from collections import Counter
from collections.abc import Collection
from itertools import pairwise
from typing import NamedTuple

from accordion_qt.storage.database import Database
from accordion_qt.storage.habits import CLEAN_WINS, Keeping
from accordion_qt.storage.history import COUNTS, Filter
from accordion_qt.storage.record import Result

MOST_STRETCHES = 30
RECENT_GAMES = 30


class Ending(NamedTuple):
    piles: int
    is_won: bool
    is_aided: bool


class Stretch(NamedTuple):
    """Games played one after another, which make one point of the trend."""

    played: int
    """When the last of them was, in Unix ms."""
    games: int
    wins: int
    mean_piles: float


class Statistics(NamedTuple):
    games: int
    wins: int
    aided_wins: int
    streak: int
    longest_streak: int
    mean_piles: float
    fastest_win: float | None
    """In seconds, and unaided."""
    histogram: dict[int, int]
    """How many games ended with each number of piles."""
    recent: list[Ending]
    trend: list[Stretch]
    first_try: Keeping
    """The clean wins, of the games in which take-backs were counted."""


def gather(database: Database, only: Filter, on_tables: Collection[int] = ()) -> Statistics:
    """A game that is unfinished and on a table is not counted yet."""
    where, values = only.where()
    games = f"""FROM games INDEXED BY by_date WHERE {where} AND {COUNTS} AND NOT
        (result = {Result.UNFINISHED:d} AND id IN ({", ".join(map(str, on_tables))}))"""
    # Rows are slow to fetch, so a game is one number: its time, above a byte of flags and piles.
    flags = f"(result = {Result.WON:d}) * 128 + (aided != 0) * 64"
    packed = f"CAST(played * 256 + {flags} + ifnull(piles, 52) AS INTEGER)"
    timed_win = f"CASE WHEN result = {Result.WON:d} AND NOT aided AND seconds > 0 THEN seconds END"
    figures = f"group_concat({packed}, ' '), min({timed_win}), {CLEAN_WINS}"
    rows = database.read(f"SELECT {figures} {games}", values)
    joined, fastest, *first_try = rows[0] if rows else (None, None, 0, 0)
    numbers = sorted(map(int, (joined or "").split()))
    endings = bytes([number & 0xFF for number in numbers])
    piles = endings.translate(bytes(byte & 63 for byte in range(256)))
    won = endings.translate(bytes(byte >> 7 for byte in range(256)))
    streaks = won.split(b"\0")
    points = min(len(endings), MOST_STRETCHES)
    edges = [len(endings) * point // (points or 1) for point in range(points + 1)]
    return Statistics(
        games=len(endings),
        wins=won.count(1),
        aided_wins=endings.translate(bytes(byte >> 6 for byte in range(256))).count(3),
        streak=len(streaks[-1]),
        longest_streak=max(map(len, streaks)),
        mean_piles=sum(piles) / (len(piles) or 1),
        fastest_win=fastest,
        histogram=dict(Counter(piles)),
        recent=[Ending(byte & 63, byte > 127, bool(byte & 64)) for byte in endings[-RECENT_GAMES:]],
        trend=[
            Stretch(numbers[b - 1] >> 8, b - a, won.count(1, a, b), sum(piles[a:b]) / (b - a))
            for a, b in pairwise(edges)
        ],
        first_try=Keeping(*first_try),
    )


class Ended(NamedTuple):
    rules: str
    is_won: bool
    aided: bool
    cards: str
    step: int
    daily: int


def wins(database: Database, steps: Collection[int], without: int) -> list[Ended]:
    return _ended(database, steps, without, f"result = {Result.WON:d}")


def latest(
    database: Database, steps: Collection[int], without: int, rules: str, count: int
) -> list[Ended]:
    clauses = f"result != {Result.UNPLAYED:d} AND rules = ? ORDER BY played DESC LIMIT ?"
    return _ended(database, steps, without, clauses, rules, count)


def _ended(
    database: Database, steps: Collection[int], without: int, clauses: str, *values: object
) -> list[Ended]:
    """At these steps of the ladder, less practice and the game `without`."""
    query = f"""SELECT rules, result = {Result.WON:d}, aided, cards, step, daily FROM games
        WHERE NOT practice AND step IN ({", ".join(map(str, steps))}) AND id != ? AND {clauses}"""
    return list(map(Ended._make, database.read(query, [without, *values])))


def targets_played(database: Database, rules: str) -> set[str]:
    query = f"SELECT DISTINCT target FROM games INDEXED BY by_date WHERE rules = ? AND {COUNTS}"
    return {row[0] for row in database.read(query, [rules])}
