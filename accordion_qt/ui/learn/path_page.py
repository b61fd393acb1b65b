"""The Learn door: the next thing to do, every stop of the path, and the milestones."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLabel,
    QMessageBox,
    QVBoxLayout,
    QWidget,
)

from accordion_qt.course.lessons import lessons
from accordion_qt.course.milestones import Milestone
from accordion_qt.play.awards import catch_up
from accordion_qt.scenes.navigator import Navigator
from accordion_qt.scenes.next_stop import go_to
from accordion_qt.ui.learn.milestone_page import milestone_page, on_show
from accordion_qt.ui.learn.next_panel import next_panel
from accordion_qt.ui.learn.trail import Trail
from accordion_qt.ui.look import Look
from accordion_qt.ui.widgets.dialog import button, open_once, row_of, scrolling, stack, tabs
from accordion_qt.words import translate

_WIDEST = 52
"""In lines of text. A wider window gets margins."""
_FOCUS_STYLE = """
QScrollArea {{ border: 2px solid transparent; border-radius: 8px; }}
QScrollArea:focus {{ border-color: {colour}; }}
"""


class PathPage(QWidget):
    def __init__(self, navigator: Navigator, look: Look) -> None:
        super().__init__()
        self._navigator, self._look, self._progress = navigator, look, navigator.services.progress
        catch_up(navigator.services.session, self._progress)
        self.setAccessibleName(translate("Path", "Your path"))
        sheet = QWidget()
        sheet.setMaximumWidth(self.fontMetrics().height() * _WIDEST)
        QHBoxLayout(self).addWidget(sheet)
        self.tabs = tabs(self.accessibleName(), look.theme)
        panel, self.onward = next_panel(navigator, look)
        self.onward.setDefault(True)
        column = stack(QVBoxLayout(sheet), panel, self.tabs, growing=self.tabs)
        column.setContentsMargins(4, 0, 4, 0)
        self._add_stops()
        self._add_milestones()
        self.setFocusProxy(self.onward)

    def _add_stops(self) -> None:
        self.trail, page = Trail(self._progress, self._look), QWidget()
        self.afresh = button(translate("Path", "Start the lessons &afresh…"), self._confirm_afresh)
        column = stack(QVBoxLayout(page), self.trail, row_of(None, self.afresh), growing=self.trail)
        column.setContentsMargins(0, 0, 0, 0)
        self.afresh.setVisible(any(map(self._progress.is_finished, lessons())))
        scroller = scrolling(page)
        self.tabs.addTab(scroller, translate("Path", "Stops"))
        for each in self.trail.buttons:
            each.clicked.connect(partial(go_to, each.stop, self._navigator))
            if each.is_next:  # Once the layout has placed it.
                QTimer.singleShot(0, self, partial(scroller.ensureWidgetVisible, each))

    def _add_milestones(self) -> None:
        reached = self._progress.milestones
        medals = scrolling(milestone_page(reached))
        medals.setStyleSheet(_FOCUS_STYLE.format(colour=self._look.theme.accent))
        medals.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        # All in its name, since Orca reads no description of a scroll area.
        texts = [translate("Path", "Milestones"), *map(QLabel.text, medals.findChildren(QLabel))]
        medals.setAccessibleName(" ".join(text.rstrip(".") + "." for text in texts))
        title = translate("Path", "Milestones ({reached} of {count})")
        count = sum(each.value in reached for each in Milestone)
        self.tabs.addTab(medals, title.format(reached=count, count=len(on_show(reached))))

    def _confirm_afresh(self) -> None:
        def start() -> None:
            self._progress.start_afresh(lessons())
            self._navigator.go_on()

        box = QMessageBox(self.window())
        box.setWindowTitle(self.accessibleName())
        box.setText(translate("Path", "Start the lessons afresh?"))
        box.setInformativeText(
            translate("Path", "Their ticks are cleared. Your games and all other progress stay.")
        )
        yes = box.addButton(translate("Path", "Start afresh"), box.ButtonRole.DestructiveRole)
        box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
        yes.clicked.connect(start)
        open_once(box)
