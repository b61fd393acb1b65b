"""The habits in words, written once for hints, the rulebook and the printed guide."""

from typing import assert_never

from accordion_qt.method.habits import HABITS, Habit
from accordion_qt.words import translate


def order_name() -> str:
    return translate("Method", "The finer habits")


def order_sentence() -> str:
    return translate(
        "Method",
        "Apply the habits in order. Each chooses among the moves that the one before it left. "
        "If none of those moves keeps a habit, pass over it.",
    )


def habit_name(habit: Habit) -> str:
    match habit:
        case Habit.SPARE:
            return translate("Method", "Spare the sweepers")
        case Habit.NARROW:
            return translate("Method", "Look at two")
        case Habit.KEEP:
            return translate("Method", "Keep piles free")
        case Habit.OPEN:
            return translate("Method", "Open a move")
        case Habit.RIGHTMOST:
            return translate("Method", "Take the rightmost")
        case Habit.FINISH:
            return translate("Method", "Read out the finish")
        case _:
            assert_never(habit)


def numbered_name(habit: Habit) -> str:
    """With its place in the order, if it has one."""
    if habit not in HABITS:
        return habit_name(habit)
    words = translate("Method", "{number}. {habit}")
    return words.format(number=HABITS.index(habit) + 1, habit=habit_name(habit))


def habit_sentence(habit: Habit) -> str:
    match habit:
        case Habit.SPARE:
            return translate(
                "Method",
                "Do not cover a sweeper until it is idle. It is idle when no other top card has "
                "its suit.",
            )
        case Habit.NARROW:
            return translate(
                "Method",
                "Look only at the two piles nearest the right end that can move and spare the "
                "sweepers.",
            )
        case Habit.KEEP:
            return translate(
                "Method",
                "Prefer a move that takes no other pile's last move away. Count no move by or onto "
                "a sweeper.",
            )
        case Habit.OPEN:
            return translate(
                "Method", "Prefer a move that opens a new move. Count no move by or onto a sweeper."
            )
        case Habit.RIGHTMOST:
            return translate(
                "Method",
                "Play the pile nearest the right end. If it has two moves, prefer suit to rank, "
                "then one place to three.",
            )
        case Habit.FINISH:
            return translate(
                "Method",
                "With eight piles left, put the habits aside. Read the game out to its end before "
                "you move.",
            )
        case _:
            assert_never(habit)
