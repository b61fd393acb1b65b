"""What a move would do, in words."""

from accordion_qt.method.effect import Effect
from accordion_qt.words import translate
from accordion_qt.words.cards import card_list


def effect_words(effect: Effect) -> list[str]:
    """The rows of a preview's caption."""
    if effect.opened:
        rows = [translate("Table", "This opens %n new move(s)", None, len(effect.opened))]
    else:
        rows = [translate("Table", "This opens no new move")]
    if effect.stuck:
        words = translate("Table", "It leaves {cards} with no move")
        rows.append(words.format(cards=card_list(effect.stuck)))
    if effect.ignores_sweepers:
        rows.append(translate("Table", "(ignoring moves by or onto a sweeper)"))
    return rows
