"""The one place that shows the way: where the player is, and the next thing to do."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLabel,
    QMessageBox,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from accordion_qt.art import fonts
from accordion_qt.course.lessons import lessons
from accordion_qt.course.milestones import Milestone
from accordion_qt.play.honours import catch_up
from accordion_qt.play.progress import Progress
from accordion_qt.play.session import Session
from accordion_qt.scenes.next_stop import next_stop
from accordion_qt.scenes.requests import Learn, Practise
from accordion_qt.ui.learn.milestone_page import milestone_page
from accordion_qt.ui.learn.practice_page import PracticePage
from accordion_qt.ui.learn.stations import chapters, due_words, practice_station
from accordion_qt.ui.learn.trail import Station, Trail, is_at
from accordion_qt.ui.look import Look
from accordion_qt.ui.widgets.dialog import (
    Dialog,
    button,
    open_once,
    row_of,
    scrolling,
    size_within_screen,
    tabs,
)
from accordion_qt.ui.widgets.labels import muted, paragraph
from accordion_qt.ui.widgets.panels import Panel
from accordion_qt.words import translate

_FOCUS_STYLE = """
QScrollArea {{ border: 2px solid transparent; border-radius: 8px; }}
QScrollArea:focus {{ border-color: {colour}; }}
"""


class PathWindow(Dialog):
    def __init__(self, session: Session, progress: Progress, look: Look, parent: QWidget) -> None:
        super().__init__(parent, translate("Path", "Your path"))
        catch_up(session, progress)
        following = next_stop(progress)
        self.trail = Trail(chapters(progress), following, look)
        for each in self.trail.buttons:
            each.clicked.connect(partial(self.leave_for, each.station.request))
        here = [each for each in self.trail.buttons if is_at(each.station, following)]
        self._here = (here or self.trail.buttons)[-1]
        line = self.fontMetrics().height()
        width = self.trail.station_width() * 8 + line * 16
        size_within_screen(self, QSize(min(width, parent.width() - 16), line * 47))

        reached, self.tabs = progress.milestones, tabs(self.windowTitle(), look.theme)
        self._scroller = scrolling(self.trail)
        self.tabs.addTab(self._scroller, translate("Path", "&Stops"))
        practice = PracticePage(progress.practice, look)
        practice.requested.connect(self.leave_for)
        self.tabs.addTab(scrolling(practice), translate("Path", "P&ractice"))
        title = translate("Path", "&Milestones ({reached} of {count})")
        medals = scrolling(milestone_page(reached, 2 if self.width() > line * 44 else 1))
        medals.setStyleSheet(_FOCUS_STYLE.format(colour=look.theme.accent))
        medals.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        # All in its name, since Orca reads no description of a scroll area.
        texts = [translate("Path", "Milestones"), *map(QLabel.text, medals.findChildren(QLabel))]
        medals.setAccessibleName(" ".join(text.rstrip(".") + "." for text in texts))
        self.tabs.addTab(
            medals,
            title.format(
                reached=sum(each.value in reached for each in Milestone), count=len(Milestone)
            ),
        )
        station = here[0].station if here else practice_station(progress)
        self.column.addWidget(self._next_panel(station, look))
        self.column.addWidget(self.tabs, 1)
        self.afresh = button(translate("Path", "Start the lessons &afresh…"))
        self.afresh.clicked.connect(partial(self._ask_to_start_afresh, progress))
        is_due = bool(progress.practice.due()) and not isinstance(following, Practise)
        self.status.setText(due_words() if is_due else "")
        self.column.addLayout(row_of(self.afresh, self.status, self.closing(), wide=self.status))
        self.onward.setDefault(True)
        self.onward.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._scroller.ensureWidgetVisible(self._here)

    def _ask_to_start_afresh(self, progress: Progress) -> None:
        def start() -> None:
            progress.start_afresh(lessons())
            self.leave_for(Learn())

        box = QMessageBox(self)
        box.setWindowTitle(self.windowTitle())
        box.setText(translate("Path", "Start the lessons afresh?"))
        box.setInformativeText(
            translate("Path", "Their ticks are cleared. Your games and all other progress stay.")
        )
        yes = box.addButton(translate("Path", "Start afresh"), box.ButtonRole.DestructiveRole)
        box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
        yes.clicked.connect(start)
        open_once(box)

    def _next_panel(self, station: Station, look: Look) -> Panel:
        title = paragraph(translate("Path", "Next: {title}").format(title=station.title))
        title.setFont(fonts.heading(title.font(), 1.6))
        self.onward = QPushButton(station.verb)
        self.onward.setAccessibleName(title.text())
        self.onward.setAccessibleDescription(station.summary)
        self.onward.setMinimumWidth(self.fontMetrics().height() * 7)
        self.onward.clicked.connect(partial(self.leave_for, station.request))
        words, panel = QVBoxLayout(), Panel(look)
        words.setSpacing(0)
        words.addWidget(title)
        words.addWidget(muted(station.summary))
        row = QHBoxLayout(panel)
        row.setContentsMargins(18, 8, 16, 11)
        row.addLayout(words, 1)
        row.addWidget(self.onward)
        return panel
