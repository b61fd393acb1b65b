"""Draws a pile's marks. They keep to its margin and to the felt, clear of its index and pips."""

from collections.abc import Callable
from math import ceil

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen, QPixmap

from accordion_qt.art.card_cache import edge_step, edges
from accordion_qt.art.card_painter import ASPECT, CORNER
from accordion_qt.art.icons import Icon, paint_icon
from accordion_qt.art.painting import grown, paint_rounded, set_inks
from accordion_qt.art.shapes import fitted, pip
from accordion_qt.art.theme import DARK, SWEEPER_TINT, Theme
from accordion_qt.ui.board.flow import Flow
from accordion_qt.ui.board.highlights import Arrow, Highlight, Ink, Ring, Stroke, Tag
from accordion_qt.ui.widgets.picture import tint

REVENGE_RED, _REVENGE_TINT = "#b3141f", "#ffdcdc"
# A line has no more groups than there are suits. Each has a colour and a shape.
_GROUPS = (
    ("#55c6f0", "O 50 50 44"),
    ("#ffa552", "M 50 -2 L 102 88 L -2 88 Z"),
    ("#f590cf", "M 10 10 L 90 10 L 90 90 L 10 90 Z"),
    ("#a8dc5c", "M -2 36 L 102 36 L 102 64 L -2 64 Z"),
)
# In card widths: how far a mark may dip into the card's blank margin.
_MARGIN = 0.055
_ROUND, _ROUND_JOIN = Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin


