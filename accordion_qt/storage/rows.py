"""A game's tries and decisions, as rows of the tables `lines` and `decisions`."""

import sqlite3
from typing import Any

from accordion_qt.core.cards import RANK_LETTERS, Card, Rank, Suit
from accordion_qt.core.moves import plain_merge, plain_moves, write_moves
from accordion_qt.core.tree import Tree, Try
from accordion_qt.storage import schema
from accordion_qt.storage.record import Decision, Record, now, rank_letter

_RANKS = dict(zip(RANK_LETTERS, Rank, strict=True))


def read_tree(record: Record, rows: list[Any]) -> Tree:
    """Raises `SpoiltRecord`. A damaged row is passed over."""
    game = record.game()
    marks = map(plain_moves, record.bookmarks.split(",")[:-1])
    own = [row for row in sorted(rows, key=lambda row: row[3]) if not row[0]]
    tries = [Try(plain_moves(row[1]), _RANKS.get(row[2])) for row in own]
    return Tree(game, tries, _RANKS.get(record.sweepers), marks)


def write_tree(file: sqlite3.Connection, game_id: int, tree: Tree, written: Tree | None) -> None:
    file.execute("DELETE FROM lines WHERE game = ? AND NOT guest", [game_id])
    for begun, end in enumerate(tree.tries):
        row = (game_id, 0, write_moves(end.moves), rank_letter(end.sweepers), begun)
        file.execute(schema.ADD_LINE, row)


def decision_row(game_id: int, decision: Decision) -> tuple[object, ...]:
    tops, sweepers, move, habit, kept = decision
    packed = bytes(4 * card.rank + card.suit for card in tops)
    return game_id, packed, habit, kept, str(move), rank_letter(sweepers), now()


def read_decision(tops: bytes, sweepers: str, move: str, habit: str, kept: int) -> Decision | None:
    """None for a row that is damaged."""
    try:
        cards = tuple(Card(Rank(code // 4), Suit(code % 4)) for code in tops)
        return Decision(cards, _RANKS[sweepers], plain_merge(move), habit, bool(kept))
    except (KeyError, ValueError, TypeError):
        return None
