"""The calendar of daily deals and puzzles: the streak, and any day to play or to share."""

from functools import partial

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from accordion_qt.art import fonts
from accordion_qt.course.daily import Day, Standing, daily_game
from accordion_qt.play.services import Services
from accordion_qt.scenes.navigator import Page
from accordion_qt.storage.record import FIRST_DAY
from accordion_qt.ui.calendar.month_view import MonthView
from accordion_qt.ui.look import Look
from accordion_qt.ui.style import arrow_icon
from accordion_qt.ui.widgets.dialog import Dialog, button, fit, row_of
from accordion_qt.ui.widgets.fan import Fan
from accordion_qt.ui.widgets.labels import heading, paragraph
from accordion_qt.ui.widgets.panels import Figures, Panel
from accordion_qt.words import translate
from accordion_qt.words.daily import (
    day_description,
    day_puzzle_words,
    long_date_words,
    standing_words,
    streak_figures,
)
from accordion_qt.words.figures import month_words

_MIDNIGHT_CHECK_MS = 5000
_UNPLAYED = (Standing.OPEN, Standing.MISSED, Standing.TO_COME)


class DailyWindow(Dialog):
    def __init__(self, services: Services, look: Look, parent: QWidget, door: Page | None) -> None:
        super().__init__(parent, translate("Daily", "Daily calendar"))
        self.session, self._progress, self.look = services.session, services.progress, look
        self.days = MonthView(look, self._progress.calendar())
        self.month = paragraph("")
        self.earlier = self._arrow(translate("Daily", "Earlier month"), -1)
        self.later = self._arrow(translate("Daily", "Later month"), 1)
        self.figures = Figures(3)
        self.date, self.standing = paragraph(""), paragraph("")
        self.cards = Fan(look, translate("Daily", "The first piles of the line"))
        self.play = button("")
        self.puzzle = button(translate("Daily", "Puzzle"))
        self.copy = button(translate("Daily", "&Copy result"))
        usual = self.puzzle if door is Page.PUZZLES else self.play
        usual.setDefault(True)
        close = button(translate("Daily", "Close"))

        side = QVBoxLayout()
        side.addWidget(heading(self.windowTitle()))
        side.addWidget(streaks := Panel(look))
        streaks.setLayout(self.figures)
        side.addWidget(self._chosen_day(), 1)
        side.addLayout(row_of(self.copy, close, wide=self.copy))
        row = QHBoxLayout()
        row.addWidget(self._month_panel(), 2)
        row.addLayout(side, 1)
        self.column.addLayout(row)
        self.column.setContentsMargins(14, 12, 14, 12)

        self.days.chosen_changed.connect(self._show_chosen)
        self.days.doubleClicked.connect(usual.click)
        self.play.clicked.connect(self._play)
        self.puzzle.clicked.connect(self._solve)
        self.copy.clicked.connect(self._copy)
        close.clicked.connect(self.reject)
        QShortcut(QKeySequence.StandardKey.Copy, self).activated.connect(self.copy.click)
        midnight = QTimer(self, interval=_MIDNIGHT_CHECK_MS)
        midnight.timeout.connect(self._follow_the_date)
        midnight.start()
        self._load()
        self._introduce()
        fit(self, 760, 500)
        self.days.setFocus()

    def _month_panel(self) -> Panel:
        self.month.setFont(fonts.heading(self.font(), 1.45))
        self.month.setAlignment(Qt.AlignmentFlag.AlignCenter)
        panel = Panel(self.look)
        column = QVBoxLayout(panel)
        column.setContentsMargins(10, 10, 10, 8)
        column.setSpacing(4)
        column.addLayout(row_of(self.earlier, self.month, self.later, wide=self.month))
        column.addWidget(self.days, 1)
        return panel

    def _chosen_day(self) -> Panel:
        self.date.setFont(fonts.heading(self.font(), 1.2))
        column = QVBoxLayout(panel := Panel(self.look))
        for widget in (self.date, self.standing, self.status, self.cards):
            column.addWidget(widget, widget is self.cards)
        column.addLayout(row_of(self.play, self.puzzle, wide=self.play))
        return panel

    def _arrow(self, name: str, months: int) -> QPushButton:
        arrow = button("")
        arrow.setIcon(arrow_icon(180 if (months > 0) != self.isRightToLeft() else 0))
        arrow.setIconSize(QSize(1, 1) * (self.fontMetrics().height() * 3 // 4))
        arrow.setAccessibleName(name)
        arrow.setToolTip(name)
        arrow.clicked.connect(partial(self.days.turn, months))
        return arrow

    def _introduce(self) -> None:
        """A screen reader says this as the window opens, and each day as it is chosen."""
        calendar = self.days.month.calendar
        words = translate(
            "Daily",
            "{day}. Your streak is {streak}, and your best {best}. Arrow keys choose a day, "
            "Page Up and Page Down a month, and Home today. Enter plays it.",
        )
        day = day_description(calendar.day(self.days.chosen), calendar.today)
        self.days.setAccessibleDescription(
            words.format(day=day, streak=calendar.streak, best=calendar.best_streak)
        )

    def _follow_the_date(self) -> None:
        if self._progress.calendar().today != self.days.month.calendar.today:
            self._load()

    def _load(self) -> None:
        calendar = self._progress.calendar()
        self.figures.show_figures(streak_figures(calendar))
        self.days.show_calendar(calendar)

    def _show_chosen(self) -> None:
        calendar, first = self.days.month.calendar, self.days.month.first
        day = calendar.day(self.days.chosen)
        self.month.setText(month_words(first))
        self.earlier.setEnabled(first > FIRST_DAY)
        self.later.setEnabled(first < calendar.last.replace(day=1))
        is_today = day.date == calendar.today
        self.date.setText(translate("Daily", "Today") if is_today else long_date_words(day.date))
        self.standing.setText(" · ".join([*standing_words(day), *day_puzzle_words(day)]))
        self.status.setText(self._advice(day))
        self.cards.show_cards(daily_game(day.date).cards)
        self.play.setText(_play_words(day))
        self.play.setEnabled(day.standing is not Standing.TO_COME)
        self.copy.setEnabled(day.standing not in _UNPLAYED)

    def _advice(self, day: Day) -> str:
        calendar = self.days.month.calendar
        if day.standing not in _UNPLAYED or calendar.streak_on(day.date):
            return ""
        if calendar.is_late(day.date):
            return translate("Daily", "A late game counts in no streak.")
        if calendar.streak:
            return translate("Daily", "Play it to keep your streak.")
        return translate("Daily", "Everyone has the same deal.")

    def _play(self) -> None:
        self.session.play_day(self.days.chosen)
        self.leave_for(lambda go: go.show_game())

    def _solve(self) -> None:
        self.leave_for(lambda go: go.solve_puzzle(str(daily_game(self.days.chosen).deal)))

    def _copy(self) -> None:
        self._progress.copy_result(self.days.chosen)
        self.say(translate("Daily", "Copied. It gives no card away."))


def _play_words(day: Day) -> str:
    if day.standing is Standing.UNFINISHED:
        return translate("Daily", "&Resume")
    return translate("Daily", "&Play") if day.standing in _UNPLAYED else translate("Daily", "&Open")
