"""The marks on the table, in words."""

from accordion_qt.core.cards import Card, Line
from accordion_qt.core.moves import Merge, Move
from accordion_qt.core.partners import partners
from accordion_qt.method.choice import Choice
from accordion_qt.scenes.showing import Marks
from accordion_qt.words import stopped, translate
from accordion_qt.words.cards import card_list, listed, with_distance

# More partners than this, or piles in a group, are counted and not read out.
_MOST_READ = 8


def spoken_move(move: Move, choice: Choice, marks: Marks) -> str:
    notes = [with_distance(move, choice.position)]
    if isinstance(move, Merge) and choice.is_working(move.target):
        notes.append(translate("Narrator", "covers a sweeper"))
    if move in marks.tried:
        notes.append(translate("Narrator", "tried"))
    if (keeps_win := marks.keeps_win.get(move)) is not None:
        keeps, loses = translate("Narrator", "keeps the win"), translate("Narrator", "loses")
        notes.append(keeps if keeps_win else loses)
    return stopped(listed(notes))


def spoken_partners(card: Card, tops: Line) -> str:
    if found := partners(card, tops):
        cards = card_list(found) if len(found) <= _MOST_READ else len(found)
        return translate("Narrator", "Partners: {cards}.").format(cards=cards)
    return translate("Narrator", "No partners.")


def spoken_groups(groups: tuple[Line, ...], tops: Line) -> list[str]:
    said = []
    for number, group in enumerate(groups, 1):
        words = translate("Narrator", "Group {number}: {cards}.")
        if len(shown := [card for card in group if card in tops]) > _MOST_READ:
            words = translate("Narrator", "Group {number}: %n pile(s).", None, len(shown))
        if shown:
            said.append(words.format(number=number, cards=card_list(shown)))
    return said
