"""What to do at a dead end, and the signpost that foretells one. Nothing here searches."""

from collections.abc import Callable, Container, Sequence
from enum import Enum
from typing import NamedTuple

from accordion_qt.core.cards import Rank
from accordion_qt.core.game import Game
from accordion_qt.core.moves import Move
from accordion_qt.core.tree import Tree
from accordion_qt.method.choice import Choice, choose_sweepers, sweeper_order

RETURNS = (12, 16, 20)
"""The piles to go back to, in turn. After the last, start again with other sweepers."""

SIGNPOST_PILES = 20


class Signpost(Enum):
    """How a try is going. The value is the most cards that it has stranded."""

    GOOD = 1
    DOUBTFUL = 2
    BAD = SIGNPOST_PILES


def signpost(choice: Choice) -> Signpost:
    return next((each for each in Signpost if len(choice.stranded) <= each.value), Signpost.BAD)


def is_badly_signposted(game: Game, sweepers: Rank | None) -> bool:
    """Every return would keep this position, so the way on is other sweepers."""
    is_there = len(game.position.piles) == SIGNPOST_PILES and bool(game.legal_moves)
    return is_there and signpost(Choice(game.rules, game.position, sweepers)) is Signpost.BAD


class WayBack(NamedTuple):
    """How many moves of the try to keep, and the sweepers to go on with."""

    cursor: int
    sweepers: Rank


def way_back(tree: Tree) -> WayBack | None:
    """From the position on the table. None if the method does not fit, or has nothing left."""
    game = tree.game
    if (usual := choose_sweepers(game.rules, game.positions[0])) is None or not game.cursor:
        return None
    marked = [*(each.sweepers for each in tree.tries), tree.sweepers]
    *used, sweepers = (usual if rank is None else rank for rank in marked)
    if is_badly_signposted(game, sweepers) and (afresh := _afresh(game, (*used, sweepers))):
        return afresh
    return next_way_back(game, sweepers, used, lambda cursor: tree.at(cursor).tried)


def next_way_back(
    game: Game, sweepers: Rank, used: Sequence[Rank], tried_at: Callable[[int], Container[Move]]
) -> WayBack | None:
    """`used` has each try's sweepers."""
    tries = max(1, used.count(sweepers))
    afresh = _afresh(game, (*used, sweepers))
    if tries > len(RETURNS) and afresh:
        return afresh
    latest = len(game.cards) - RETURNS[min(tries, len(RETURNS)) - 1]
    for cursor in range(max(0, min(latest, game.cursor - 1)), -1, -1):
        choice, tried = Choice(game.rules, game.positions[cursor], sweepers), tried_at(cursor)
        if any(move not in tried and not choice.is_working(move.target) for move in choice.merges):
            return WayBack(cursor, sweepers)
    return afresh


def _afresh(game: Game, used: Sequence[Rank]) -> WayBack | None:
    order = sweeper_order(game.rules, game.positions[0])
    return next((WayBack(0, rank) for rank in order if rank not in used), None)
