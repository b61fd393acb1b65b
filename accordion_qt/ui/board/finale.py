"""A won game: the pack draws out and folds up like an accordion, then fans out in its order."""

from math import ceil, cos, degrees, pi, sin
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QPainter, QTransform

from accordion_qt.art.card_cache import CardCache
from accordion_qt.art.card_painter import ASPECT
from accordion_qt.core.position import Pile
from accordion_qt.scenes.showing import Triumph
from accordion_qt.ui.board.celebration import paint_confetti
from accordion_qt.ui.board.flow import Layout
from accordion_qt.ui.board.result_card import paint_result_card
from accordion_qt.ui.look import Look

# Shares of the whole time: the winning move lands, the bellows play, and then the fan opens.
_LANDED, _FOLDED = 0.08, 0.52
# In card widths. Neighbours hardly touch and rows overlap low, so no index is ever covered.
_STEP, _ROW = 1.0, 0.92
_EASE = QEasingCurve(QEasingCurve.Type.OutCubic)


class Spread(NamedTuple):
    width: float
    spots: list[tuple[QPointF, float]]
    """The middle of each card's upper edge, and its turn in degrees."""


def fan_out(count: int, room: QRectF) -> Spread:
    """In as many arcs as gives the largest cards."""
    return max((_arcs(count, rows, room) for rows in range(1, 7)), key=lambda fan: fan.width)


def _arcs(count: int, rows: int, room: QRectF) -> Spread:
    columns = ceil(count / rows)
    rows, radius = ceil(count / columns), max(columns * 1.7, 9)
    half = (columns - 1) / 2 * _STEP / radius
    across = 2 * radius * sin(half) + 1.3
    down = (rows - 1) * _ROW + ASPECT + radius * (1 - cos(half)) + sin(half) / 2 + 0.08
    width = min(room.width() / across, room.height() / down, room.height() * 0.36)
    top, spots = room.center().y() - (down / 2 - 0.04) * width, []
    for place in range(count):
        row, column = divmod(place, columns)
        turn = (column - (min(columns, count - row * columns) - 1) / 2) * _STEP / radius
        offset = QPointF(radius * sin(turn), row * _ROW + radius * (1 - cos(turn))) * width
        spots.append((QPointF(room.center().x(), top) + offset, degrees(turn)))
    return Spread(width, spots)


class Finale:
    def __init__(self, triumph: Triumph, pile: Pile, look: Look) -> None:
        self.triumph, self._pile, self._look = triumph, pile, look
        self._cards: CardCache | None = None

    @staticmethod
    def has_begun(done: float) -> bool:
        return done >= _LANDED

    def paint(
        self, painter: QPainter, layout: Layout, home: QRectF, done: float, font: QFont
    ) -> None:
        """`home` is where the pile lies."""
        area = QRectF(0, 0, layout.area.width(), layout.area.height())
        head = (
            min(area.height() * 0.42, max(area.height() * 0.28, 130)) if self.triumph.title else 0
        )
        fan = fan_out(len(self._pile), area.adjusted(16, 14 + head, -16, -12))
        cards = self._cards
        # Larger than they are shown, or turning would blur them.
        if not cards or cards.deck != self._look.deck or not 1 < cards.width / fan.width < 1.7:
            cards = self._cards = CardCache(round(fan.width * 1.35), layout.ratio, self._look.deck)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        opened = (done - _FOLDED) / (1 - _FOLDED)
        if opened < 0:
            self._paint_bellows(painter, cards, home, area, (done - _LANDED) / (_FOLDED - _LANDED))
            return
        self._paint_fan(painter, cards, home, fan, opened)
        if head:
            box = QRectF(12, 10, area.width() - 24, head)
            paint_result_card(painter, box, self.triumph, self._look.theme, font, opened)
        paint_confetti(
            painter, layout.area, self._look.theme, opened, 1 if self.triumph.honours else 0.7
        )

    def _paint_bellows(
        self, painter: QPainter, cards: CardCache, home: QRectF, area: QRectF, done: float
    ) -> None:
        """Every card is a pleat, and the top card closes the right end."""
        drawn, count = sin(pi * done) ** 1.5, len(self._pile)
        pleat = min((area.width() * 0.9 - home.width()) / count, home.width() * 0.6) * drawn
        left = home.center().x() - (pleat * (count - 1) + home.width()) / 2
        scale, depth = home.width() / cards.width, home.width() * 0.1 * drawn
        for place, card in enumerate(self._pile):
            sag = sin(pi * place / max(count - 1, 1)) * sin(2 * pi * done) * home.width() * 0.3
            x, y, is_far = left + place * pleat, home.top() + sag * drawn, place % 2
            shape = QTransform(scale, 0, 0, scale, x, y)
            if place < count - 1:
                slope = depth / cards.width * (1 if is_far else -1)
                shape = QTransform(pleat / cards.width, slope, 0, scale, x, y - depth * is_far)
            _paint_card(painter, cards, shape, place, self._pile, is_far and card != self._pile[-1])

    def _paint_fan(
        self, painter: QPainter, cards: CardCache, home: QRectF, fan: Spread, done: float
    ) -> None:
        for place, (spot, turn) in enumerate(fan.spots):
            share = _EASE.valueForProgress(done * 2.6 - place / len(fan.spots))
            at = QPointF(home.center().x(), home.top()) * (1 - share) + spot * share
            scale = (home.width() * (1 - share) + fan.width * share) / cards.width
            shape = QTransform().translate(at.x(), at.y()).rotate(turn * share).scale(scale, scale)
            if share or place == len(fan.spots) - 1:
                _paint_card(painter, cards, shape.translate(-cards.width / 2, 0), place, self._pile)


def _paint_card(
    painter: QPainter, cards: CardCache, shape: QTransform, place: int, pile: Pile, shaded: int = 0
) -> None:
    painter.save()
    painter.setTransform(shape, True)
    painter.drawPixmap(QPointF(-cards.margin, -cards.margin), cards.pixmap(pile[place]))
    if shaded:
        painter.fillRect(QRectF(0, 0, cards.width, cards.width * ASPECT), QColor(0, 10, 5, 70))
    painter.restore()
