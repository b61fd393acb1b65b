"""A hint's reason, and a habit's evidence, as sentences that can be learnt from."""

from collections.abc import Iterable
from typing import assert_never

from accordion_qt.core.cards import Card
from accordion_qt.core.moves import Merge, Move
from accordion_qt.method.answers import Advice, Moment, Reason
from accordion_qt.method.choice import Evidence
from accordion_qt.method.habits import Habit
from accordion_qt.solver.answers import Verdict
from accordion_qt.words import translate
from accordion_qt.words.cards import card_label, move_label
from accordion_qt.words.chances import percent
from accordion_qt.words.method import habit_name


def hint_headline(advice: Advice) -> str:
    """With no win left, it must not read as a way to one."""
    assert advice.move is not None
    if advice.verdict is Verdict.LOST:
        words = translate("Advice", "For fewer piles: {move}")
    else:
        words = translate("Advice", "Hint: {move}")
    return words.format(move=move_label(advice.move))


def advice_words(advice: Advice) -> str:
    """Whole sentences that follow the naming of the move."""
    sentences = [_reason(advice)]
    if advice.verdict is Verdict.LOST and advice.move is not None:
        sentences.insert(0, translate("Advice", "No move wins from here."))
    if advice.method_wins_after:
        sentences.append(translate("Advice", "After this move the habits win again."))
    return " ".join(sentences)


def moment_words(moment: Moment) -> str:
    """Why the better move is better."""
    if moment.evidence and isinstance(moment.better, Merge):
        why = broken_habit_words(moment.evidence, moment.better)
    else:
        why = translate("Advice", "Only reading ahead finds it.")
    if moment.loses:
        cost = translate("Advice", "{move} lost the game, and {better} keeps the win.")
    else:
        cost = translate(
            "Advice", "{move} left a chance of {after}, and {better} leaves {better_chance}."
        )
    cost = cost.format(
        move=move_label(moment.move),
        better=move_label(moment.better),
        after=percent(moment.chance_after),
        better_chance=percent(moment.better_chance),
    )
    return f"{cost} {why}"


def kept_habit_words(evidence: Evidence, move: Merge) -> str:
    """The habit's name, and what this move does for it that its rival does not."""
    return _named(evidence, _kept(evidence, move), move)


def broken_habit_words(evidence: Evidence, better: Merge) -> str:
    """The habit's name, and how the evidence's rival breaks it."""
    return _named(evidence, _broken(evidence, better), better)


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
        case Reason.HABIT:
            return _habit(advice)
        case Reason.EXCEPTION | Reason.DOUBT:
            return _exception(advice)
        case Reason.ALTERNATIVE:
            return _alternative(advice)
        case Reason.WINNING_LINE:
            return translate("Advice", "The solver's win starts like this: {moves}.").format(
                moves=_moves(advice.plan[:3])
            )
        case Reason.FEWEST_PILES:
            if advice.piles == 1:
                return translate("Advice", "It starts a line that leaves a single pile.")
            return translate(
                "Advice",
                "This one starts the best line found, which ends on {piles} piles.",
            ).format(piles=advice.piles)
        case Reason.FACE_UP_ONLY:
            return translate(
                "Advice",
                "Going by the face-up cards alone, the best line starts like this: {moves}.",
            ).format(moves=_moves(advice.plan[:3]))
        case _:
            assert_never(advice.reason)


def _habit(advice: Advice) -> str:
    assert advice.evidence is not None
    assert advice.method_move is not None
    if advice.verdict is Verdict.LOST:
        return translate("Advice", "This is the move that the habits would make.")
    return kept_habit_words(advice.evidence, advice.method_move)


def _exception(advice: Advice) -> str:
    assert advice.method_move is not None
    refutation = advice.refutation
    if advice.reason is Reason.DOUBT:
        sentence = translate(
            "Advice",
            "An exception: the habits say {move}, but the solver found no win after that.",
        )
    elif refutation is None:
        sentence = translate(
            "Advice",
            "An exception: the habits say {move}, but that loses, too far ahead to see.",
        )
    elif refutation.stranded:
        sentence = translate(
            "Advice",
            "An exception: the habits say {move}, but then nothing else shares a suit or rank "
            "with {cards}.",
        )
    elif refutation.moves[1:]:
        sentence = translate(
            "Advice",
            "An exception: the habits say {move}, but that loses. They would go on {moves}, and "
            "stall on {piles} piles.",
        )
    else:
        sentence = translate(
            "Advice", "An exception: the habits say {move}, but that leaves no move at all."
        )
    return sentence.format(
        move=move_label(advice.method_move),
        cards=refutation and _cards(refutation.stranded),
        moves=refutation and _moves(refutation.moves[1:]),
        piles=refutation and refutation.piles,
    )


