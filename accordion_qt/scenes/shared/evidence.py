"""A habit's evidence, as notes to pin on the cards."""

from collections.abc import Iterable
from typing import assert_never

from accordion_qt.core.cards import Card
from accordion_qt.core.moves import Merge
from accordion_qt.method.answers import Advice, Reason
from accordion_qt.method.choice import Choice, Evidence
from accordion_qt.method.habits import Habit
from accordion_qt.scenes.shared.showing import Marks, Note, Sign
from accordion_qt.solver.answers import Verdict


def hint_marks(advice: Advice) -> Marks:
    """An exception shows the move that the habits would make, and where that leads."""
    marks = Marks((advice.move,) if advice.move else (), sweepers=advice.sweepers)
    if advice.reason in (Reason.EXCEPTION, Reason.DOUBT):
        stranded = advice.refutation.stranded if advice.refutation else ()
        lost = tuple(Note(card, Sign.LOST) for card in stranded)
        return marks._replace(rival=advice.method_move, evidence=lost)
    if advice.evidence and advice.habit and advice.verdict is not Verdict.LOST:
        return marks._replace(evidence=notes_for(advice.evidence))
    return marks


def notes_for(evidence: Evidence) -> tuple[Note, ...]:
    habit, cards, moves = evidence.habit, evidence.cards, evidence.moves
    match habit:
        case Habit.SPARE:
            return tuple(Note(card, Sign.KEPT) for card in cards)
        case Habit.KEEP:
            return tuple(Note(source, Sign.KEPT, target) for source, target in moves)
        case Habit.OPEN:
            return tuple(Note(source, Sign.OPENED, target) for source, target in moves)
        case Habit.NARROW | Habit.RIGHTMOST:
            return tuple(Note(card, Sign.SEEN) for card in cards)
        case Habit.FINISH:
            return tuple(Note(card, Sign.CLEARED, turn=turn) for turn, card in enumerate(cards, 1))
        case _:
            assert_never(habit)


def outlined(moves: Iterable[Merge]) -> tuple[Note, ...]:
    return outlines(dict.fromkeys(move.source for move in moves))


def outlines(cards: Iterable[Card]) -> tuple[Note, ...]:
    return tuple(Note(card, Sign.SEEN) for card in cards)


def notes_against(choice: Choice, move: Merge, habit: Habit) -> tuple[Note, ...]:
    """What a move costs, or where to look instead."""
    if habit is Habit.SPARE:
        return (Note(move.target, Sign.LOST),)
    if habit is Habit.KEEP:
        stuck = choice.stuck_by(move)
        lost = (each for each in choice.merges if not choice.is_sweeper(each.target))
        return tuple(Note(source, Sign.LOST, target) for source, target in lost if source in stuck)
    if habit is Habit.FINISH:
        return ()
    left = choice.left_by[Habit.KEEP if habit is Habit.OPEN else habit]
    return outlined(each for each in left if each != move)
