"""The path as a picture: a round button for each stop, on one line that wraps like the cards."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QPushButton, QWidget

from accordion_qt.art import fonts
from accordion_qt.art.icons import Icon, paint_icon
from accordion_qt.scenes.next_stop import Stop
from accordion_qt.ui.look import Look
from accordion_qt.ui.widgets.labels import paragraph

_LABEL = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop | Qt.TextFlag.TextWordWrap


class Station(NamedTuple):
    """`share` is how much of it is done, from 0 to 1. `label` is short, and `title` is not."""

    request: Stop
    face: str | Icon
    label: str
    title: str
    summary: str
    verb: str
    share: float = 0
    is_ahead: bool = False


class StationButton(QPushButton):
    def __init__(self, station: Station, is_next: bool, look: Look, parent: QWidget) -> None:
        super().__init__(parent)
        self.station, self._is_next, self._look = station, is_next, look
        self.setAccessibleName(f"{station.verb}: {station.title}")
        self.setAccessibleDescription(station.summary)
        self.setToolTip(f"{self.accessibleName()}\n{station.summary}")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def disc(self) -> QRectF:
        side = self.fontMetrics().height() * 2.6
        return QRectF((self.width() - side) / 2, side * 0.2, side, side)

    def heightForWidth(self, width: int) -> int:
        label = self.fontMetrics().boundingRect(0, 0, width - 8, 0, _LABEL, self.station.label)
        return round(self.disc().bottom() + self.disc().top() + label.height() + 5)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, station, disc = self._look.theme, self.station, self.disc()
        is_done, accent = station.share == 1, QColor(theme.accent)
        ink = QColor(
            theme.on_accent if is_done else theme.muted if station.is_ahead else theme.text
        )
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.hasFocus():
                painter.setPen(QPen(QColor(theme.text), 2))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 9, 9)
            if self._is_next:
                halo = disc.width() * 0.14
                painter.setPen(QPen(QColor(theme.hint), 3))
                painter.setBrush(QColor(theme.window))
                painter.drawEllipse(disc.adjusted(-halo, -halo, halo, halo))
            style = Qt.PenStyle.DashLine if station.is_ahead else Qt.PenStyle.SolidLine
            painter.setPen(QPen(QColor(theme.outline), 1.2, style))
            paper = theme.button_hover if self.underMouse() else theme.base
            painter.setBrush(accent if is_done else QColor(paper))
            painter.drawEllipse(disc)
            painter.setPen(QPen(accent, 4, c=Qt.PenCapStyle.FlatCap))
            painter.drawArc(disc, 90 * 16, -round(station.share * 360 * 16))
            face, inset = Icon.TICK if is_done else station.face, disc.width() * 0.27
            if isinstance(face, Icon):
                paint_icon(painter, face, disc.adjusted(inset, inset, -inset, -inset), ink, 0.12)
            else:
                painter.setPen(ink)
                painter.setFont(fonts.heading(self.font(), 1.55))
                painter.drawText(disc, Qt.AlignmentFlag.AlignCenter, face)
            painter.setFont(self.font())
            painter.setPen(QColor(theme.text if self._is_next else theme.muted))
            below = self.rect().adjusted(4, round(disc.bottom() + disc.top()), -4, 0)
            painter.drawText(below, _LABEL, station.label)


class Trail(QWidget):
    def __init__(self, chapters: dict[str, Sequence[Station]], following: Stop, look: Look) -> None:
        super().__init__()
        self._look = look
        self._chapters = []
        for title, stations in chapters.items():
            heading = paragraph(title)
            heading.setParent(self)
            heading.setFont(fonts.heading(self.font(), 1.3))
            buttons = [StationButton(s, is_at(s, following), look, self) for s in stations]
            self._chapters.append((heading, buttons))
        self.buttons = [button for _, buttons in self._chapters for button in buttons]

    def station_width(self) -> int:
        words = (word for button in self.buttons for word in button.station.label.split())
        longest = max(map(self.fontMetrics().horizontalAdvance, words))
        return min(
            max(longest + 12, self.fontMetrics().height() * 5),
            self.fontMetrics().height() * 9,
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        line = self.fontMetrics().height()
        margin, top = line * 2, line // 4
        room = self.width() - 2 * margin
        columns = max(1, min(room // self.station_width(), 8))
        width = room // columns
        for heading, buttons in self._chapters:
            heading.setGeometry(margin + line // 2, top, room, heading.heightForWidth(room))
            top += heading.height()
            for start in range(0, len(buttons), columns):
                row = buttons[start : start + columns]
                height = max(button.heightForWidth(width) for button in row)
                for column, button in enumerate(row):
                    button.setGeometry(QRect(margin + column * width, top, width, height))
                top += height + line * 3 // 4
        self.setMinimumHeight(top - line // 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._look.theme
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for first, second in pairwise(self.buttons):
                pen = QPen(QColor(theme.accent), 3, c=Qt.PenCapStyle.RoundCap)
                if first.station.share < 1:
                    pen.setColor(QColor(theme.outline))
                    pen.setDashPattern([0.01, 2.4])
                painter.strokePath(self._way(first, second), pen)

    def _way(self, first: StationButton, second: StationButton) -> QPainterPath:
        start, end = (each.disc().center() + QPointF(each.pos()) for each in (first, second))
        way = QPainterPath(start)
        if first.y() != second.y():
            line = self.fontMetrics().height()
            right, left = first.geometry().right() - line * 0.4, second.x() + line * 0.4
            between, bend = first.geometry().bottom() + line * 0.35, line * 2.2
            way.lineTo(right, start.y())
            way.cubicTo(right + bend, start.y(), right + bend, between, right, between)
            way.lineTo(left, between)
            way.cubicTo(left - bend, between, left - bend, end.y(), left, end.y())
        way.lineTo(end)
        return way


def is_at(station: Station, stop: Stop) -> bool:
    """As tuples, two kinds of request can be equal."""
    return type(station.request) is type(stop) and station.request == stop