def _alternative(advice: Advice) -> str:
    evidence, move = advice.evidence, advice.move
    assert move is not None
    if advice.verdict is not Verdict.WINNABLE:
        if evidence and evidence.rival and advice.method_move:
            return broken_habit_words(evidence, advice.method_move)
        return translate("Advice", "{move} is another legal move.").format(move=move_label(move))
    if evidence is None or advice.method_move is None:
        return translate("Advice", "The solver also has a win after {move}.").format(
            move=move_label(move)
        )
    if evidence.rival is None and isinstance(move, Merge):
        return kept_habit_words(evidence, move)
    keeps = translate("Advice", "This keeps the win too, though it breaks a habit.")
    return f"{keeps} {broken_habit_words(evidence, advice.method_move)}"


def _kept(evidence: Evidence, move: Merge) -> str:
    match evidence.habit:
        case Habit.SPARE:
            return translate("Advice", "{habit}: this spares {cards}, which {rival} would cover.")
        case Habit.NARROW:
            return translate("Advice", "{habit}: the piles to choose from are {cards}.")
        case Habit.KEEP if move in evidence.moves or not evidence.moves:
            return translate(
                "Advice",
                "{habit}: this gets no pile stuck, while {rival} would leave {cards} stuck.",
            )
        case Habit.KEEP:
            return translate(
                "Advice", "{habit}: this keeps {moves}, while {rival} would leave {cards} stuck."
            )
        case Habit.OPEN:
            return translate(
                "Advice", "{habit}: this opens {moves}, while {rival} opens nothing that counts."
            )
        case Habit.RIGHTMOST if evidence.rival and evidence.rival.source == move.source:
            return translate(
                "Advice", "{habit}: the other habits rate {rival} the same, so go one place."
            )
        case Habit.RIGHTMOST if evidence.moves:
            return translate(
                "Advice",
                "{habit}: this opens {moves}, while {rival} opens a move too, but lies further "
                "left.",
            )
        case Habit.RIGHTMOST:
            return translate(
                "Advice",
                "{habit}: the other habits rate {rival} the same, but it lies further left.",
            )
        case Habit.FINISH if evidence.moves:
            return translate("Advice", "{habit}: {move}, {moves}.")
        case Habit.FINISH:
            return translate("Advice", "{habit}: {move} is the last move.")
        case _:
            assert_never(evidence.habit)


def _broken(evidence: Evidence, better: Merge) -> str:
    match evidence.habit:
        case Habit.SPARE:
            return translate("Advice", "{habit}: {rival} covers a sweeper.")
        case Habit.NARROW:
            return translate(
                "Advice", "{habit}: {rival} is too far left. The piles to choose from are {cards}."
            )
        case Habit.KEEP:
            return translate("Advice", "{habit}: {rival} leaves {cards} stuck.")
        case Habit.OPEN:
            return translate(
                "Advice", "{habit}: {rival} opens nothing that counts, while {move} opens {moves}."
            )
        case Habit.RIGHTMOST if evidence.rival and evidence.rival.source == better.source:
            return translate(
                "Advice", "{habit}: {rival} goes three places, where one would do as well."
            )
        case Habit.RIGHTMOST:
            return translate(
                "Advice",
                "{habit}: the other habits rate {move} as high as {rival}, and it lies further "
                "right.",
            )
        case Habit.FINISH if evidence.moves:
            return translate("Advice", "{habit}: the line to find is {move}, {moves}.")
        case Habit.FINISH:
            return translate("Advice", "{habit}: the move to find is {move}.")
        case _:
            assert_never(evidence.habit)


def _named(evidence: Evidence, sentence: str, move: Merge) -> str:
    return sentence.format(
        habit=habit_name(evidence.habit),
        move=move_label(move),
        rival=evidence.rival and move_label(evidence.rival),
        cards=_cards(evidence.cards),
        moves=_moves(evidence.moves),
    )


def _cards(cards: Iterable[Card]) -> str:
    return ", ".join(map(card_label, cards))


def _moves(moves: Iterable[Move]) -> str:
    return ", ".join(map(move_label, moves))
