"""The moves of a game file: those on the table, the other tries, and the bookmarks."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import chain, repeat

from accordion_qt.core.cards import RANK_LETTERS, Rank
from accordion_qt.core.game import Game
from accordion_qt.core.moves import TURN_UP, Merge, Move
from accordion_qt.core.rules import IllegalMove
from accordion_qt.core.tree import Node, Tree, Try
from accordion_qt.formats import MOST_BYTES
from accordion_qt.formats.card_names import SHORT_RANKS
from accordion_qt.formats.input_faults import Problem, Unreadable, excerpt
from accordion_qt.formats.saved_text import bad_value
from accordion_qt.formats.typed_line import read_card

# A game has at most 51 merges and 51 cards to turn up, so the fault is found within these.
_MOST_MOVES = 104
_ROOM_FOR_TRIES = MOST_BYTES * 9 // 10


def written_tries(tree: Tree) -> dict[str, str]:
    """As JSON, by key."""
    rows = {} if tree.sweepers is None else {"sweepers": json.dumps(_letter(tree.sweepers))}
    if others := _others(tree)[tries_left_out(tree) :]:
        rows["lines"] = _written_routes(others)
        rows["line_sweepers"] = json.dumps([_letter(each.sweepers) for each in others])
        later = tree.tries[tree.tries.index(tree.end) + 1 :]
        rows["lines_before"] = str(max(0, len(others) - len(later)))
    if tree.bookmarks:
        rows["bookmarks"] = _written_routes(tree.bookmarks)
    return rows


def tries_left_out(tree: Tree) -> int:
    """How many of the earliest tries would make the file too large to open again."""
    others = _others(tree)
    room = _ROOM_FOR_TRIES - len(_written_routes(tree.bookmarks))
    while others and (room := room - len(_written_routes(others[-1:]))) > 0:
        others.pop()
    return len(others)


def _others(tree: Tree) -> list[Node]:
    return [end for end in tree.tries if end is not tree.end]


def _written_routes(nodes: Iterable[Node]) -> str:
    rows = (json.dumps(list(map(str, node.moves)), separators=(",", ":")) for node in nodes)
    return "[\n    " + ",\n    ".join(rows) + "\n  ]"


def _letter(rank: Rank | None) -> str | None:
    return None if rank is None else RANK_LETTERS[rank]


def read_tries(game: Game, fields: dict[str, object]) -> Tree:
    """A fault in `lines` is refused. What only marks them is taken as far as it fits."""
    lines = fields.get("lines") or []
    if not isinstance(lines, list):
        raise bad_value("lines", lines)
    sweepers = _rank(fields.get("sweepers"))
    ranks = chain(map(_rank, _list(fields.get("line_sweepers"))), repeat(None))
    tries = [
        Try(read_route(game, "lines", line, n), next(ranks)) for n, line in enumerate(lines, 1)
    ]
    before = fields.get("lines_before")
    place = before if isinstance(before, int) and 0 <= before < len(tries) else len(tries)
    tries.insert(place, Try(game.moves, sweepers))
    marks = [mark for mark in _list(fields.get("bookmarks")) if isinstance(mark, list)]
    bookmarks = []
    for mark in marks:
        with suppress(Unreadable):
            bookmarks.append(read_route(game, "bookmarks", mark))
    return Tree(game, tries, sweepers, bookmarks)


def _list(value: object) -> list[object]:
    return value if isinstance(value, list) else []


def _rank(value: object) -> Rank | None:
    return SHORT_RANKS.get(str(value).strip().lower())


def read_route(deal: Game, key: str, value: object, within: int = 0) -> tuple[Move, ...]:
    """Legal moves from the opening."""
    if isinstance(value, str):
        value = re.findall(r"[^\s,;]+", value)
    if not isinstance(value, list):
        raise bad_value(key, value)
    moves, rules = [], deal.rules
    for number, item in enumerate(value[:_MOST_MOVES], 1):
        text = item if isinstance(item, str) else json.dumps(item)
        if (move := _move(text)) is None:
            raise Unreadable(Problem.NOT_A_MOVE, excerpt(text), number=number, within=within)
        moves.append(move)
    if moves and rules.needs_target and rules.target is None:
        raise Unreadable(Problem.MISSING_KEY, key="target")
    try:
        rules.replay(deal.positions[0], moves)
    except IllegalMove as error:
        fault = Unreadable(Problem.ILLEGAL_MOVE, rules=rules, refusal=error.refusal, within=within)
        raise replace(fault, number=error.number) from None
    return tuple(moves)


@lru_cache(maxsize=1024)  # The tries of one deal repeat a few hundred moves.
def _move(text: str) -> Move | None:
    if text.strip().lower() == str(TURN_UP):
        return TURN_UP
    source, _, target = text.partition(">")
    try:
        return Merge(read_card(source), read_card(target))
    except Unreadable:
        return None
