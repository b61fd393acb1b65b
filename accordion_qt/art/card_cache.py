"""Cards as pixmaps of an exact size and pixel ratio: drawing 52 anew would cost several frames."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from accordion_qt.art.card_painter import ASPECT, CORNER, paint_back, paint_blank, paint_face
from accordion_qt.art.decks import Deck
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
        top = round(self._card.bottom() - pixels * 0.2)
        self.foot = self._blank.copy(0, top, self._blank.width(), self._blank.height() - top)
        """The lower edge of a card, for those that peep out under a pile."""
        self.foot.setDevicePixelRatio(ratio)
        self.foot_top = top / ratio
        self._faces: dict[Card | None, QPixmap] = {}

    def pixmap(self, card: Card | None) -> QPixmap:
        """None is the back."""
        if card not in self._faces:
            face = self._blank.copy()
            painter = QPainter(face)
            if card is None:
                paint_back(painter, self._card, self.deck)
            else:
                paint_face(painter, self._card, card, self.deck)
            painter.end()
            face.setDevicePixelRatio(self.ratio)
            self._faces[card] = face
        return self._faces[card]

    def _paint_blank(self) -> QPixmap:
        card, margin = self._card, self._card.x()
        blank = QPixmap(round(card.right() + margin), round(card.bottom() + margin))
        blank.fill(Qt.GlobalColor.transparent)
        painter = QPainter(blank)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(0, 10, 5, 20))
        for step in range(1, 6):
            spread, drop = margin * 0.13 * step, margin * 0.3
            radius = card.width() * CORNER + spread
            shadow = card.adjusted(-spread, drop - spread, spread, drop + spread)
            painter.drawRoundedRect(shadow, radius, radius)
        paint_blank(painter, card, self.deck)
        painter.end()
        return blank
