"""A line of cards in miniature, on a piece of felt."""

from collections.abc import Sequence
from enum import Enum, auto
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPen

from accordion_qt.art import fonts
from accordion_qt.art.card_painter import ASPECT, CORNER
from accordion_qt.art.icons import Icon, paint_icon
from accordion_qt.art.painting import Ink, grown, paint_rounded, set_inks
from accordion_qt.art.theme import Theme
from accordion_qt.core.cards import Card
from accordion_qt.ui.look import Look
from accordion_qt.ui.widgets.picture import Picture, Tips, paint_panel, tint

_GAP = 0.12
_PADDING = 10


class Mark(Enum):
    NONE = auto()
    FADED = auto()
    REPEATED = auto()
    WRONG = auto()


class Slot(NamedTuple):
    """A card, face down if None; or, when `word` is set, what stands in a card's place."""

    card: Card | None
    mark: Mark = Mark.NONE
    word: str = ""


class CardRows(Picture):
    clicked = Signal(int)

    def __init__(self, look: Look, name: str) -> None:
        super().__init__(look, name)
        self.slots: Sequence[Slot] = ()
        self._places = 0
        self._next: int | None = None

    def lay_out(self, slots: Sequence[Slot], places: int = 0) -> None:
        """Up to `places`, the places that are still empty are outlined."""
        self.slots, self._places = slots, places
        self.update()

    def point_at(self, place: int) -> None:
        """Show where the next card will go."""
        self._next = place
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for place, rect in enumerate(self.rects()):
            if event.button() is Qt.MouseButton.LeftButton and rect.contains(event.position()):
                self.clicked.emit(place)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Not a second click, which would land on the card that has moved up."""

    def draw(self, painter: QPainter, theme: Theme) -> Tips:
        paint_panel(painter, QRectF(self.rect()), theme, theme.felt)
        for place, rect in enumerate(self.rects()):
            if place >= len(self.slots):
                _paint_outline(painter, rect, tint(theme.on_felt, 0.3), 1)
                _paint_word(painter, rect, str(place + 1), tint(theme.on_felt, 0.85))
            else:
                self._paint_slot(painter, rect, self.slots[place])
            if place == self._next:
                self._paint_next(painter, rect, is_empty=place >= len(self.slots))
        return []

    def rects(self) -> list[QRectF]:
        count = max(len(self.slots), self._places)
        room = QRectF(self.rect()).adjusted(_PADDING, _PADDING, -_PADDING, -_PADDING)

        def width_in(columns: int) -> float:
            rows = ceil(count / columns)
            return min(
                room.width() / (columns * (1 + _GAP) - _GAP),
                room.height() / (rows * (ASPECT + _GAP) - _GAP),
            )

        if not count:
            return []
        # Thirteen to a row is how a pack is laid out on a real table.
        choices = (13, 18, 26) if self._places else (count, ceil(count / 2))
        columns = max(
            choices, key=lambda columns: width_in(columns) * (1.2 if columns == 13 else 1)
        )
        width = max(4, int(width_in(columns)))
        across, down = width * (1 + _GAP), width * (ASPECT + _GAP)
        left = room.center().x() - (columns * across - width * _GAP) / 2
        top = room.center().y() - (ceil(count / columns) * down - width * _GAP) / 2
        return [
            QRectF(round(left + column * across), round(top + row * down), width, width * ASPECT)
            for row, column in (divmod(place, columns) for place in range(count))
        ]

    def _paint_slot(self, painter: QPainter, rect: QRectF, slot: Slot) -> None:
        theme = self._look.theme
        if slot.word:
            _paint_outline(painter, rect, theme.on_felt, 1, fill=theme.base)
            _paint_word(painter, rect, slot.word, QColor(theme.text))
        else:
            painter.setOpacity(0.35 if slot.mark is Mark.FADED else 1)
            self.draw_card(painter, slot.card, rect.topLeft(), rect.width())
            painter.setOpacity(1)
        if slot.mark in (Mark.REPEATED, Mark.WRONG):
            _paint_outline(painter, grown(rect, 1), theme.bad, 3)
            size = rect.width() * 0.46
            badge = QRectF(rect.right() - size * 0.85, rect.bottom() - size * 0.85, size, size)
            set_inks(painter, theme.bad)
            painter.drawEllipse(badge)
            icon = Icon.WARNING if slot.mark is Mark.REPEATED else Icon.QUERY
            paint_icon(painter, icon, grown(badge, -size * 0.22), QColor(theme.on_mark), 0.2)

    def _paint_next(self, painter: QPainter, rect: QRectF, is_empty: bool) -> None:
        colour = QColor(self._look.theme.cursor)
        if is_empty:
            _paint_outline(painter, rect, colour, 2)
        else:
            gap = QPointF(-rect.width() * _GAP / 2, 0)
            painter.setPen(QPen(colour, 3, c=Qt.PenCapStyle.RoundCap))
            painter.drawLine(rect.topLeft() + gap, rect.bottomLeft() + gap)


def _paint_outline(
    painter: QPainter, rect: QRectF, edge: Ink, width: int, fill: Ink = None
) -> None:
    paint_rounded(painter, grown(rect, -0.5), rect.width() * CORNER, fill, edge, width)


def _paint_word(painter: QPainter, rect: QRectF, word: str, colour: QColor) -> None:
    font = fonts.serif()
    font.setPixelSize(max(1, round(rect.width() * 0.3)))
    painter.setFont(font)
    painter.setPen(colour)
    room = int(rect.width()) - 4
    shown = painter.fontMetrics().elidedText(word, Qt.TextElideMode.ElideRight, room)
    painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, shown)
