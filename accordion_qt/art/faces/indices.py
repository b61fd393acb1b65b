"""The index and the pips, which every deck prints."""

from functools import cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen, QTransform

from accordion_qt.art.decks import Deck
from accordion_qt.art.fonts import serif
from accordion_qt.art.shapes import pip
from accordion_qt.core.cards import Suit

_FONT_SIZE = 500
"""Large, so that hinting cannot bend the outline."""
_CAPITAL = 335


@cache
def index(label: str, top: float, height: float, width: float, tail: float) -> QPainterPath:
    """From x = 0, with capitals `height` tall. Any translation is squeezed into `width`, and
    shrunk until it hangs no more than `tail` below the line, as a Q, a J and a Д do."""
    font = serif()
    font.setPixelSize(_FONT_SIZE)
    font.setLetterSpacing(font.SpacingType.AbsoluteSpacing, -35)
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    path.addText(0, 0, font, label)
    bounds = path.boundingRect()
    down = min(height / _CAPITAL, (height + tail) / (_CAPITAL + max(bounds.bottom(), 0)))
    across = min(down, width / max(bounds.width(), 1))
    return QTransform(across, 0, 0, down, -bounds.left() * across, top + _CAPITAL * down).map(path)


def paint_pip(painter: QPainter, suit: Suit, box: QRectF, deck: Deck) -> None:
    shape, ink = pip(suit, box), QColor(deck.inks[suit])
    if deck.hollow_reds and suit.is_red:
        painter.setPen(QPen(ink, 2 + box.width() / 25, j=Qt.PenJoinStyle.RoundJoin))
        painter.setBrush(QColor(deck.paper))
        painter.drawPath(shape)
    elif deck.flat or box.width() < 30:
        painter.fillPath(shape, ink)
    else:
        # Lit from the left, like a folded pleat.
        fold = QLinearGradient(box.left(), 0, box.right(), 0)
        lit = QColor.fromHslF(ink.hslHueF(), ink.hslSaturationF(), ink.lightnessF() + 0.075)
        fold.setStops([(0, ink), (0.495, lit), (0.505, ink), (1, ink.darker(112))])
        painter.fillPath(shape, fold)


def gold_line(deck: Deck) -> QPen:
    return QPen(QColor(deck.gold_edge if deck.flat else deck.gold), 1.3)
