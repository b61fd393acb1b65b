"""A bold rank and one large pip. A court card wears an emblem in an arch."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from accordion_qt.art.decks import Deck
from accordion_qt.art.faces.indices import gold_line, index, paint_pip
from accordion_qt.art.shapes import fitted, outline
from accordion_qt.core.cards import Card, Rank
from accordion_qt.words.cards import rank_label

_ARCH = (
    "M 13 126 L 13 78 C 13 62 30 53 50 53 C 70 53 87 62 87 78 L 87 126 C 87 129 85 131 82 131 "
    "L 18 131 C 15 131 13 129 13 126 Z"
)
# Each emblem is layers of gold, the suit's ink, and pearl. The king's is a dark dome under a
# cross, and the queen's a pale fan of pearls, so they differ in outline and in weight.
_EMBLEMS = {
    Rank.KING: (
        "M 20 82 C -8 46 14 22 50 34 C 86 22 108 46 80 82 Z",
        "M 46 -4 L 54 -4 L 54 6 L 63 6 L 63 16 L 54 16 L 57 80 L 83 80 L 81 100 L 19 100 L 17 80 "
        "L 43 80 L 46 16 L 37 16 L 37 6 L 46 6 Z",
        "",
    ),
    Rank.QUEEN: (
        "",
        "M 24 100 L 2 56 C 14 70 24 76 31 75 L 24 34 C 32 56 38 66 43 67 L 50 22 L 57 67 "
        "C 62 66 68 56 76 34 L 69 75 C 76 76 86 70 98 56 L 76 100 C 60 90 40 90 24 100 Z",
        "O 0 49 8 O 23 26 8 O 50 13 9 O 77 26 8 O 100 49 8",
    ),
    Rank.JACK: (
        "",
        "M 50 0 C 63 20 63 42 54 66 L 46 66 C 37 42 37 20 50 0 Z "
        "M 58 66 C 62 34 86 25 92 45 C 96 60 86 72 78 65 C 82 51 69 49 66 66 Z "
        "M 42 66 C 38 34 14 25 8 45 C 4 60 14 72 22 65 C 18 51 31 49 34 66 Z "
        "M 30 72 L 70 72 L 70 82 L 30 82 Z M 40 88 L 60 88 L 66 101 L 50 96 L 34 101 Z",
        "",
    ),
}


def paint(painter: QPainter, card: Card, deck: Deck) -> None:
    rank = index(rank_label(card.rank), 9.5, 35, 53, 6).translated(8.5, 0)
    painter.fillPath(rank, QColor(deck.inks[card.suit]))
    paint_pip(painter, card.suit, QRectF(67, 12.5, 25, 26), deck)
    if card.rank in _EMBLEMS:
        _paint_court(painter, card, deck)
    elif card.rank is Rank.ACE:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(gold_line(deck))
        painter.drawEllipse(QPointF(50, 91), 39, 39)
        paint_pip(painter, card.suit, QRectF(24, 64, 52, 54), deck)
    else:
        paint_pip(painter, card.suit, QRectF(21, 62, 58, 60), deck)


def _paint_court(painter: QPainter, card: Card, deck: Deck) -> None:
    tint = QColor(deck.inks[card.suit])
    tint.setAlpha(0 if deck.flat else 22)
    painter.setPen(gold_line(deck))
    painter.setBrush(tint)
    painter.drawPath(outline(_ARCH))
    painter.setPen(QPen(QColor(deck.gold_edge), 0.9, j=Qt.PenJoinStyle.RoundJoin))
    colours = (deck.inks[card.suit], deck.gold, deck.paper)
    for shape, colour in zip(_EMBLEMS[card.rank], colours, strict=True):
        painter.setBrush(QColor(colour))
        painter.drawPath(fitted(shape, QRectF(31, 58, 38, 32)))
    paint_pip(painter, card.suit, QRectF(33.5, 93, 33, 34.5), deck)
