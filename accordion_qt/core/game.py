"""One try at a deal: an opening line, the moves, and how many of them are played."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from accordion_qt.core.cards import Card, Line
from accordion_qt.core.deals import deal_line
from accordion_qt.core.moves import Merge, Move
from accordion_qt.core.position import Position
from accordion_qt.core.rules import IllegalMove, Outcome, Rules


@dataclass(frozen=True)
class Game:
    """Always legal: making one replays its moves, and raises `IllegalMove` at a bad one.

    The moves after `cursor` are there to redo.
    """

    rules: Rules
    cards: Line
    moves: tuple[Move, ...] = ()
    cursor: int = 0
    deal: int | None = None
    positions: tuple[Position, ...] = field(init=False, repr=False, compare=False)
    """The opening, then the position after each move."""

    def __post_init__(self) -> None:
        if not self.cards:
            raise ValueError("a game needs a card")
        if not 0 <= self.cursor <= len(self.moves):
            raise ValueError(self.cursor)
        positions = [self.rules.opening(self.cards)]
        for number, move in enumerate(self.moves, 1):
            try:
                positions.append(self.rules.play(positions[-1], move))
            except IllegalMove as error:
                raise IllegalMove(error.refusal, number) from None
        object.__setattr__(self, "positions", tuple(positions))

    @classmethod
    def numbered(cls, number: int, rules: Rules) -> "Game":
        return cls(rules, deal_line(number)[: rules.deal_size], deal=number)

    @classmethod
    def typed(cls, cards: Line, rules: Rules) -> "Game":
        return cls(rules, cards[: rules.deal_size])

    @property
    def position(self) -> Position:
        return self.positions[self.cursor]

    @property
    def played(self) -> tuple[Move, ...]:
        return self.moves[: self.cursor]

    @property
    def last_move(self) -> Move | None:
        return self.moves[self.cursor - 1] if self.cursor else None

    @cached_property
    def legal_moves(self) -> tuple[Move, ...]:
        return tuple(self.rules.legal_moves(self.position))

    @property
    def merges(self) -> list[Merge]:
        return [move for move in self.legal_moves if isinstance(move, Merge)]

    @cached_property
    def outcome(self) -> Outcome:
        return self.rules.outcome(self.position)

    @property
    def is_folded_up(self) -> bool:
        """Won, with as few piles as these rules can ever leave."""
        piles = self.position.piles_left
        return piles <= self.rules.fewest_possible and self.outcome is Outcome.WON

    @property
    def is_practice(self) -> bool:
        """A line short of a full deal counts in no statistics."""
        return len(self.cards) < self.rules.deal_size

    @property
    def score(self) -> int:
        """The piles left. The move that buries a target does not lower it."""
        return self.position.piles_left + (self.outcome is Outcome.TARGET_COVERED)

    def is_same_deal(self, other: "Game") -> bool:
        return (self.rules, self.cards) == (other.rules, other.cards)

    def at(self, cursor: int) -> "Game":
        if not 0 <= cursor <= len(self.moves):
            raise ValueError(cursor)
        game = self.replayed(self.moves, self.positions)
        vars(game).update(cursor=cursor)
        return game

    def with_target(self, target: Card) -> "Game":
        """The same deal from its start, with this card to end on top."""
        return replace(self, rules=self.rules.with_target(target), moves=(), cursor=0)

    def following(self, moves: tuple[Move, ...]) -> "Game":
        """The same deal with these moves, all played."""
        return replace(self, moves=moves, cursor=len(moves))

    def after(self, move: Move) -> "Game":
        """With one more move played, and nothing left to redo."""
        positions = (*self.positions[: self.cursor + 1], self.rules.play(self.position, move))
        return self.replayed((*self.played, move), positions)

    def replayed(self, moves: tuple[Move, ...], positions: tuple[Position, ...]) -> "Game":
        """As `following`, for moves that have been through the rules and led to these positions."""
        game = Game(self.rules, self.cards, deal=self.deal)
        vars(game).update(moves=moves, positions=positions, cursor=len(moves))
        return game
