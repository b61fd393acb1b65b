"""What the habits make of one position. Each sentence can be checked on the cards."""

from typing import assert_never

from accordion_qt.core.moves import Merge
from accordion_qt.method.choice import Choice, Evidence
from accordion_qt.method.effect import Effect
from accordion_qt.method.habits import HABITS, Habit
from accordion_qt.words import sentences, translate
from accordion_qt.words.cards import card_list, move_label, move_list
from accordion_qt.words.method import habit_name


def why(choice: Choice) -> str:
    """For the method's own move."""
    if choice.move is None or not choice.merges[1:]:
        return translate("Advice", "It is the only move.")
    return kept_habit_words(choice.evidence(), choice.move)


def why_not(choice: Choice, move: Merge, habit: Habit) -> str:
    """For a move that breaks this habit. Where finding a better one is the task, none is named."""
    assert choice.move is not None
    if habit is Habit.FINISH:
        end = choice.rules.replay(choice.position, (move, *choice.after(move).line()))
        words = translate("Lesson", "after {move}, the best that you can reach is {cards}.")
        return _named(habit, words.format(move=move_label(move), cards=card_list(end.tops)))
    return _named(habit, _fault(choice.evidence_for(choice.move, habit, move), choice.move))


def kept_habit_words(evidence: Evidence, move: Merge) -> str:
    """The habit's name, what this move does for it, and what its rival would do."""
    fault = _fault(evidence, move) if evidence.rival and evidence.habit is not Habit.FINISH else ""
    return _named(evidence.habit, _merit(evidence, move), fault)


def broken_habit_words(evidence: Evidence, better: Merge) -> str:
    """The habit's name, and how the evidence's rival breaks it."""
    return _named(evidence.habit, _fault(evidence, better))


def nudge_words(habit: Habit) -> str:
    """The question that a habit asks of the outlined piles."""
    match habit:
        case Habit.SPARE | Habit.NARROW:
            return translate("Advice", "Which outlined pile can move and spare the sweepers?")
        case Habit.KEEP:
            return translate("Advice", "Which outlined pile can move and leave the others free?")
        case Habit.OPEN:
            return translate("Advice", "Which outlined pile can open a new move?")
        case Habit.RIGHTMOST:
            return translate("Advice", "Try the outlined piles. The other habits leave a tie.")
        case Habit.FINISH:
            return translate("Advice", "Follow each outlined pile to the end before you move.")
        case _:
            assert_never(habit)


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
    return translate("Lesson", "Leaves {moves}.").format(moves=move_list(reversed(left)))


def _merit(evidence: Evidence, move: Merge) -> str:
    cards = evidence.cards
    match evidence.habit:
        case Habit.SPARE:
            words = translate("Advice", "this move spares {cards}.")
        case Habit.KEEP if used := tuple(card for card in cards if card in move):
            words, cards = translate("Advice", "this move uses {cards} in time."), used
        case Habit.KEEP:
            words = translate("Advice", "this move leaves {cards} free.")
        case Habit.OPEN:
            words = translate("Advice", "this move opens {moves}.")
        case Habit.FINISH if evidence.moves:
            words = translate("Advice", "after this move come {moves}.")
        case Habit.FINISH:
            words = translate("Advice", "this is the last move.")
        case Habit.NARROW | Habit.RIGHTMOST:
            return ""
        case _:
            assert_never(evidence.habit)
    return words.format(cards=card_list(cards), moves=move_list(evidence.moves))


def _fault(evidence: Evidence, better: Merge) -> str:
    rival = evidence.rival
    assert rival is not None
    match evidence.habit:
        case Habit.SPARE:
            words = translate("Advice", "{rival} would cover the sweeper {cards}.")
        case Habit.NARROW:
            words = translate("Advice", "{rival} is too far left. Choose from {cards}.")
        case Habit.KEEP if evidence.has_sweeper_moves:
            words = translate(
                "Advice", "{rival} would leave {cards} with no move, except onto a sweeper."
            )
        case Habit.KEEP:
            words = translate("Advice", "{rival} would leave {cards} with no move.")
        case Habit.OPEN if evidence.has_sweeper_moves:
            words = translate("Advice", "{rival} would open only moves by or onto a sweeper.")
        case Habit.OPEN:
            words = translate("Advice", "{rival} would open no move.")
        case Habit.RIGHTMOST if rival.source == better.source and _by_suit(better) > _by_suit(
            rival
        ):
            words = translate("Advice", "{rival} is otherwise as good, but it matches by rank.")
        case Habit.RIGHTMOST if rival.source == better.source:
            words = translate("Advice", "{rival} is otherwise as good, but it goes three places.")
        case Habit.RIGHTMOST:
            words = translate("Advice", "{rival} is otherwise as good, but it lies further left.")
        case Habit.FINISH:
            words = translate("Advice", "{rival} would end with more piles. Play {moves}.")
        case _:
            assert_never(evidence.habit)
    return words.format(
        rival=move_label(rival),
        cards=card_list(evidence.cards),
        moves=move_list((better, *evidence.moves)),
    )


def _by_suit(move: Merge) -> bool:
    return move.source.suit is move.target.suit


def _named(habit: Habit, *said: str) -> str:
    why = sentences(*said)
    return translate("Advice", "{habit}: {why}").format(habit=habit_name(habit), why=why)
