"""What a game counts for: its result, whether it was aided, and how often the player went back."""

from enum import IntEnum
from typing import NamedTuple

from accordion_qt.core.game import Game
from accordion_qt.core.rules import Outcome
from accordion_qt.core.score import Score as Score
from accordion_qt.core.tree import Node, Tree


class Result(IntEnum):
    """The numbers are stored."""

    UNPLAYED = 0
    UNFINISHED = 1
    LOST = 2
    WON = 3


class Attempt(NamedTuple):
    """A win stays as it was won: nothing that comes after it changes any of this but `piles`."""

    result: int = Result.UNPLAYED
    piles: int | None = None
    """The fewest that the player's own moves have reached."""
    aided: bool = False
    reviewed: bool = False
    """The player has seen its review, so going on with it is aided."""
    takebacks: int | None = 0
    """None, as is `tries`, for a game that was played before they were counted."""
    tries: int | None = 0
    practice: bool = False
    step: int = 0
    daily: int = 0
    left_off: Node | None = None
    """The route to the last move made. Leaving it is one take-back, however far and in however
    many steps, and it is forgiven if the player comes back with no move made."""
    is_away: bool = False
    earlier_tries: int = 0
    """At this deal, in other games. Starting it again is a take-back, as Restart is."""

    @property
    def is_won(self) -> bool:
        return self.result == Result.WON

    @property
    def is_clean(self) -> bool:
        return self.is_won and self.takebacks == 0

    @property
    def is_counted(self) -> bool:
        """In the statistics. A daily deal that was left is still being played."""
        is_open_day = bool(self.daily) and self.result == Result.UNFINISHED
        return not (self.result == Result.UNPLAYED or self.practice or self.step or is_open_day)

    def helped(self) -> "Attempt":
        return self if self.is_won else self._replace(aided=True)

    def after_review(self) -> "Attempt":
        return self if self.is_won else self._replace(reviewed=True)

    def after_looking(self, tree: Tree) -> "Attempt":
        """Undo, redo and jumps come here, and earn nothing."""
        attempt = self.helped() if self.reviewed else self
        if self.result in (Result.UNPLAYED, Result.WON):
            return attempt
        is_away, count = self.left_off not in tree.node.path, self.takebacks
        return attempt._replace(
            result=_short_of_a_win(tree.game),
            takebacks=None if count is None else count + is_away - self.is_away,
            is_away=is_away,
        )

    def after_move(self, tree: Tree) -> "Attempt":
        game, attempt = tree.game, self.helped() if self.reviewed else self
        attempt = attempt._replace(piles=min(game.score, self.piles or len(game.cards)))
        if self.is_won:
            return attempt
        takebacks = min(self.earlier_tries, 1) if self.result == Result.UNPLAYED else self.takebacks
        return attempt._replace(
            result=Result.WON if game.outcome is Outcome.WON else _short_of_a_win(game),
            takebacks=takebacks,
            tries=None if takebacks is None else self.earlier_tries + len(tree.tries),
            left_off=tree.node,
            is_away=False,
        )


def _short_of_a_win(game: Game) -> Result:
    is_over = game.outcome in (Outcome.STALLED, Outcome.TARGET_COVERED)
    return Result.LOST if is_over else Result.UNFINISHED
