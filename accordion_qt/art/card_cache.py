"""Cards as pixmaps of an exact size and pixel ratio: drawing 52 anew would cost several frames."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from accordion_qt.art.card_painter import ASPECT, CORNER, paint_blank, paint_face
from accordion_qt.art.decks import Deck
from accordion_qt.art.painting import grown, paint_rounded
from accordion_qt.core.cards import Card


class CardCache:
    """Each pixmap is a card with its shadow, `margin` larger than the card on every side."""

    def __init__(self, width: float, ratio: float, deck: Deck) -> None:
        self.width, self.ratio, self.deck = width, ratio, deck
        pixels = round(width * ratio)
        margin = max(2, round(pixels * 0.06))
        self.margin = margin / ratio
        self._card = QRectF(margin, margin, pixels, round(pixels * ASPECT))
        self._blank = self._paint_blank()
        self.foot_top = round(self._card.bottom() - pixels * 0.2) / ratio
        self._feet: dict[int, QPixmap] = {}
        self._faces: dict[Card | None, QPixmap] = {}

    def pixmap(self, card: Card | None) -> QPixmap:
        """None is the back."""
        if card not in self._faces:
            face = self._blank.copy()
            with QPainter(face) as painter:
                paint_face(painter, self._card, card, self.deck)
            face.setDevicePixelRatio(self.ratio)
            self._faces[card] = face
        return self._faces[card]

    def foot(self, depth: int) -> QPixmap:
        """The edges that peep out under a pile. It goes over the top card, `foot_top` down."""
        count, step = edges(depth), round(edge_step(self.width) * self.ratio)
        if count not in self._feet:
            top = round(self.foot_top * self.ratio)
            foot = _clear(self._blank.width(), self._blank.height() - top + count * step)
            card, radius = self._card.translated(0, -top), self._card.width() * CORNER
            with QPainter(foot) as painter:
                _paint_shadow(painter, card.translated(0, count * step), self._card.x(), 9)
                for edge in range(count, 0, -1):
                    deck = self.deck._replace(edge=QColor(self.deck.edge).darker(135).name())
                    paint_blank(painter, card.translated(0, edge * step), deck)
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
                paint_rounded(painter, card, radius, "black")
                painter.drawRect(QRectF(0, 0, foot.width(), card.bottom() - radius))
            foot.setDevicePixelRatio(self.ratio)
            self._feet[count] = foot
        return self._feet[count]

    def _paint_blank(self) -> QPixmap:
        card, margin = self._card, self._card.x()
        blank = _clear(round(card.right() + margin), round(card.bottom() + margin))
        with QPainter(blank) as painter:
            _paint_shadow(painter, card, margin, 20)
            paint_blank(painter, card, self.deck)
        return blank


def edges(depth: int) -> int:
    """How many cards peep out under a pile."""
    return min((depth - 1).bit_length(), 4)


def edge_step(card_width: float) -> float:
    return max(2, round(card_width * 0.022))


def _clear(width: int, height: int) -> QPixmap:
    pixmap = QPixmap(width, height)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


def _paint_shadow(painter: QPainter, card: QRectF, margin: float, alpha: int) -> None:
    for step in range(1, 6):
        spread = margin * 0.13 * step
        shadow = grown(card, spread).translated(0, margin * 0.3)
        paint_rounded(painter, shadow, card.width() * CORNER + spread, QColor(0, 10, 5, alpha))
