"""Taking one history into another: to restore, to recover, and to import from another computer.

The result is the same in either order, and a second time adds nothing.
"""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from accordion_qt.storage import schema
from accordion_qt.storage.connections import uri_of
from accordion_qt.storage.facts import Fact, Kind
from accordion_qt.storage.joining import Held, joined
from accordion_qt.storage.record import Record, SpoiltRecord
from accordion_qt.storage.rows import read_tree, write_tree

Report = Callable[[int, int], object]
"""Is told how many games are done, and of how many. If it raises, nothing is changed."""

_BATCH = 200
_COLUMNS = f"touched, cleared, {schema.COLUMNS}"


class Merged(NamedTuple):
    """How many of the source's games were new, had more to them, or neither; and of its facts."""

    added: int
    updated: int
    known: int
    facts: int

    @property
    def is_news(self) -> bool:
        return bool(self.added or self.updated or self.facts)


def merge(
    source: Path,
    into: sqlite3.Connection,
    *,
    is_own: bool = False,
    is_trial: bool = False,
    report: Report = lambda done, total: None,
) -> Merged:
    """In one transaction. `source` is sound, at rest and of today's format: see `copies.py`.

    An own source is a copy of this very history: what it erased is erased, and its earlier state
    of a game is passed over. A trial only counts.
    """
    into.execute("ATTACH ? AS theirs", [f"{uri_of(source.absolute())}?immutable=1&mode=ro"])
    try:
        with into:
            into.execute("BEGIN") if is_trial else schema.begin_writing(into)
            return _Merge(into, is_own, is_trial).run(report)
    finally:
        into.execute("DETACH theirs")


class _Merge:
    def __init__(self, file: sqlite3.Connection, is_own: bool, is_trial: bool) -> None:
        self._file, self._is_own, self._is_trial = file, is_own, is_trial

    def run(self, report: Report) -> Merged:
        facts = self._facts()
        ids = self._ids("SELECT id FROM theirs.games ORDER BY id")
        added = updated = 0
        for done in range(0, len(ids), _BATCH):
            report(done, len(ids))
            batch = ",".join(map(str, ids[done : done + _BATCH]))
            updated += sum(map(self._join, self._differing(batch)))
            added += self._add(batch)
        report(len(ids), len(ids))
        return Merged(added, updated, len(ids) - added - updated, facts)

    def _facts(self) -> int:
        """Erasing and counting commits concern one history alone, so an import leaves them out."""
        query = """SELECT new.*, old.* FROM theirs.facts AS new LEFT JOIN main.facts AS old
            USING (kind, name) WHERE (new.value, new.weight) IS NOT (old.value, old.weight)"""
        news = []
        for row in self._file.execute(query).fetchall():
            new, old = Fact(*row[:4]), Fact(*row[4:])
            if not new.is_sound or (new.kind in (Kind.ERASED, Kind.REVISION) and not self._is_own):
                continue
            if not old.is_sound or (self._is_own and new.weight > old.weight):
                news.append(new)
            elif not self._is_own and old.joined(new) != old:
                news.append(old.joined(new))
        if not self._is_trial:
            self._file.executemany("REPLACE INTO main.facts VALUES (?, ?, ?, ?)", news)
            if any(fact.kind == Kind.ERASED for fact in news):
                for statement in schema.DROP_ERASED:
                    self._file.execute(statement)
        return len(news)

    def _differing(self, batch: str) -> list[int]:
        """SQLite finds them, since Python at work in a thread would hold up the window."""
        found = (
            f"""SELECT {key} FROM (SELECT * FROM theirs.{table} WHERE {key} IN ({batch})
            EXCEPT SELECT * FROM main.{table} WHERE {key} IN ({batch}))"""
            for table, key in schema.OF_A_GAME.items()
            if table != "decisions"  # They come only with a move.
        )
        return self._ids(f"SELECT id FROM main.games WHERE id IN ({' UNION '.join(found)})")

    def _add(self, batch: str) -> int:
        new = self._ids(
            f"""SELECT id FROM theirs.games AS new WHERE id IN ({batch})
            AND NOT EXISTS (SELECT 1 FROM main.games WHERE id = new.id) AND NOT EXISTS (
                SELECT 1 FROM main.facts WHERE kind = '{Kind.ERASED}' AND name = new.id || ''
            )"""
        )
        if not self._is_trial:
            for table, key in schema.OF_A_GAME.items():
                rows = f"SELECT * FROM theirs.{table} WHERE {key} IN ({','.join(map(str, new))})"
                self._file.execute(f"REPLACE INTO main.{table} {rows}")
        return len(new)

    def _join(self, game_id: int) -> bool:
        """Whether our game gains more than the time at which it was last looked at."""
        ours, theirs = self._held("main", game_id), self._held("theirs", game_id)
        if theirs is None or (ours and self._is_own and ours.touched > theirs.touched):
            return False
        both = theirs if ours is None else joined(ours, theirs)
        if not self._is_trial:
            self._write(both)
        return ours is None or both.play != ours.play

    def _held(self, side: str, game_id: int) -> Held | None:
        """None for a game that is damaged."""

        def select(columns: str, table: str) -> list[Any]:
            query = f"SELECT {columns} FROM {side}.{table} WHERE {schema.OF_A_GAME[table]} = ?"
            return self._file.execute(query, [game_id]).fetchall()

        [(touched, cleared, *fields)] = select(_COLUMNS, "games")
        if (record := Record(*fields)).is_sound and isinstance(touched, int):
            with suppress(SpoiltRecord):
                tree = read_tree(record, select("guest, moves, sweepers, begun", "lines"))
                return Held(touched, bool(cleared), record, tree)
        return None

    def _write(self, game: Held) -> None:
        file, game_id = self._file, game.record.id
        row = (game.touched, game.cleared, *game.record)
        marks = ", ".join("?" * len(row))
        file.execute(
            f"REPLACE INTO games (touched, cleared, {schema.COLUMNS}) VALUES ({marks})", row
        )
        file.execute("DELETE FROM main.lines WHERE game = ?", [game_id])
        write_tree(file, game_id, game.tree, None)
        # Of two decisions in one position, the first stands.
        file.execute(
            """INSERT INTO main.decisions SELECT * FROM theirs.decisions WHERE game = ?
            ON CONFLICT (game, tops, habit) DO UPDATE SET (made, move, kept, sweepers) =
                (excluded.made, excluded.move, excluded.kept, excluded.sweepers)
            WHERE (excluded.made, excluded.move, excluded.sweepers) < (made, move, sweepers)""",
            [game_id],
        )

    def _ids(self, query: str) -> list[int]:
        return [game_id for (game_id,) in self._file.execute(query)]
