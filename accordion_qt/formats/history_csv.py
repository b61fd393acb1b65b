"""The history as a table for a spreadsheet. Its columns are public, and are never translated."""

import csv
import io
import time
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple


class Entry(NamedTuple):
    """A game. The fields are the columns."""

    played: int
    """In Unix ms."""
    deal: str
    rules: str
    rules_version: str
    target: str
    result: str
    piles: int | None
    moves: int
    seconds: float
    aided: bool
    practice: bool
    counted: bool
    cards: str
    ladder_step: int | None
    daily: date | None
    late: bool
    takebacks: int | None
    tries: int | None


def write_history(entries: Iterable[Entry]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([Entry._fields, *map(_cells, entries)])
    return text.getvalue().encode()


def _cells(entry: Entry) -> tuple[object, ...]:
    return (
        time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(entry.played // 1000)),
        # As a number, a spreadsheet would keep 15 of its 20 digits.
        entry.deal and f"#{entry.deal}",
        _as_text(entry.rules),
        # Some locales would read 1.0.0 as a date.
        f"v{entry.rules_version}",
        _as_text(entry.target),
        entry.result,
        entry.piles,
        entry.moves,
        round(entry.seconds),
        *map(_yes_or_no, (entry.aided, entry.practice, entry.counted)),
        _as_text(entry.cards),
        entry.ladder_step,
        entry.daily,
        _yes_or_no(entry.late),
        entry.takebacks,
        entry.tries,
    )


def _yes_or_no(flag: bool) -> str:
    return "yes" if flag else "no"


def _as_text(cell: str) -> str:
    """The product stores only its own notation, but the database may have come from anywhere."""
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell
