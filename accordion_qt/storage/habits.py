"""How often each habit of the method was at stake, and kept."""

from contextlib import suppress
from datetime import date, datetime, time, timedelta
from itertools import starmap
from typing import NamedTuple

from accordion_qt.core.attempt import Result
from accordion_qt.storage.database import Database
from accordion_qt.storage.history import COUNTS
from accordion_qt.storage.record import Decision, Record
from accordion_qt.storage.rows import read_decision


class Keeping(NamedTuple):
    kept: int = 0
    at_stake: int = 0

    def plus(self, other: "Keeping") -> "Keeping":
        return Keeping(self.kept + other.kept, self.at_stake + other.at_stake)


Tally = dict[str, Keeping]
"""By the habit's name."""


FIRST_TRY = "first-try"
"""Beside the habits of a week: its clean wins, of the classic games that have ended."""
CLEAN_WINS = f"count(nullif(result = {Result.WON:d} AND takebacks = 0, 0)), count(takebacks)"
_FIRST_TRIES = f"""SELECT {CLEAN_WINS} FROM games INDEXED BY by_date
    WHERE played >= ? AND played < ? AND rules = 'classic' AND {COUNTS}
    AND (result != {Result.UNFINISHED:d} OR takebacks)"""


def read_tally(*texts: str) -> Tally:
    """The sum of some games' `Record.habits`. A damaged entry is passed over."""
    tally: Tally = {}
    for entry in ",".join(texts).split(","):
        with suppress(ValueError):
            name, kept, at_stake = entry.split()
            if 0 <= int(kept) <= int(at_stake) > 0:
                tally[name] = tally.get(name, Keeping()).plus(Keeping(int(kept), int(at_stake)))
    return tally


def of_game(database: Database, record: Record) -> Tally:
    return read_tally(record.habits, *_decided(database, "game = ?", [record.id]))


def by_week(database: Database, latest: date, count: int) -> dict[date, Tally]:
    """For each of the weeks up to the one that starts on `latest`, the earliest first."""
    query = """SELECT group_concat(habits) FROM games
        WHERE played >= ? AND played < ? AND habits != ''"""
    weeks = {}
    for back in reversed(range(count)):
        start = latest - timedelta(weeks=back)
        # The latest week takes in the games that a clock set back has left in the future.
        end = _unix_ms(start + timedelta(weeks=1)) if back else 1 << 62
        rows = database.read(query, [_unix_ms(start), end])
        games = "game IN (SELECT id FROM games WHERE played >= ? AND played < ?)"
        decided = _decided(database, games, [_unix_ms(start), end])
        weeks[start] = read_tally(*(str(text) for (text,) in rows), *decided)
        for clean, counted in database.read(_FIRST_TRIES, [_unix_ms(start), end]):
            weeks[start] |= read_tally(f"{FIRST_TRY} {clean} {counted}")
    return weeks


def _unix_ms(day: date) -> int:
    return int(datetime.combine(day, time()).timestamp() * 1000)


def _decided(database: Database, where: str, values: list[int]) -> list[str]:
    """As format 2 wrote its counts, to be added to those."""
    query = f"SELECT habit, sum(kept), count(*) FROM decisions WHERE {where} GROUP BY habit"
    return [" ".join(map(str, row)) for row in database.read(query, values)]


def lately(database: Database) -> Tally:
    """Of the latest decisions: about five games' worth."""
    recent = "(SELECT habit, kept FROM decisions ORDER BY game DESC LIMIT 500)"
    query = f"SELECT habit, sum(kept), count(*) FROM {recent} GROUP BY habit"
    return read_tally(*(" ".join(map(str, row)) for row in database.read(query)))


def latest_slips(database: Database, before: int) -> list[Decision]:
    """In classic games, the latest first. `before` is in Unix ms."""
    query = """SELECT tops, decisions.sweepers, move, habit, kept
        FROM decisions INDEXED BY by_slip CROSS JOIN games ON id = game
        WHERE NOT kept AND made < ? AND rules = 'classic' ORDER BY made DESC LIMIT 60"""
    return list(filter(None, starmap(read_decision, database.read(query, [before]))))
