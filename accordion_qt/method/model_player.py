"""The model player: the method with one slip in five, and its chance of winning.

A slip is a random move that spares the working sweepers. Nothing is taken back, and the finish has
no slips.
"""

from array import array
from functools import cache, lru_cache
from random import Random

from accordion_qt.core.cards import Line, Rank
from accordion_qt.core.position import Position
from accordion_qt.core.rules import Rules
from accordion_qt.method import player_kernel
from accordion_qt.method.choice import Merges, sweeper_order
from accordion_qt.method.habits import FINISH_PILES
from accordion_qt.solver.codes import CODES, MERGES, NO_CARD, encode
from accordion_qt.solver.kernel_choice import load_kernel

TRIES = 400


class ModelPlayer:
    """Plays from one position, again and again.

    Where the method does not fit, it keeps the habits as far as the rules let it: it moves only
    left, sees face-down cards, and turns them all up first if it may.
    """

    def __init__(
        self,
        rules: Rules,
        position: Position,
        sweepers: Rank | None = None,
        reads: int = FINISH_PILES,
        two_rules: bool = False,
    ) -> None:
        cards = position.tops + position.stock
        self._is_lost = rules.target is not None and rules.target not in cards
        self._line = encode(cards)
        self._stock = len(position.stock) if rules.must_move else 0
        self._player: player_kernel.Player = load_kernel(player_kernel.__name__).Player(
            goal=rules.winning_piles,
            near=rules.distances[0],
            precedence=rules.precedence or 0,
            target=NO_CARD if rules.target is None else CODES[rules.target],
            sweepers=model_sweepers(rules, cards) if sweepers is None else sweepers,
            finish=reads,
            two_rules=two_rules,
        )

    def wins(self, dice: "array[int]", slips: bool = True) -> int:
        """Of the games that `roll_dice` was asked for."""
        return 0 if self._is_lost else self._player.wins(self._line, self._stock, dice, slips)

    def wins_without_slips(self) -> bool:
        return self.wins(same_dice(1), slips=False) == 1

    def may_reach(self, least: float) -> bool:
        """False when a few games already show its chance to be well under `least`."""
        return all(
            self.wins(same_dice(games)) >= int(share * least * games)
            for games, share in ((12, 0.7), (60, 0.85))
        )

    def method_win(self) -> Merges:
        """The merges of a game without slips, if it is won."""
        if not self.wins_without_slips():
            return ()
        return tuple(map(MERGES.__getitem__, self._player.pairs(len(self._line), True)))

    def up_to_finish(self) -> tuple[Merges, bool]:
        """One game's merges before its finish, and whether that can be won."""
        is_won = self._player.wins(self._line, self._stock, same_dice(1), False)
        pairs = self._player.pairs(len(self._line), False)
        return tuple(map(MERGES.__getitem__, pairs)), bool(is_won)


def two_rule_player(rules: Rules, position: Position) -> ModelPlayer:
    """A beginner, who spares the sweepers, plays the rightmost pile, and reads out 4 piles."""
    return ModelPlayer(rules, position, reads=4, two_rules=True)


def model_sweepers(rules: Rules, cards: Line) -> Rank:
    return sweeper_order(rules, Position.of(cards))[0]


def roll_dice(seed: int, games: int) -> "array[int]":
    """A roll for each game and each number of piles."""
    return array("H", Random(seed).randbytes(2 * player_kernel.ROLLS_A_GAME * games))


@cache
def same_dice(games: int) -> "array[int]":
    """With these, two positions meet the same slips, so luck hardly enters their difference."""
    return roll_dice(0, games)


@lru_cache(maxsize=1024)
def chance(rules: Rules, position: Position, sweepers: Rank | None) -> float:
    """The share of `TRIES` games that the model player wins from here: the same on every run."""
    return ModelPlayer(rules, position, sweepers).wins(same_dice(TRIES)) / TRIES
