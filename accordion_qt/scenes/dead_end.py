"""What the cards alone say of a try that cannot win: it is stuck, or it has split."""

from typing import NamedTuple

from accordion_qt.core.cards import Line
from accordion_qt.core.game import Game
from accordion_qt.core.partners import split
from accordion_qt.core.rules import Outcome
from accordion_qt.scenes.showing import Message, Tone
from accordion_qt.words import sentences, translate
from accordion_qt.words.cards import card_label, card_list


class DeadEnd(NamedTuple):
    message: Message
    groups: tuple[Line, ...]
    before: int
    """The moves to keep, to be just before it. Play may have gone on since a split."""


def dead_end(game: Game, shows_splits: bool) -> DeadEnd | None:
    if game.outcome is Outcome.WON:
        return None
    rules, position, before = game.rules, game.position, game.cursor - 1
    groups = split(rules, position) if shows_splits else ()
    while groups and before > 0 and split(rules, game.positions[before]):
        before -= 1
    detail = ""
    if game.outcome is Outcome.TARGET_COVERED and rules.target:
        headline = translate("Game", "{card} is covered, and it had to end on top")
        headline = headline.format(card=card_label(rules.target))
    elif game.outcome is Outcome.STALLED:
        headline = translate("Game", "No move is left, at %n pile(s)", None, position.piles_left)
    elif groups:
        headline = translate("Game", "The line has split, so no win is left")
        if set(groups[-1]) <= set(position.tops):
            detail = translate("Game", "No other card shares a suit or a rank with {cards}.")
            detail = detail.format(cards=card_list(groups[-1]))
        detail = sentences(detail, translate("Game", "The marked groups can never join."))
    else:
        return None
    return DeadEnd(Message(headline, detail, Tone.BAD), groups, before)
