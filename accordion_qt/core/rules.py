"""The rules: the one place that says what is legal, and why not."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache

from accordion_qt.core.cards import PACK, Card, Line
from accordion_qt.core.moves import TURN_UP, Merge, Move
from accordion_qt.core.position import Position

_NUMBERS: dict[Card | None, int] = {card: number for number, card in enumerate(PACK)}


class Fault(Enum):
    NOT_ON_TOP = auto()
    SAME_PILE = auto()
    TO_THE_RIGHT = auto()
    WRONG_DISTANCE = auto()
    COLOUR_ONLY = auto()
    NO_MATCH = auto()
    OTHER_DISTANCE_FIRST = auto()
    NO_STOCK = auto()
    MOVE_EXISTS = auto()
    TARGET_COVERED = auto()


@dataclass(frozen=True)
class Refusal:
    """Why a move is illegal.

    `distance` is how far it tried to go, signed as `Rules.distances` are. `card` is the card at
    fault: the one that is not on top, the one that must be covered instead, the one that can still
    move, or the covered target.
    """

    fault: Fault
    move: Move
    distance: int = 0
    card: Card | None = None


class IllegalMove(Exception):
    """`number` counts from 1 in a series of moves."""

    def __init__(self, refusal: Refusal, number: int = 1) -> None:
        super().__init__(refusal, number)
        self.refusal = refusal
        self.number = number


class Outcome(Enum):
    PLAYING = auto()
    WON = auto()
    STALLED = auto()
    TARGET_COVERED = auto()


@dataclass(frozen=True)
class Rules:
    """A named, versioned set of rules. The defaults are the classic game."""

    name: str
    version: str = "1.0.0"
    deal_size: int = 52
    winning_piles: int = 1
    precedence: int | None = None
    """The distance that a pile must go when it matches at both."""
    has_stock: bool = False
    must_move: bool = False
    """No card may be turned up while a pile can move."""
    needs_target: bool = False
    target: Card | None = None
    """The card that must end on top."""
    often_lost: bool = False
    """So many deals cannot be won that New deal has the solver check them."""
    distances: tuple[int, ...] = (1, 3)
    """How many places left a pile may go. A move to the right has a negative distance."""

    @property
    def moves_right(self) -> bool:
        return min(self.distances) < 0

    @property
    def fewest_possible(self) -> int:
        """The fewest piles that a long line could end on, as no move fits in so few."""
        return min(map(abs, self.distances))

    @property
    def may_play_on(self) -> bool:
        """After a win, for fewer piles."""
        return self.winning_piles > self.fewest_possible

    def with_target(self, target: Card | None) -> "Rules":
        return replace(self, target=target)

    def opening(self, cards: Line) -> Position:
        return Position.of(cards[:1], cards[1:]) if self.has_stock else Position.of(cards)

    def merges(self, position: Position) -> list[Merge]:
        """The legal merges, from the left end, and for each pile in the order of `distances`."""
        tops = position.tops
        if self._target_covered(position.tops, position.stock):
            return []
        return [
            Merge(tops[source], tops[source - distance])
            for source in range(len(tops))
            for distance in self.distances
            if 0 <= source - distance < len(tops)
            and tops[source].matches(tops[source - distance])  # quicker than naming the fault
            and self._fault(tops, source, source - distance) is None
        ]

    def legal_moves(self, position: Position) -> list[Move]:
        moves: list[Move] = [*self.merges(position)]
        if position.stock and self.why_not(position, TURN_UP) is None:
            moves.append(TURN_UP)
        return moves

    def why_not(self, position: Position, move: Move) -> Refusal | None:
        """None for a legal move."""
        if self._target_covered(position.tops, position.stock):
            return Refusal(Fault.TARGET_COVERED, move, card=self.target)
        if isinstance(move, Merge):
            return self._why_not_merge(position.tops, move)
        if not position.stock:
            return Refusal(Fault.NO_STOCK, move)
        if self.must_move and (merges := self.merges(position)):
            return Refusal(Fault.MOVE_EXISTS, move, card=merges[0].source)
        return None

    def play(self, position: Position, move: Move) -> Position:
        """The position after a move. Raises `IllegalMove`."""
        if refusal := self.why_not(position, move):
            raise IllegalMove(refusal)
        if isinstance(move, Merge):
            return position.merged(*map(position.tops.index, move))
        return position.turned_up()

    def replay(self, position: Position, moves: Iterable[Move]) -> Position:
        """The position after several moves. Raises `IllegalMove`, with the move's number."""
        # Every win that the solver finds comes through here, so merges are made in place, and
        # their cards found by number.
        piles, tops, stock = list(position.piles), list(position.tops), position.stock
        numbers = bytearray(map(_NUMBERS.__getitem__, tops))
        ended = self._target_covered(tops, stock)
        distances, precedence, last = self.distances, self.precedence, _NUMBERS.get(self.target)
        for number, move in enumerate(moves, 1):
            if not ended and (pair := _numbers_if_matching(move)):
                mover, covered = pair
                source, target = numbers.find(mover), numbers.find(covered)
                if (
                    source >= 0 <= target
                    and source - target in distances
                    and not (precedence and self._fault(tops, source, target))
                ):
                    ended = covered == last
                    piles[target] += piles[source]
                    tops[target], numbers[target] = tops[source], mover
                    del piles[source], tops[source], numbers[source]
                    continue
            if refusal := self.why_not(Position(tuple(piles), stock), move):
                raise IllegalMove(refusal, number)
            card, stock = stock[0], stock[1:]  # Every legal merge was made above.
            piles.append((card,))
            tops.append(card)
            numbers.append(_NUMBERS[card])
        return Position(tuple(piles), stock)

    def is_won(self, position: Position) -> bool:
        return (
            len(position.piles) <= self.winning_piles
            and not position.stock
            and not self._target_covered(position.tops, position.stock)
        )

    def outcome(self, position: Position) -> Outcome:
        """A won position may still have moves, where several piles are enough to win."""
        if self._target_covered(position.tops, position.stock):
            return Outcome.TARGET_COVERED
        if self.is_won(position):
            return Outcome.WON
        return Outcome.PLAYING if position.stock or self.merges(position) else Outcome.STALLED

    def _target_covered(self, tops: Sequence[Card], stock: Line) -> bool:
        return self.target is not None and self.target not in tops and self.target not in stock

    def _why_not_merge(self, tops: Line, merge: Merge) -> Refusal | None:
        for card in merge:
            if card not in tops:
                return Refusal(Fault.NOT_ON_TOP, merge, card=card)
        source, target = tops.index(merge.source), tops.index(merge.target)
        fault = self._fault(tops, source, target)
        if fault is Fault.OTHER_DISTANCE_FIRST and self.precedence:
            return Refusal(fault, merge, source - target, tops[source - self.precedence])
        return None if fault is None else Refusal(fault, merge, source - target)

    def _fault(self, tops: Sequence[Card], source: int, target: int) -> Fault | None:
        distance = source - target
        if distance not in self.distances:
            if distance > 0 or (distance and self.moves_right):
                return Fault.WRONG_DISTANCE
            return Fault.TO_THE_RIGHT if distance else Fault.SAME_PILE
        card = tops[source]
        if not card.matches(tops[target]):
            same_colour = card.suit.is_red == tops[target].suit.is_red
            return Fault.COLOUR_ONLY if same_colour else Fault.NO_MATCH
        first = self.precedence
        if first and first != distance and source >= first and card.matches(tops[source - first]):
            return Fault.OTHER_DISTANCE_FIRST
        return None


@cache
def _numbers_if_matching(move: Move) -> tuple[int, int] | None:
    if isinstance(move, Merge) and move.source.matches(move.target):
        return _NUMBERS[move.source], _NUMBERS[move.target]
    return None


def possible_targets(cards: Line) -> Line:
    """The cards that could end on top: the third pile can only leave by covering the second."""
    return cards[2:] or cards[-1:]
