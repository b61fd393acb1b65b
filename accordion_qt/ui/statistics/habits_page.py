"""How often each habit of the method is kept, week by week."""

from datetime import date

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from accordion_qt.art import fonts
from accordion_qt.art.theme import Theme
from accordion_qt.method.habits import Habit
from accordion_qt.storage.database import Database
from accordion_qt.storage.habits import FIRST_TRY, Keeping, by_week
from accordion_qt.ui.look import Look
from accordion_qt.ui.statistics.charts import paint_bar
from accordion_qt.ui.widgets.labels import muted, paragraph
from accordion_qt.ui.widgets.panels import Panel
from accordion_qt.ui.widgets.picture import Picture, Tips, tint
from accordion_qt.words import translate
from accordion_qt.words.figures import date_words, share_words, week_start
from accordion_qt.words.method import habit_name, habit_sentence

WEEKS = 12
_Align = Qt.AlignmentFlag


class HabitsPage(QWidget):
    def __init__(self, look: Look, database: Database, today: date) -> None:
        super().__init__()
        weeks = by_week(database, week_start(today), WEEKS)
        self.has_figures = any(weeks.values())
        self.charts: dict[str, WeekBars] = {}
        panel = Panel(look)
        grid = QGridLayout(panel)
        grid.setContentsMargins(16, 14, 16, 10)
        grid.setHorizontalSpacing(16)
        grid.setVerticalSpacing(14)
        grid.setColumnStretch(0, 5)
        grid.setColumnStretch(1, 4)
        rows = {habit.value: (habit_name(habit), habit_sentence(habit)) for habit in Habit}
        rows[FIRST_TRY] = (
            translate("Statistics", "Won at the first try"),
            translate("Statistics", "Classic deals won with no take-back."),
        )
        for row, (key, (title, meaning)) in enumerate(rows.items()):
            kept = {week: tally.get(key, Keeping()) for week, tally in weeks.items()}
            latest = next((each for each in reversed(kept.values()) if each.at_stake), None)
            name, share = paragraph(title), paragraph(_share(latest))
            name.setFont(fonts.heading(self.font(), 1.2))
            sentence = muted(meaning)
            sentence.setFont(fonts.scaled(self.font(), 0.9))
            words = QVBoxLayout()
            words.setSpacing(0)
            words.addWidget(name)
            words.addWidget(sentence)
            words.addStretch()
            share.setFont(fonts.heading(self.font(), 1.7))
            share.setAlignment(_Align.AlignTrailing | _Align.AlignVCenter)
            self.charts[key] = WeekBars(look, name.text(), kept)
            grid.addLayout(words, row, 0)
            grid.addWidget(self.charts[key], row, 1)
            grid.addWidget(share, row, 2)
            grid.setRowStretch(row, 1)
        first, last = muted(date_words(min(weeks))), muted(translate("Statistics", "This week"))
        for label, side in ((first, _Align.AlignLeading), (last, _Align.AlignTrailing)):
            label.setWordWrap(False)
            grid.addWidget(label, len(rows), 1, side)
        grid.addWidget(muted(translate("Statistics", "Latest")), len(rows), 2, _Align.AlignTrailing)
        QVBoxLayout(self).addWidget(panel)


class WeekBars(Picture):
    """A full bar is a week in which the habit was kept whenever it was at stake."""

    def __init__(self, look: Look, name: str, weeks: dict[date, Keeping]) -> None:
        super().__init__(look, name)
        self._weeks = weeks
        played = (_week_words(week, each) for week, each in weeks.items() if each.at_stake)
        self.setAccessibleDescription(" ".join(played))
        self.setMinimumHeight(self.fontMetrics().height() * 3 // 2)

    def draw(self, painter: QPainter, theme: Theme) -> Tips:
        width, tips = self.width() / len(self._weeks), []
        weeks = list(self._weeks.items())
        for place, (week, each) in enumerate(weeks[::-1] if self.isRightToLeft() else weeks):
            track = QRectF(round(place * width) + 2, 0, int(width) - 4, self.height())
            if not each.at_stake:
                painter.setPen(QPen(tint(theme.outline, 0.6), 2))
                lift = QPointF(0, 1)
                painter.drawLine(track.bottomLeft() - lift, track.bottomRight() - lift)
                continue
            paint_bar(painter, track, tint(theme.outline, 0.25))
            tips.append((QRectF(track), _week_words(week, each)))
            track.setTop(track.bottom() - max(2, track.height() * each.kept / each.at_stake))
            paint_bar(painter, track, QColor(theme.accent))
        return tips


def _share(keeping: Keeping | None) -> str:
    return "–" if keeping is None else share_words(keeping.kept / keeping.at_stake)


def _week_words(week: date, keeping: Keeping) -> str:
    words = translate(
        "Statistics", "Week of {date}: {share}, {kept} of %n time(s).", None, keeping.at_stake
    )
    return words.format(date=date_words(week), share=_share(keeping), kept=keeping.kept)
