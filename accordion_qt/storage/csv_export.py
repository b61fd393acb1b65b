"""The history as a table for a spreadsheet. Its columns are public, and are never translated."""

import csv
import io
import time
from collections.abc import Collection
from pathlib import Path

from accordion_qt.files import write_atomically
from accordion_qt.storage.database import Database
from accordion_qt.storage.history import COUNTS, Filter
from accordion_qt.storage.record import Result

HEADER = (
    *("played", "deal", "rules", "rules_version", "target", "result", "piles", "moves"),
    *("seconds", "aided", "practice", "counted", "cards"),
)


def export_csv(database: Database, only: Filter, on_tables: Collection[int], path: Path) -> int:
    """Returns the number of games. Raises `OSError`, and leaves any older file as it was."""
    where, values = only.where()
    rows = database.read(
        f"""SELECT id, played, deal, rules, rules_version, target, result, piles, cursor, seconds,
        aided, practice, {COUNTS}, cards FROM games WHERE {where} ORDER BY played""",
        values,
    )
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(HEADER)
    for game_id, played, deal, rules, version, target, result, piles, cursor, *rest in rows:
        seconds, aided, practice, counts, cards = rest
        is_in_play = result == Result.UNFINISHED and game_id in on_tables
        writer.writerow(
            (
                time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(played // 1000)),
                # As a number, a spreadsheet would keep 15 of its 20 digits.
                deal and f"#{deal}",
                _as_text(rules),
                # Some locales would read 1.0.0 as a date.
                f"v{version}",
                _as_text(target),
                Result(result).name.lower(),
                piles,
                cursor,
                round(seconds),
                *("yes" if flag else "no" for flag in (aided, practice, counts and not is_in_play)),
                _as_text(cards),
            )
        )
    write_atomically(path, text.getvalue().encode())
    return len(rows)


def _as_text(cell: str) -> str:
    """The product stores only its own notation, but the database may have come from anywhere."""
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell
