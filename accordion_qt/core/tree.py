"""Every try at a deal, and the player's place among them.

The tree is kept as its leaves, each a *route*: the moves from the opening, in plain notation. So a
branch is a common start of some texts, and only the try on the table is ever replayed.
"""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise, takewhile
from typing import NamedTuple

from accordion_qt.core.cards import Line, Rank
from accordion_qt.core.game import Game
from accordion_qt.core.moves import Merge, Move, plain_moves, write_moves
from accordion_qt.core.rules import IllegalMove


class Try(NamedTuple):
    """One way of playing a deal, as far as it was taken."""

    route: str
    sweepers: Rank | None = None
    """Those that were marked at its last move."""
    begun: int = 0
    """The later a try was begun, the higher."""


@dataclass(frozen=True)
class Tree:
    """Make one with `of`. No try is then the start of another, and `game` runs along one."""

    game: Game
    tries: tuple[Try, ...] = ()
    """The earliest first. There is none until a move is made."""
    sweepers: Rank | None = None
    """Those that are marked now."""
    bookmarks: tuple[str, ...] = ()
    """Routes."""
    guests: tuple[Try, ...] = ()
    """Someone else's tries, to look at. They never come onto the table."""
    to_beat: str = ""
    """A friend's score, on its way from a shared line to the game's record."""

    @classmethod
    def of(
        cls,
        game: Game,
        tries: Iterable[Try] = (),
        sweepers: Rank | None = None,
        bookmarks: Iterable[str] = (),
        guests: Iterable[Try] = (),
    ) -> "Tree":
        route, tries = write_moves(game.moves), list(tries)
        if not any(each.route.startswith(route) for each in tries):
            tries.append(Try(route, sweepers, _next_begun(tries)))
        tree = cls(game, _leaves(tries), sweepers, guests=_leaves(guests))
        marks = tuple(mark for mark in dict.fromkeys(bookmarks) if tree.has(mark))
        if tree.tries and tree.current is None:  # The game stops short of its try's end.
            return replace(tree._along(route, game.cursor) or tree.grown(game), bookmarks=marks)
        return replace(tree, bookmarks=marks)

    @cached_property
    def place(self) -> str:
        """The route to the position on the table."""
        return write_moves(self.game.played)

    @cached_property
    def current(self) -> Try | None:
        """The try on the table."""
        route = write_moves(self.game.moves)
        return next((each for each in self.tries if each.route == route), None)

    @property
    def best(self) -> Try | None:
        """The first to come nearest to a win."""
        return min(self.tries, key=self.piles, default=None)

    def piles(self, each: Try) -> int:
        """Where a try ended. The move that buries a target does not lower it."""
        target = self.game.rules.target
        buries_target = target is not None and each.route.endswith(f">{target}")
        return len(self.game.cards) - each.route.count(">") + buries_target

    @cached_property
    def fewest_before(self) -> int | None:
        """The fewest piles of any try before the one on the table."""
        return min(map(self.piles, self._earlier), default=None)

    @cached_property
    def _earlier(self) -> tuple[Try, ...]:
        return self.tries[: self.tries.index(self.current)] if self.current else ()

    def has(self, route: str) -> bool:
        return not route or any(each.route.startswith(route) for each in self.tries)

    def through(self, route: str) -> list[Try]:
        return [each for each in self.tries if each.route.startswith(route)]

    def passed_by(self) -> tuple[frozenset[Move], ...]:
        """Before each move played, the other moves there that earlier tries had made."""
        return tuple(
            frozenset(replace(self, game=self.game.at(cursor), tries=self._earlier).tried) - {move}
            for cursor, move in enumerate(self.game.played)
        )

    @cached_property
    def tried(self) -> dict[Move, int]:
        """The moves from here to a line that was reached before, and the fewest piles beyond it.

        Moves in another order often lead to the same line, so every try is looked at.
        """
        game, start = self.game, len(self.place) + bool(self.place)
        covered = [f">{move.target}" for move in game.played[::-1] if isinstance(move, Merge)]
        fewest: dict[str, int] = {}
        for each in self.tries:
            if len(each.route) > start:
                head = each.route[:start] + each.route[start:].partition(" ")[0]
                if head in fewest or all(card in head for card in covered):
                    fewest[head] = min(self.piles(each), fewest.get(head, len(game.cards)))
        reached: dict[tuple[Line, Line], int] = {}
        for head in sorted(fewest, key=fewest.__getitem__):
            with suppress(IllegalMove, KeyError):
                there = game.rules.replay(game.positions[0], plain_moves(head))
                reached.setdefault((there.tops, there.stock), fewest[head])
        moves = game.legal_moves if reached else ()
        onward = {move: game.rules.play(game.position, move) for move in moves}
        found = {move: reached.get((after.tops, after.stock)) for move, after in onward.items()}
        return {move: piles for move, piles in found.items() if piles}

    def game_of(self, each: Try) -> Game | None:
        """At the try's end. None for one that was damaged in storage."""
        try:
            return self.game.following(plain_moves(each.route))
        except (IllegalMove, KeyError):
            return None

    def at(self, cursor: int) -> "Tree":
        """After so many moves of the try on the table."""
        return replace(self, game=self.game.at(cursor))

    def after(self, move: Move) -> "Tree":
        """A move that was made here before costs none of those that followed it."""
        game = self.game
        if game.moves[game.cursor :][:1] == (move,):
            return self.at(game.cursor + 1)
        route = write_moves((*game.played, move))
        return self._along(route, game.cursor + 1) or self.grown(game.after(move))

    def visiting(self, route: str) -> "Tree":
        """At the end of a route, with its try's sweepers. The try on the table is preferred."""
        cursor = len(route.split())
        if write_moves(self.game.moves).startswith(route):
            there: Tree | None = self.at(cursor)
        else:
            there = self._along(route, cursor)
        if there is None or there.current is None:
            return self
        return replace(there, sweepers=there.current.sweepers)

    def grown(self, game: Game) -> "Tree":
        """With moves that are in no try yet. They lengthen a try that ends on their way."""
        route = write_moves(game.moves)
        shorter = next((each for each in self.tries if route.startswith(each.route)), None)
        if shorter is None:
            tries = (*self.tries, Try(route, self.sweepers, _next_begun(self.tries)))
        else:
            longer = Try(route, self.sweepers, shorter.begun)
            tries = tuple(longer if each is shorter else each for each in self.tries)
        return replace(self, game=game, tries=tries)

    def showing(self, game: Game) -> "Tree":
        """With these moves on the table, whether or not they have been tried."""
        if not game.moves:
            return self.at(0)
        return self._along(write_moves(game.moves), game.cursor) or self.grown(game)

    def joined(self, other: "Tree") -> "Tree":
        """With all of another tree of the same deal, and at the other's place."""
        first = _next_begun(self.tries)
        new = [each for each in other.tries if not self.has(each.route)]
        return Tree.of(
            other.game,
            [*self.tries, *(each._replace(begun=first + n) for n, each in enumerate(new))],
            self.sweepers if other.sweepers is None else other.sweepers,
            self.bookmarks + other.bookmarks,
            self.guests + other.guests,
        )

    def _along(self, route: str, cursor: int) -> "Tree | None":
        """On the latest try that begins with this route."""
        games = filter(None, map(self.game_of, reversed(self.through(route))))
        return next((replace(self, game=game.at(cursor)) for game in games), None)


def shared_moves(one: str, other: str) -> int:
    """How many moves two routes begin with alike."""
    pairs = zip(one.split(), other.split(), strict=False)
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))


def _next_begun(tries: Iterable[Try]) -> int:
    return max((each.begun + 1 for each in tries), default=0)


def _leaves(tries: Iterable[Try]) -> tuple[Try, ...]:
    """In the order of their texts, a route stands just before those that it begins."""
    ordered = [*sorted(tries, key=lambda each: each.route), Try("")]
    leaves = [each for each, then in pairwise(ordered) if not then.route.startswith(each.route)]
    return tuple(sorted(leaves, key=lambda each: each.begun))
