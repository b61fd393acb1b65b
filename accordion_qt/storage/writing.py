"""How a game is written. A save adds to what is stored, and never undoes it."""

import sqlite3
from collections.abc import Collection, Sequence
from typing import NamedTuple

from accordion_qt.storage.facts import NOTE, Fact
from accordion_qt.storage.record import COLUMNS, Record, now

SELECT = f"SELECT {', '.join(COLUMNS)} FROM"
LISTED = "(result OR NOT own)"
"""The history hides the deals that were only looked at, and an import does not count them."""

# A game that is played on after a reset counts again.
_PUT = f"""INSERT INTO games (habits, reviewed, touched, sequence, {", ".join(COLUMNS)})
    VALUES ('', 0, :touched, :sequence, {", ".join(f":{name}" for name in COLUMNS)})
    ON CONFLICT (id) DO UPDATE SET
        touched = :touched,
        sequence = CASE played WHEN :played THEN sequence ELSE :sequence END,
        cleared = cleared AND played = :played,
        {", ".join(f"{name} = :{name}" for name in COLUMNS if name != "id")}"""
_LATEST = """SELECT ifnull(max(touched), 0) FROM games
    UNION SELECT ifnull(max(sequence), 0) FROM games"""


class Save(NamedTuple):
    """What is new since the last one."""

    record: Record | None = None
    tries: Sequence[tuple[str, str]] = ()
    """The moves and the sweepers of those that may be new, besides the one on the table."""
    unmarked: Collection[str] = ()
    """The bookmarks that the player has removed."""
    facts: Sequence[Fact] = ()

    def write(self, file: sqlite3.Connection) -> Record | None:
        """Returns the game as it is now stored."""
        file.executemany(NOTE, self.facts)
        if (record := self.record) is None:
            return None
        row = file.execute(f"{SELECT} games WHERE id = ?", [record.id]).fetchone()
        if stored := row and Record.from_row(row):
            record = record.joined(stored)
            record = record.with_marks(mark for mark in record.marks if mark not in self.unmarked)
        # Like a time, but it never runs backwards, so a wrong clock reorders nothing.
        stamps = [stamp + 1 for (stamp,) in file.execute(_LATEST) if isinstance(stamp, int)]
        stamp = max([now(), *stamps])
        put_game(file, record, stamp, stamp)
        for moves, sweepers in [*self.tries, (record.moves, record.sweepers)]:
            if moves:
                add_try(file, record.id, moves, sweepers)
        return record


def put_game(file: sqlite3.Connection, record: Record, touched: int, sequence: int) -> None:
    """The game left last is the one `touched` last. `sequence` orders them by their last moves."""
    file.execute(_PUT, record.row() | {"touched": touched, "sequence": sequence})


def add_try(file: sqlite3.Connection, game_id: int, moves: str, sweepers: str) -> bool:
    """False if it is the start of a stored one. A stored one that it begins with is lengthened."""
    # In the order of their texts, a try stands just before those that begin with it.
    near = "SELECT moves FROM tries WHERE game = ? AND moves {} ? ORDER BY moves {} LIMIT 1"
    after = file.execute(near.format(">=", "ASC"), [game_id, moves]).fetchone()
    if after and str(after[0]).startswith(moves):
        return False
    before = file.execute(near.format("<", "DESC"), [game_id, moves]).fetchone()
    if before and moves.startswith(str(before[0])):
        statement = "UPDATE tries SET moves = ?, sweepers = ? WHERE game = ? AND moves = ?"
        file.execute(statement, [moves, sweepers, game_id, *before])
    else:
        statement = "INSERT INTO tries SELECT ?, ?, ?, ifnull(max(begun) + 1, 0) FROM tries"
        file.execute(f"{statement} WHERE game = ?", [game_id, moves, sweepers, game_id])
    return True
