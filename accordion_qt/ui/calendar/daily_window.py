"""The calendar of daily deals: the streak, and any day to play or to share."""

from contextlib import suppress
from datetime import date
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QIcon, QKeySequence, QPainter, QPixmap, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from accordion_qt.art import fonts
from accordion_qt.art.icons import Icon, paint_icon
from accordion_qt.art.theme import Theme, disabled_text
from accordion_qt.core.cards import Line
from accordion_qt.play.options import Options
from accordion_qt.play.progress import Progress
from accordion_qt.play.session import Session
from accordion_qt.scenes.shared.requests import Leave
from accordion_qt.storage.daily import Day, Standing, daily_game, games_of
from accordion_qt.storage.record import FIRST_DAY, Daily, SpoiltRecord
from accordion_qt.ui.calendar.day_tile import paint_lateness, paint_result, paint_tile
from accordion_qt.ui.calendar.month_view import MonthView
from accordion_qt.ui.look import Look
from accordion_qt.ui.widgets.charts import Picture, Tips
from accordion_qt.ui.widgets.dialog_text import heading, paragraph
from accordion_qt.ui.widgets.fan import Fan
from accordion_qt.ui.widgets.panels import Figures, Panel, RecordsDialog, button, square
from accordion_qt.words import translate
from accordion_qt.words.daily import (
    day_description,
    long_date_words,
    standing_words,
    streak_figures,
)
from accordion_qt.words.figures import month_words

_MIDNIGHT_CHECK_MS = 5000
_UNPLAYED = (Standing.OPEN, Standing.MISSED, Standing.TO_COME)


class DailyWindow(RecordsDialog):
    def __init__(
        self, session: Session, progress: Progress, options: Options, look: Look, parent: QWidget
    ) -> None:
        super().__init__(session, options, look, parent, translate("Daily", "Daily deals"))
        self._progress = progress
        self.days = MonthView(look, progress.calendar())
        self.month = paragraph("")
        self.earlier = self._arrow(translate("Daily", "Earlier month"), -1)
        self.later = self._arrow(translate("Daily", "Later month"), 1)
        self.figures = Figures(2)
        self.date, self.standing = paragraph(""), paragraph("")
        self.fan = Fan(look, translate("Daily", "The first piles of the line"))
        self.play = button("", is_default=True)
        self.copy = button(translate("Daily", "&Copy result"))
        close = button(translate("Daily", "Close"))

        side = QVBoxLayout()
        side.addWidget(heading(self.windowTitle()))
        side.addWidget(self._streaks())
        side.addWidget(self._chosen_day(), 1)
        buttons = QHBoxLayout()
        buttons.addWidget(self.copy, 1)
        buttons.addWidget(close)
        side.addLayout(buttons)
        row = QHBoxLayout()
        row.addWidget(self._month_panel(), 2)
        row.addLayout(side, 1)
        self.column.addLayout(row)
        self.column.setContentsMargins(14, 12, 14, 12)

        self.days.chosen_changed.connect(self._show_chosen)
        self.days.doubleClicked.connect(self.play.click)
        self.play.clicked.connect(self._play)
        self.copy.clicked.connect(self._copy)
        close.clicked.connect(self.reject)
        QShortcut(QKeySequence.StandardKey.Copy, self).activated.connect(self.copy.click)
        midnight = QTimer(self, interval=_MIDNIGHT_CHECK_MS)
        midnight.timeout.connect(self._follow_the_date)
        midnight.start()
        self._load()
        self.days.choose(session.day or self.days.chosen)
        self._introduce()
        self.fit(760, 500)
        self.days.setFocus()

    def _month_panel(self) -> Panel:
        self.month.setFont(fonts.heading(self.font(), 1.45))
        self.month.setAlignment(Qt.AlignmentFlag.AlignCenter)
        header = QHBoxLayout()
        header.addWidget(self.earlier)
        header.addWidget(self.month, 1)
        header.addWidget(self.later)
        panel = Panel(self.look)
        column = QVBoxLayout(panel)
        column.setContentsMargins(10, 10, 10, 8)
        column.setSpacing(4)
        column.addLayout(header)
        column.addWidget(self.days, 1)
        column.addWidget(_Legend(self.look))
        return panel

    def _streaks(self) -> Panel:
        panel = Panel(self.look)
        row = QHBoxLayout(panel)
        row.setContentsMargins(6, 4, 6, 8)
        row.addLayout(self.figures)
        return panel

    def _chosen_day(self) -> Panel:
        self.date.setFont(fonts.heading(self.font(), 1.2))
        panel = Panel(self.look)
        column = QVBoxLayout(panel)
        column.setContentsMargins(12, 8, 12, 10)
        column.setSpacing(4)
        column.addWidget(self.date)
        column.addWidget(self.standing)
        column.addWidget(self.status)
        column.addWidget(self.fan, 1)
        column.addWidget(self.play)
        return panel

    def _arrow(self, name: str, months: int) -> QPushButton:
        arrow, icon, theme = button(""), QIcon(), self.look.theme
        for colour, mode in (
            (theme.text, QIcon.Mode.Normal),
            (disabled_text(theme), QIcon.Mode.Disabled),
        ):
            icon.addPixmap(_chevron(colour, (months > 0) != self.isRightToLeft()), mode)
        arrow.setIcon(icon)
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
        self.standing.setText(" · ".join(standing_words(day)))
        self.status.setText(self._advice(day))
        self.fan.show_cards(self._best_line(day.date))
        self.play.setText(_play_words(day))
        self.play.setEnabled(day.standing is not Standing.TO_COME)
        self.copy.setEnabled(day.standing not in _UNPLAYED)

    def _best_line(self, day: date) -> Line:
        games = games_of(self.session.database, day)
        if best := min(games, key=lambda game: game.best_piles, default=None):
            with suppress(SpoiltRecord):
                return best.best_game().position.tops
        return daily_game(day).cards

    def _advice(self, day: Day) -> str:
        calendar = self.days.month.calendar
        if day.standing not in _UNPLAYED:
            return ""
        if calendar.timing(day.date) is Daily.LATE:
            return translate("Daily", "A late game counts in no streak.")
        if calendar.streak:
            return translate("Daily", "Play it to keep your streak.")
        return translate("Daily", "Everyone has the same deal.")

    def _play(self) -> None:
        self.session.play_day(self.days.chosen)
        self.accept()
        self.requested.emit(Leave())

    def _copy(self) -> None:
        self._progress.copy_result(self.days.chosen)
        self.say(translate("Daily", "Copied. It gives no card away."))


