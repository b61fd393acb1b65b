"""Why a move is hinted: what another move would do. All of it can be checked on the cards."""

from collections.abc import Iterator

from accordion_qt.core.moves import Merge
from accordion_qt.core.partners import split
from accordion_qt.core.position import Position
from accordion_qt.core.rules import Rules
from accordion_qt.method.answers import Advice, Harm, Pitfall, Reason
from accordion_qt.method.choice import Choice
from accordion_qt.method.habits import method_fits

_MOVES_READ = 3
"""As far as a player can follow a sentence on the cards."""


def explain(choice: Choice, advice: Advice, losing: Merge | None = None) -> Advice:
    """Add the habit and the pitfalls. `losing` is a tempting move that the solver found to lose."""
    rules, move = choice.rules, advice.move
    if method_fits(rules):
        habit = choice.habit if move == choice.move else None
        advice = advice._replace(method_move=choice.move, habit=habit)
    if len(rules.legal_moves(choice.position)) == 1:
        return advice._replace(reason=Reason.ONLY_MOVE)
    if advice.reason is not Reason.KEEPS_WIN or not isinstance(move, Merge):
        return advice
    # The eye starts from the right, so that is where a wrong move tempts.
    rivals = (rival for rival in reversed(choice.merges) if rival != move)
    found = [each for rival in rivals for each in _pitfalls(choice, rival, move)]
    if losing:
        found.append(Pitfall(losing, Harm.LOSES))
    found.sort(key=lambda each: (each.harm.value, each.move != losing))
    return advice._replace(pitfalls=tuple(found))


def failure(rules: Rules, before: Position, move: Merge) -> Pitfall | None:
    """How a move is seen to lose, at once or within a few more."""
    after = rules.play(before, move)
    if after.stock or move.target == rules.target or split(rules, before):
        return None
    if parts := split(rules, after):
        # Where several piles win, other groups may have been apart all along.
        cut_off = [part for part in parts if any(map(move.target.matches, part))]
        return Pitfall(move, Harm.SPLITS, cut_off[-1])
    way = _longest_way(rules, after, _MOVES_READ)
    return None if way is None else Pitfall(move, Harm.FAILS_SOON, way=way)


def losing_pitfall(rules: Rules, before: Position, move: Merge) -> Pitfall:
    """For a move after which the solver has found no win left."""
    return failure(rules, before, move) or Pitfall(move, Harm.LOSES)


def _pitfalls(choice: Choice, rival: Merge, better: Merge) -> Iterator[Pitfall]:
    if found := failure(choice.rules, choice.position, rival):
        yield found
    if choice.is_finish or not method_fits(choice.rules):
        return
    after, anyway = choice.after(rival), choice.stranded + choice.after(better).stranded
    stranded = tuple(card for card in after.stranded if card not in anyway)
    if stranded and after.stranded != after.position.tops:
        yield Pitfall(rival, Harm.STRANDS, stranded)
    if choice.is_working(rival.target) and not choice.is_working(better.target):
        yield Pitfall(rival, Harm.COVERS_SWEEPER, (rival.target,))


def _longest_way(rules: Rules, position: Position, most: int) -> tuple[Merge, ...] | None:
    """To a split or a dead end. None if any way wins, or lasts longer than so many moves."""
    if rules.is_won(position):
        return None
    longest: tuple[Merge, ...] = ()
    for move in [] if split(rules, position) else rules.merges(position):
        if not most or (rest := _longest_way(rules, rules.play(position, move), most - 1)) is None:
            return None
        longest = max(longest, (move, *rest), key=len)
    return longest
