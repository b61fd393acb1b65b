"""The scroll bar of the single line, drawn as a small map of all of it."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QScrollBar

from accordion_qt.art.card_painter import paint_card
from accordion_qt.art.decks import Face
from accordion_qt.art.painting import paint_rounded
from accordion_qt.art.theme import DARK
from accordion_qt.core.cards import Card
from accordion_qt.ui.board.flow import Flow
from accordion_qt.ui.board.highlights import Highlight, Highlights
from accordion_qt.ui.look import Look
from accordion_qt.words import translate

_HEIGHT, _MARGIN, _WIDEST_STEP = 54, 10, 30


class LineMap(QScrollBar):
    def __init__(self, look: Look) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setAccessibleName(translate("Table", "Map of the line"))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self._look = look
        self._flow: Flow | None = None
        self._piles: list[tuple[Card, str]] = []
        """Each top card, with the colour of its paper if it is marked."""
        self._tiles: QPixmap | None = None
        look.changed.connect(self._forget)

    def show_line(self, flow: Flow, worn: Highlights) -> None:
        piles = [(card, _tint(marks)) for card, marks in worn.items() if card]
        if (flow, piles) != (self._flow, self._piles):
            self._flow, self._piles = flow, piles
            self._forget()

    def tile(self, place: int) -> QRectF:
        left, step = self._scale()
        return QRectF(left + place * step + 0.75, 8, step - 1.5, _HEIGHT - 16)

    def sizeHint(self) -> QSize:
        return QSize(0, _HEIGHT)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.setAccepted(event.button() is Qt.MouseButton.LeftButton)
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """The pile under the pointer comes to the middle of the table."""
        if self._flow and event.buttons() & Qt.MouseButton.LeftButton:
            left, step = self._scale()
            along = self._flow.left + (event.position().x() - left) / step * self._flow.step_x
            self.setValue(round(along - self.pageStep() / 2))

    def paintEvent(self, event: QPaintEvent) -> None:
        flow, theme, ratio = self._flow, self._look.theme, self.devicePixelRatioF()
        if flow is None:
            return
        if self._tiles is None or self._tiles.size() != self.size() * ratio:
            self._tiles = self._draw_tiles(ratio)
        left, step = self._scale()
        start, end = (
            left + max(0, min((x - flow.left) / flow.step_x, len(self._piles))) * step
            for x in (self.value(), self.value() + self.pageStep())
        )
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._tiles)
            veil = QColor(theme.window)
            veil.setAlphaF(0 if theme.is_flat else 0.25)
            for beyond in (QRectF(0, 0, start, _HEIGHT), QRectF(end, 0, self.width(), _HEIGHT)):
                painter.fillRect(beyond, veil)
            in_view = QRectF(start - 2, 3, end - start + 4, _HEIGHT - 6)
            paint_rounded(painter, in_view, 6, None, theme.accent, 2.5)

    def _forget(self) -> None:
        self._tiles = None
        self.update()

    def _scale(self) -> tuple[float, float]:
        count = max(1, len(self._piles))
        step = min((self.width() - 2 * _MARGIN) / count, _WIDEST_STEP)
        return (self.width() - count * step) / 2, step

    def _draw_tiles(self, ratio: float) -> QPixmap:
        pixmap, deck = QPixmap(self.size() * ratio), self._look.deck
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(QColor(self._look.theme.window))
        with QPainter(pixmap) as painter:
            for place, (card, tint) in enumerate(self._piles):
                paper = tint or deck.paper
                plain = deck._replace(face=Face.LARGE, own=None, paper=paper, paper_foot=paper)
                lift = 3 * bool(tint)  # These stand out by their height too, not by colour alone.
                paint_card(painter, self.tile(place).adjusted(0, -lift, 0, lift), card, plain)
        return pixmap


def _tint(marks: Highlight) -> str:
    return DARK.bad if marks.must_end_on_top else DARK.gold if marks.is_sweeper else ""
