"""Every try at a deal, as a tree of positions, and the player's place in it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from accordion_qt.core.cards import Rank
from accordion_qt.core.game import Game
from accordion_qt.core.moves import Merge, Move
from accordion_qt.core.position import Position


class Try(NamedTuple):
    """One way of playing a deal, as a file holds it. `sweepers` were marked at its last move."""

    moves: tuple[Move, ...]
    sweepers: Rank | None = None


@dataclass(eq=False, repr=False)
class Node:
    """A position, and the move that led to it from its parent. A leaf is the end of a try."""

    position: Position
    piles: int
    """Its score. The move that buries a target does not lower it."""
    fewest: int
    """The lowest score here or beyond."""
    parent: "Node | None" = None
    move: Move | None = None
    depth: int = 0
    sweepers: Rank | None = None
    children: dict[Move, "Node"] = field(default_factory=dict)

    @property
    def path(self) -> list["Node"]:
        """From the opening to here, so that `path[n]` is the node after n moves."""
        return list(self.ancestry())[::-1]

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(node.move for node in self.path if node.move)

    def ancestry(self) -> Iterator["Node"]:
        """From here back to the opening."""
        node: Node | None = self
        while node:
            yield node
            node = node.parent


class Tree:
    """It only grows, and holds only legal moves: an illegal one raises `IllegalMove`.

    `game` goes on the table, and is the latest try unless it is among `tries`.
    """

    def __init__(
        self,
        game: Game,
        tries: Iterable[Try] = (),
        sweepers: Rank | None = None,
        bookmarks: Iterable[tuple[Move, ...]] = (),
    ) -> None:
        self.deal = game.following(())
        self.root = Node(self.deal.position, len(game.cards), len(game.cards))
        self.sweepers = sweepers
        """Those that are marked now."""
        self.tries: list[Node] = []
        """The end of each, in the order in which they were begun."""
        self._by_depth: dict[int, list[Node]] = defaultdict(list)
        for each in tries:
            self.add(each)
        last = self.add(Try(game.moves, sweepers))
        self.end = self.latest_through(last)
        """Of the try on the table. Redo leads there."""
        self.node = last.path[game.cursor]
        """The position on the table."""
        self.bookmarks = list(dict.fromkeys(filter(None, map(self.find, bookmarks))))
        self._game: tuple[Node, Node, Game] = self.root, self.root, self.deal

    @property
    def game(self) -> Game:
        """The try on the table."""
        if self._game[:2] != (self.node, self.end):
            self._game = self.node, self.end, self.game_to(self.end).at(self.node.depth)
        return self._game[2]

    @property
    def moves_made(self) -> int:
        """In all tries. A move that is made again in the same place counts once."""
        return sum(map(len, self._by_depth.values()))

    @property
    def best(self) -> Node | None:
        """The first try to come nearest to a win."""
        return min(self.tries, key=lambda end: end.piles, default=None)

    @property
    def fewest_before(self) -> int | None:
        """The fewest piles of any try before the one on the table."""
        earlier = self.tries[: self.tries.index(self.end)] if self.tries else []
        return min((end.piles for end in earlier), default=None)

    @property
    def forks(self) -> list[Node]:
        """The positions from which more than one move has been tried."""
        levels = [[self.root], *self._by_depth.values()]
        return [node for level in levels for node in level if len(node.children) > 1]

    @property
    def tried(self) -> dict[Move, int]:
        """The moves from here to a line that was reached before, and the fewest piles beyond it.

        Moves in another order often lead to the same line, so every try is looked at.
        """
        level = sorted(self._by_depth.get(self.node.depth + 1, ()), key=lambda node: -node.fewest)
        reached = {(node.position.tops, node.position.stock): node.fewest for node in level}
        tried, game = {}, self.game
        for move in game.legal_moves if reached else ():
            after = game.rules.play(game.position, move)
            if piles := reached.get((after.tops, after.stock)):
                tried[move] = piles
        return tried

    def game_to(self, node: Node) -> Game:
        """The moves that lead to a node, all played."""
        return self.deal.replayed(node.moves, tuple(each.position for each in node.path))

    def latest_through(self, node: Node) -> Node:
        """The end of the latest try that passes a node."""
        if not node.children:
            return node
        return next(end for end in reversed(self.tries) if node in end.ancestry())

    def find(self, moves: Iterable[Move]) -> Node | None:
        node: Node | None = self.root
        for move in moves:
            node = node and node.children.get(move)
        return node

    def add(self, attempt: Try) -> Node:
        """Returns its last node. What the tree already holds is not added again."""
        node = self.root
        for move in attempt.moves:
            node = node.children.get(move) or self.grow(node, move, attempt.sweepers)
        return node

    def grow(self, parent: Node, move: Move, sweepers: Rank | None) -> Node:
        """A new move lengthens the try that ends at `parent`, or else begins another."""
        if move in parent.children:
            return parent.children[move]
        rules = self.deal.rules
        position = rules.play(parent.position, move)
        piles = position.piles_left + (isinstance(move, Merge) and move.target == rules.target)
        node = Node(position, piles, piles, parent, move, parent.depth + 1, sweepers)
        if parent.children or parent is self.root:
            self.tries.append(node)
        else:  # Nearly always the latest, and a search for it would slow a game of many tries.
            self.tries[-1 if self.tries[-1] is parent else self.tries.index(parent)] = node
        parent.children[move] = node
        self._by_depth[node.depth].append(node)
        for before in parent.ancestry():
            if before.fewest <= piles:
                break
            before.fewest = piles
        return node
