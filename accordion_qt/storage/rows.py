"""A game's tries and decisions, as rows of the tables `lines` and `decisions`."""

import sqlite3
from typing import Any

from accordion_qt.core.cards import RANK_LETTERS, Card, Rank, Suit
from accordion_qt.core.moves import plain_merge
from accordion_qt.core.tree import Tree, Try
from accordion_qt.storage import schema
from accordion_qt.storage.record import Decision, Record, now, rank_letter

_RANKS = dict(zip(RANK_LETTERS, Rank, strict=True))


def read_tree(record: Record, rows: list[Any]) -> Tree:
    """Raises `SpoiltRecord`. A damaged row is passed over."""
    own: list[Try] = []
    guests: list[Try] = []
    for is_guest, route, sweepers, begun in rows:
        if isinstance(route, str) and isinstance(begun, int):
            (guests if is_guest else own).append(Try(route, _RANKS.get(sweepers), begun))
    bookmarks = record.bookmarks.split(",")[:-1]
    return Tree.of(record.game(), own, _RANKS.get(record.sweepers), bookmarks, guests)


def write_tree(file: sqlite3.Connection, game_id: int, tree: Tree, written: Tree | None) -> None:
    """Only what is new. A row goes only when another begins with it, so no try is ever lost."""
    before = (written.tries, written.guests) if written else ((), ())
    for is_guest, (old, new) in enumerate(zip(before, (tree.tries, tree.guests), strict=True)):
        if old is not new:
            for route, sweepers, begun in set(new).difference(old):
                shorter = (each.route for each in old if route.startswith(each.route))
                file.executemany(schema.DROP_LINE, [(game_id, is_guest, each) for each in shorter])
                row = (game_id, is_guest, route, rank_letter(sweepers), begun)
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
