"""How often each habit of the method was at stake, and kept."""

from contextlib import suppress
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from accordion_qt.storage.database import Database
from accordion_qt.storage.record import Record


class Keeping(NamedTuple):
    kept: int = 0
    at_stake: int = 0

    def plus(self, other: "Keeping") -> "Keeping":
        return Keeping(self.kept + other.kept, self.at_stake + other.at_stake)


Tally = dict[str, Keeping]
"""By the habit's name."""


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
