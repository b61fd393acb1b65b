"""The pack, suit by suit, to pick cards from. A card that is in the line leaves its outline."""

from collections.abc import Collection

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPainterStateGuard, QPen
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
)

from accordion_qt.art import fonts
from accordion_qt.art.painting import grown, paint_rounded, set_inks
from accordion_qt.art.shapes import pip
from accordion_qt.core.cards import PACK, Card, Rank, Suit
from accordion_qt.ui.look import Look
from accordion_qt.words import translate
from accordion_qt.words.cards import card_name, rank_label

_RADIUS = 5
_PICKING_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)


class PackPicker(QTableWidget):
    picked = Signal(int)
    """The card's place in `PACK`, whether it is in the line or not."""
    erased = Signal()

    def __init__(self, look: Look) -> None:
        super().__init__(len(Suit), len(Rank))
        self.taken: Collection[Card] = ()
        self.setAccessibleName(translate("Entry", "The pack"))
        self.setAccessibleDescription(
            translate("Entry", "Space adds a card or takes it back. Backspace takes back the last.")
        )
        for card in PACK:
            self.setItem(card.suit, card.rank, QTableWidgetItem())
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.hide()
            header.setMinimumSectionSize(1)
            header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.setItemDelegate(_CardTiles(self, look))
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setFrameShape(QTableWidget.Shape.NoFrame)
        self.setStyleSheet(
            "QTableView { background: transparent; selection-background-color: transparent; }"
        )
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMinimumHeight(len(Suit) * 26)
        self.setMaximumHeight(len(Suit) * round(self.fontMetrics().height() * 2.3))
        self.setCurrentCell(0, 0)
        self.clicked.connect(self._pick)

    def show_taken(self, taken: Collection[Card]) -> None:
        self.taken = taken
        in_line = translate("Entry", "{card}, in the line")
        for card in PACK:
            name = card_name(card)
            if item := self.item(card.suit, card.rank):
                item.setText(in_line.format(card=name) if card in taken else name)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _PICKING_KEYS:
            self._pick(self.currentIndex())
        elif event.key() == Qt.Key.Key_Backspace:
            self.erased.emit()
        else:
            super().keyPressEvent(event)

    def _pick(self, index: QModelIndex) -> None:
        self.picked.emit(PACK.index(_card_at(index)))


class _CardTiles(QStyledItemDelegate):
    def __init__(self, picker: PackPicker, look: Look) -> None:
        super().__init__(picker)
        self._picker, self._look = picker, look

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        theme, deck, card = self._look.theme, self._look.deck, _card_at(index)
        tile = grown(QRectF(option.rect), -2.5)
        has_focus = option.state & QStyle.StateFlag.State_HasFocus
        with QPainterStateGuard(painter):
            if card in self._picker.taken:
                painter.setOpacity(0.6)
                set_inks(painter, None)
                painter.setPen(QPen(QColor(theme.outline), 1, Qt.PenStyle.DotLine))
                painter.drawRoundedRect(tile, _RADIUS, _RADIUS)
                _paint_index(painter, tile, card, QColor(theme.outline))
                painter.setOpacity(1)
            else:
                paint_rounded(painter, tile, _RADIUS, deck.paper, theme.outline)
                _paint_index(painter, tile, card, QColor(deck.inks[card.suit]))
            if has_focus or option.state & QStyle.StateFlag.State_MouseOver:
                width = 3 if has_focus else 2
                paint_rounded(painter, grown(tile, 1), _RADIUS + 1, None, theme.accent, width)


def _paint_index(painter: QPainter, tile: QRectF, card: Card, ink: QColor) -> None:
    size = min(tile.height() * 0.62, tile.width() * 0.44)
    font = fonts.serif()
    font.setPixelSize(max(1, round(size)))
    painter.setFont(font)
    painter.setPen(ink)
    label, side = rank_label(card.rank), size * 0.74
    width = painter.fontMetrics().horizontalAdvance(label) + size * 0.1
    left, middle = tile.center().x() - (width + side) / 2, tile.center().y()
    painter.drawText(
        QRectF(left, tile.top(), width, tile.height()), Qt.AlignmentFlag.AlignVCenter, label
    )
    painter.fillPath(pip(card.suit, QRectF(left + width, middle - side / 2, side, side)), ink)


def _card_at(index: QModelIndex | QPersistentModelIndex) -> Card:
    return Card(Rank(index.column()), Suit(index.row()))
