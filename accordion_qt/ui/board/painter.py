"""Draws the table: the felt, the piles, and their marks."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPixmap

from accordion_qt.art.card_cache import CardCache
from accordion_qt.art.card_painter import CORNER
from accordion_qt.art.felt import felt
from accordion_qt.art.icons import Icon, paint_icon
from accordion_qt.art.painting import grown, paint_rounded
from accordion_qt.core.cards import Card
from accordion_qt.core.position import Position
from accordion_qt.ui.board.flow import Flow, Layout, reach_of
from accordion_qt.ui.board.glide import Sprite
from accordion_qt.ui.board.highlights import Arrow, Highlight, Highlights
from accordion_qt.ui.board.mark_painter import MarkPainter
from accordion_qt.ui.look import Look

_BARE = Highlight()


class Tableau(NamedTuple):
    """One frame. Its rectangles are measured along the line, before scrolling."""

    position: Position
    flow: Flow
    sprites: Sequence[Sprite]
    stock: QRectF
    highlights: Highlights
    arrows: Sequence[Arrow]
    held: Card | None
    dragged: Sprite | None


class BoardPainter:
    """While sizes are changing it stretches what it has. `sharpen` has it drawn anew."""

    def __init__(self, look: Look) -> None:
        self._look = look
        self.forget()

    def forget(self) -> None:
        self._felt: QPixmap | None = None
        self._cards: CardCache | None = None

    def sharpen(self, layout: Layout, flow: Flow) -> None:
        if self._felt and self._felt.size() != layout.area * layout.ratio:
            self._felt = None
        cards = self._cards
        if cards and (cards.width, cards.ratio) != (flow.card_width, layout.ratio):
            self._cards = None

    def paint_felt(self, painter: QPainter, layout: Layout) -> None:
        if self._felt is None:
            self._felt = felt(layout.area, layout.ratio, self._look.theme)
        if self._felt.size() == layout.area * layout.ratio:
            painter.drawPixmap(0, 0, self._felt)
        else:
            painter.drawPixmap(QRect(0, 0, layout.area.width(), layout.area.height()), self._felt)

    def prepare(self, layout: Layout, flow: Flow, font: QFont) -> CardCache:
        if self._cards is None:
            self._cards = CardCache(flow.card_width, layout.ratio, self._look.deck)
            self._marks = MarkPainter(flow.card_width, layout.ratio, self._look.theme, font)
        return self._cards

    def paint(self, painter: QPainter, cards: CardCache, picture: Tableau, dirty: QRectF) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        marks, worn, flow = self._marks, picture.highlights, picture.flow
        dirty = grown(dirty, reach_of(flow))
        self._paint_places(painter, picture, dirty)
        if left := len(picture.position.stock):
            _paint_pile(painter, cards, None, left, picture.stock)
            marks.on_card(painter, picture.stock, left, worn[None])
            marks.count(painter, picture.stock, left)
            marks.over_cards(painter, picture.stock, worn[None])

        self._paint_trays(painter, picture)
        on_top = []
        for pile, rect, opacity in picture.sprites:
            if not rect.intersects(dirty):
                continue
            card = pile[-1]
            if card == picture.held and picture.dragged:
                marks.slot(painter, rect)
                continue
            if card == picture.held:
                rect = rect.translated(0, -round(flow.card_width * 0.06))
            highlight = worn.get(card, _BARE)
            painter.setOpacity(opacity)
            _paint_pile(painter, cards, card, len(pile), rect)
            marks.on_card(painter, rect, len(pile), highlight)
            if opacity > 0.5 and highlight.tags:
                on_top.append((rect, highlight))
        painter.setOpacity(1)
        for arrow in reversed(picture.arrows):
            marks.arrow(painter, arrow, flow)
        for rect, highlight in on_top:
            marks.over_cards(painter, rect, highlight)

        if picture.dragged:
            pile, rect, _ = picture.dragged
            _paint_lifted_shadow(painter, rect)
            _paint_pile(painter, cards, pile[-1], len(pile), rect)
            marks.on_card(painter, rect, len(pile), worn[pile[-1]])
            marks.over_cards(painter, rect, worn[pile[-1]])

    def _paint_trays(self, painter: QPainter, picture: Tableau) -> None:
        """Neighbours in one group of a split line share a tray."""
        groups = [each.group for each in picture.highlights.values()]
        tops, flow = picture.position.tops, picture.flow
        for pile, rect, opacity in picture.sprites if groups[0] is not None else ():
            if pile[-1] in tops and (group := groups[place := tops.index(pile[-1])]) is not None:
                is_joined = groups[place + 1] == group and (place + 1) % flow.columns > 0
                painter.setOpacity(opacity)
                self._marks.under_card(painter, rect, group, is_joined * flow.step_x / 2)

    def _paint_places(self, painter: QPainter, picture: Tableau, dirty: QRectF) -> None:
        """Each row's first place and the mark that the line runs on; or, unwrapped, every place."""
        flow, count = picture.flow, len(picture.position.piles)
        ink, unit = QColor(self._look.theme.on_felt), min(self._marks.unit, 24)
        font = QFont(self._marks.font)
        font.setBold(False)
        font.setPixelSize(round(unit * 0.68))
        painter.setFont(font)
        painter.setPen(ink)
        if flow.rows > 1:
            spare = flow.left - painter.fontMetrics().horizontalAdvance("00")
            gap = min(unit * 0.5, spare / 2)
            for row in range(flow.rows):
                first = row * flow.columns
                rect = flow.rect(first)
                margin = QRectF(0, rect.top(), rect.left() - gap, rect.height())
                right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
                painter.drawText(margin, right, str(first + 1))
                if row < flow.rows - 1:
                    x = flow.rect(flow.columns - 1).right() + unit * 0.5
                    box = QRectF(x, rect.center().y() - unit * 0.45, unit * 0.85, unit * 0.85)
                    paint_icon(painter, Icon.RUNS_ON, box, ink, 0.11)
        elif flow.extent > painter.window().width() + 1:
            for place in range(count):
                if (rect := flow.rect(place)).intersects(dirty):
                    under = QRectF(rect.left(), rect.bottom() + unit, rect.width(), unit)
                    painter.drawText(under, Qt.AlignmentFlag.AlignCenter, str(place + 1))


def _paint_pile(
    painter: QPainter, cards: CardCache, card: Card | None, depth: int, rect: QRectF
) -> None:
    scale, margin = rect.width() / cards.width, cards.margin
    is_stretched = abs(scale - 1) > 1e-4
    if is_stretched:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.translate(rect.topLeft())
        painter.scale(scale, scale)
        corner = QPointF(-margin, -margin)
    else:
        corner = QPointF(rect.x() - margin, rect.y() - margin)
    painter.drawPixmap(corner, cards.pixmap(card))
    if depth > 1:
        painter.drawPixmap(corner + QPointF(0, cards.foot_top), cards.foot(depth))
    if is_stretched:
        painter.restore()


def _paint_lifted_shadow(painter: QPainter, rect: QRectF) -> None:
    width = rect.width()
    for step in range(1, 5):
        spread = width * 0.022 * step
        shadow = grown(rect, spread).translated(0, width * 0.1)
        paint_rounded(painter, shadow, width * CORNER + spread, QColor(0, 10, 5, 22))
