"""Plays for the player: a finish that cannot be lost, or forced moves."""

from functools import lru_cache
from itertools import islice

from PySide6.QtCore import QObject, QTimer

from accordion_qt.core.lookahead import ways_on
from accordion_qt.core.moves import Merge, Move
from accordion_qt.core.position import Position
from accordion_qt.core.rules import Rules
from accordion_qt.play.options import Options
from accordion_qt.play.table import Table
from accordion_qt.scenes.showing import Message, Offer, Tone
from accordion_qt.words import translate

_STEP_MS = 280
# It is asked after every move, so it looks only at short lines, and gives up on a wide choice.
_LONGEST, _MOST_POSITIONS = 13, 200


class Finisher(QObject):
    def __init__(self, table: Table, options: Options, parent: QObject) -> None:
        super().__init__(parent)
        self._table, self._options = table, options
        self._expected: Position | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._step)

    @property
    def is_offered(self) -> bool:
        """A single move is as quickly made by hand."""
        return not self._is_under_way and len(self._rest()) > 1

    @property
    def has_forced_move(self) -> bool:
        return bool(self._forced()) and not self._is_under_way

    @property
    def _is_under_way(self) -> bool:
        return self._timer.isActive() and self._table.position == self._expected

    def offer(self) -> Message:
        return Message(
            translate("Game", "The rest is forced"),
            translate("Game", "Every move from here wins. Play them, or press F."),
            Tone.GOOD,
            (Offer(translate("Game", "Finish"), self.start, is_main=True),),
        )

    def start(self) -> None:
        self._expected = self._table.position
        self._step()

    def _rest(self) -> tuple[Merge, ...]:
        return forced_finish(self._table.rules, self._table.position)

    def _forced(self) -> tuple[Move, ...]:
        """The only move, under rules that leave the player few choices."""
        moves = self._table.game.legal_moves
        return moves if self._table.rules.must_move and len(moves) == 1 else ()

    def _step(self) -> None:
        """Any move or undo of the player's own ends it."""
        if self._table.position == self._expected and (rest := self._rest() or self._forced()):
            self._timer.start(self._options.duration(_STEP_MS))
            self._expected = self._table.rules.play(self._expected, rest[0])
            self._table.play(rest[0])


@lru_cache(maxsize=4)
def forced_finish(rules: Rules, position: Position) -> tuple[Merge, ...]:
    """The moves to a win, if every way of playing on wins. Otherwise none."""
    if position.stock or len(position.piles) > _LONGEST:
        return ()

    ways = list(islice(ways_on(rules, position), _MOST_POSITIONS))
    ends = [way for way in ways if not way.merges]
    always_wins = len(ways) < _MOST_POSITIONS and all(rules.is_won(end.position) for end in ends)
    return ends[0].moves if always_wins else ()
