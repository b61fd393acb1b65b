"""The backs of the cards, on a card of 100 by 140."""

from typing import assert_never

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterStateGuard, QPen

from accordion_qt.art.decks import Back, Deck
from accordion_qt.art.painting import paint_rounded, set_inks
from accordion_qt.art.shapes import outline, pip
from accordion_qt.core.cards import Suit

_FIELD = QRectF(11, 11, 78, 118)
_CENTRE = QPointF(50, 70)
_DYES = {
    Back.BELLOWS: ("#9c2434", "#751624"),
    Back.LATTICE: ("#2c559c", "#1a3568"),
    Back.SCALLOPS: ("#1c7f80", "#0f5558"),
    Back.SUNBURST: ("#5c3480", "#3d1f5a"),
}


def paint(painter: QPainter, deck: Deck) -> None:
    light, dark = map(QColor, ("#ffffff", "#cccccc") if deck.hollow_reds else _DYES[deck.back])
    gold = QColor(deck.gold_edge if deck.hollow_reds else deck.gold)
    paint_rounded(painter, QRectF(6, 6, 88, 128), 5, light)
    with QPainterStateGuard(painter):
        painter.setClipRect(_FIELD, Qt.ClipOperation.IntersectClip)
        painter.setBrush(dark)
        _paint_pattern(painter, deck.back, gold)
    set_inks(painter, None, gold, 1.4)
    painter.drawRect(_FIELD)
    painter.setBrush(dark)
    if deck.back is Back.BELLOWS:
        painter.drawPath(outline("M 50 42 L 74 70 L 50 98 L 26 70 Z"))
    else:
        painter.drawEllipse(_CENTRE, 19, 19)
    suit = {Back.LATTICE: Suit.SPADES, Back.SCALLOPS: Suit.CLUBS, Back.SUNBURST: Suit.HEARTS}
    painter.fillPath(pip(suit.get(deck.back, Suit.DIAMONDS), QRectF(39, 58.5, 22, 23)), gold)


def _paint_pattern(painter: QPainter, back: Back, gold: QColor) -> None:
    match back:
        case Back.BELLOWS:
            for left in range(11, 89, 13):
                painter.drawRect(QRectF(left + 6.5, 11, 6.5, 118))
        case Back.LATTICE:
            lozenge = outline("M 0 -9.8 L 6.5 0 L 0 9.8 L -6.5 0 Z")
            for row in range(7):
                for x in range(11, 90, 13):
                    painter.drawPath(lozenge.translated(x, 11 + row * 118 / 6))
        case Back.SCALLOPS:
            painter.setPen(QPen(gold, 0.7))
            for row in range(14):
                for column in range(5):
                    centre = QPointF(11 + 19.5 * (column + row % 2 / 2), 13 + row * 9.75)
                    painter.drawEllipse(centre, 9.75, 9.75)
        case Back.SUNBURST:
            painter.translate(_CENTRE)
            for _ in range(16):
                painter.drawPath(outline("M 0 0 L -8 -80 L 8 -80 Z"))
                painter.fillPath(outline("M -2.5 -21 L 0 -34 L 2.5 -21 Z"), gold)
                painter.rotate(22.5)
        case _:
            assert_never(back)
