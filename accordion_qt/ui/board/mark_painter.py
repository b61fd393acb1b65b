"""Draws what a pile wears: rings, tags and badges, and the arrows between piles."""

from collections.abc import Callable
from math import ceil

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen, QPixmap

from accordion_qt.art.card_cache import edge_step, edges
from accordion_qt.art.card_painter import CORNER
from accordion_qt.art.icons import Icon, paint_icon
from accordion_qt.art.shapes import pip
from accordion_qt.art.theme import DARK, SWEEPER_TINT, Theme
from accordion_qt.ui.board.flow import Flow
from accordion_qt.ui.board.highlights import Arrow, Highlight, Ink, Ring, Stroke, Tag
from accordion_qt.words import translate

REVENGE_RED, _REVENGE_TINT = "#b3141f", "#ffdcdc"
_CENTRE = Qt.AlignmentFlag.AlignCenter
_ROUND = Qt.PenCapStyle.RoundCap


class MarkPainter:
    """For cards of one size. Tags and badges are drawn once, and then only copied."""

    def __init__(self, card_width: float, ratio: float, theme: Theme, font: QFont) -> None:
        self.card_width, self._ratio, self._theme = card_width, ratio, theme
        self.unit = round(min(max(card_width * 0.215, 15), 30))
        """The height of a tag."""
        self.font = QFont(font)
        self.font.setPixelSize(round(self.unit * 0.68))
        self.font.setBold(True)
        self._stamps: dict[object, QPixmap] = {}

    def on_card(self, painter: QPainter, rect: QRectF, depth: int, marks: Highlight) -> None:
        """What belongs to the pile itself, and is hidden when another pile lands on it."""
        unit = self.unit
        if (marks.is_sweeper and not marks.is_idle) or marks.must_end_on_top:
            # Multiplied, so that the paper takes the colour and the ink stays as dark as it was.
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(SWEEPER_TINT if marks.is_sweeper else _REVENGE_TINT))
            _rounded(painter, rect, 0)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        if marks.must_end_on_top:
            self._sash(painter, rect)
        if marks.ring:
            self._ring(painter, rect, marks.ring)
        if marks.has_cursor:
            self._cursor(painter, rect)
        foot = rect.bottom() - unit * 0.78
        if depth > 1 or marks.is_stock:
            count = self._stamp(depth, self._count_width(depth), self._count)
            painter.drawPixmap(QPointF(rect.right() + unit * 0.16 - _width(count), foot), count)
        if marks.is_sweeper:
            broom = self._stamp(Icon.BROOM, unit, self._emblem)
            painter.drawPixmap(QPointF(rect.left() - unit * 0.16, foot), broom)
        if marks.moved_last:
            self._underline(painter, rect, depth)

    def over_cards(self, painter: QPainter, rect: QRectF, marks: Highlight) -> None:
        stamps = [self._stamp(tag, self._tag_width(tag), self._tag) for tag in marks.tags]
        rows: list[list[QPixmap]] = []
        for stamp in stamps:
            if not rows or sum(map(_width, [*rows[-1], stamp])) > rect.width() * 1.16:
                rows.append([])
            rows[-1].append(stamp)
        # They dip only into the card's margin. Those with no room there go below its index.
        for number, row in enumerate(rows):
            top = round(rect.width() * (0.5 if number else 0.04) + (number - 1) * self.unit) - 1
            left = rect.center().x() - sum(map(_width, row)) / 2
            for stamp in row:
                painter.drawPixmap(QPointF(left, rect.top() + top), stamp)
                left += _width(stamp)

    def slot(self, painter: QPainter, rect: QRectF) -> None:
        """Where the pile in hand came from."""
        painter.setPen(QPen(QColor(self._theme.on_felt), 1.5, Qt.PenStyle.DashLine))
        painter.setBrush(QColor(0, 0, 0, 26))
        _rounded(painter, rect, -1)

    def arrow(self, painter: QPainter, arrow: Arrow, flow: Flow) -> None:
        """Across the large pips, which leaves each rank and corner suit readable."""
        source, target = flow.rect(arrow.source), flow.rect(arrow.target)
        width = flow.card_width
        inward = width * (0.1 if arrow.target < arrow.source else -0.1)
        start = QPointF(source.center().x() - inward, source.top() + width * 0.95)
        end = QPointF(target.center().x() + inward, target.top() + width * 0.95)
        legs = [(start, end)]
        if source.top() != target.top():
            ends = flow.left - width * 0.16, flow.rect(flow.columns - 1).right() + width * 0.16
            out, back = ends if inward > 0 else ends[::-1]
            legs = [(start, QPointF(out, start.y())), (QPointF(back, end.y()), end)]
        path = QPainterPath()
        for first, last in legs:
            bend = (first + last) / 2 + QPointF(
                0, min(abs(first.x() - last.x()) * 0.2, width * 0.5)
            )
            path.moveTo(first)
            path.quadTo(bend, last)
        barb = QLineF(end, bend)
        barb.setLength(width * 0.22)
        barb.setAngle(barb.angle() + 36)
        path.moveTo(barb.p2())
        path.lineTo(end)
        barb.setAngle(barb.angle() - 72)
        path.lineTo(barb.p2())
        painter.setOpacity(arrow.strength)
        thickness = max(3.5, width * 0.058)
        for colour, extra in ((QColor(self._theme.on_mark), 3.5), (self._colour(arrow.ink), 0)):
            pen = QPen(colour, thickness + extra, c=_ROUND, j=Qt.PenJoinStyle.RoundJoin)
            painter.strokePath(path, pen)
        painter.setOpacity(1)

    def _colour(self, ink: Ink) -> QColor:
        return QColor(getattr(self._theme, ink.value))

    def _ring(self, painter: QPainter, rect: QRectF, ring: Ring) -> None:
        colour = self._colour(ring.ink)
        width = max(2.5, rect.width() * 0.034) * (1.4 if ring.stroke is Stroke.BOLD else 1)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        # The pile in hand has its ring stand clear, as white would merge with the card.
        stands_clear = ring.stroke is Stroke.DOTTED or ring.ink is Ink.SOURCE
        if ring.stroke is Stroke.BOLD and not stands_clear and not self._theme.is_flat:
            colour.setAlphaF(0.25 * ring.strength)
            painter.setPen(QPen(colour, width))
            _rounded(painter, rect, width * 1.2)
        colour.setAlphaF(ring.strength)
        pen = QPen(colour, width, c=_ROUND)
        if ring.stroke is Stroke.DOTTED:
            pen.setDashPattern([0.01, 1.9])
        painter.setPen(pen)
        _rounded(painter, rect, width * (0.95 if stands_clear else 0.35))

    def _sash(self, painter: QPainter, rect: QRectF) -> None:
        """The card that must end on top is framed in red, and wears a band that says so."""
        width, white = rect.width(), QColor("#ffffff")
        edge, tall = max(3, width * 0.06), max(13, width * 0.25)
        band = QRectF(rect.left(), rect.bottom() - tall - self.unit * 0.72, width, tall)
        painter.setPen(QPen(QColor(REVENGE_RED), edge))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        _rounded(painter, rect, 1 - edge / 2)
        painter.setPen(QPen(white, 1))
        painter.setBrush(QColor(REVENGE_RED))
        painter.drawRoundedRect(band.adjusted(-width * 0.04, 0, width * 0.04, 0), 2, 2)
        font, words = QFont(self.font), translate("Table", "On top", "on a card: keep it short")
        font.setPixelSize(round(tall * 0.64))
        needed = QFontMetricsF(font).horizontalAdvance(words) + tall * 0.15
        if needed + tall * 0.8 > width:
            words, needed = "", 0
        left = band.center().x() - (needed + tall * 0.6) / 2
        flag = QRectF(left, band.top() + tall * 0.18, tall * 0.64, tall * 0.64)
        paint_icon(painter, Icon.FLAG, flag, white, 0.17)
        painter.setFont(font)
        written = QRectF(left + tall * 0.75, band.top(), needed, tall)
        painter.drawText(written, Qt.AlignmentFlag.AlignVCenter, words)

    def _cursor(self, painter: QPainter, rect: QRectF) -> None:
        """Four corners, in two tones so that they show on cards and on felt alike."""
        box = rect.adjusted(-3, -3, 3, 3)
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

    def _underline(self, painter: QPainter, rect: QRectF, depth: int) -> None:
        width = rect.width()
        y = rect.bottom() + edges(depth) * edge_step(width) + max(3.5, width * 0.05)
        painter.setPen(QPen(self._colour(Ink.QUIET), max(2.5, width * 0.034), c=_ROUND))
        painter.drawLine(QLineF(rect.left() + width * 0.3, y, rect.right() - width * 0.3, y))

    def _stamp(self, key: object, width: float, paint: Callable[..., None]) -> QPixmap:
        if key not in self._stamps:
            size = QSizeF(width + 2, self.unit + 2)
            stamp = QPixmap(ceil(size.width() * self._ratio), ceil(size.height() * self._ratio))
            stamp.setDevicePixelRatio(self._ratio)
            stamp.fill(Qt.GlobalColor.transparent)
            painter = QPainter(stamp)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(self.font)
            paint(painter, QRectF(1, 1, width, self.unit), key)
            painter.end()
            self._stamps[key] = stamp
        return self._stamps[key]

    def _count_width(self, depth: int) -> float:
        return self.unit * (1.12 if depth < 10 else 1.45)

    def _count(self, painter: QPainter, box: QRectF, depth: int) -> None:
        flat = self._theme.is_flat
        _pill(painter, box, QColor("#000000" if flat else DARK.window), QColor(DARK.muted))
        painter.setPen(QColor("#ffffff"))
        painter.drawText(box, _CENTRE, str(depth))

    def _emblem(self, painter: QPainter, box: QRectF, icon: Icon) -> None:
        paper, ink = DARK.gold, DARK.on_mark
        _pill(painter, box, QColor(paper), QColor(ink))
        inset = self.unit * 0.21
        paint_icon(painter, icon, box.adjusted(inset, inset, -inset, -inset), QColor(ink), 0.15)

    def _tag_width(self, tag: Tag) -> float:
        words = QFontMetricsF(self.font).horizontalAdvance(tag.text)
        return words + self.unit * (1.12 if tag.suit is None else 1.72)

    def _tag(self, painter: QPainter, box: QRectF, tag: Tag) -> None:
        ink, unit = QColor(self._theme.on_mark), self.unit
        _pill(painter, box, self._colour(tag.ink), ink)
        icon = QRectF(box.left() + unit * 0.29, box.top() + unit * 0.26, unit * 0.48, unit * 0.48)
        paint_icon(painter, tag.icon, icon, ink, 0.2)
        painter.setPen(ink)
        painter.drawText(
            box.adjusted(unit * 0.85, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, tag.text
        )
        if tag.suit is not None:
            place = QRectF(
                box.right() - unit * 0.82, box.top() + unit * 0.22, unit * 0.54, unit * 0.56
            )
            painter.fillPath(pip(tag.suit, place), ink)


def _width(stamp: QPixmap) -> float:
    return stamp.deviceIndependentSize().width()


def _pill(painter: QPainter, box: QRectF, fill: QColor, edge: QColor) -> None:
    painter.setPen(QPen(edge, 1))
    painter.setBrush(fill)
    painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)


def _rounded(painter: QPainter, rect: QRectF, outset: float) -> None:
    radius = rect.width() * CORNER + outset
    painter.drawRoundedRect(rect.adjusted(-outset, -outset, outset, outset), radius, radius)
