"""The one place that shows the way: where the player is, and the next thing to do."""

from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QScrollArea,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from accordion_qt.art import fonts
from accordion_qt.course.milestones import Milestone
from accordion_qt.play.honours import catch_up
from accordion_qt.play.progress import Progress
from accordion_qt.play.session import Session
from accordion_qt.scenes.shared.next_stop import Stop, next_stop
from accordion_qt.ui.learn.milestone_page import milestone_page
from accordion_qt.ui.learn.stations import chapters
from accordion_qt.ui.learn.trail import Station, Trail, is_at
from accordion_qt.ui.look import Look
from accordion_qt.ui.widgets.dialog_text import muted, paragraph, size_within_screen, tab_style
from accordion_qt.ui.widgets.panels import Panel
from accordion_qt.words import translate

_FOCUS_STYLE = """
QScrollArea {{ border: 2px solid transparent; border-radius: 8px; }}
QScrollArea:focus {{ border-color: {colour}; }}
"""


class PathWindow(QDialog):
    requested = Signal(object)

    def __init__(self, session: Session, progress: Progress, look: Look, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(translate("Path", "Your path"))
        catch_up(session, progress)
        following = next_stop(progress)
        self.trail = Trail(chapters(progress), following, look)
        for button in self.trail.buttons:
            button.clicked.connect(partial(self._go, button.station.request))
        self._here = next(each for each in self.trail.buttons if is_at(each.station, following))
        line = self.fontMetrics().height()
        width = self.trail.station_width() * 8 + line * 14
        size_within_screen(self, QSize(min(width, parent.width() - 16), line * 46))

        reached, self.tabs = progress.milestones, QTabWidget()
        self._scroller = _scrolling(self.trail)
        self.tabs.setStyleSheet(tab_style(look.theme))
        self.tabs.addTab(self._scroller, translate("Path", "&Path"))
        title = translate("Path", "&Milestones ({reached} of {count})")
        medals = _scrolling(milestone_page(reached, 2 if self.width() > line * 44 else 1))
        medals.setStyleSheet(_FOCUS_STYLE.format(colour=look.theme.accent))
        medals.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        # All in its name, since Orca reads no description of a scroll area.
        texts = [translate("Path", "Milestones"), *map(QLabel.text, medals.findChildren(QLabel))]
        medals.setAccessibleName(" ".join(text.rstrip(".") + "." for text in texts))
        self.tabs.addTab(medals, title.format(reached=len(reached), count=len(Milestone)))
        self.tabs.tabBar().setAccessibleName(self.windowTitle())
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        column.setContentsMargins(16, 14, 16, 12)
        column.setSpacing(8)
        column.addWidget(self._next_panel(self._here.station, look))
        column.addWidget(self.tabs, 1)
        column.addWidget(buttons)
        self.onward.setDefault(True)
        self.onward.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._scroller.ensureWidgetVisible(self._here)

    def _next_panel(self, station: Station, look: Look) -> Panel:
        title = paragraph(translate("Path", "Next: {title}").format(title=station.title))
        title.setFont(fonts.heading(title.font(), 1.6))
        self.onward = QPushButton(station.verb)
        self.onward.setAccessibleName(title.text())
        self.onward.setAccessibleDescription(station.summary)
        self.onward.setMinimumWidth(self.fontMetrics().height() * 7)
        self.onward.clicked.connect(partial(self._go, station.request))
        words, panel = QVBoxLayout(), Panel(look)
        words.setSpacing(0)
        words.addWidget(title)
        words.addWidget(muted(station.summary))
        row = QHBoxLayout(panel)
        row.setContentsMargins(18, 8, 16, 11)
        row.addLayout(words, 1)
        row.addWidget(self.onward)
        return panel

    def _go(self, stop: Stop) -> None:
        self.accept()
        self.requested.emit(stop)


def _scrolling(page: QWidget) -> QScrollArea:
    scroller = QScrollArea(widgetResizable=True)
    scroller.setFrameShape(QFrame.Shape.NoFrame)
    scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    scroller.setWidget(page)
    return scroller
