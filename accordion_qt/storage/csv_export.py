"""The history as a table for a spreadsheet. Its columns are public, and are never translated."""

import csv
import io
import time
from collections.abc import Collection
from pathlib import Path

from accordion_qt.files import write_atomically
from accordion_qt.storage.database import Database
from accordion_qt.storage.history import COUNTS, Filter
from accordion_qt.storage.record import Record, Result
from accordion_qt.storage.schema import COLUMNS

HEADER = (
    *("played", "deal", "rules", "rules_version", "target", "result", "piles", "moves"),
    *("seconds", "aided", "practice", "counted", "cards"),
)


def export_csv(database: Database, only: Filter, on_tables: Collection[int], path: Path) -> int:
    """Returns the number of games. Raises `OSError`, and leaves any older file as it was."""
    where, values = only.where()
    query = f"SELECT {COUNTS}, {COLUMNS} FROM games WHERE {where} ORDER BY played"
    rows = []
    for counts, *fields in database.read(query, values):
        if (record := Record(*fields)).is_sound:
            is_in_play = record.result == Result.UNFINISHED and record.id in on_tables
            rows.append(_row(record, counts and not is_in_play))
    text = io.StringIO()
    csv.writer(text).writerows([HEADER, *rows])
    write_atomically(path, text.getvalue().encode())
    return len(rows)


def _row(record: Record, is_counted: bool) -> tuple[object, ...]:
    return (
        time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(record.played // 1000)),
        # As a number, a spreadsheet would keep 15 of its 20 digits.
        record.deal and f"#{record.deal}",
        _as_text(record.rules),
        # Some locales would read 1.0.0 as a date.
        f"v{record.rules_version}",
        _as_text(record.target),
        Result(record.result).name.lower(),
        record.piles,
        record.cursor,
        round(record.seconds),
        *("yes" if flag else "no" for flag in (record.aided, record.practice, is_counted)),
        _as_text(record.cards),
    )


def _as_text(cell: str) -> str:
    """The product stores only its own notation, but the database may have come from anywhere."""
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell
