"""Reads the keys that act on the table. Those with a menu entry are in `chrome/actions.py`."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from accordion_qt.core.cards import Card
from accordion_qt.ui.board.hand import Hand
from accordion_qt.ui.board.line_view import LineView
from accordion_qt.ui.widgets.key_places import digit_of

_CHOOSE_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)


class Keyboard(QObject):
    took_over = Signal()
    """A key is about to handle a pile."""
    confirmed = Signal()
    """Enter was pressed when nothing can move, or in answer to a question."""

    def __init__(self, line: LineView, hand: Hand) -> None:
        super().__init__(line)
        self._line, self._hand = line, hand

    def take(self, event: QKeyEvent) -> bool:
        """False for a key that is left to the list view, such as an arrow."""
        key, hand, table = event.key(), self._hand, self._line.table
        card, distance = table.model.top(self._line.currentIndex().row()), self.distance_of(event)
        if key in _CHOOSE_KEYS and (table.is_locked or not table.game.legal_moves):
            if not event.isAutoRepeat():
                self.confirmed.emit()
        elif key in _CHOOSE_KEYS:
            self.took_over.emit()
            if card is None:
                hand.turn_up()
            else:
                hand.choose(card)
        elif distance:
            self.took_over.emit()
            # From the stock, it is the card that has just been turned up.
            hand.send(hand.held or card or table.position.tops[-1], distance)
        else:
            return False
        return True

    def to_movable(self, step: int) -> None:
        sources = {merge.source for merge in self._line.table.game.merges}
        self._go_to(sources.__contains__, step)

    def to_sweeper(self) -> None:
        """Leftwards, as the method reads."""
        self._go_to(lambda card: card.rank is self._line.table.model.sweepers, -1)

    def _go_to(self, is_wanted: Callable[[Card], bool], step: int) -> None:
        """The nearest such pile that way, going round at the ends."""
        tops, row = self._line.table.position.tops, self._line.currentIndex().row()
        places = ((row + step * far) % len(tops) for far in range(1, len(tops) + 1))
        if (place := next((at for at in places if is_wanted(tops[at])), None)) is not None:
            self._line.setFocus()
            self._line.set_cursor(place)
            self._line.reveal(place, place)
            self._hand.aim_at(tops[place])
            self.took_over.emit()

    def distance_of(self, event: QKeyEvent) -> int | None:
        """A digit sends a pile left, and with Ctrl right: some layouts need Shift for the digit."""
        digit, held = digit_of(event), event.modifiers()
        if digit is None or held & Qt.KeyboardModifier.AltModifier:
            return None
        distance = -digit if held & Qt.KeyboardModifier.ControlModifier else digit
        is_tried = 1 <= distance <= 3  # Even if these rules refuse it, so that they say why.
        return distance if is_tried or distance in self._line.table.rules.distances else None
