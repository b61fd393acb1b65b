"""Why a move is worth making, from what it does on the table."""

from accordion_qt.core.cards import Card, Line, Rank
from accordion_qt.core.moves import Merge, Move
from accordion_qt.core.position import Position
from accordion_qt.core.rules import Rules
from accordion_qt.solver.answers import Advice, Reason, Verdict

_Found = tuple[Reason, Card | None]


def explain(
    rules: Rules,
    position: Position,
    plan: tuple[Move, ...],
    verdict: Verdict,
    sweepers: Rank | None,
) -> Advice:
    """Advice to make the plan's first move, a merge, for the most teachable reason that is true."""
    move = plan[0]
    assert isinstance(move, Merge)
    merges, after = rules.merges(position), rules.play(position, move)
    opened = [
        merge
        for merge in rules.merges(after)
        if merge not in merges
        and merge.target.rank is not sweepers
        and merge.target != rules.target
    ]
    opens = next((merge for merge in (*plan[1:], *opened) if merge in opened), None)

    def because(reason: Reason, card: Card | None = None, opens: Merge | None = None) -> Advice:
        return Advice(move, reason, verdict, plan, sweepers, card, opens)

    if rules.is_won(after) and not rules.is_won(position):
        return because(Reason.WINS)
    if len(rules.legal_moves(position)) == 1:
        return because(Reason.ONLY_MOVE)
    if found := _sweeper_reason(position.tops, move, sweepers, rules.target):
        return because(*found)
    waiting = len(_places(position.tops, sweepers)) > 1 and _is_gathered(position.tops, sweepers)
    if isinstance(opens, Merge):
        if opens.source.rank is sweepers:
            return because(Reason.OPENS_FOR_SWEEPER, opens.source, opens)
        reason = Reason.OPENS_WHILE_SWEEPERS_WAIT if waiting else Reason.OPENS_MATCH
        return because(reason, opens=opens)
    if waiting:
        return because(Reason.CLEARS_WHILE_SWEEPERS_WAIT)
    if _is_loner(position.tops, move.target):
        return because(Reason.BURIES_LONER, move.target)
    left_open = [len(rules.merges(rules.play(position, merge))) for merge in merges]
    if min(left_open) < len(rules.merges(after)) == max(left_open):
        return because(Reason.KEEPS_MOST_MOVES)
    if sweepers in {card.rank for card in position.tops} - {move.source.rank, move.target.rank}:
        return because(Reason.SPARES_SWEEPERS)
    return because(Reason.SHORTENS_LINE)


def _sweeper_reason(
    tops: Line, move: Merge, sweepers: Rank | None, must_stay: Card | None
) -> _Found | None:
    source, target = tops.index(move.source), tops.index(move.target)
    jumped = tops[target + 1 : source]
    if must_stay is not None and must_stay in jumped:
        return Reason.JUMPS_TARGET, must_stay
    places = _places(tops, sweepers)
    if target in places:
        if source in places:
            return Reason.JOINS_SWEEPERS, move.source
        return Reason.GIVES_UP_SWEEPER, move.target
    if source in places:
        if _is_gathered(tops, sweepers):
            return Reason.SWEEPS_HOME if len(places) > 1 else Reason.LAST_SWEEPER, move.source
        if target > places[0]:
            return Reason.GATHERS_SWEEPERS, move.source
        return None
    for card in jumped:
        if card.rank is sweepers:
            return Reason.JUMPS_SWEEPER, card
    before = [place for place in places if place < target]
    return (Reason.CLEARS_BEHIND_SWEEPER, tops[before[-1]]) if before else None


def _places(tops: Line, sweepers: Rank | None) -> list[int]:
    return [place for place, card in enumerate(tops) if card.rank is sweepers]


def _is_gathered(tops: Line, sweepers: Rank | None) -> bool:
    """Whether the sweepers end the line, with at most one stray pile among them."""
    places = _places(tops, sweepers)
    return tops[-1].rank is sweepers and places[0] >= len(tops) - len(places) - 1


def _is_loner(tops: Line, card: Card) -> bool:
    """Whether no card matches fewer others, while most match more."""
    matches = {top: sum(map(top.matches, tops)) for top in tops}
    better_off = sum(count > matches[card] for count in matches.values())
    return matches[card] == min(matches.values()) and 2 * better_off > len(tops)
