"""What another copy of the history holds that this one lacks, and taking it in."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from accordion_qt.storage import schema
from accordion_qt.storage.facts import Fact, Kind
from accordion_qt.storage.pages import Row
from accordion_qt.storage.record import Record, SpoiltRecord

_FORMAT_1_WIDTH = 19
_REPLACE = f"""REPLACE INTO games (touched, cleared, {schema.COLUMNS})
    VALUES (?, ?{", ?" * len(Record._fields)})"""


class Stored(NamedTuple):
    touched: int
    cleared: int
    record: Record

    @property
    def age(self) -> tuple[int, int, int]:
        return self.record.played, self.touched, self.cleared


def lacking(ours: sqlite3.Connection, rows: Iterable[Row], since: int) -> Iterator[Stored | Fact]:
    """`since` is our revision. Format 1 kept no note of erasing, so only that tells of loss."""
    for row in rows:
        if len(row) == len(Fact._fields):
            if (fact := Fact(*row)).is_sound and _lacks_fact(ours, fact):
                yield fact
        elif (theirs := _stored(row)) is not None:
            found = ours.execute("SELECT * FROM games WHERE id = ?", row[:1]).fetchone()
            if found is not None:
                is_wanted = found[: len(row)] != row and _replaces(theirs, _stored(found))
            elif len(row) == _FORMAT_1_WIDTH and theirs.touched <= since:
                is_wanted = False
            else:
                is_wanted = not _is_erased(ours, row[0]) and not _has_twin(ours, theirs.record)
            if is_wanted and _replays(theirs.record):
                yield theirs


def take_in(ours: sqlite3.Connection, rows: Iterable[Row], since: int) -> tuple[int, int]:
    """Within a transaction. Returns how many games, and how many facts, were new or later."""
    games, facts = set(), 0
    for each in lacking(ours, rows, since):
        match each:
            case Stored(touched, cleared, record):
                with suppress(sqlite3.IntegrityError):
                    ours.execute(_REPLACE, (touched, cleared, *record))
                    games.add(str(record.id))
            case Fact(kind, name):
                ours.execute(schema.NOTE, each)
                facts += kind != Kind.REVISION
                if kind == Kind.ERASED:
                    ours.execute("DELETE FROM games WHERE id = ?", [name])
                    games.discard(name)
    if games:  # some may be of format 1
        for statement in schema.ADOPT_DAILY_GAMES:
            ours.execute(statement)
    return len(games), facts


def _stored(row: Row) -> Stored | None:
    with suppress(TypeError, ValueError):
        game_id, touched, cleared, *rest = row
        record = Record(game_id, *rest)
        record = record._replace(seconds=record.seconds + 0.0)  # a page keeps 12.0 as 12
        if record.is_sound and cleared in (0, 1) and 0 < touched < 1 << 53:
            return Stored(touched, cleared, record)
    return None


def _replaces(theirs: Stored, ours: Stored | None) -> bool:
    if ours is None:
        return True
    # Every move touches its game, so a time that has changed alone is damage.
    is_genuine = theirs.touched != ours.touched or theirs.record.played == ours.record.played
    return (theirs.age > ours.age and is_genuine) or not _replays(ours.record)


def _replays(record: Record) -> bool:
    try:
        record.game()
    except SpoiltRecord:
        return False
    return True


def _has_twin(ours: sqlite3.Connection, record: Record) -> bool:
    """Whether it is a game that we have, under a damaged id."""
    query = "SELECT 1 FROM games WHERE played = ? AND rules = ? AND target = ? AND +cards = ?"
    values = (record.played, record.rules, record.target, record.cards)
    return ours.execute(query, values).fetchone() is not None


def _is_erased(ours: sqlite3.Connection, game_id: int) -> bool:
    return _has_facts(ours) and not _lacks_fact(ours, Fact(Kind.ERASED, str(game_id)))


def _lacks_fact(ours: sqlite3.Connection, fact: Fact) -> bool:
    query = "SELECT 1 FROM facts WHERE kind = ? AND name = ? AND weight >= ?"
    values = (fact.kind, fact.name, fact.weight)
    return not _has_facts(ours) or ours.execute(query, values).fetchone() is None


def _has_facts(ours: sqlite3.Connection) -> bool:
    return bool(ours.execute("PRAGMA user_version").fetchone()[0] > 1)
