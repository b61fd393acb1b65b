"""Why a move is hinted. Nothing here searches further than the method does."""

from accordion_qt.core.cards import Line, Rank
from accordion_qt.core.moves import Merge, Move
from accordion_qt.core.position import Position
from accordion_qt.core.rules import Rules
from accordion_qt.method.answers import Advice, Reason, Refutation
from accordion_qt.method.choice import Choice, method_fits
from accordion_qt.solver.answers import Verdict


def explain(
    rules: Rules,
    position: Position,
    plan: tuple[Move, ...],
    verdict: Verdict,
    sweepers: Rank | None,
) -> Advice:
    """Advice to make the first move of a line, as the method's own move or as an alternative.

    A verdict of winnable promises that this move keeps the win.
    """
    move = plan[0]
    piles = rules.replay(position, plan).piles_left
    advice = Advice(move, Reason.ALTERNATIVE, verdict, plan, piles, sweepers)
    if method_fits(rules):
        assert isinstance(move, Merge)
        advice = _by_method(Choice(rules, position, sweepers), move, advice)
    if len(rules.legal_moves(position)) == 1:
        return advice._replace(reason=Reason.ONLY_MOVE)
    return advice


def refute(choice: Choice) -> Refutation:
    """For a method's move that loses."""
    assert choice.move is not None
    moves, after = choice.line(), choice.after(choice.move).position
    stranded = cut_off(after.tops) if choice.rules.winning_piles == 1 else ()
    return Refutation(moves, choice.position.piles_left - len(moves), stranded)


def _by_method(choice: Choice, move: Merge, advice: Advice) -> Advice:
    advice = advice._replace(method_move=choice.move)
    if move == choice.move:
        return advice._replace(reason=Reason.HABIT, evidence=choice.evidence())
    assert choice.move is not None
    if habit := choice.broken_by(move):
        return advice._replace(evidence=choice.evidence_for(choice.move, habit, move))
    return advice._replace(evidence=choice.evidence_for(move, choice.habit, None))


def cut_off(tops: Line) -> Line:
    """The smaller side, if the cards fall into groups that share no suit or rank."""
    joined = [tops[0]]
    for card in joined:
        joined += [other for other in tops if other not in joined and other.matches(card)]
    inside = tuple(card for card in tops if card in joined)
    return min(tuple(card for card in tops if card not in joined), inside, key=len)