class _Legend(Picture):
    def __init__(self, look: Look) -> None:
        super().__init__(look, translate("Daily", "Key to the calendar"))
        self._entries = [
            (translate("Daily", "Won"), Day(date.min, Standing.WON)),
            (translate("Daily", "Piles left"), Day(date.min, Standing.PLAYED, piles=4)),
            (translate("Daily", "Unfinished"), Day(date.min, Standing.UNFINISHED)),
            (translate("Daily", "Missed"), Day(date.min, Standing.MISSED)),
            (translate("Daily", "Late"), Day(date.min, Standing.PLAYED, is_late=True)),
        ]
        self.setFixedHeight(self.fontMetrics().height() + 4)

    def draw(self, painter: QPainter, theme: Theme) -> Tips:
        """Where the words do not fit, they are left to the tool tips."""
        size, metrics = self.height() - 4, painter.fontMetrics()
        widths = [metrics.horizontalAdvance(words) + 5 for words, _ in self._entries]
        if sum(widths) + len(widths) * (size + 4) > self.width():
            widths = [0] * len(widths)
        gap = (self.width() - sum(widths)) / len(widths) - size
        x, tips = gap / 2, []
        for (words, day), width in zip(self._entries, widths, strict=True):
            tile = QRectF(round(x), 2, size, size)
            paint_tile(painter, tile, day, theme)
            if day.is_late:
                paint_lateness(painter, square(tile.center(), size * 0.6), theme.text)
            else:
                paint_result(painter, square(tile.center(), size * 0.7), day, theme)
            if width:
                painter.setPen(QColor(theme.muted))
                baseline = tile.center().y() + metrics.capHeight() / 2
                painter.drawText(QPointF(tile.right() + 5, baseline), words)
            tips.append((tile.adjusted(0, 0, width, 0), words))
            x += size + width + gap
        return tips


def _play_words(day: Day) -> str:
    if day.standing is Standing.UNFINISHED:
        return translate("Daily", "&Resume")
    return translate("Daily", "&Play") if day.standing in _UNPLAYED else translate("Daily", "&Open")


def _chevron(colour: str, points_right: bool) -> QPixmap:
    pixmap = QPixmap(64, 64)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(32, 32)
        painter.rotate(-90 if points_right else 90)
        paint_icon(painter, Icon.DOWN, square(QPointF(), 60), QColor(colour), 0.17)
    return pixmap
