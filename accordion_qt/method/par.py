"""Par: a deal played as it is taught, by the habits and by going back."""

from collections.abc import Iterator
from itertools import islice, takewhile
from operator import eq
from typing import NamedTuple

from accordion_qt.core.cards import Line, Rank
from accordion_qt.core.game import Game
from accordion_qt.core.moves import Merge, Move
from accordion_qt.core.position import Position
from accordion_qt.core.rules import Outcome
from accordion_qt.core.tree import Try
from accordion_qt.method.answers import Par
from accordion_qt.method.choice import Choice, sweeper_order
from accordion_qt.method.habits import FINISH_PILES
from accordion_qt.method.model_player import ModelPlayer, model_sweepers

MOST_MOVES = 400
_RETURNS = (12, 16, 20)
"""The piles to go back to, in turn. After the last, par starts again with other sweepers."""


class _WayBack(NamedTuple):
    """How many moves of the try to keep, and the sweepers to go on with."""

    cursor: int
    sweepers: Rank


def par(game: Game) -> Par:
    """From the opening, under rules that the method fits."""
    return _ParPlayer(game).play()


class _ParPlayer:
    """It gives a try up as soon as it has read that the finish is lost, except for the first."""

    def __init__(self, game: Game) -> None:
        self._deal, self._rules = game.following(()), game.rules
        self._seen: set[Line] = set()

    def play(self) -> Par:
        game, made = self._deal, 0
        tries: list[Try] = []
        way: _WayBack | None = _WayBack(0, model_sweepers(self._rules, game.cards))
        while way and made < MOST_MOVES:
            kept = game.moves[: way.cursor]
            moves = self._play_on(game.positions[way.cursor], way.sweepers, is_first=not tries)
            game = game.following((*kept, *islice(moves, MOST_MOVES - made)))
            shared = sum(takewhile(bool, map(eq, tries[-1].moves if tries else (), game.moves)))
            if tries and shared == len(game.moves):  # A short line can have nothing more to try.
                break
            made += len(game.moves) - shared
            tries.append(Try(game.moves, way.sweepers))
            if game.outcome is Outcome.WON:
                return Par(True, tuple(tries), made)
            way = self._way_back(game, way.sweepers, [each.sweepers for each in tries])
        return Par(False, tuple(tries), made)

    def _way_back(self, game: Game, sweepers: Rank, used: list[Rank | None]) -> _WayBack | None:
        order = sweeper_order(game.rules, game.positions[0])
        afresh = next((_WayBack(0, rank) for rank in order if rank not in used), None)
        if used.count(sweepers) > len(_RETURNS) and afresh:
            return afresh
        latest = len(game.cards) - _RETURNS[min(used.count(sweepers), len(_RETURNS)) - 1]
        for cursor in range(max(0, min(latest, game.cursor - 1)), -1, -1):
            choice = Choice(game.rules, game.positions[cursor], sweepers)
            untried = set(choice.merges) - self._tried(choice.position)
            if not all(choice.is_working(move.target) for move in untried):
                return _WayBack(cursor, sweepers)
        return afresh

    def _play_on(self, position: Position, sweepers: Rank, is_first: bool) -> Iterator[Merge]:
        """The kernel plays, until it would return to a line that has been seen."""
        rules = self._rules
        moves, can_win = ModelPlayer(rules, position, sweepers).up_to_finish()
        for move in moves:
            after = rules.play(position, move)
            is_old = after.tops in self._seen and len(position.piles) > FINISH_PILES
            other = is_old and Choice(rules, position, sweepers, self._tried(position)).move
            if other and other != move:
                after = rules.play(position, other)
                self._seen.add(after.tops)
                yield other
                yield from self._play_on(after, sweepers, is_first)
                return
            self._seen.add(after.tops)
            position = after
            yield move
        if (can_win or is_first) and len(position.piles) <= FINISH_PILES:
            finish = Choice(rules, position, sweepers).line()
            yield from finish[: max(0, len(position.piles) - rules.winning_piles)]

    def _tried(self, position: Position) -> frozenset[Move]:
        rules = self._rules
        moves = rules.merges(position)
        return frozenset(move for move in moves if rules.play(position, move).tops in self._seen)
