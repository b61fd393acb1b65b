"""A hint and its reason, as sentences that can be learnt from."""

from typing import assert_never

from accordion_qt.core.moves import Merge, Move
from accordion_qt.core.position import Position
from accordion_qt.method.answers import Advice, Moment, Reason
from accordion_qt.solver.answers import Verdict
from accordion_qt.words import sentences, translate
from accordion_qt.words.cards import card_list, move_label, move_list, with_distance
from accordion_qt.words.chances import percent
from accordion_qt.words.habits_at_work import broken_habit_words, kept_habit_words


def hint_headline(move: Move, position: Position, is_lost: bool = False) -> str:
    """With no win left, it must not read as a way to one."""
    if is_lost:
        words = translate("Advice", "For fewer piles: {move}")
    else:
        words = translate("Advice", "Hint: {move}")
    return words.format(move=with_distance(move, position))


def advice_words(advice: Advice) -> str:
    """Whole sentences that follow the naming of the move."""
    said = [_reason(advice)]
    if advice.verdict is Verdict.LOST and advice.move is not None:
        said.insert(0, no_win_words())
    if advice.method_wins_after:
        said.append(translate("Advice", "After this move the habits win."))
    return sentences(*said)


def no_win_words() -> str:
    return translate("Advice", "No move wins from here.")


def moment_words(moment: Moment) -> str:
    """Why the better move is better."""
    if moment.loses:
        cost = translate("Advice", "{move} lost the game. {better} keeps the win.")
    else:
        cost = translate(
            "Advice", "{move} left a chance of {after}. {better} leaves {better_chance}."
        )
    cost = cost.format(
        move=move_label(moment.move),
        better=move_label(moment.better),
        after=percent(moment.chance_after),
        better_chance=percent(moment.better_chance),
    )
    if moment.evidence and isinstance(moment.better, Merge):
        return sentences(cost, broken_habit_words(moment.evidence, moment.better))
    return sentences(cost, translate("Advice", "Only reading ahead finds it."))


def _reason(advice: Advice) -> str:
    match advice.reason:
        case Reason.NO_MOVE:
            return translate("Advice", "No move is left.")
        case Reason.ONLY_MOVE:
            return translate("Advice", "It is the only move.")
        case Reason.TURN_UP_FORCED:
            return translate("Advice", "No pile can move until another card is face up.")
        case Reason.TURN_UP_FREE:
            return translate("Advice", "Every move can wait, so see more cards before you choose.")
        case Reason.HABIT if advice.verdict is Verdict.LOST:
            return translate("Advice", "This is the move that the habits would make.")
        case Reason.HABIT:
            assert advice.evidence and advice.method_move
            return kept_habit_words(advice.evidence, advice.method_move)
        case Reason.EXCEPTION | Reason.DOUBT:
            return _exception(advice)
        case Reason.ALTERNATIVE:
            return _alternative(advice)
        case Reason.WINNING_LINE:
            words = translate("Advice", "The solver's win starts like this: {moves}.")
        case Reason.FEWEST_PILES if advice.piles == 1:
            words = translate("Advice", "This move can lead to a single pile.")
        case Reason.FEWEST_PILES:
            words = translate("Advice", "This move can lead to {piles} piles, the fewest found.")
        case Reason.FACE_UP_ONLY:
            words = translate("Advice", "Going by the face-up cards alone, play {moves}.")
        case _:
            assert_never(advice.reason)
    return words.format(moves=move_list(advice.plan[:3]), piles=advice.piles)


def _exception(advice: Advice) -> str:
    assert advice.refutation is not None
    moves, piles, stranded = advice.refutation
    if advice.reason is Reason.DOUBT:
        what = translate("Advice", "An exception: the solver found no win after {move}.")
    else:
        what = translate("Advice", "An exception: the habits say {move}, but that loses.")
    if stranded:
        how = translate("Advice", "No other card would share a suit or rank with {cards}.")
    elif piles > 1:
        how = translate("Advice", "The habits would reach a dead end at {piles} piles.")
    else:
        how = translate("Advice", "The wrong card would end on top.")
    return sentences(what, how).format(
        move=move_label(moves[0]), cards=card_list(stranded), piles=piles
    )


def _alternative(advice: Advice) -> str:
    evidence, move, said = advice.evidence, advice.move, []
    assert move is not None
    if advice.verdict is Verdict.WINNABLE:
        said.append(translate("Advice", "{move} keeps the win too."))
    else:
        said.append(translate("Advice", "{move} is possible too."))
    if evidence and evidence.rival and advice.method_move:
        said.append(translate("Advice", "It breaks a habit."))
        said.append(broken_habit_words(evidence, advice.method_move))
    elif evidence and isinstance(move, Merge) and advice.verdict is Verdict.WINNABLE:
        said.append(kept_habit_words(evidence, move))
    return sentences(*said).format(move=move_label(move))
