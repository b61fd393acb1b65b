"""The marks on the table, in words."""

from accordion_qt.core.moves import Merge, Move
from accordion_qt.method.choice import Choice
from accordion_qt.scenes.showing import Marks
from accordion_qt.words import stopped, translate
from accordion_qt.words.cards import listed, with_distance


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
