"""What a game counts for. Help, tries and take-backs belong to the deal: its games share them."""

from datetime import date
from enum import IntEnum
from typing import NamedTuple

from accordion_qt.core.game import Game
from accordion_qt.core.rules import Outcome
from accordion_qt.core.score import Score
from accordion_qt.core.tree import Tree


class Result(IntEnum):
    """The numbers are stored."""

    UNPLAYED = 0
    UNFINISHED = 1
    LOST = 2
    WON = 3


class OtherGames(NamedTuple):
    """What the player's other games on a deal add up to."""

    tries: int = 0
    moves: int = 0
    piles: int | None = None
    is_helped: bool = False

    def spare_moves(self, tree: Tree, kept: int) -> int:
        """All that were made on the deal, in this tree too, beyond those that are kept."""
        return tree.moves_made + self.moves - kept


class Play(NamedTuple):
    """A win stays as it was won: nothing that comes after it changes any of this but `piles`."""

    result: Result = Result.UNPLAYED
    piles: int | None = None
    """The fewest that the player's own moves have reached."""
    is_helped: bool = False
    takebacks: int | None = 0
    """None, as is `tries`, for a game that was played before they were counted."""
    tries: int | None = 0
    spare: int | None = None
    """The moves made on the deal beyond those of the win. None until there is one."""
    no_undo: bool = False
    step: int = 0
    """Of the ladder, from 1; 0 for any other game."""
    day: date | None = None
    """Whose daily deal this is."""
    is_late: bool = False
    """It was begun after that day."""
    is_own: bool = True
    """False for a friend's game, which counts for nothing."""
    to_beat: Score | None = None

    @property
    def is_won(self) -> bool:
        return self.result is Result.WON

    @property
    def is_clean(self) -> bool:
        return self.is_won and self.is_own and self.takebacks == 0

    @property
    def score(self) -> Score | None:
        """To tell a friend."""
        if self.piles is None or not self.is_own:
            return None
        return Score(self.piles, self.tries or 0, self.spare, self.is_helped, self.no_undo)

    def helped(self) -> "Play":
        return self if self.is_won else self._replace(is_helped=True)

    def with_tries(self, tries: int) -> "Play":
        """Each try after the first took a take-back. Neither count ever falls."""
        if self.is_won or self.takebacks is None:
            return self
        tries = max(tries, self.tries or 0)
        return self._replace(tries=tries, takebacks=max(self.takebacks, tries - 1))

    def after_looking(self, game: Game) -> "Play":
        """Undo, redo and jumps come here, and earn nothing."""
        if self.result in (Result.UNPLAYED, Result.WON):
            return self
        return self._replace(result=_short_of_a_win(game))

    def after_move(self, tree: Tree, others: OtherGames) -> "Play":
        game = tree.game
        play = self._replace(piles=min(game.score, self.piles or len(game.cards)))
        if play.is_won:
            return play
        if play.result is Result.UNPLAYED:
            play = play._replace(takebacks=0)
        play = play.with_tries(len(tree.tries) + others.tries)
        if game.outcome is not Outcome.WON:
            return play._replace(result=_short_of_a_win(game))
        spare = None if play.tries is None else others.spare_moves(tree, game.cursor)
        return play._replace(result=Result.WON, spare=spare)

    def joined(self, other: "Play") -> "Play":
        """With what another copy of the game holds, which has no better claim to the result."""
        play = self._replace(
            piles=min(filter(None, (self.piles, other.piles)), default=None),
            to_beat=self.to_beat or other.to_beat,
        )
        return (play.helped() if other.is_helped else play).with_tries(other.tries or 0)


def _short_of_a_win(game: Game) -> Result:
    is_over = game.outcome in (Outcome.STALLED, Outcome.TARGET_COVERED)
    return Result.LOST if is_over else Result.UNFINISHED
