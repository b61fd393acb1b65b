"""The pile in the player's hand. A drag, a click and a key all make their move through here."""

from PySide6.QtCore import QObject, Qt, Signal

from accordion_qt.core.cards import Card
from accordion_qt.core.moves import TURN_UP, Merge
from accordion_qt.core.position import Position
from accordion_qt.play.table import Table

_MOVE = Qt.DropAction.MoveAction


class Hand(QObject):
    picked = Signal(object)
    """The `Card` now held, or None."""
    aimed = Signal()
    overshot = Signal(object, int)
    """A `Card` was sent this far, signed as in `Rules.distances`, where no pile lies."""

    def __init__(self, table: Table, parent: QObject) -> None:
        super().__init__(parent)
        self.sit_at(table)

    def sit_at(self, table: Table) -> None:
        self.table = table
        self._held: Card | None = None
        self._aim: Merge | None = None
        self._picked_in: Position = table.position

    @property
    def held(self) -> Card | None:
        """A pile is held only in the position that it was picked up in."""
        return self._held if self.table.position is self._picked_in else None

    @property
    def aim(self) -> Merge | None:
        """The legal move that letting go would make."""
        return self.held and self._aim

    def merges_of(self, card: Card | None) -> list[Merge]:
        return [move for move in self.table.game.merges if move.source == card]

    def pick(self, card: Card | None) -> None:
        if card != self.held and not (card and self.table.is_locked):
            self._held, self._aim, self._picked_in = card, None, self.table.position
            self.picked.emit(card)

    def aim_at(self, target: Card | None) -> None:
        aim = Merge(self.held, target) if self.held and target and self.can_drop(target) else None
        if aim != self.aim:
            self._aim = aim
            self.aimed.emit()

    def can_drop(self, target: Card) -> bool:
        if self.held is None:
            return False
        model, tops = self.table.model, self.table.position.tops
        data = model.mimeData([model.index(tops.index(self.held))])
        return model.canDropMimeData(data, _MOVE, -1, -1, model.index(tops.index(target)))

    def drop(self, target: Card) -> bool:
        """Put the held pile on another. If it may not go there, the table says why."""
        source, is_legal = self.held, self.can_drop(target)
        if source is None:
            return False
        if is_legal:
            self._held = None  # Unannounced, as the move is about to refresh everything.
        self.pick(None)
        model, tops = self.table.model, self.table.position.tops
        data = model.mimeData([model.index(tops.index(source))])
        return model.dropMimeData(data, _MOVE, -1, -1, model.index(tops.index(target)))

    def choose(self, card: Card) -> bool:
        """A click, or Enter. True if it made a move."""
        if self.held is not None and card != self.held and self._is_try(self.held, card):
            return self.drop(card)
        self.pick(None if card == self.held else card)
        return False

    def tap(self, card: Card) -> bool:
        """A click in one-tap play. True if it made a move."""
        if card != self.held and not self.can_drop(card) and self.merges_of(card):
            return self.play_only_move(card)
        return self.choose(card)

    def play_only_move(self, card: Card) -> bool:
        """With several moves or none, the pile stays in hand, which shows them."""
        self.pick(card)
        return len(merges := self.merges_of(card)) == 1 and self.drop(merges[0].target)

    def send(self, card: Card, distance: int) -> None:
        if self.table.is_locked:
            return
        tops = self.table.position.tops
        place = tops.index(card) - distance
        if not 0 <= place < len(tops):
            self.pick(None)
            self.overshot.emit(card, distance)
        else:
            self.pick(card)
            self.drop(tops[place])

    def turn_up(self) -> None:
        if not self.table.is_locked:
            self.pick(None)
            self.table.play(TURN_UP)

    def _is_try(self, source: Card, target: Card) -> bool:
        """Whether a second click is meant as a move, rather than as a change of mind."""
        tops, distances = self.table.position.tops, self.table.rules.distances
        distance = tops.index(source) - tops.index(target)
        if min(0, *distances) <= distance <= max(distances) or not self.merges_of(target):
            return True
        return -distance in distances and source.matches(target) and not self.merges_of(source)