class MarkPainter:
    """For cards of one size. Tags and badges are drawn once, and then only copied."""

    def __init__(self, card_width: float, ratio: float, theme: Theme, font: QFont) -> None:
        self._ratio, self._theme = ratio, theme
        self.unit = round(min(max(card_width * 0.215, 13), card_width * 0.36, 30))
        """The height of a tag."""
        self.font = QFont(font)
        self.font.setPixelSize(round(self.unit * 0.7))
        self.font.setBold(True)
        self._stamps: dict[object, QPixmap] = {}

    def under_card(self, painter: QPainter, rect: QRectF, group: int, joined: float) -> None:
        """A group's tray. It runs on `joined` further, to a neighbour in the same group."""
        across, down = rect.width() * 0.04, rect.width() * 0.085
        tray, radius = rect.adjusted(-across, -down, across + joined, down), rect.width() * 0.13
        paint_rounded(painter, tray, radius, _GROUPS[group][0])

    def on_card(self, painter: QPainter, rect: QRectF, depth: int, marks: Highlight) -> None:
        """What belongs to the pile itself, and is hidden when another pile lands on it."""
        width = rect.width()
        if (marks.is_sweeper and not marks.is_idle) or marks.must_end_on_top:
            # Multiplied, so that the paper takes the colour and the ink stays as dark as it was.
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
            set_inks(painter, SWEEPER_TINT if marks.is_sweeper else _REVENGE_TINT)
            _rounded(painter, rect, 0)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        if marks.must_end_on_top:
            set_inks(painter, None, REVENGE_RED, width * _MARGIN)
            _rounded(painter, rect, -width * _MARGIN * 0.4)
        if marks.ring:
            is_on_tray = marks.group is not None and marks.ring.ink is Ink.TARGET
            colour = QColor(DARK.on_mark) if is_on_tray else self._colour(marks.ring.ink)
            self._ring(painter, rect, marks.ring, colour)
        if marks.has_cursor:
            self._cursor(painter, rect)
        if marks.is_sweeper or marks.is_stranded:
            icon = Icon.BROOM if marks.is_sweeper else Icon.WARNING
            corner = QPointF(rect.left() - width * 0.05, rect.bottom() - width * 0.17)
            painter.drawPixmap(corner, self._stamp(icon, self.unit, self._badge))
        if marks.group is not None:
            tab = QPointF(rect.center().x() - self.unit / 2 - 1, rect.bottom() - width * _MARGIN)
            painter.drawPixmap(tab, self._stamp(marks.group, self.unit, self._group_sign))
        if marks.moved_last:
            y = rect.bottom() + edges(depth) * edge_step(width) + max(3.5, width * 0.05)
            painter.setPen(QPen(self._colour(Ink.QUIET), max(2.5, width * 0.034), c=_ROUND))
            painter.drawLine(QLineF(rect.left() + width * 0.3, y, rect.right() - width * 0.3, y))

    def over_cards(self, painter: QPainter, rect: QRectF, marks: Highlight) -> None:
        """The tags stand in one row, which shrinks if it is wider than the pile's place."""
        stamps = [self._stamp(tag, self._tag_width(tag), self._tag) for tag in marks.tags]
        sizes = [stamp.deviceIndependentSize() for stamp in stamps]
        length = sum(size.width() for size in sizes)
        scale = min(1, rect.width() * 1.14 / max(length, 1))
        left = round(rect.center().x() - length * scale / 2)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, scale < 1)
        for tag, stamp, size in zip(marks.tags, stamps, sizes, strict=True):
            foot = rect.top() + rect.width() * (_MARGIN if tag.ink else 0.02)
            place = QRectF(QPointF(left, round(foot - size.height() * scale)), size * scale)
            painter.drawPixmap(place, stamp, QRectF(stamp.rect()))
            left += round(place.width())

    def count(self, painter: QPainter, rect: QRectF, cards: int) -> None:
        """Of the stock."""
        box = QRectF(0, 0, self.unit * 1.7, self.unit * 1.15)
        box.moveCenter(QPointF(rect.center().x(), rect.bottom() - self.unit * 0.3))
        _pill(painter, box, DARK.window, DARK.muted)
        painter.setFont(self.font)
        painter.setPen(QColor(DARK.text))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(cards))

    def slot(self, painter: QPainter, rect: QRectF) -> None:
        """Where the pile in hand came from."""
        painter.setPen(QPen(self._colour(Ink.QUIET), 1.5, Qt.PenStyle.DashLine))
        painter.setBrush(QColor(0, 0, 0, 26))
        _rounded(painter, rect, -1)

    def arrow(self, painter: QPainter, arrow: Arrow, flow: Flow) -> None:
        """Up from the source, along the felt above the row, and down onto the target."""
        source, target, width = flow.rect(arrow.source), flow.rect(arrow.target), flow.card_width
        way = -1 if arrow.target < arrow.source else 1
        thickness = max(2.5, width * (0.03 if arrow.ink is Ink.QUIET else 0.048))
        rise = min(flow.step_y - width * (ASPECT + 0.04), flow.top, width * 0.3) - thickness
        if arrow.ink in (Ink.QUIET, Ink.BAD):  # Under the move that is meant, where they overlap.
            rise *= 0.72
        head = min(rise * 0.85, thickness * 3.2)
        start = QPointF(source.center().x() + way * width * 0.12, source.top())
        tip = QPointF(target.center().x() - way * width * 0.33, target.top() + width * 0.035)
        path, high = QPainterPath(start), start.y() - rise
        path.quadTo(start.x(), high, start.x() + way * rise, high)
        if source.top() != target.top():
            # Off one end of its row, and on again at the other end of the target's.
            ends = flow.left - width * 0.16, flow.rect(flow.columns - 1).right() + width * 0.16
            path.lineTo(ends[way > 0], high)
            path.moveTo(ends[way < 0], high := target.top() - rise)
        path.lineTo(tip.x() - way * rise, high)
        path.quadTo(tip.x(), high, tip.x(), tip.y() - head)
        barbs = QRectF(tip.x() - head * 0.62, tip.y() - head, head * 1.24, head)
        point = fitted("M 0 0 L 100 0 L 50 100 Z", barbs)
        for colour, edge in ((QColor(self._theme.on_mark), 2.5), (self._colour(arrow.ink), 0)):
            painter.strokePath(path, QPen(colour, thickness + edge, c=_ROUND, j=_ROUND_JOIN))
            painter.strokePath(point, QPen(colour, edge + 0.5, j=_ROUND_JOIN))
            painter.fillPath(point, colour)

    def _colour(self, ink: Ink) -> QColor:
        return QColor(getattr(self._theme, ink.value))

    def _ring(self, painter: QPainter, rect: QRectF, ring: Ring, colour: QColor) -> None:
        weight = {Stroke.SOLID: 1, Stroke.BOLD: 1.4}.get(ring.stroke, 0.75)
        width = max(2.5, rect.width() * 0.034) * weight
        painter.setBrush(Qt.BrushStyle.NoBrush)
        # A thin ring stands clear of its card. So does a white one, which would merge with it.
        stands_clear = weight < 1 or ring.ink is Ink.SOURCE
        if ring.stroke is Stroke.BOLD and not stands_clear and not self._theme.is_flat:
            painter.setPen(QPen(tint(colour.name(), 0.25), width))
            _rounded(painter, rect, width * 1.2)
        pen = QPen(colour, width, c=Qt.PenCapStyle.FlatCap)
        if ring.stroke is Stroke.DASHED:
            pen.setDashPattern([4, 2.4])
        painter.setPen(pen)
        _rounded(painter, rect, width * (1.05 if stands_clear else 0.35))

    def _cursor(self, painter: QPainter, rect: QRectF) -> None:
        """Four corners, in two tones so that they show on cards and on felt alike."""
        box = grown(rect, 3)
        arm, radius = rect.width() * 0.26, rect.width() * CORNER + 3
        path = QPainterPath()
        for x, across in ((box.left(), 1), (box.right(), -1)):
            for y, down in ((box.top(), 1), (box.bottom(), -1)):
                path.moveTo(x + arm * across, y)
                path.lineTo(x + radius * across, y)
                path.quadTo(x, y, x, y + radius * down)
                path.lineTo(x, y + arm * down)
        painter.strokePath(path, QPen(QColor(self._theme.on_mark), 6.5, c=_ROUND))
        painter.strokePath(path, QPen(QColor(self._theme.cursor), 4, c=_ROUND))

    def _stamp(self, key: object, width: float, paint: Callable[..., None]) -> QPixmap:
        if key not in self._stamps:
            stamp = QPixmap(ceil((width + 2) * self._ratio), ceil((self.unit + 2) * self._ratio))
            stamp.setDevicePixelRatio(self._ratio)
            stamp.fill(Qt.GlobalColor.transparent)
            with QPainter(stamp) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setFont(self.font)
                paint(painter, QRectF(1, 1, width, self.unit), key)
            self._stamps[key] = stamp
        return self._stamps[key]

    def _badge(self, painter: QPainter, box: QRectF, icon: Icon) -> None:
        ink = QColor(DARK.on_mark)
        _pill(painter, box, DARK.gold if icon is Icon.BROOM else DARK.bad, ink)
        paint_icon(painter, icon, _inset(box, 0.21), ink, 0.15 if icon is Icon.BROOM else 0.24)

    def _group_sign(self, painter: QPainter, box: QRectF, group: int) -> None:
        colour, shape = _GROUPS[group]
        _pill(painter, box, colour, colour)
        painter.fillPath(fitted(shape, _inset(box, 0.22)), QColor(DARK.on_mark))

    def _tag_width(self, tag: Tag) -> float:
        words = QFontMetricsF(self.font).horizontalAdvance(tag.text)
        return words + self.unit * (1.12 if tag.suit is None else 1.72)

    def _tag(self, painter: QPainter, box: QRectF, tag: Tag) -> None:
        ink, unit = QColor(self._theme.on_mark if tag.ink else self._theme.on_felt), self.unit
        if tag.ink:
            _pill(painter, box, self._colour(tag.ink), ink)
        icon = QRectF(box.left() + unit * 0.29, box.top() + unit * 0.26, unit * 0.48, unit * 0.48)
        paint_icon(painter, tag.icon, icon, ink, 0.2)
        painter.setPen(ink)
        words = box.adjusted(unit * 0.85, 0, 0, 0)
        painter.drawText(words, Qt.AlignmentFlag.AlignVCenter, tag.text)
        if tag.suit is not None:
            place = QRectF(box.right() - unit * 0.82, icon.top() - 1, unit * 0.54, unit * 0.56)
            painter.fillPath(pip(tag.suit, place), ink)


def _inset(box: QRectF, share: float) -> QRectF:
    return grown(box, -box.height() * share)


def _pill(painter: QPainter, box: QRectF, fill: str | QColor, edge: str | QColor) -> None:
    paint_rounded(painter, box, box.height() / 2, fill, edge)


def _rounded(painter: QPainter, rect: QRectF, outset: float) -> None:
    radius = rect.width() * CORNER + outset
    painter.drawRoundedRect(grown(rect, outset), radius, radius)
