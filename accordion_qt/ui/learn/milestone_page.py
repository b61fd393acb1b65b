"""Every milestone: a medal for those reached, and what earns the rest."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from accordion_qt.art import fonts
from accordion_qt.art.icons import Icon, paint_icon
from accordion_qt.art.medal import paint_medal
from accordion_qt.art.painting import grown
from accordion_qt.course.milestones import RETIRED, Milestone
from accordion_qt.ui.widgets.dialog import stack
from accordion_qt.ui.widgets.labels import muted, paragraph
from accordion_qt.words import translate
from accordion_qt.words.figures import day_words
from accordion_qt.words.milestones import milestone_words


class _Medal(QWidget):
    def __init__(self, is_reached: bool) -> None:
        super().__init__()
        self._is_reached = is_reached
        side = self.fontMetrics().height() * 3
        self.setFixedSize(side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        box, faint = QRectF(self.rect()), self.palette().mid().color()
        with QPainter(self) as painter:
            if self._is_reached:
                paint_medal(painter, box.center(), box.width() / 2, "", self.font())
                return
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(faint, 1.2, Qt.PenStyle.DashLine))
            painter.drawEllipse(grown(box, -3))
            paint_icon(painter, Icon.STAR, grown(box, -box.width() * 0.3), faint, 0.08)


def on_show(reached: dict[str, int]) -> list[Milestone]:
    return [each for each in Milestone if each not in RETIRED or each.value in reached]


def milestone_page(reached: dict[str, int]) -> QWidget:
    page = QWidget()
    grid = QGridLayout(page)
    grid.setContentsMargins(16, 12, 16, 12)
    grid.setSpacing(12)
    for number, milestone in enumerate(on_show(reached)):
        name, deed = milestone_words(milestone)
        if when := reached.get(milestone.value):
            name = translate("Path", "{milestone}, reached {date}").format(
                milestone=name, date=day_words(when)
            )
        title = paragraph(name)
        title.setFont(fonts.scaled(title.font(), 1, bold=True))
        words = stack(QVBoxLayout(), None, title, muted(deed), None)
        words.setSpacing(1)
        row, column = divmod(number, 2)
        grid.addWidget(_Medal(bool(when)), row, 2 * column)
        grid.addLayout(words, row, 2 * column + 1)
        grid.setColumnStretch(2 * column + 1, 1)
    return page
