"""A pile's buried cards, spread out over the table until the player does anything else."""

from math import ceil

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from accordion_qt.art.card_painter import ASPECT, paint_card
from accordion_qt.art.painting import grown, paint_rounded
from accordion_qt.core.position import Pile
from accordion_qt.ui.look import Look
from accordion_qt.words import translate

_COLUMNS = 13
_PADDING = 12
_GAP = 4


class Peek(QWidget):
    def __init__(self, pile: Pile, beside: QRect, look: Look, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.pile, self._look = pile, look
        self._caption = translate("Table", "%n card(s), from the top", None, len(pile))
        columns, rows = min(len(pile), _COLUMNS), ceil(len(pile) / _COLUMNS)
        self._head = _PADDING + self.fontMetrics().height() + 6
        self._card_width = min(
            58.0,
            (parent.width() - 4 * _PADDING) / columns - _GAP,
            ((parent.height() - self._head - 3 * _PADDING) / rows - _GAP) / ASPECT,
        )
        cards = columns * (self._card_width + _GAP) - _GAP
        width = ceil(max(cards, self.fontMetrics().horizontalAdvance(self._caption))) + 2 * _PADDING
        height = ceil(self._head + rows * (self._card_width * ASPECT + _GAP)) + _PADDING - _GAP
        top = beside.bottom() + _PADDING
        if top + height > parent.height():
            top = max(_GAP, beside.top() - _PADDING - height)
        left = max(_GAP, min(beside.center().x() - width // 2, parent.width() - width - _GAP))
        self.setGeometry(left, top, width, height)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, width = self._look.theme, self._card_width
        painter = QPainter(self)
        paint_rounded(painter, grown(QRectF(self.rect()), -0.5), 10, theme.window, theme.outline)
        painter.setPen(QColor(theme.text))
        painter.drawText(_PADDING, _PADDING + self.fontMetrics().ascent() - 2, self._caption)
        for number, card in enumerate(reversed(self.pile)):
            row, column = divmod(number, _COLUMNS)
            left, top = (
                _PADDING + column * (width + _GAP),
                self._head + row * (width * ASPECT + _GAP),
            )
            paint_card(painter, QRectF(left, top, width, width * ASPECT), card, self._look.deck)
