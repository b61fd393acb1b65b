"""The sweepers of the player's game: choosing them, sparing them, and when their work is done."""

from accordion_qt.core.cards import Rank
from accordion_qt.core.game import Game
from accordion_qt.core.moves import Merge
from accordion_qt.method.choice import Choice, choosing_cards, method_fits
from accordion_qt.method.going_back import SIGNPOST_PILES, Signpost, signpost
from accordion_qt.method.habits import FINISH_PILES, Habit
from accordion_qt.scenes.shared.showing import Message, Note, Offer, Sign, Tone
from accordion_qt.words import sentences, translate
from accordion_qt.words.cards import card_label, card_list, rank_plural
from accordion_qt.words.method import choosing_with_target_sentence, habit_sentence
from accordion_qt.words.tries import signpost_words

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
    elif len(cards) == 3:
        why = translate(
            "Sweepers", "Of the last four cards’ ranks, this is the first met three times: {cards}."
        )
    else:
        why = translate("Sweepers", "Of the last four cards’ ranks, this is met most: {cards}.")
    detail = sentences(why.format(cards=card_list(cards[::-1])), habit_sentence(Habit.SPARE))
    message = Message(headline.format(rank=rank_plural(cards[0].rank)), detail, Tone.HINT)
    return message, tuple(Note(card, Sign.SEEN) for card in cards)


def warning(game: Game, merge: Merge, sweepers: Rank | None, anyway: Offer) -> Message | None:
    """None when the move is harmless, or no other is better."""
    card, choice = card_label(merge.target), Choice(game.rules, game.position, sweepers)
    if merge.target == game.rules.target and len(game.legal_moves) > 1:
        headline = translate("Sweepers", "That would cover {card}, which must end on top")
        detail = translate("Sweepers", "Covering it ends the deal. Repeat the move to make it.")
    elif (
        not choice.is_finish
        and choice.is_working(merge.target)
        and not all(choice.is_working(other.target) for other in choice.merges)
    ):
        headline = translate("Sweepers", "That would cover your sweeper {card}")
        detail = translate(
            "Sweepers", "It still has cards of its suit to sweep. Repeat the move to make it."
        )
    else:
        return None
    return Message(headline.format(card=card), detail, Tone.WARNING, (anyway,))


def news(game: Game, sweepers: Rank | None) -> Message | None:
    """What the last move has changed for the method: the finish, the signpost, an idle sweeper."""
    if not game.cursor or not method_fits(game.rules):
        return None
    before, now = (
        Choice(game.rules, game.positions[at], sweepers) for at in (game.cursor - 1, game.cursor)
    )
    if now.is_finish and not before.is_finish:
        headline = translate("Sweepers", "The finish begins")
        return Message(headline, habit_sentence(Habit.FINISH), Tone.HINT)
    if len(game.position.piles) == SIGNPOST_PILES and sweepers is not None:
        tone = Tone.GOOD if signpost(now) is Signpost.GOOD else Tone.UNSURE
        return Message(*signpost_words(now), tone)
    if not now.is_finish and (idle := [card for card in now.idle if card not in before.idle]):
        headline = translate("Sweepers", "Your sweeper {card} is idle")
        detail = translate(
            "Sweepers", "No other top card has the suit of {card}. You may cover it."
        )
        card = card_label(idle[0])
        return Message(headline.format(card=card), detail.format(card=card), Tone.HINT)
    return None
