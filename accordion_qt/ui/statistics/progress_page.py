"""The statistics of the ladder, the daily deal and the puzzles."""

from datetime import timedelta

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from accordion_qt.art import fonts
from accordion_qt.art.icons import Icon, paint_icon
from accordion_qt.art.theme import Theme
from accordion_qt.method.answers import LADDER_CARDS
from accordion_qt.play.progress import Progress
from accordion_qt.storage.daily import Calendar
from accordion_qt.storage.database import Database
from accordion_qt.storage.statistics import ladder_games
from accordion_qt.ui.calendar.day_tile import paint_result, paint_tile
from accordion_qt.ui.look import Look
from accordion_qt.ui.widgets.charts import Picture, Tips
from accordion_qt.ui.widgets.panels import CENTRE, Figures, framed, square, tint
from accordion_qt.words import translate
from accordion_qt.words.daily import day_description, streak_figures
from accordion_qt.words.figures import count_words

_LATEST_DAYS = 14


class ProgressPage(QWidget):
    def __init__(self, look: Look, progress: Progress, database: Database) -> None:
        super().__init__()
        calendar = progress.calendar()
        self.ladder = Stairs(look, progress, ladder_games(database))
        self.daily, self.puzzles = Figures(4), Figures(3)
        self.daily.show_figures(
            [
                *streak_figures(calendar),
                (count_words(calendar.days_played), translate("Statistics", "Days played")),
                (count_words(calendar.days_won), translate("Statistics", "Days won")),
            ]
        )
        self.puzzles.show_figures(
            [
                (count_words(progress.puzzle_level + 1), translate("Statistics", "Level")),
                (count_words(progress.puzzles_solved), translate("Statistics", "Solved")),
                (count_words(progress.clean_puzzles), translate("Statistics", "With no slip")),
            ]
        )
        row = QHBoxLayout()
        days = _LatestDays(look, calendar)
        row.addWidget(framed(look, translate("Statistics", "Daily deal"), self.daily, days), 3)
        self.puzzles.setContentsMargins(0, 0, 0, days.height() + 6)  # level with those beside them
        row.addWidget(framed(look, translate("Statistics", "Puzzles"), self.puzzles), 2)
        column = QVBoxLayout(self)
        column.addWidget(framed(look, self.ladder.accessibleName(), self.ladder), 1)
        column.addLayout(row)


class Stairs(Picture):
    """Each step is as high as its pack is large, with its unaided wins above it."""

    def __init__(self, look: Look, progress: Progress, games: dict[int, int]) -> None:
        super().__init__(look, translate("Statistics", "The ladder"))
        steps = list(LADDER_CARDS)
        self._open = progress.open_step
        self._cleared = {step for step in steps if progress.is_cleared(step)}
        self._wins = {step: progress.ladder_wins(step) for step in steps}
        self._games = {step: max(games.get(step, 0), self._wins[step]) for step in steps}
        self.setAccessibleDescription(" ".join(map(self._words, steps)))
        self.setMinimumHeight(self.fontMetrics().height() * 9)

    def draw(self, painter: QPainter, theme: Theme) -> Tips:
        line, width = painter.fontMetrics().height(), self.width() / len(LADDER_CARDS)
        floor, tips = self.height() - line - 4, []
        for step, cards in LADDER_CARDS.items():
            place = QRectF((step - 1) * width, 0, width, self.height())
            height = max(line * 2, (floor - line - 4) * cards / max(LADDER_CARDS.values()))
            block = QRectF(round(place.x()) + 4, round(floor - height), int(width) - 8, 0)
            block.setBottom(floor)
            self._draw_block(painter, theme, block, step)
            painter.setPen(QColor(theme.muted))
            words = translate("Statistics", "%n card(s)", None, cards)
            if painter.fontMetrics().horizontalAdvance(words) > width:
                words = str(cards)
            painter.drawText(QRectF(place.x(), floor + 4, width, line), CENTRE, words)
            if games := self._games[step]:
                words = translate("Statistics", "{wins} of {games} won")
                if painter.fontMetrics().horizontalAdvance(words.format(wins=88, games=88)) > width:
                    words = "{wins}/{games}"
                painter.setPen(QColor(theme.text))
                above = QRectF(place.x(), block.top() - line - 3, width, line)
                painter.drawText(above, CENTRE, words.format(wins=self._wins[step], games=games))
            tips.append((place, self._words(step)))
        return tips

    def _draw_block(self, painter: QPainter, theme: Theme, block: QRectF, step: int) -> None:
        is_cleared, is_open = step in self._cleared, step <= self._open
        is_next = step == self._open
        edge = theme.accent if is_cleared or is_next else theme.outline
        style = Qt.PenStyle.SolidLine if is_open else Qt.PenStyle.DashLine
        painter.save()
        painter.setPen(QPen(QColor(edge), 2 if is_next else 1, style))
        painter.setBrush(tint(edge, 1 if is_cleared else 0.14 * is_open))
        painter.drawRoundedRect(block.adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
        ink = QColor(theme.on_accent if is_cleared else theme.text if is_open else theme.muted)
        painter.setFont(fonts.heading(self.font(), 1.45))
        painter.setPen(ink)
        line = self.fontMetrics().height()
        middle = QPointF(block.center().x(), block.bottom() - line * 0.95)
        if is_cleared:
            middle -= QPointF(line * 0.55, 0)
            paint_icon(painter, Icon.TICK, square(middle + QPointF(line, 0), line * 0.8), ink, 0.17)
        painter.drawText(square(middle, line), CENTRE, str(step))
        painter.restore()

    def _words(self, step: int) -> str:
        if step in self._cleared:
            state = translate("Statistics", "Step {step} is cleared.")
        elif step <= self._open:
            state = translate("Statistics", "Step {step} is open.")
        else:
            state = translate("Statistics", "Step {step} is not open yet.")
        if games := self._games[step]:
            state += " " + translate("Statistics", "{wins} of %n game(s) won unaided.", None, games)
        return state.format(step=step, wins=self._wins[step])


class _LatestDays(Picture):
    def __init__(self, look: Look, calendar: Calendar) -> None:
        super().__init__(look, translate("Statistics", "The last two weeks"))
        dates = (calendar.today - timedelta(back) for back in reversed(range(_LATEST_DAYS)))
        self._days = {day: day_description(day, calendar.today) for day in map(calendar.day, dates)}
        self.setAccessibleDescription(". ".join(self._days.values()))
        self.setFixedHeight(self.fontMetrics().height() * 2)

    def draw(self, painter: QPainter, theme: Theme) -> Tips:
        width, tips = self.width() / _LATEST_DAYS, []
        for place, (day, words) in enumerate(self._days.items()):
            tile = QRectF(round(place * width), 0, int(width) - 3, self.height())
            paint_tile(painter, tile, day, theme)
            size = min(tile.width(), tile.height()) * 0.66
            paint_result(painter, square(tile.center(), size), day, theme)
            tips.append((tile, words))
        return tips
