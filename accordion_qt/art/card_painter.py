"""One card, as vectors: a bold rank and one large pip, which read at a glance at any size."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPainterPath, QPen, QTransform

from accordion_qt.art.decks import Deck
from accordion_qt.art.fonts import serif
from accordion_qt.art.shapes import fitted, outline, pip
from accordion_qt.core.cards import Card, Rank, Suit
from accordion_qt.words.cards import rank_label

ASPECT = 1.4
"""Height over width."""
CORNER = 0.085
"""The corner's radius, as a share of the width."""

# Everything below is drawn on a card of 100 by 140.
_FACE = QRectF(0, 0, 100, 140)
_ARCH = "M 13 126 L 13 78 C 13 62 30 53 50 53 C 70 53 87 62 87 78 L 87 126 C 87 129 85 131 82 131 "
_ARCH += "L 18 131 C 15 131 13 129 13 126 Z"
_HEADWEAR = {
    Rank.KING: (
        "M 14 80 L 4 28 L 30 52 L 50 14 L 70 52 L 96 28 L 86 80 Z "
        "M 14 87 L 86 87 L 86 100 L 14 100 Z"
    ),
    Rank.QUEEN: (
        "M 20 82 L 6 44 C 16 56 25 60 31 58 L 27 28 C 34 44 39 50 43 50 L 50 18 L 57 50 "
        "C 61 50 66 44 73 28 L 69 58 C 75 60 84 56 94 44 L 80 82 C 62 76 38 76 20 82 Z "
        "M 22 89 C 40 83 60 83 78 89 L 76 100 C 60 95 40 95 24 100 Z"
    ),
    Rank.JACK: (
        "M 50 -8 C 63 14 63 38 54 64 L 46 64 C 37 38 37 14 50 -8 Z "
        "M 58 64 C 62 30 86 20 92 42 C 96 58 86 70 78 63 C 82 48 69 46 66 64 Z "
        "M 42 64 C 38 30 14 20 8 42 C 4 58 14 70 22 63 C 18 48 31 46 34 64 Z "
        "M 30 70 L 70 70 L 70 81 L 30 81 Z M 40 87 L 60 87 L 66 101 L 50 96 L 34 101 Z"
    ),
}
_JEWELS = {
    Rank.KING: ((4, 24), (50, 9), (96, 24)),
    Rank.QUEEN: ((5, 40), (26, 23), (50, 12), (74, 23), (95, 40)),
    Rank.JACK: ((50, 75),),
}


def paint_card(painter: QPainter, rect: QRectF, card: Card, deck: Deck) -> None:
    paint_blank(painter, rect, deck)
    paint_face(painter, rect, card, deck)


def paint_blank(painter: QPainter, rect: QRectF, deck: Deck) -> None:
    _enter(painter, rect)
    painter.setBrush(_shade(QColor(deck.paper), QColor(deck.paper_foot), 0, 140))
    painter.setPen(QPen(QColor(deck.edge), 1.6 if deck.hollow_reds else 1))
    painter.drawRoundedRect(_FACE.adjusted(0.5, 0.5, -0.5, -0.5), CORNER * 100, CORNER * 100)
    painter.restore()


def paint_face(painter: QPainter, rect: QRectF, card: Card, deck: Deck) -> None:
    """What is printed on the blank."""
    _enter(painter, rect)
    painter.fillPath(_rank_outline(rank_label(card.rank)), QColor(deck.inks[card.suit]))
    _paint_pip(painter, card.suit, QRectF(67, 12.5, 25, 26), deck)
    if card.rank in _HEADWEAR:
        _paint_court(painter, card, deck)
    elif card.rank is Rank.ACE:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(QColor(deck.gold_edge if deck.flat else deck.gold), 1.3))
        painter.drawEllipse(QPointF(50, 91), 39, 39)
        _paint_pip(painter, card.suit, QRectF(24, 64, 52, 54), deck)
    else:
        _paint_pip(painter, card.suit, QRectF(21, 62, 58, 60), deck)
    painter.restore()


def paint_back(painter: QPainter, rect: QRectF, deck: Deck) -> None:
    """The pleats of an accordion's bellows."""
    paint_blank(painter, rect, deck)
    _enter(painter, rect)
    panel = QPainterPath()
    panel.addRoundedRect(QRectF(6, 6, 88, 128), 5, 5)
    inks = ("#ffffff", "#cccccc") if deck.hollow_reds else ("#9c2434", "#751624")
    painter.fillPath(panel, QColor(inks[0]))
    for left in range(11, 89, 13):
        painter.fillRect(QRectF(left + 6.5, 11, 6.5, 118), QColor(inks[1]))
    gold = QPen(QColor(deck.gold_edge if deck.hollow_reds else deck.gold), 1.4)
    painter.setPen(gold)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(QRectF(11, 11, 78, 118))
    painter.setBrush(QColor(inks[1]))
    painter.drawPath(outline("M 50 42 L 74 70 L 50 98 L 26 70 Z"))
    painter.fillPath(pip(Suit.DIAMONDS, QRectF(39, 58, 22, 24)), gold.color())
    painter.restore()


def _enter(painter: QPainter, rect: QRectF) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(rect.topLeft())
    painter.scale(rect.width() / 100, rect.height() / 140)


def _shade(top: QColor, foot: QColor, start: float, end: float) -> QBrush:
    if top == foot:
        return QBrush(top)
    gradient = QLinearGradient(0, start, 0, end)
    gradient.setColorAt(0, top)
    gradient.setColorAt(1, foot)
    return QBrush(gradient)


def _paint_pip(painter: QPainter, suit: Suit, box: QRectF, deck: Deck) -> None:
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


def _paint_court(painter: QPainter, card: Card, deck: Deck) -> None:
    tint = QColor(deck.inks[card.suit])
    tint.setAlpha(0 if deck.flat else 22)
    painter.setPen(QPen(QColor(deck.gold_edge if deck.flat else deck.gold), 1.3))
    painter.setBrush(tint)
    painter.drawPath(outline(_ARCH))
    box = QRectF(30, 59, 40, 26)
    gold = QColor(deck.gold)
    painter.setPen(QPen(QColor(deck.gold_edge), 0.9, j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(_shade(gold if deck.flat else gold.lighter(122), gold, 59, 85))
    painter.drawPath(fitted(_HEADWEAR[card.rank], box))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(deck.inks[card.suit]))
    for x, y in _JEWELS[card.rank]:
        painter.drawEllipse(box.topLeft() + QPointF(x * 0.4, y * 0.26), 2, 2)
    _paint_pip(painter, card.suit, QRectF(32, 89, 36, 37.5), deck)


@cache
def _rank_outline(label: str) -> QPainterPath:
    font = serif()
    # Large, so that hinting cannot bend the outline.
    font.setPixelSize(500)
    font.setLetterSpacing(font.SpacingType.AbsoluteSpacing, -35)
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    path.addText(0, 0, font, label)
    bounds = path.boundingRect()
    # The tail of a Q or a J must clear the arch, and a 10 the corner pip.
    height = 0.105 if bounds.bottom() < 30 else 0.095
    width = min(height, 53 / max(bounds.width(), 1))
    baseline = 9.5 + 335 * height
    return QTransform(width, 0, 0, height, 8.5 - bounds.left() * width, baseline).map(path)
