"""One game as the history keeps it."""

import os
import time
from collections.abc import Iterable, Sequence
from datetime import date
from functools import cache
from typing import Any, NamedTuple

from accordion_qt.core.cards import CARDS_BY_NAME, RANK_LETTERS, Rank, plain_line, write_line
from accordion_qt.core.game import Game
from accordion_qt.core.moves import plain_move, plain_moves, write_moves
from accordion_qt.core.play import Play, Result
from accordion_qt.core.rules import IllegalMove, Rules
from accordion_qt.core.score import Score
from accordion_qt.core.tree import Tree, Try
from accordion_qt.core.variants import VARIANTS

FIRST_DAY = date(1970, 1, 1)

_COUNT = int | None
COLUMNS: dict[str, Any] = {
    **dict.fromkeys(("id", "played", "cursor", "practice"), int),
    **dict.fromkeys(("rules", "rules_version", "target", "deal", "cards"), str),
    **dict.fromkeys(("moves", "sweepers", "bookmarks", "to_beat"), str),
    **dict.fromkeys(("result", "aided", "no_undo", "step", "daily", "own"), int),
    **dict.fromkeys(("piles", "takebacks", "tries", "spare"), _COUNT),
    "seconds": float,
}
"""SQLite has no checksums, so a damaged row can come back with any types in it."""
_RANKS = dict(zip(RANK_LETTERS, Rank, strict=True))


class SpoiltRecord(Exception):
    """The stored text is no legal game."""


class Record(NamedTuple):
    """A row of the table `games`. Cards and moves are in plain notation."""

    id: int
    rules: str
    rules_version: str
    target: str
    deal: str
    cards: str
    practice: bool
    played: int
    """In Unix ms: the last move, or the winning one. Until there is one, when it was dealt."""
    seconds: float = 0.0
    moves: str = ""
    """The try on the table."""
    cursor: int = 0
    sweepers: str = ""
    bookmarks: str = ""
    """The moves to each, followed by a comma."""
    play: Play = Play()

    @classmethod
    def of(cls, game: Game) -> "Record":
        """A new game on that deal. Its id needs no database, and differs in every window."""
        rules, deal = game.rules, "" if game.deal is None else str(game.deal)
        game_id = now() << 20 | int.from_bytes(os.urandom(3)) >> 4
        target, cards = str(rules.target or ""), write_line(game.cards)
        return cls(game_id, rules.name, rules.version, target, deal, cards, game.is_practice, now())

    @classmethod
    def from_row(cls, cells: Sequence[Any]) -> "Record | None":
        """None for a damaged one."""
        row = dict(zip(COLUMNS, cells, strict=True))
        if not all(map(isinstance, cells, COLUMNS.values())) or row["result"] not in list(Result):
            return None
        play = Play(
            result=Result(row["result"]),
            piles=row["piles"],
            is_helped=bool(row["aided"]),
            takebacks=row["takebacks"],
            tries=row["tries"],
            spare=row["spare"],
            no_undo=bool(row["no_undo"]),
            step=row["step"],
            day=day_of(row["deal"]) if row["daily"] else None,
            is_late=row["daily"] == 2,
            is_own=bool(row["own"]),
            to_beat=Score.stored(row["to_beat"]),
        )
        return cls._make([*(row[name] for name in cls._fields[:-1]), play])

    def row(self) -> dict[str, object]:
        play = self.play
        return {
            **self._asdict(),
            **play._asdict(),
            "aided": play.is_helped,
            "daily": 0 if play.day is None else 1 + play.is_late,
            "own": play.is_own,
            "to_beat": str(play.to_beat or ""),
        }

    @property
    def deal_name(self) -> str:
        """What the games on one deal have in common."""
        return f"{self.rules} {self.target} {self.cards}"

    @property
    def is_listed(self) -> bool:
        """A deal that was only looked at is not."""
        return self.play.result is not Result.UNPLAYED or not self.play.is_own

    @property
    def marks(self) -> list[str]:
        return self.bookmarks.split(",")[:-1]

    def with_play(self, **fields: Any) -> "Record":
        return self._replace(play=self.play._replace(**fields))

    def with_marks(self, marks: Iterable[str]) -> "Record":
        return self._replace(bookmarks="".join(f"{mark}," for mark in dict.fromkeys(marks)))

    def showing(self, tree: Tree) -> "Record":
        game, sweepers = tree.game, rank_letter(tree.sweepers)
        record = self._replace(moves=write_moves(game.moves), cursor=game.cursor, sweepers=sweepers)
        return record.with_marks(write_moves(node.moves) for node in tree.bookmarks)

    def joined(self, other: "Record") -> "Record":
        """With all that another copy has earned. The table stays this one's.

        Of two wins the one without help stands, and then the first.
        """
        wins = [each for each in (other, self) if each.play.is_won]
        if win := min(wins, key=lambda each: (each.play.is_helped, each.played), default=None):
            play = win.play.joined(self.play).joined(other.play)
            play = play._replace(to_beat=self.play.to_beat or play.to_beat)
            record = self._replace(play=play, played=win.played, seconds=win.seconds)
        else:
            play = self.play.joined(other.play)
            play = play._replace(result=play.result or other.play.result)
            record = self._replace(play=play, seconds=max(self.seconds, other.seconds))
        return record.with_marks([*(m for m in other.marks if m not in self.marks), *self.marks])

    def variant(self) -> Rules:
        """Raises `SpoiltRecord`."""
        rules = VARIANTS.get(self.rules)
        if rules is None or rules.version != self.rules_version:
            raise SpoiltRecord
        if self.target and self.target not in CARDS_BY_NAME:
            raise SpoiltRecord
        return rules.with_target(CARDS_BY_NAME.get(self.target))

    def tree(self, tries: Iterable[tuple[str, str]] = ()) -> Tree:
        """As it was left, given each try's moves and sweepers. Raises `SpoiltRecord`."""
        try:
            cards, moves = plain_line(self.cards), plain_moves(self.moves)
            if not cards or len(set(cards)) != len(cards):
                raise SpoiltRecord
            deal = int(self.deal) if self.deal else None
            read = cache(plain_move)  # Tries have most of their moves in common.
            return Tree(
                Game(self.variant(), cards, moves, self.cursor, deal),
                (Try(tuple(map(read, str(t).split())), _RANKS.get(rank)) for t, rank in tries),
                _RANKS.get(self.sweepers),
                map(plain_moves, self.marks),
            )
        except (IllegalMove, KeyError, ValueError):
            raise SpoiltRecord from None


def rank_letter(rank: Rank | None) -> str:
    return "" if rank is None else RANK_LETTERS[rank]


def day_of(deal: str) -> date | None:
    """The date that has this deal's number, if any has."""
    try:
        day = date(int(deal[:-4]), int(deal[-4:-2]), int(deal[-2:]))
    except (ValueError, OverflowError):
        return None
    return day if day >= FIRST_DAY else None


def now() -> int:
    return time.time_ns() // 1_000_000
