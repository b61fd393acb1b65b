"""Choosing the sweepers of the player's game, and warning before one is covered."""

from accordion_qt.core.cards import Rank
from accordion_qt.core.game import Game
from accordion_qt.core.moves import Merge
from accordion_qt.method.choice import choosing_cards, method_fits
from accordion_qt.method.habits import FINISH_PILES
from accordion_qt.scenes.shared.showing import Message, Note, Offer, Sign, Tone
from accordion_qt.words import translate
from accordion_qt.words.cards import card_label, rank_plural
from accordion_qt.words.method import choosing_with_target_sentence

# Whoever has made this many moves without sweepers just wants to play.
MOVES_OFFERED = 3


def can_choose(game: Game) -> bool:
    return method_fits(game.rules) and len(game.position.piles) > FINISH_PILES


def chosen(game: Game) -> tuple[Message, tuple[Note, ...]]:
    """The method's choice, with the cards that settled it, so that it can be checked by eye."""
    cards = choosing_cards(game.rules, game.positions[0])
    headline = translate("Sweepers", "Your sweepers are the {rank}")
    if game.rules.target is not None:
        why = choosing_with_target_sentence()
    else:
        why = translate(
            "Sweepers",
            "From the right end of the opening line, {last} and {first} are the first rank met "
            "twice.",
        ).format(first=card_label(cards[0]), last=card_label(cards[-1]))
    detail = why + " " + translate("Sweepers", "Keep them uncovered until eight piles are left.")
    message = Message(headline.format(rank=rank_plural(cards[0].rank)), detail, Tone.HINT)
    return message, tuple(Note(card, Sign.SEEN) for card in cards)


def warning(game: Game, merge: Merge, sweepers: Rank | None, anyway: Offer) -> Message | None:
    """None when the move is harmless, or no other is better."""
    card, targets = card_label(merge.target), {other.target for other in game.merges}
    if merge.target == game.rules.target and len(game.legal_moves) > 1:
        headline = translate("Sweepers", "That would cover {card}, which must end on top")
        detail = translate("Sweepers", "Covering it ends the deal. Repeat the move to make it.")
    elif (
        merge.target.rank is sweepers
        and game.position.piles_left > FINISH_PILES
        and any(target.rank is not sweepers for target in targets)
    ):
        headline = translate("Sweepers", "That would cover your sweeper {card}")
        detail = translate(
            "Sweepers",
            "Until the finish nothing covers a sweeper, not even another one. "
            "Repeat the move to make it.",
        )
    else:
        return None
    return Message(headline.format(card=card), detail, Tone.WARNING, (anyway,))
