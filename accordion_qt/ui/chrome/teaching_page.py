"""A lesson's words, with room to be read: the message, a note on a new mark, and the habits."""

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QScrollArea, QVBoxLayout, QWidget

from accordion_qt.art import fonts
from accordion_qt.scenes.shared.showing import Message, Point, Teaching
from accordion_qt.ui.chrome.emblem import Emblem
from accordion_qt.ui.look import Look
from accordion_qt.ui.widgets.labels import muted, paragraph
from accordion_qt.words.cards import spoken

# Each is tried in turn until the words fit: the type's scale, and whether to list every habit.
_FITTINGS = ((1.14, True), (1.0, True), (1.14, False), (1.0, False))


class _PointBox(QWidget):
    """The habit in question is framed, and gives its sentence. The others have it as a tip."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look, self._is_current = look, False
        self._name, self._sentence, self._finding = paragraph(""), paragraph(""), muted("")
        self._column = QVBoxLayout(self)
        self._column.setSpacing(2)
        for label in (self._name, self._sentence, self._finding):
            self._column.addWidget(label)

    def show_point(self, point: Point, scale: float, is_whole: bool) -> None:
        self._is_current = point.is_current
        edge = 8 if point.is_current else 1
        self._column.setContentsMargins(12, edge, 12, edge)
        _fill(self._name, point.name, scale * 0.96, bold=True)
        is_spelt_out = point.is_current or (is_whole and point.is_faded is False)
        _fill(self._sentence, point.sentence if is_spelt_out else "", scale * 0.96)
        self._name.setEnabled(not point.is_faded)
        _fill(self._finding, point.finding, scale * 0.9)
        self.setToolTip("" if is_spelt_out else point.sentence)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._is_current:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(QColor(self._look.theme.hint), 1.5))
                painter.setBrush(QColor(self._look.theme.base))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 8, 8)


class TeachingPage(QScrollArea):
    """It scrolls only as a last resort, as under a very large font."""

    def __init__(self, look: Look, parent: QWidget) -> None:
        super().__init__(parent, widgetResizable=True)
        self._look, self._message, self._teaching = look, Message(""), Teaching("")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        sheet = QWidget()
        self._emblem = Emblem(look, sheet)
        self._title, self._note = muted(""), muted("")
        self._headline, self._detail = paragraph(""), paragraph("")
        self._boxes: list[_PointBox] = []
        head = QHBoxLayout()
        head.setSpacing(10)
        head.addWidget(self._emblem)
        head.addWidget(self._headline, 1)
        self._points = QVBoxLayout()
        self._points.setSpacing(4)
        self._column = QVBoxLayout(sheet)
        self._column.addStretch(0)
        self._column.addWidget(self._title)
        self._column.addLayout(head)
        self._column.addWidget(self._detail)
        self._column.addLayout(self._points)
        self._column.addWidget(self._note)
        self._column.addStretch(3)
        self.setWidget(sheet)

    def show_words(self, message: Message, teaching: Teaching) -> None:
        self._message, self._teaching = message, teaching
        self.setAccessibleName(teaching.title)
        while len(self._boxes) < len(teaching.points):
            self._boxes.append(_PointBox(self._look))
            self._points.addWidget(self._boxes[-1])
        self._fit()
        self.verticalScrollBar().setValue(0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.FontChange and self.widget():
            self._fit()
        super().changeEvent(event)

    def _fit(self) -> None:
        for scale, is_whole in _FITTINGS:
            self._set(scale, is_whole)
            if fits := self._column.totalHeightForWidth(self.width()) <= self.height():
                break
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus if fits else Qt.FocusPolicy.TabFocus)

    def _set(self, scale: float, is_whole: bool) -> None:
        message, teaching = self._message, self._teaching
        is_upright = self.height() > self.width()
        self._column.setContentsMargins(18, 18 if is_upright else 6, 18, 4)
        self._column.setSpacing(12 if is_upright and is_whole else 6)
        # A short line lies halfway down the table, so its words come down to it.
        self._column.setStretch(0, 2 if is_upright and not teaching.points[1:] else 0)
        self._emblem.show_tone(message.tone)
        _fill(self._title, teaching.title if is_upright and is_whole else "", 1)
        _fill(self._headline, message.headline, 1)
        self._headline.setFont(fonts.heading(self.font(), 1.5 * scale))
        _fill(self._detail, message.detail, 1.04 * scale)
        _fill(self._note, teaching.note, 0.94 * scale)
        points = [
            point
            for point in teaching.points
            if is_whole or point.is_current or point.is_faded is not None
        ]
        for number, box in enumerate(self._boxes):
            if number < len(points):
                box.show_point(points[number], scale, is_whole)
            box.setVisible(number < len(points))
        self._column.invalidate()


def _fill(label: QLabel, text: str, scale: float, bold: bool = False) -> None:
    label.setText(text)
    label.setAccessibleName(spoken(text))
    label.setFont(fonts.scaled(label.window().font(), max(1, scale), bold))
    label.setVisible(bool(text))
