"""The sweepers of the player's game: choosing them, and a word when one is covered."""

from functools import partial

from accordion_qt.core.cards import Rank
from accordion_qt.core.game import Game
from accordion_qt.core.moves import Merge
from accordion_qt.method.choice import Choice, sweeper_order
from accordion_qt.method.habits import FINISH_PILES, method_fits
from accordion_qt.scenes.scene import Scene
from accordion_qt.scenes.showing import Message, Offer, Tone
from accordion_qt.words import translate
from accordion_qt.words.cards import card_label, rank_plural


def can_choose(game: Game) -> bool:
    return method_fits(game.rules) and len(game.position.piles) > FINISH_PILES


def choose(scene: Scene) -> None:
    """The method's choice, and each time after that the next rank from the right end."""
    tree = scene.table.tree
    order = sweeper_order(tree.deal.rules, tree.root.position)
    rank = order[(order.index(tree.sweepers) + 1) % len(order) if tree.sweepers in order else 0]
    _mark(scene, rank)
    offers = (
        Offer(translate("Sweepers", "Another rank"), partial(choose, scene)),
        Offer(translate("Sweepers", "No sweepers"), partial(_mark, scene, None)),
    )
    scene.say(Message(*two_rules(rank), Tone.HINT, offers))


def two_rules(rank: Rank) -> tuple[str, str]:
    return (
        translate("Sweepers", "Your sweepers are the {rank}").format(rank=rank_plural(rank)),
        translate("Sweepers", "Keep them uncovered, and play from the right end."),
    )


def covered(game: Game, sweepers: Rank | None) -> Message | None:
    """If the last move covered a working sweeper, and another would have spared them all."""
    if sweepers is None or not isinstance(move := game.last_move, Merge):
        return None
    before = Choice(game.rules, game.positions[game.cursor - 1], sweepers)
    if before.is_finish or not before.is_working(move.target):
        return None
    if all(before.is_working(other.target) for other in before.merges):
        return None
    headline = translate("Sweepers", "That covered your sweeper {card}")
    detail = translate("Sweepers", "It still had cards of its suit to sweep.")
    return Message(headline.format(card=card_label(move.target)), detail, Tone.WARNING)


def _mark(scene: Scene, rank: Rank | None) -> None:
    scene.table.tree.sweepers, scene.aside = rank, None
    scene.services.session.amend()
