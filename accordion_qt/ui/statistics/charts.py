"""The pictures of the statistics. Each says in words, for a screen reader, what it shows."""

from collections.abc import Callable
from math import ceil
from statistics import fmean
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from accordion_qt.art.painting import paint_rounded, set_inks
from accordion_qt.art.theme import Theme
from accordion_qt.storage.statistics import Ended
from accordion_qt.ui.look import Look
from accordion_qt.ui.widgets.picture import CENTRE, Picture, Tips, paint_star, square, tint
from accordion_qt.words import translate
from accordion_qt.words.figures import count_words, day_words

_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_RECENT_GAMES, _MOST_POINTS = 30, 20


class PlotPoint(NamedTuple):
    when: int
    """In Unix ms."""
    value: int


class Plot(Picture):
    """A figure over time, on a scale from 0. `worded` gives a value's label."""

    def __init__(self, look: Look, name: str, worded: Callable[[int], str] = count_words) -> None:
        super().__init__(look, name)
        self._worded = worded
        self._points: list[PlotPoint] = []
        self.setMinimumHeight(self.fontMetrics().height() * 7)

    def show_points(self, points: list[PlotPoint]) -> None:
        self._points = points
        self.setAccessibleDescription(" ".join(map(self._point_words, points)))
        self.update()

    def draw(self, painter: QPainter, theme: Theme) -> Tips:
        if not self._points:
            painter.setPen(QColor(theme.muted))
            painter.drawText(self.rect(), CENTRE, translate("Statistics", "Nothing to show yet"))
            return []
        plot, top = self._draw_scales(painter, theme)
        width = plot.width() / len(self._points)
        dots = [
            plot.bottomLeft() + QPointF((place + 0.5) * width, -plot.height() * point.value / top)
            for place, point in enumerate(self._points)
        ]
        feet = [QPointF(dot.x(), plot.bottom()) for dot in (dots[-1], dots[0])]
        set_inks(painter, tint(theme.accent, 0 if theme.is_flat else 0.14))
        painter.drawPolygon(QPolygonF([*dots, *feet]))
        painter.setPen(QPen(QColor(theme.accent), 2, j=Qt.PenJoinStyle.RoundJoin))
        painter.setBrush(QColor(theme.base))
        painter.drawPolyline(QPolygonF(dots))
        for dot in dots:
            painter.drawEllipse(dot, 3, 3)
        columns = (QRectF(dot.x() - width / 2, 0, width, self.height()) for dot in dots)
        return list(zip(columns, map(self._point_words, self._points), strict=True))

    def _draw_scales(self, painter: QPainter, theme: Theme) -> tuple[QRectF, int]:
        """Returns the room for the plot, and the value at its top."""
        metrics, highest = painter.fontMetrics(), max(point.value for point in self._points)
        line = metrics.height()
        step = _round_step(highest / max(1, min(5, self.height() // (line * 2))))
        top = step * max(1, ceil(highest / step))
        margin = metrics.horizontalAdvance(self._worded(top)) + 8
        plot = QRectF(self.rect()).adjusted(margin, line / 2, -4, -line - 6)
        for value in range(0, top + 1, step):
            y = round(plot.bottom() - plot.height() * value / top) + 0.5
            painter.setPen(QPen(tint(theme.outline, 0.3 if value else 1), 1))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            painter.setPen(QColor(theme.muted))
            painter.drawText(QRectF(0, y - line / 2, margin - 6, line), _RIGHT, self._worded(value))
        first, last = (day_words(self._points[end].when) for end in (0, -1))
        dates = QRectF(plot.left(), plot.bottom() + 6, plot.width(), line)
        painter.drawText(dates, CENTRE if first == last else _RIGHT, last)
        if first != last and metrics.horizontalAdvance(f"{first}  {last}") < dates.width():
            painter.drawText(dates, Qt.AlignmentFlag.AlignVCenter, first)
        return plot, top

    def _point_words(self, point: PlotPoint) -> str:
        words = translate("Statistics", "{date}: {figure}.")
        return words.format(date=day_words(point.when), figure=self._worded(point.value))


class RecentGames(Picture):
    """A row of small cards, the latest at the right: a star for a win, or the piles left."""

    def show_games(self, games: list[Ended]) -> None:
        self._games = games[-_RECENT_GAMES:]
        self.setAccessibleDescription(" ".join(map(_ending_words, self._games)))
        self.update()

    def draw(self, painter: QPainter, theme: Theme) -> Tips:
        least = painter.fontMetrics().horizontalAdvance("00") + 9
        places = max(1, min(_RECENT_GAMES, self.width() // least))
        games, width = self._games[-places:], self.width() / places
        cards = [
            QRectF(round(place * width) + 0.5, 0.5, int(width) - 4, self.height() - 1)
            for place in range(places)
        ]
        for card in cards:
            paint_rounded(painter, card, 3, None, tint(theme.outline, 0.4))
        for card, game in zip(cards, games, strict=False):
            paint_rounded(painter, card, 3, theme.accent if game.is_won else theme.button)
            if game.is_won:
                star = square(card.center(), min(card.width(), card.height()) * 0.7)
                paint_star(painter, star, theme.on_accent, is_hollow=game.is_helped)
            else:
                painter.setPen(QColor(theme.text))
                painter.drawText(card, CENTRE, str(game.piles))
        return list(zip(cards, map(_ending_words, games), strict=False))


def trend(values: list[tuple[int, int]], span: int) -> list[PlotPoint]:
    """Of values with their times. Each point is the mean of the last `span` up to it."""
    count = min(_MOST_POINTS, len(values))
    ends = [len(values) * point // count for point in range(1, count + 1)]
    runs = (values[max(0, end - span) : end] for end in ends)
    return [PlotPoint(run[-1][0], round(fmean(value for _, value in run))) for run in runs]


def _round_step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20… that is at least this."""
    return next((step for step in (1, 2, 5) if step >= least), 0) or 10 * _round_step(least / 10)


def _ending_words(game: Ended) -> str:
    if not game.is_won:
        return translate("Statistics", "%n pile(s) left.", None, game.piles)
    if game.is_helped:
        return translate("Statistics", "Won with help.")
    return translate("Statistics", "Won.")
