"""Reads the mouse, or a finger, as clicks, double-clicks, drags and looks at buried cards."""

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QInputDevice, QMouseEvent

from accordion_qt.core.cards import Card
from accordion_qt.core.position import Pile
from accordion_qt.ui.board.glide import Sprite
from accordion_qt.ui.board.hand import Hand
from accordion_qt.ui.board.line_view import LineView

# A legal target takes the drop once this much of it is covered, even if another is covered more.
_ENOUGH_OVERLAP = 0.3
# With the pointer still on the pile's own place it takes more, or a click that slips would move it.
_CLEAR_OVERLAP = 0.6
# How far a click may slip over the edge of its pile, in card widths.
_SLIP = 0.25


class Pointer(QObject):
    peeked = Signal()
    """The player wants to see under the pile at the cursor."""
    abandoned = Signal()
    """A drag has ended with no move."""
    slipped = Signal()
    """What began as a drag was a click. The pile goes back to its place, and stays in hand."""
    hovered = Signal(object)
    """The `Card` that the pointer has come to, or None."""

    def __init__(self, view: LineView, hand: Hand) -> None:
        super().__init__(view)
        self._view, self._hand = view, hand
        self.is_dragging = False
        self._at = self._pressed_at = QPointF()
        self._grip = QPointF()
        """Where the pile is held, in card widths, so that it outlasts a resize."""
        self._pressed: Card | None = None
        self._pile: Pile = ()
        self._clicked: Card | None = None
        """The first half of a double-click, unless it made a move."""
        self._double: Card | None = None
        self._piles = 0
        """How many there were at the last press."""
        self._was_held: Card | None = None
        self._has_strayed = self._on_felt = False
        self._hovered: Card | None = None
        self._long_press = QTimer(self, singleShot=True)
        self._long_press.timeout.connect(self._held_down)

    def dragged(self) -> Sprite | None:
        if not self.is_dragging or self._pressed is None:
            return None
        rect = self._view.grid.rect(0)
        rect.moveTopLeft(self._view.along_line(self._at) - self._grip * rect.width())
        return Sprite(self._pile, rect)

    def forget(self) -> None:
        """Whatever the button's release would have done is off."""
        self.is_dragging = self._on_felt = False
        self._pressed = self._clicked = self._double = None
        self._long_press.stop()
        self._view.scroller.follow_drag(None)

    def press(self, event: QMouseEvent, is_second: bool = False) -> None:
        view, clicked = self._view, self._clicked
        if self.is_dragging:
            self.abandoned.emit()
            return
        piles, self._piles = self._piles, len(view.table.position.piles)
        if is_second and view.options.one_tap and self._piles < piles:
            return  # A habitual double-click would also move the pile that has slid into place.
        self.forget()
        self._was_held, self._has_strayed = self._hand.held, False
        self._at = self._pressed_at = event.position()
        index = view.indexAt(self._at.toPoint())
        card = view.table.model.top(index.row())
        if index.isValid():
            view.set_cursor(index.row())
        if event.button() is Qt.MouseButton.RightButton and card:
            self.peeked.emit()
        elif event.button() is not Qt.MouseButton.LeftButton:
            return
        elif view.table.model.is_stock(index.row()):
            self._hand.turn_up()
        elif card is None:
            self._on_felt = True
        else:
            rect = view.grid.rect(index.row())
            self._pressed, self._double = card, clicked if is_second else None
            self._pile = view.table.position.piles[index.row()]
            self._grip = (view.along_line(self._at) - rect.topLeft()) / rect.width()
            if event.deviceType() is QInputDevice.DeviceType.TouchScreen:
                self._long_press.start(QGuiApplication.styleHints().mousePressAndHoldInterval())

    def move(self, event: QMouseEvent) -> None:
        view, before, was_at = self._view, self.dragged(), self._at
        self._at = event.position()
        self._shape_pointer(event)
        if self._on_felt:
            view.scroller.shift(round(was_at.x()) - round(self._at.x()))
        elif self._pressed is None:
            self._hover(view.table.model.top(view.indexAt(self._at.toPoint()).row()))
        elif self.is_dragging or self._starts_drag():
            self._long_press.stop()
            self.is_dragging = True
            self._has_strayed |= not self._is_at_home()
            self._hand.pick(self._pressed)
            view.scroller.follow_drag(self._at.x())
            self.aim()
            if before and (after := self.dragged()):
                view.update_around(before.rect)
                view.update_around(after.rect)
            else:
                view.viewport().update()

    def release(self, event: QMouseEvent) -> None:
        if event.button() is not Qt.MouseButton.LeftButton:
            return
        card, double = self._pressed, self._double
        self._shape_pointer(event)
        self._at = event.position()
        if self.is_dragging and card is not None:
            self._end_drag(card)
            return
        if self._on_felt and not self._has_travelled():
            self._hand.pick(None)
        self.forget()
        if double is not None:
            self._hand.play_only_move(double)
        elif card is not None:
            self._click(card)

    def leave(self) -> None:
        if not self.is_dragging:
            self._hover(None)

    def aim(self) -> None:
        if self.is_dragging:
            self._hand.aim_at(self._under_pile())

    def _click(self, card: Card) -> None:
        has_moved = self._hand.tap(card) if self._view.options.one_tap else self._hand.choose(card)
        self._clicked = None if has_moved else card

    def _end_drag(self, card: Card) -> None:
        target = self._under_pile()
        if target is not None and self._hand.drop(target):
            return
        if target is not None or not self._is_at_home() or self._was_held == card:
            self.abandoned.emit()
            return
        self.slipped.emit()
        self._clicked = card
        # A pile that was carried off and brought back is a change of mind, and makes no move.
        if self._view.options.one_tap and not self._has_strayed:
            self._hand.play_only_move(card)

    def _hover(self, card: Card | None) -> None:
        self._hand.aim_at(card)
        if card != self._hovered:
            self._hovered = card
            self.hovered.emit(card)

    def _starts_drag(self) -> bool:
        """With another pile in hand, a press is a click for as long as it stays on its pile."""
        is_second_click = self._was_held not in (None, self._pressed) and self._is_at_home()
        return self._has_travelled() and not (is_second_click or self._view.table.is_locked)

    def _is_at_home(self) -> bool:
        """Whether the pointer is on the place of the pile that was pressed."""
        view = self._view
        if self._pressed is None:
            return False
        home = view.grid.rect(view.table.position.tops.index(self._pressed))
        spot, slip = view.along_line(self._at), home.width() * _SLIP
        pressed_at = home.topLeft() + self._grip * home.width()
        return home.contains(spot) or (spot - pressed_at).manhattanLength() < slip

    def _shape_pointer(self, event: QMouseEvent) -> None:
        view, shape = self._view, Qt.CursorShape.ArrowCursor
        if self.is_dragging and event.buttons():
            shape = Qt.CursorShape.ClosedHandCursor
        elif not view.table.is_locked and view.indexAt(event.position().toPoint()).isValid():
            shape = Qt.CursorShape.PointingHandCursor
        if view.viewport().cursor().shape() is not shape:
            view.viewport().setCursor(shape)

    def _has_travelled(self) -> bool:
        distance = (self._at - self._pressed_at).manhattanLength()
        return distance >= QGuiApplication.styleHints().startDragDistance()

    def _held_down(self) -> None:
        self.forget()
        self.peeked.emit()

    def _under_pile(self) -> Card | None:
        """The pile that a drop would be meant for; None for the felt or the pile's own place."""
        view, dragged = self._view, self.dragged()
        if dragged is None:
            return None
        overlaps = {
            card: share
            for place, card in enumerate(view.table.position.tops)
            if (share := _overlap(dragged.rect, view.grid.rect(place)))
        }
        covered = sorted(overlaps, key=overlaps.__getitem__, reverse=True)
        is_at_home = self._is_at_home()
        enough = _CLEAR_OVERLAP if is_at_home else _ENOUGH_OVERLAP
        for card in covered:
            if overlaps[card] >= enough and self._hand.can_drop(card):
                return card
        if not covered or covered[0] == self._pressed:
            return None
        return None if is_at_home and overlaps[covered[0]] < enough else covered[0]


def _overlap(one: QRectF, other: QRectF) -> float:
    shared = one.intersected(other)
    return shared.width() * shared.height() / (one.width() * one.height())
