"""The method: a way to choose sweepers, five habits, and reading out the finish.

This is its definition. player_kernel.py plays the same moves, faster, and docs/method.md has the
figures. A *plain* move is one in which no sweeper moves or is covered. A pile with none is *stuck*.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile

from accordion_qt.core.cards import Card, Line, Rank
from accordion_qt.core.game import Game
from accordion_qt.core.lookahead import ways_on
from accordion_qt.core.moves import Merge, Move
from accordion_qt.core.position import Position
from accordion_qt.core.rules import Rules
from accordion_qt.method.habits import FINISH_PILES, HABITS, Habit, method_fits

PILES_LOOKED_AT = 2
_LAST_CARDS, _TIMES_MET = 4, 3

Merges = tuple[Merge, ...]


def choose_sweepers(rules: Rules, opening: Position) -> Rank | None:
    """None where the method does not fit."""
    return sweeper_order(rules, opening)[0] if method_fits(rules) else None


def sweepers_in(game: Game, marked: Rank | None) -> Rank | None:
    """Those that were marked, or else the method's."""
    return choose_sweepers(game.rules, game.positions[0]) if marked is None else marked


def sweeper_order(rules: Rules, opening: Position) -> tuple[Rank, ...]:
    """The line's ranks, in the order in which to try them.

    First, of the last four cards' ranks, the first met three times from the right; then the others,
    as they are met. The rank of a card that must end on top comes before all.
    """
    places: dict[Rank, list[int]] = {}
    for place, card in enumerate(reversed(opening.tops)):
        places.setdefault(card.rank, []).append(place)

    def lateness(rank: Rank) -> tuple[int, ...]:
        met = places[rank][:_TIMES_MET]
        return met[0] >= _LAST_CARDS, -len(met), met[-1]

    first = (rules.target.rank,) if rules.target else ()
    return tuple(dict.fromkeys((*first, min(places, key=lateness), *places)))


@dataclass(frozen=True)
class Choice:
    """The method at work on one position.

    choice = Choice(CLASSIC, position, Rank.NINE)
    choice.move, choice.habit  # 4S>4D, Habit.KEEP
    """

    rules: Rules
    position: Position
    sweepers: Rank | None
    tried: frozenset[Move] = frozenset()
    """For par, after going back: they are passed over while another move spares the sweepers."""

    @cached_property
    def merges(self) -> Merges:
        return tuple(self.rules.merges(self.position))

    @property
    def is_finish(self) -> bool:
        return len(self.position.piles) <= FINISH_PILES

    @cached_property
    def left_by(self) -> dict[Habit, Merges]:
        """The moves that each habit leaves, in the order in which the habits are applied.

        In the finish, the habits only break ties between the lines that reading leaves.
        """
        left, moves = {}, self.merges
        for habit in (Habit.FINISH, *HABITS) if self.is_finish else HABITS:
            if habit is Habit.NARROW and not self.is_finish:
                moves = tuple(move for move in moves if move not in self.tried) or moves
            moves = left[habit] = self._best(habit, moves) if moves[1:] else moves
        return left

    @property
    def move(self) -> Merge | None:
        """None when no pile can move."""
        left = self.left_by[Habit.RIGHTMOST]
        return left[-1] if left else None

    @property
    def habit(self) -> Habit:
        """The one that decided: the last to rule a move out. An only move is the rightmost."""
        if self.is_finish:
            return Habit.FINISH
        return next(reversed(self._ruled_out), Habit.RIGHTMOST)

    def broken_by(self, move: Merge) -> Habit | None:
        """The first habit that rules a legal move out. None for a move that keeps them all."""
        return next((habit for habit, out in self._ruled_out.items() if move in out), None)

    def after(self, move: Merge) -> "Choice":
        return Choice(self.rules, self.rules.play(self.position, move), self.sweepers)

    def line(self) -> Merges:
        """The method's moves from here until none is left."""
        return () if self.move is None else (self.move, *self.after(self.move).line())

    def is_sweeper(self, card: Card) -> bool:
        """The card that must end on top is one, whatever rank was chosen."""
        return card.rank is self.sweepers or card == self.rules.target

    def is_working(self, card: Card) -> bool:
        return self.is_sweeper(card) and card not in self.idle

    @cached_property
    def idle(self) -> Line:
        """The sweepers whose suit no other top card has. The card that must end on top never is."""
        cards = self.position.tops + self.position.stock
        suits = [card.suit for card in cards]
        marked = (top for top in self.position.tops if top.rank is self.sweepers)
        return tuple(
            top for top in marked if suits.count(top.suit) == 1 and top != self.rules.target
        )

    @property
    def stranded(self) -> Line:
        """The cards to the right of the last sweeper. Piles go only left, so none reaches them."""
        tops = self.position.tops
        return tuple(takewhile(lambda card: not self.is_sweeper(card), reversed(tops)))[::-1]

    def _stuck_by(self, move: Merge) -> Line:
        """The piles, other than its own two, whose last plain move a move takes away."""
        free = {*move, *_sources(self._plain_after(move))}
        return tuple(card for card in _sources(self._plain(self.merges)) if card not in free)

    def _opened_by(self, move: Merge) -> Merges:
        """The plain moves that are new after a move."""
        return tuple(merge for merge in self._plain_after(move) if merge not in self.merges)

    def _best(self, habit: Habit, moves: Merges) -> Merges:
        marks = [self._mark(habit, move, moves) for move in moves]
        best = max(marks)
        return tuple(move for move, mark in zip(moves, marks, strict=True) if mark == best)

    def _mark(self, habit: Habit, move: Merge, among: Merges) -> int:
        """Higher is better."""
        match habit:
            case Habit.SPARE:
                return -self.is_working(move.target) - (move.target == self.rules.target)
            case Habit.NARROW:
                return move.source in _sources(among)[-PILES_LOOKED_AT:]
            case Habit.KEEP:
                return not self._stuck_by(move)
            case Habit.OPEN:
                return bool(self._opened_by(move))
            case Habit.RIGHTMOST:
                source, target = map(self.position.tops.index, move)
                is_by_suit = move.source.suit is move.target.suit
                return 4 * source + 2 * is_by_suit + (source - target == 1)
            case Habit.FINISH:
                return -_fewest_piles(self.rules, self.rules.play(self.position, move))

    @cached_property
    def _ruled_out(self) -> dict[Habit, Merges]:
        """By each habit that had a say. In the finish, any line that reads out is as good."""
        ruled_out, before = {}, self.merges
        for habit, left in self.left_by.items():
            if left != before:
                ruled_out[habit] = tuple(move for move in before if move not in left)
            if habit is Habit.FINISH:
                break
            before = left
        return ruled_out

    def _plain(self, merges: Sequence[Merge]) -> Merges:
        return tuple(merge for merge in merges if not any(map(self.is_sweeper, merge)))

    def _plain_after(self, move: Merge) -> Merges:
        return self._plain(self.rules.merges(self.rules.play(self.position, move)))


def _sources(moves: Merges) -> Line:
    return tuple(dict.fromkeys(move.source for move in moves))


def _fewest_piles(rules: Rules, position: Position) -> int:
    """That a short line can be brought to. Covering the target is worse than any stall."""
    fewest = FINISH_PILES + 1
    for way in ways_on(replace(rules, winning_piles=1), position):
        if rules.target in (None, *way.position.tops):
            fewest = min(fewest, len(way.position.piles))
        if fewest == 1:
            break
    return fewest
