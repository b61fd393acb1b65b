"""A hint in two stages: a nudge, which says where to look, and then the move."""

from typing import NamedTuple

from accordion_qt.core.cards import Line
from accordion_qt.core.moves import Merge, Move
from accordion_qt.core.position import Position
from accordion_qt.method.choice import Choice
from accordion_qt.method.habits import Habit, method_fits
from accordion_qt.scenes.shared.evidence import notes_for
from accordion_qt.scenes.shared.showing import Marks, Message, Note, Sign, Tone
from accordion_qt.words import translate
from accordion_qt.words.advice import hint_headline
from accordion_qt.words.habits_at_work import kept_habit_words, nudge_words
from accordion_qt.words.method import habit_name

_PILES_OUTLINED = 3


class Hint(NamedTuple):
    message: Message
    marks: Marks


class StagedHint:
    """For a scene that knows the right move. What it shows belongs to one position."""

    def __init__(self) -> None:
        self._shown: dict[Position, Hint] = {}

    def press(self, choice: Choice, move: Move, by_habits: bool = True) -> None:
        stage = reveal if choice.position in self._shown else nudge
        self._shown = {choice.position: stage(choice, move, by_habits)}

    def on(self, position: Position) -> Hint | None:
        """Asking about another position forgets the hint, so that going back starts afresh."""
        if position not in self._shown:
            self._shown = {}
        return self._shown.get(position)


def nudge(choice: Choice, move: Move, by_habits: bool = True) -> Hint:
    """Names the habit that finds a move, and outlines its pile among others."""
    by_habits &= method_fits(choice.rules)
    headline = translate("Advice", "Where to look")
    detail = translate("Advice", "The move to find is by one of the outlined piles.")
    piles = _piles_near(choice, move)
    if not isinstance(move, Merge):
        detail = translate("Advice", "No pile needs to move yet.")
    elif by_habits and (habit := _deciding(choice, move)):
        headline, detail = habit_name(habit), nudge_words(habit)
        if habit is Habit.FINISH:
            piles = tuple(dict.fromkeys(merge.source for merge in choice.merges))
        elif choice.looked_at[1:]:
            piles = choice.looked_at
    elif by_habits and choice.merges[1:]:
        headline = translate("Advice", "Look beyond the habits")
    notes = tuple(Note(card, Sign.SEEN) for card in piles)
    return Hint(
        Message(headline, detail, Tone.HINT), Marks(sweepers=choice.sweepers, evidence=notes)
    )


def reveal(choice: Choice, move: Move, by_habits: bool = True) -> Hint:
    """The move, with the evidence of the habit that finds it, if one does."""
    marks, detail = Marks((move,), sweepers=choice.sweepers), ""
    by_habits &= method_fits(choice.rules)
    if by_habits and isinstance(move, Merge) and (habit := _deciding(choice, move)):
        is_own = move == choice.move
        evidence = choice.evidence() if is_own else choice.evidence_for(move, habit, None)
        marks, detail = (
            marks._replace(evidence=notes_for(evidence)),
            kept_habit_words(evidence, move),
        )
    return Hint(Message(hint_headline(move, choice.position), detail, Tone.HINT), marks)


def _deciding(choice: Choice, move: Merge) -> Habit | None:
    """None for an only move, and for one that no habit singles out."""
    is_found = move == choice.move or (choice.is_finish and choice.broken_by(move) is None)
    has_rival = choice.is_finish or any(map(choice.broken_by, choice.merges))
    return choice.habit if is_found and has_rival and choice.merges[1:] else None


def _piles_near(choice: Choice, move: Move) -> Line:
    """The pile that moves and those nearest to it, first of all any that can move too."""
    if not isinstance(move, Merge):
        return ()
    tops, movable = choice.position.tops, {merge.source for merge in choice.merges}
    place = tops.index(move.source)
    near = sorted(tops, key=lambda card: (card not in movable, abs(tops.index(card) - place)))
    return tuple(near[:_PILES_OUTLINED])
