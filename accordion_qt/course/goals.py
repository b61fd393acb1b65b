"""Whether the goal of a step on a short line is met, or can still be."""

from accordion_qt.core.game import Game
from accordion_qt.core.lookahead import ways_on
from accordion_qt.core.moves import Merge
from accordion_qt.core.position import Position
from accordion_qt.core.rules import Rules
from accordion_qt.course.lesson import Goal, Step


class Referee:
    """Goes by the goal alone, so that it accepts every way of meeting it."""

    def __init__(self, step: Step, rules: Rules) -> None:
        self._step, self._rules = step, rules

    def met_at(self, game: Game, start: int) -> int | None:
        """The cursor at which the goal was met, in a step that began at `start`."""
        if self._step.goal is Goal.UNDO:
            return None if game.cursor else 0
        for cursor, move in enumerate(game.played[start:], start):
            if isinstance(move, Merge) and self._meets(game.positions[cursor], move):
                return cursor + 1
        return None

    def best_move(self, position: Position) -> Merge | None:
        """A move towards the goal. None at a dead end."""
        merges = sorted(self._rules.merges(position), key=lambda merge: merge != self._step.arrow)
        at_once = (merge for merge in merges if self._meets(position, merge))
        later = (merge for merge in merges if self._can_meet(self._rules.play(position, merge)))
        return next(at_once, None) or next(later, None)

    def _can_meet(self, position: Position) -> bool:
        ways = ways_on(self._rules, position)
        return any(self._meets(way.position, merge) for way in ways for merge in way.merges)

    def _meets(self, before: Position, merge: Merge) -> bool:
        source, target = merge
        match self._step.goal:
            case Goal.MATCH:
                return True
            case Goal.SUIT:
                return source.suit is target.suit
            case Goal.RANK:
                return source.rank is target.rank
            case Goal.JUMP:
                return before.tops.index(source) - before.tops.index(target) > 1
            case Goal.ARROW:
                return merge == self._step.arrow and before.tops == self._step.cards
            case Goal.WIN:
                return self._rules.is_won(self._rules.play(before, merge))
        return False
