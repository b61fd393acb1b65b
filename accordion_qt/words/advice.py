"""A hint and its reason, as sentences that can be checked on the cards."""

from collections.abc import Container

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
        keeps = translate("Advice", "It keeps the win. Now compare another move.")
        return sentences(keeps, pitfall_words(pitfall, terms))
    if advice.reason is Reason.KEEPS_WIN and advice.habit and Term.HABIT in terms:
        return sentences(stopped(habit_name(advice.habit)), habit_sentence(advice.habit))
    return _reason(advice)


def pitfall_words(pitfall: Pitfall, terms: Container[Term]) -> str:
    words = {
        Harm.SPLITS: translate("Advice", "After {move}, no other pile matches {cards}."),
        Harm.STRANDS: translate("Advice", "{move} strands {cards}, to the right of every sweeper."),
        Harm.FAILS_SOON: translate("Advice", "After {move}, no pile can move."),
        Harm.LOSES: translate("Advice", "After {move}, no way leads to a win."),
        Harm.COVERS_SWEEPER: translate("Advice", "{move} covers a sweeper that is still needed."),
    }[pitfall.harm]
    if pitfall.harm is Harm.SPLITS and Term.LINK in terms:
        words = translate("Advice", "{move} covers the link {target}, and cuts off {cards}.")
    elif pitfall.way:
        words = translate("Advice", "After {move}, you soon lose. You get no further than {way}.")
    return words.format(
        move=move_label(pitfall.move),
        target=card_label(pitfall.move.target),
        cards=card_list(pitfall.cards),
        way=move_list(pitfall.way),
    )


def unknown_words() -> str:
    return translate("Advice", "The solver found no win in time, and no proof of a loss.")


def _reason(advice: Advice) -> str:
    words = {
        Reason.NO_MOVE: translate("Advice", "No move is left."),
        Reason.ONLY_MOVE: translate("Advice", "It is the only move."),
        Reason.TURN_UP: translate("Advice", "Every move can wait, so see more cards first."),
        Reason.KEEPS_WIN: translate("Advice", "A win starts like this: {moves}."),
        Reason.UNPROVED: unknown_words(),
        Reason.FEWEST_PILES: translate(
            "Advice", "This move can lead to %n pile(s), the fewest found.", None, advice.piles
        ),
        Reason.FACE_UP_ONLY: translate("Advice", "Going by the face-up cards alone, play {moves}."),
    }[advice.reason]
    return words.format(moves=move_list(advice.plan[:3]))
