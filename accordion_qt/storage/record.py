"""One game as the history keeps it."""

import os
import time
from datetime import date
from enum import IntEnum
from typing import NamedTuple

from accordion_qt.core.attempt import Attempt
from accordion_qt.core.attempt import Result as Result
from accordion_qt.core.cards import CARDS_BY_NAME, RANK_LETTERS, Line, Rank, plain_line, write_line
from accordion_qt.core.game import Game
from accordion_qt.core.moves import Merge, plain_moves, write_moves
from accordion_qt.core.rules import IllegalMove, Rules
from accordion_qt.core.tree import Tree
from accordion_qt.core.variants import VARIANTS

FIRST_DAY = date(1970, 1, 1)


class Daily(IntEnum):
    """Whether a game is a date's daily deal, and when it was begun. The numbers are stored."""

    NO = 0
    ON_TIME = 1
    LATE = 2


class SpoiltRecord(Exception):
    """The stored text is no legal game."""


class Record(NamedTuple):
    """A row of the table `games`. Cards and moves are in plain notation, times in Unix ms."""

    id: int
    rules: str
    rules_version: str
    target: str
    deal: str
    practice: bool
    played: int
    """The player's last move, or the winning one. Until there is one, when the game was dealt."""
    result: int
    piles: int | None
    aided: bool
    seconds: float
    cursor: int
    cards: str
    moves: str
    sweepers: str = ""
    """The letter of the rank that the player has marked."""
    step: int = 0
    """Of the ladder, from 1; 0 for any other game."""
    daily: int = Daily.NO
    """The date is in the deal's number."""
    habits: str = ""
    """Format 2's counts of each habit kept, and at stake: `spare 9 10,open 3 5`."""
    reviewed: bool = False

    takebacks: int | None = None
    tries: int | None = None
    bookmarks: str = ""
    """Routes, each followed by a comma."""
    no_undo: bool = False
    to_beat: str = ""
    """A friend's result on this deal."""

    @classmethod
    def of(cls, game: Game) -> "Record":
        rules = game.rules
        return cls(
            id=new_id(),
            rules=rules.name,
            rules_version=rules.version,
            target="" if rules.target is None else str(rules.target),
            deal="" if game.deal is None else str(game.deal),
            practice=game.is_practice,
            played=now(),
            result=Result.UNPLAYED,
            piles=None,
            aided=bool(game.moves),
            seconds=0.0,
            cursor=game.cursor,
            cards=write_line(game.cards),
            moves=write_moves(game.moves),
            takebacks=0,
            tries=0,
        )

    @property
    def attempt(self) -> Attempt:
        kept = {name: getattr(self, name) for name in _OF_THE_ATTEMPT}
        return Attempt(**kept)

    @property
    def is_won(self) -> bool:
        return self.result == Result.WON

    @property
    def day(self) -> date | None:
        """The date whose daily deal this is."""
        return day_of(self.deal) if self.daily else None

    @property
    def is_sound(self) -> bool:
        """SQLite has no checksums, so a damaged row can come back with any types in it."""
        return all(map(isinstance, self, _KINDS)) and Result.UNPLAYED <= self.result <= Result.WON

    def showing(self, tree: Tree, attempt: Attempt, seconds: float) -> "Record":
        return self._replace(
            moves=write_moves(tree.game.moves),
            cursor=tree.game.cursor,
            sweepers=rank_letter(tree.sweepers),
            bookmarks="".join(f"{write_moves(node.moves)}," for node in tree.bookmarks),
            seconds=round(seconds, 1),
            **{name: getattr(attempt, name) for name in _OF_THE_ATTEMPT},
        )

    def played_on(self) -> "Record":
        """Never backwards, even if the clock is put back: the later of two copies is kept."""
        return self if self.is_won else self._replace(played=max(now(), self.played + 1))

    def variant(self) -> Rules:
        """Raises `SpoiltRecord`."""
        rules = VARIANTS.get(self.rules)
        if rules is None or rules.version != self.rules_version:
            raise SpoiltRecord
        if self.target and self.target not in CARDS_BY_NAME:
            raise SpoiltRecord
        return rules.with_target(CARDS_BY_NAME.get(self.target))

    def game(self) -> Game:
        """As it was left. Raises `SpoiltRecord`."""
        try:
            cards, moves = plain_line(self.cards), plain_moves(self.moves)
            if not cards or len(set(cards)) != len(cards):
                raise SpoiltRecord
            deal = int(self.deal) if self.deal else None
            return Game(self.variant(), cards, moves, self.cursor, deal)
        except (IllegalMove, KeyError, ValueError):
            raise SpoiltRecord from None


_OF_THE_ATTEMPT = [name for name in Attempt._fields if name in Record._fields]
_KINDS = [int if kind is bool else kind for kind in Record.__annotations__.values()]


class Decision(NamedTuple):
    """A habit had a say in a move of the player's own, the first from that position."""

    tops: Line
    sweepers: Rank
    move: Merge
    habit: str
    kept: bool


def rank_letter(rank: Rank | None) -> str:
    return "" if rank is None else RANK_LETTERS[rank]


def day_of(deal: str) -> date | None:
    """The date that has this deal's number, if any has."""
    try:
        day = date(int(deal[:-4]), int(deal[-4:-2]), int(deal[-2:]))
    except (ValueError, OverflowError):
        return None
    return day if day >= FIRST_DAY else None


def new_id() -> int:
    """Made without the database, which may be out of reach, and different in every window."""
    return now() << 20 | int.from_bytes(os.urandom(3)) >> 4


def now() -> int:
    return time.time_ns() // 1_000_000
