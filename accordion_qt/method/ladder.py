"""Deals for the ladder: packs of whole ranks, which the model player usually wins."""

from random import Random

from accordion_qt.core.cards import PACK
from accordion_qt.core.deals import LAST_RANDOM_DEAL
from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC
from accordion_qt.method.answers import LADDER_CARDS, Grade
from accordion_qt.method.grades import LEAST_CHANCE
from accordion_qt.method.model_player import TRIES, ModelPlayer, same_dice
from accordion_qt.solver.deadline import Clock

_LEAST_CHANCE = {
    1: 0.95,
    2: 0.88,
    3: 0.82,
    4: 0.75,
    5: 0.68,
    6: 0.61,
    7: LEAST_CHANCE[Grade.GENTLE],
}


def ladder_deal(step: int, seed: int | str, clock: Clock) -> Game:
    """The method wins it without slips, too. At the last step it is a numbered, Gentle deal."""
    dice, least = Random(f"{step} {seed}"), _LEAST_CHANCE[step]
    pack = PACK[: LADDER_CARDS[step]]
    while True:
        clock()
        if pack == PACK:
            game = Game.numbered(dice.randint(1, LAST_RANDOM_DEAL), CLASSIC)
        else:
            game = Game(CLASSIC, tuple(dice.sample(pack, len(pack))))
        player = ModelPlayer(CLASSIC, game.position)
        win = player.method_win()
        if win and player.may_reach(least) and player.wins(same_dice(TRIES)) / TRIES >= least:
            if not CLASSIC.is_won(CLASSIC.replay(game.position, win)):
                raise RuntimeError(f"the model player's line does not win: {win}")
            return game
