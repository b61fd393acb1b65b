"""Taking one history into another. It only adds, and a second time adds nothing."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from accordion_qt.storage import schema
from accordion_qt.storage.connections import uri_of
from accordion_qt.storage.facts import ERASED_GAMES, NOTE, Fact, Kind
from accordion_qt.storage.record import COLUMNS, Record, SpoiltRecord
from accordion_qt.storage.writing import LISTED, SELECT, add_try, put_game

Report = Callable[[int, int], object]
"""Is told how many games are done, and of how many. If it raises, nothing is changed."""

_BATCH = 200


class Merged(NamedTuple):
    """How many of the source's listed games were new, had more to them, or neither."""

    added: int
    updated: int
    known: int
    facts: int

    @property
    def is_news(self) -> bool:
        return bool(self.added or self.updated or self.facts)


class _Copy(NamedTuple):
    """A game as one of the two histories holds it."""

    touched: int
    sequence: int
    record: Record
    tries: list[tuple[str, str]]


def merge(
    source: Path,
    file: sqlite3.Connection,
    *,
    is_recovery: bool = False,
    report: Report = lambda done, total: None,
) -> Merged:
    """In one transaction. `source` is sound, at rest and of today's format: see `copies.py`.

    A recovery also takes what an import leaves: resets and erasures.
    """
    file.execute("ATTACH ? AS theirs", [f"{uri_of(source.absolute())}?immutable=1&mode=ro"])
    try:
        with file:
            schema.begin_writing(file)
            merged = _merge_games(file, report, is_recovery)._replace(facts=_merge_facts(file))
            if is_recovery:
                _take_resets(file)
        return merged
    finally:
        file.execute("DETACH theirs")


def _merge_facts(file: sqlite3.Connection) -> int:
    query = """SELECT new.*, old.* FROM theirs.facts AS new LEFT JOIN main.facts AS old
        USING (kind, name) WHERE (new.value, new.weight) IS NOT (old.value, old.weight)"""
    news = []
    for row in file.execute(query).fetchall():
        theirs, ours = Fact(*row[:4]), Fact(*row[4:])
        if theirs.is_sound and theirs.adds_to(ours if ours.is_sound else None):
            weight = max(theirs.weight, ours.weight + 1 if ours.is_sound else 0)
            news.append(theirs._replace(weight=weight))
    file.executemany("REPLACE INTO main.facts VALUES (?, ?, ?, ?)", news)
    return len(news)


def _merge_games(file: sqlite3.Connection, report: Report, is_recovery: bool) -> Merged:
    def ids(query: str) -> list[int]:
        return [game_id for (game_id,) in file.execute(query)]

    def listed(side: str) -> int:
        return len(ids(f"SELECT id FROM {side}.games WHERE {LISTED}"))

    # Where a damaged file differs from its backup about one save, the backup is right.
    same = "SELECT 1 FROM main.games WHERE touched = new.touched AND cards = new.cards"
    later = f"WHERE NOT EXISTS ({same})" if is_recovery else ""
    theirs = ids(f"SELECT id FROM theirs.games AS new {later} ORDER BY id")
    before, updated = listed("main"), 0
    for done in range(0, len(theirs), _BATCH):
        report(done, len(theirs))
        batch = ",".join(map(str, theirs[done : done + _BATCH]))
        # SQLite finds what differs, since Python at work in a thread would hold up the window.
        differing = ids(
            f"""SELECT id FROM ({SELECT} theirs.games WHERE id IN ({batch})
                EXCEPT {SELECT} main.games WHERE id IN ({batch}))
            UNION SELECT game FROM (SELECT game, moves FROM theirs.tries WHERE game IN ({batch})
                EXCEPT SELECT game, moves FROM main.tries WHERE game IN ({batch}))"""
        )
        known = set(ids(f"SELECT id FROM main.games WHERE id IN ({batch})"))
        updated += sum(_join(file, game_id) for game_id in differing if game_id in known)
        _add(file, ",".join(str(game_id) for game_id in differing if game_id not in known))
    report(len(theirs), len(theirs))
    added = listed("main") - before
    return Merged(added, updated, listed("theirs") - added - updated, 0)


def _add(file: sqlite3.Connection, ids: str) -> None:
    names = ", ".join(["habits", "reviewed", "touched", "sequence", *COLUMNS])
    for statement in (
        f"INSERT INTO main.games ({names}) SELECT {names} FROM theirs.games WHERE id IN ({ids})",
        f"REPLACE INTO main.tries SELECT * FROM theirs.tries WHERE game IN ({ids})",
        f"DELETE FROM main.facts WHERE kind = '{Kind.ERASED}' AND name IN ({ids})",
    ):
        file.execute(statement)


def _join(file: sqlite3.Connection, game_id: int) -> bool:
    """Whether a listed game gains by it. The table is the winner's, or else the later one's."""
    ours, theirs = _copy(file, "main", game_id), _copy(file, "theirs", game_id)
    if theirs is None:
        return False
    if ours is None:
        file.execute("DELETE FROM main.games WHERE id = ?", [game_id])
        _add(file, str(game_id))
        return theirs.record.is_listed
    ahead, behind = sorted((ours, theirs), key=_standing, reverse=True)
    record = ahead.record.joined(behind.record)
    if new_tries := sum(add_try(file, game_id, *each) for each in theirs.tries):
        count = file.execute("SELECT count(*) FROM main.tries WHERE game = ?", [game_id]).fetchone()
        record = record._replace(play=record.play.with_tries(*count))
    if not new_tries and record._replace(seconds=ours.record.seconds) == ours.record:
        return False
    put_game(file, record, max(ours.touched, theirs.touched) + 1, ahead.sequence)
    return ours.record.is_listed and theirs.record.is_listed


def _standing(copy: _Copy) -> tuple[int, ...]:
    play = copy.record.play
    if play.is_won:
        return 2, not play.is_helped, -copy.record.played
    return copy.record.is_listed, copy.sequence


def _copy(file: sqlite3.Connection, side: str, game_id: int) -> _Copy | None:
    """None for a game that is damaged."""
    query = f"SELECT touched, sequence, {', '.join(COLUMNS)} FROM {side}.games WHERE id = ?"
    touched, sequence, *cells = file.execute(query, [game_id]).fetchone()
    query = f"SELECT moves, sweepers FROM {side}.tries WHERE game = ? ORDER BY begun"
    tries, record = file.execute(query, [game_id]).fetchall(), Record.from_row(cells)
    if record and isinstance(touched, int) and isinstance(sequence, int):
        with suppress(SpoiltRecord):
            record.tree(tries)
            return _Copy(touched, sequence, record, tries)
    return None


def _take_resets(file: sqlite3.Connection) -> None:
    facts = map(Fact._make, file.execute("SELECT * FROM theirs.facts").fetchall())
    file.executemany(NOTE, [fact for fact in facts if fact.is_sound])
    file.execute(f"DELETE FROM main.games WHERE id IN {ERASED_GAMES}")
    cleared = "SELECT id, played FROM theirs.games WHERE cleared"
    file.execute(f"UPDATE main.games SET cleared = 1 WHERE (id, played) IN ({cleared})")
