"""The games that go into an export."""

from collections.abc import Collection, Iterator
from pathlib import Path

from accordion_qt.files import write_atomically
from accordion_qt.formats.history_csv import Entry, write_history
from accordion_qt.storage.database import Database
from accordion_qt.storage.history import COUNTS, Filter
from accordion_qt.storage.record import Daily, Record, Result
from accordion_qt.storage.schema import COLUMNS


def export_csv(database: Database, only: Filter, on_tables: Collection[int], path: Path) -> int:
    """Returns the number of games. Raises `OSError`, and leaves any older file as it was."""
    games = list(entries(database, only, on_tables))
    write_atomically(path, write_history(games))
    return len(games)


def entries(database: Database, only: Filter, on_tables: Collection[int]) -> Iterator[Entry]:
    where, values = only.where()
    query = f"SELECT {COUNTS}, {COLUMNS} FROM games WHERE {where} ORDER BY played"
    for counts, *fields in database.read(query, values):
        if (record := Record(*fields)).is_sound:
            is_in_play = record.result == Result.UNFINISHED and record.id in on_tables
            yield _entry(record, counts and not is_in_play)


def _entry(record: Record, is_counted: bool) -> Entry:
    return Entry(
        played=record.played,
        deal=record.deal,
        rules=record.rules,
        rules_version=record.rules_version,
        target=record.target,
        result=Result(record.result).name.lower(),
        piles=record.piles,
        moves=record.cursor,
        seconds=record.seconds,
        aided=record.aided,
        practice=record.practice,
        counted=is_counted,
        cards=record.cards,
        ladder_step=record.step or None,
        daily=record.day,
        late=record.daily == Daily.LATE,
        takebacks=record.takebacks,
        tries=record.tries,
    )
