"""A hint and its reason, as sentences that can be checked on the cards."""

from collections.abc import Container
from typing import assert_never

from accordion_qt.core.moves import Move
from accordion_qt.core.position import Position
from accordion_qt.method.answers import Advice, Harm, Pitfall, Reason, Term
from accordion_qt.solver.answers import Verdict
from accordion_qt.words import sentences, stopped, translate
from accordion_qt.words.cards import card_label, card_list, move_label, move_list, with_distance
from accordion_qt.words.method import habit_name, habit_sentence


def hint_headline(move: Move, position: Position, is_lost: bool = False) -> str:
    """With no win left, it must not read as a way to one."""
    if is_lost:
        words = translate("Advice", "For fewer piles: {move}")
    else:
        words = translate("Advice", "Hint: {move}")
    return words.format(move=with_distance(move, position))


def advice_words(advice: Advice, terms: Container[Term]) -> str:
    """Whole sentences that follow the naming of the move, in no other terms than these."""
    if advice.verdict is Verdict.LOST and advice.move is not None:
        return sentences(translate("Advice", "No move wins from here."), _reason(advice))
    if pitfall := advice.pitfall(terms):
        return sentences(translate("Advice", "It keeps the win."), pitfall_words(pitfall, terms))
    if advice.reason is Reason.KEEPS_WIN and advice.habit and Term.HABIT in terms:
        return sentences(stopped(habit_name(advice.habit)), habit_sentence(advice.habit))
    return _reason(advice)


def pitfall_words(pitfall: Pitfall, terms: Container[Term]) -> str:
    match pitfall.harm:
        case Harm.SPLITS if Term.LINK in terms:
            words = translate("Advice", "{move} covers the link {target}, and cuts off {cards}.")
        case Harm.SPLITS:
            words = translate("Advice", "After {move}, no other pile matches {cards}.")
        case Harm.STRANDS:
            words = translate("Advice", "{move} strands {cards}, to the right of every sweeper.")
        case Harm.FAILS_SOON if pitfall.way:
            words = translate(
                "Advice",
                "After {move}, every way fails within %n move(s). The longest is {way}.",
                None,
                len(pitfall.way),
            )
        case Harm.FAILS_SOON:
            words = translate("Advice", "After {move}, no pile can move.")
        case Harm.LOSES:
            words = translate("Advice", "After {move}, no way leads to a win.")
        case Harm.COVERS_SWEEPER:
            words = translate("Advice", "{move} covers a sweeper that is still needed.")
        case _:
            assert_never(pitfall.harm)
    return words.format(
        move=move_label(pitfall.move),
        target=card_label(pitfall.move.target),
        cards=card_list(pitfall.cards),
        way=move_list(pitfall.way),
    )


def _reason(advice: Advice) -> str:
    match advice.reason:
        case Reason.NO_MOVE:
            words = translate("Advice", "No move is left.")
        case Reason.ONLY_MOVE:
            words = translate("Advice", "It is the only move.")
        case Reason.TURN_UP_FORCED:
            words = translate("Advice", "No pile can move until another card is face up.")
        case Reason.TURN_UP_FREE:
            words = translate("Advice", "Every move can wait, so see more cards before you choose.")
        case Reason.KEEPS_WIN:
            words = translate("Advice", "A win starts like this: {moves}.")
        case Reason.UNPROVED:
            words = translate("Advice", "The solver found no win in time, and no proof of a loss.")
        case Reason.FEWEST_PILES if advice.piles == 1:
            words = translate("Advice", "This move can lead to a single pile.")
        case Reason.FEWEST_PILES:
            words = translate("Advice", "This move can lead to {piles} piles, the fewest found.")
        case Reason.FACE_UP_ONLY:
            words = translate("Advice", "Going by the face-up cards alone, play {moves}.")
        case _:
            assert_never(advice.reason)
    return words.format(moves=move_list(advice.plan[:3]), piles=advice.piles)
