"""The path as a picture: a row of stops for each chapter, discs for lessons and cards for deals."""

from itertools import groupby, pairwise

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy, QWidget

from accordion_qt.art import fonts
from accordion_qt.art.icons import Icon, paint_icon
from accordion_qt.art.painting import grown, paint_rounded
from accordion_qt.core.deals import LADDER_CARDS
from accordion_qt.course.ladder import LAST_STEP
from accordion_qt.course.lesson import Lesson
from accordion_qt.play.progress import Progress
from accordion_qt.scenes.next_stop import Stop, next_stop, step_of, stops
from accordion_qt.scenes.stop_words import stop_words
from accordion_qt.ui.look import Look
from accordion_qt.ui.widgets.labels import heading
from accordion_qt.ui.widgets.picture import square
from accordion_qt.words import translate

_LABEL = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop | Qt.TextFlag.TextWordWrap


def _chapter(stop: Stop) -> str:
    step = step_of(stop)
    if step == 1:
        return translate("Path", "The rules")
    if step <= 3:
        return translate("Path", "How to win")
    if step <= LAST_STEP:
        return translate("Path", "Larger deals")
    return translate("Path", "The finer habits, if you like")


class StopButton(QPushButton):
    def __init__(self, stop: Stop, progress: Progress, is_next: bool, look: Look) -> None:
        super().__init__(autoDefault=True)  # So Enter presses it, as Space does.
        self.stop, self.is_next, self._look = stop, is_next, look
        self._label, summary, verb = stop_words(stop, progress)
        self.is_done = (
            progress.is_finished(stop) if isinstance(stop, Lesson) else progress.is_cleared(stop)
        )
        self.setAccessibleName(f"{verb}: {self._label}")
        self.setAccessibleDescription(summary)
        self.setToolTip(summary)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def badge(self) -> QRectF:
        line = self.fontMetrics().height()
        size = QSize(40, 40) if isinstance(self.stop, Lesson) else QSize(35, 46)
        badge = QRectF(QPointF(), size.toSizeF() * line / 16)
        badge.moveCenter(QPointF(self.width() / 2, line * 1.95))
        return badge

    def heightForWidth(self, width: int) -> int:
        label = self.fontMetrics().boundingRect(0, 0, width - 8, 0, _LABEL, self._label)
        return self._label_top() + label.height() + 4

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, badge = self._look.theme, self.badge()
        radius = badge.width() * (0.5 if isinstance(self.stop, Lesson) else 0.14)
        paper = theme.button_hover if self.underMouse() else theme.base
        with QPainter(self) as painter:
            if self.hasFocus():
                paint_rounded(painter, grown(QRectF(self.rect()), -1), 9, None, theme.text, 2)
            if self.is_next:
                paint_rounded(painter, grown(badge, 4), radius + 4, theme.window, theme.hint, 2.5)
            fill, edge = (theme.accent, theme.accent) if self.is_done else (paper, theme.outline)
            paint_rounded(painter, badge, radius, fill, edge, 1.2)
            self._paint_face(painter, badge)
            painter.setFont(self.font())
            painter.setPen(QColor(theme.text if self.is_next else theme.muted))
            painter.drawText(self.rect().adjusted(4, self._label_top(), -4, 0), _LABEL, self._label)

    def _paint_face(self, painter: QPainter, badge: QRectF) -> None:
        ink = QColor(self._look.theme.on_accent if self.is_done else self._look.theme.text)
        if self.is_done or isinstance(self.stop, Lesson):
            box = square(badge.center(), self.fontMetrics().height() * 1.25)
            paint_icon(painter, Icon.TICK if self.is_done else Icon.LESSONS, box, ink, 0.1)
        else:
            painter.setPen(ink)
            painter.setFont(fonts.heading(self.font(), 1.45))
            painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, str(LADDER_CARDS[self.stop]))

    def _label_top(self) -> int:
        return round(self.fontMetrics().height() * 3.8)


class Trail(QWidget):
    def __init__(self, progress: Progress, look: Look) -> None:
        super().__init__()
        self._look, following = look, next_stop(progress)
        self.buttons = [StopButton(stop, progress, stop == following, look) for stop in stops()]
        grid = QGridLayout(self)
        grid.setHorizontalSpacing(0)
        grid.setVerticalSpacing(2)
        for title, buttons in groupby(self.buttons, lambda button: _chapter(button.stop)):
            label, row = heading(title, 1.3), grid.rowCount()
            label.setContentsMargins(8, 10, 0, 0)
            grid.addWidget(label, row, 0, 1, -1)
            for column, button in enumerate(buttons):
                grid.addWidget(button, row + 1, column)
                grid.setColumnStretch(column, 1)
        grid.setRowStretch(grid.rowCount(), 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._look.theme
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for pair in pairwise(self.buttons):
                start, end = (each.badge().center() + QPointF(each.pos()) for each in pair)
                pen = QPen(QColor(theme.accent), 3, c=Qt.PenCapStyle.RoundCap)
                if not pair[0].is_done:
                    pen.setColor(QColor(theme.outline))
                    pen.setDashPattern([0.01, 2.4])
                if start.y() == end.y():
                    painter.setPen(pen)
                    painter.drawLine(start, end)
