"""The stretch of line round a move, in small, as it will lie once the gap has closed.

It is drawn beside the cards and not with them, so that nothing moves under the pointer.
"""

from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen, QPixmap

from accordion_qt.art.card_cache import CardCache
from accordion_qt.art.card_painter import ASPECT
from accordion_qt.art.theme import Theme
from accordion_qt.core.cards import Rank
from accordion_qt.core.game import Game
from accordion_qt.core.moves import Merge
from accordion_qt.core.position import Pile
from accordion_qt.method.effect import Effect, effect_of
from accordion_qt.ui.board.flow import Flow
from accordion_qt.ui.board.highlights import Highlights, Ink, Ring
from accordion_qt.ui.board.mark_painter import MarkPainter
from accordion_qt.words.effect import effect_words

_PADDING, _CLEARANCE = 12, 12
_STEP = 1.12


class Preview(NamedTuple):
    move: Merge
    piles: tuple[Pile, ...]
    effect: Effect
    card_width: float
    rect: QRectF
    """Measured along the line."""


def preview_of(
    game: Game, move: Merge, sweepers: Rank | None, flow: Flow, frame: QRectF, font: QFont
) -> Preview:
    """Every pile whose neighbours the move would change, clear of the rows that they lie in."""
    tops, reach = game.position.tops, max(map(abs, game.rules.distances))
    low, high = sorted(map(tops.index, move))
    first, last = max(0, low - reach), min(high + reach, len(tops) - 1)
    piles = game.rules.play(game.position, move).piles[first:last]

    effect, words = effect_of(game, move, sweepers), QFontMetricsF(font)
    caption = words.size(0, _caption(effect))
    card = round(min(max(flow.card_width * 0.6, 40), 76, (frame.width() - 40) / len(piles) / _STEP))
    width = max(_length(piles, card), caption.width()) + 2 * _PADDING
    height = caption.height() + card * (ASPECT + 0.45 * bool(effect.opened)) + 2 * _PADDING
    above, below = flow.rect(first).top() - _CLEARANCE, flow.rect(last).bottom() + _CLEARANCE
    top = below if frame.bottom() - below >= min(height, above) else above - height
    landing = [pile[-1] for pile in piles].index(move.source)
    left = flow.rect(tops.index(move.target)).center().x() - (width - _length(piles, card)) / 2
    left -= card * (landing * _STEP + 0.5)
    left = max(frame.left() + 4, min(left, frame.right() - width - 4))
    top = max(2, min(top, frame.bottom() - height - 2))
    rect = QRectF(round(left), round(top), ceil(width), ceil(height))
    return Preview(move, piles, effect, card, rect)


def draw_preview(
    preview: Preview, cards: CardCache, worn: Highlights, theme: Theme, font: QFont
) -> QPixmap:
    """Once, so that a drag's frames only copy it."""
    box, width = QRectF(QPointF(), preview.rect.size()), preview.card_width
    pixmap = QPixmap((box.size() * cards.ratio).toSize())
    pixmap.setDevicePixelRatio(cards.ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    marks, scale = MarkPainter(width, cards.ratio, theme, font), width / cards.width
    left = (box.width() - _length(preview.piles, width)) / 2
    top = _PADDING + QFontMetricsF(font).size(0, _caption(preview.effect)).height()
    places = {
        pile[-1]: QRectF(round(left + place * width * _STEP), round(top), width, width * ASPECT)
        for place, pile in enumerate(preview.piles)
    }
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(theme.target), 1.5))
        painter.setBrush(QColor(theme.window))
        painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), 10, 10)
        painter.setFont(font)
        painter.setPen(QColor(theme.text))
        words = QRectF(0, 0, box.width(), top)
        painter.drawText(words, Qt.AlignmentFlag.AlignCenter, _caption(preview.effect))
        for card, rect in places.items():
            face = cards.pixmap(card)
            small = round(face.width() * scale)
            face = face.scaledToWidth(small, Qt.TransformationMode.SmoothTransformation)
            painter.drawPixmap(rect.topLeft() - QPointF(1, 1) * cards.margin * scale, face)
            ring = Ring(Ink.TARGET) if card == preview.move.source else None
            if card in preview.effect.stuck:
                ring = Ring(Ink.BAD)
            kept = worn[card]._replace(ring=ring, moved_last=False, has_cursor=False)
            marks.on_card(painter, rect, 1, kept)
        pen = QPen(QColor(theme.text), 2, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
        for source, target in preview.effect.opened:
            if source in places and target in places:
                painter.strokePath(_arc(places[source], places[target]), pen)
    return pixmap


def _caption(effect: Effect) -> str:
    return "\n".join(effect_words(effect))


def _length(piles: tuple[Pile, ...], card_width: float) -> float:
    return card_width * ((len(piles) - 1) * _STEP + 1)


def _arc(source: QRectF, target: QRectF) -> QPainterPath:
    """Under the cards, and deeper the further it goes, so that arcs that overlap stay apart."""
    width, across = source.width(), target.x() - source.x()
    aside = width * (0.2 if across > 0 else -0.2)
    start = QPointF(source.center().x() + aside, source.bottom() + 5)
    end = QPointF(target.center().x() - aside, start.y())
    down = QPointF(0, width * 0.22 + abs(across) * 0.085)
    path = QPainterPath(start)
    path.cubicTo(start + down, end + down, end)
    barb = QLineF(end, path.pointAtPercent(0.9))
    barb.setLength(7)
    for turn in (32, -64):
        barb.setAngle(barb.angle() + turn)
        path.moveTo(end)
        path.lineTo(barb.p2())
    return path
