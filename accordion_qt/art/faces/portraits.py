"""Court cards with figures, and number cards with as many pips as they count."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from accordion_qt.art.decks import Deck
from accordion_qt.art.faces.figures import FIGURES, paint_figure
from accordion_qt.art.faces.indices import gold_line, index, paint_pip, paint_pips
from accordion_qt.art.shapes import outline
from accordion_qt.core.cards import Card, Rank
from accordion_qt.words.cards import rank_label

# A rank's pip size, and the heights of its pips: in the two outer columns, and in the middle.
_PIPS: dict[Rank, tuple[float, tuple[float, ...], tuple[float, ...]]] = {
    Rank.TWO: (29, (), (64, 111)),
    Rank.THREE: (25, (), (56, 87, 118)),
    Rank.FOUR: (29, (63, 112), ()),
    Rank.FIVE: (25, (60, 115), (87.5,)),
    Rank.SIX: (25, (57, 87.5, 118), ()),
    Rank.SEVEN: (22, (57, 87.5, 118), (72,)),
    Rank.EIGHT: (22, (57, 87.5, 118), (72, 103)),
    Rank.NINE: (19.5, (53, 76, 99, 122), (87.5,)),
    Rank.TEN: (19.5, (53, 76, 99, 122), (64.5, 110.5)),
}
_FLOURISH = (
    "M 50 41 L 53 46 L 50 51 L 47 46 Z M 50 121 L 53 126 L 50 131 L 47 126 Z "
    "M 5 86 L 10 83 L 15 86 L 10 89 Z M 85 86 L 90 83 L 95 86 L 90 89 Z"
)


def paint(painter: QPainter, card: Card, deck: Deck) -> None:
    ink, is_court = QColor(deck.inks[card.suit]), card.rank in FIGURES
    if is_court:
        paint_figure(painter, card, deck)
    elif card.rank is Rank.ACE:
        painter.setPen(gold_line(deck))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(QPointF(50, 86), 40, 40)
        painter.fillPath(outline(_FLOURISH), painter.pen().color())
        paint_pip(painter, card.suit, QRectF(23, 58, 54, 56), deck)
    else:
        size, outer, middle = _PIPS[card.rank]
        reach = 25 if middle else 21
        columns = ((50 - reach, outer), (50, middle), (50 + reach, outer))
        centres = [(x, y) for x, heights in columns for y in heights]
        paint_pips(painter, card.suit, size, size, centres, deck)
    rank = index(rank_label(card.rank), 7.5, 27, 29 if is_court else 50, 4)
    painter.fillPath(rank.translated(7, 0), ink)
    paint_pip(painter, card.suit, QRectF(70, 8.5, 23, 24), deck)
