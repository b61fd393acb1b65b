"""What the habits make of one position, as a lesson says it."""

from accordion_qt.core.moves import Merge
from accordion_qt.method.choice import Choice
from accordion_qt.method.habits import HABITS, Habit
from accordion_qt.words import translate
from accordion_qt.words.advice import broken_habit_words, kept_habit_words
from accordion_qt.words.cards import card_label, move_label
from accordion_qt.words.method import habit_name


def why_not(choice: Choice, move: Merge, habit: Habit) -> str:
    """For a move that breaks this habit. Where finding a better one is the task, none is named."""
    assert choice.move is not None
    if habit is Habit.OPEN:
        words = translate(
            "Lesson", "{habit}: {move} opens nothing that counts. An outlined pile can do better."
        )
        return words.format(habit=habit_name(habit), move=move_label(move))
    if habit is Habit.FINISH:
        end = choice.rules.replay(choice.position, (move, *choice.after(move).line()))
        words = translate("Lesson", "{habit}: after {move}, the best line stalls at {cards}.")
        cards = ", ".join(map(card_label, end.tops))
        return words.format(habit=habit_name(habit), move=move_label(move), cards=cards)
    return broken_habit_words(choice.evidence_for(choice.move, habit, move), choice.move)


def why(choice: Choice) -> str:
    """For the method's own move."""
    if choice.move is None or not choice.merges[1:]:
        return translate("Advice", "It is the only move.")
    return kept_habit_words(choice.evidence(), choice.move)


def finding(choice: Choice, habit: Habit) -> str:
    """What a habit leaves. Empty once only one move is left to it."""
    before = (choice.merges, *choice.left_by.values())[HABITS.index(habit)]
    left = choice.left_by[habit]
    if not before[1:]:
        return ""
    if left == before and habit is not Habit.NARROW:
        return translate("Lesson", "Makes no difference here.")
    if habit is Habit.SPARE:
        return translate("Lesson", "Rules out %n move(s).", None, len(before) - len(left))
    moves = ", ".join(map(move_label, reversed(left)))
    return translate("Lesson", "Leaves {moves}.").format(moves=moves)
