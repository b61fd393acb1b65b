"""The history as a table for a spreadsheet. Its columns are public, and are never translated."""

import csv
import io
import time
from collections.abc import Iterable
from typing import NamedTuple

from accordion_qt.core.play import Play

_HEADER = (
    *("played", "deal", "rules", "rules_version", "target", "result", "piles", "moves", "seconds"),
    *("aided", "practice", "counted", "cards", "ladder_step", "daily", "late"),
    *("takebacks", "tries", "spare"),
)


class Entry(NamedTuple):
    played: int
    """In Unix ms."""
    deal: str
    rules: str
    rules_version: str
    target: str
    cards: str
    moves: int
    seconds: float
    is_practice: bool
    is_counted: bool
    play: Play


def write_history(entries: Iterable[Entry]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([_HEADER, *map(_cells, entries)])
    return text.getvalue().encode()


def _cells(entry: Entry) -> tuple[object, ...]:
    play = entry.play
    return (
        time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(entry.played // 1000)),
        # As a number, a spreadsheet would keep 15 of its 20 digits.
        entry.deal and f"#{entry.deal}",
        _as_text(entry.rules),
        # Some locales would read 1.0.0 as a date.
        f"v{entry.rules_version}",
        _as_text(entry.target),
        play.result.name.lower(),
        play.piles,
        entry.moves,
        round(entry.seconds),
        *map(_yes_or_no, (play.is_helped, entry.is_practice, entry.is_counted)),
        _as_text(entry.cards),
        play.step or None,
        play.day,
        _yes_or_no(play.is_late),
        play.takebacks,
        play.tries,
        play.spare,
    )


def _yes_or_no(flag: bool) -> str:
    return "yes" if flag else "no"


def _as_text(cell: str) -> str:
    """The product stores only its own notation, but the database may have come from anywhere."""
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell
