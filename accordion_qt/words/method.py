"""The habits in words, written once for hints, the rulebook and the printed guide."""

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
    return {
        Habit.SPARE: translate("Method", "Spare the sweepers"),
        Habit.NARROW: translate("Method", "Look at two"),
        Habit.KEEP: translate("Method", "Keep piles free"),
        Habit.OPEN: translate("Method", "Open a move"),
        Habit.RIGHTMOST: translate("Method", "Take the rightmost"),
        Habit.FINISH: translate("Method", "Read out the finish"),
    }[habit]


def numbered_name(habit: Habit) -> str:
    """With its place in the order, if it has one."""
    if habit not in HABITS:
        return habit_name(habit)
    words = translate("Method", "{number}. {habit}")
    return words.format(number=HABITS.index(habit) + 1, habit=habit_name(habit))


def habit_sentence(habit: Habit) -> str:
    return {
        Habit.SPARE: translate(
            "Method",
            "Do not cover a sweeper until it is idle. It is idle when no other top card has "
            "its suit.",
        ),
        Habit.NARROW: translate(
            "Method",
            "Look only at the two piles nearest the right end that can move and spare the "
            "sweepers.",
        ),
        Habit.KEEP: translate(
            "Method",
            "Prefer a move that takes no other pile's last move away. Count no move by or onto "
            "a sweeper.",
        ),
        Habit.OPEN: translate(
            "Method", "Prefer a move that opens a new move. Count no move by or onto a sweeper."
        ),
        Habit.RIGHTMOST: translate(
            "Method",
            "Play the pile nearest the right end. If it has two moves, prefer suit to rank, "
            "then one place to three.",
        ),
        Habit.FINISH: translate(
            "Method",
            "With eight piles left, put the habits aside. Read the game out to its end before "
            "you move.",
        ),
    }[habit]
