"""The pictures of the statistics. Each says in words, for a screen reader, what it shows."""

from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
)

from accordion_qt.art import fonts
from accordion_qt.art.theme import Theme
from accordion_qt.core.rules import Rules
from accordion_qt.storage.statistics import RECENT_GAMES, Ending, Statistics, Stretch
from accordion_qt.ui.widgets.picture import CENTRE, Picture, Tips, paint_star, tint
from accordion_qt.words import translate
from accordion_qt.words.figures import count_words, day_words, mean_words, share_words, time_words

_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class Chart(Picture):
    """Of the games of one variant."""

    found: Statistics
    rules: Rules

    def show_figures(self, found: Statistics, rules: Rules) -> None:
        self.found, self.rules = found, rules
        self.setAccessibleDescription(" ".join(self.sentences()))
        self.update()

    def sentences(self) -> list[str]:
        raise NotImplementedError

    def draw_grid(self, painter: QPainter, theme: Theme, highest: float) -> tuple[QRectF, int]:
        """A scale from 0 at the left. Returns the room for the plot, and the value at its top."""
        metrics = painter.fontMetrics()
        line = metrics.height()
        step = round_step(highest / max(1, min(4, self.height() // (line * 3))))
        top = step * max(1, ceil(highest / step))
        margin = metrics.horizontalAdvance(count_words(top)) + 8
        plot = QRectF(self.rect()).adjusted(margin, line, -4, -line - 4)
        for value in range(0, top + 1, step):
            y = round(plot.bottom() - plot.height() * value / top) + 0.5
            painter.setPen(QPen(tint(theme.outline, 0.3 if value else 1), 1))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            painter.setPen(QColor(theme.muted))
            painter.drawText(QRectF(0, y - line / 2, margin - 6, line), _RIGHT, count_words(value))
        return plot, top


class Histogram(Chart):
    def sentences(self) -> list[str]:
        return [self._bar_words(piles) for piles in sorted(self.found.histogram)]

    def draw(self, painter: QPainter, theme: Theme) -> Tips:
        counts, metrics = self.found.histogram, painter.fontMetrics()
        plot, top = self.draw_grid(painter, theme, max(counts.values(), default=4))
        last = max(12, max(counts, default=0))
        width, line = plot.width() / last, metrics.height()
        every = round_step(metrics.horizontalAdvance("000") / width)
        tips = []
        for piles in range(1, last + 1):
            place = QRectF(plot.left() + (piles - 1) * width, plot.top(), width, plot.height())
            if piles == 1 or (piles % every == 0 and (piles > 2 or every == 1)):
                painter.setPen(QColor(theme.muted))
                painter.drawText(
                    QRectF(place.x(), plot.bottom() + 4, width, line), CENTRE, str(piles)
                )
            if piles not in counts:
                continue
            tips.append((place, self._bar_words(piles)))
            bar = place.adjusted(width * 0.12, 0, width * -0.12, 0)
            bar.setTop(plot.bottom() - max(2, plot.height() * counts[piles] / top))
            is_win = piles <= self.rules.winning_piles
            paint_bar(painter, bar, QColor(theme.accent if is_win else theme.outline))
            if is_win:
                size = min(line * 0.75, max(width, 9))
                star = QRectF(bar.center().x() - size / 2, bar.top() - size - 3, size, size)
                paint_star(painter, star, theme.accent)
        return tips

    def _bar_words(self, piles: int) -> str:
        games = translate("Statistics", "%n game(s)", None, self.found.histogram[piles])
        return translate("Statistics", "%n pile(s): {games}.", None, piles).format(games=games)


class Trend(Chart):
    def sentences(self) -> list[str]:
        return [_stretch_words(stretch) for stretch in self.found.trend]

    def draw(self, painter: QPainter, theme: Theme) -> Tips:
        trend = self.found.trend
        highest = max((stretch.mean_piles for stretch in trend), default=20)
        plot, top = self.draw_grid(painter, theme, highest)
        if not trend:
            return []
        width = plot.width() / len(trend)
        points = [
            QPointF(
                plot.left() + (place + 0.5) * width,
                plot.bottom() - plot.height() * stretch.mean_piles / top,
            )
            for place, stretch in enumerate(trend)
        ]
        self._draw_line(painter, theme, plot, points)
        for point, stretch in zip(points, trend, strict=True):
            if stretch.wins == stretch.games:
                paint_star(painter, QRectF(point.x() - 6, point.y() - 6.5, 12, 12), theme.accent)
            else:
                painter.setPen(QPen(QColor(theme.accent), 1.5))
                painter.setBrush(QColor(theme.base))
                painter.drawEllipse(point, 2.5, 2.5)
        self._draw_dates(painter, theme, plot)
        return [
            (QRectF(point.x() - width / 2, plot.top(), width, plot.height()), words)
            for point, words in zip(points, self.sentences(), strict=True)
        ]

    def _draw_line(
        self, painter: QPainter, theme: Theme, plot: QRectF, points: list[QPointF]
    ) -> None:
        if not theme.is_flat:
            fade = QLinearGradient(plot.topLeft(), plot.bottomLeft())
            fade.setStops([(0, tint(theme.accent, 0.3)), (1, tint(theme.accent, 0.02))])
            feet = [QPointF(point.x(), plot.bottom()) for point in (points[-1], points[0])]
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(fade)
            painter.drawPolygon(QPolygonF([*points, *feet]))
        painter.setPen(QPen(QColor(theme.accent), 2, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline(QPolygonF(points))

    def _draw_dates(self, painter: QPainter, theme: Theme, plot: QRectF) -> None:
        start, end = self.found.trend[0].played, self.found.trend[-1].played
        first, last = day_words(start), day_words(end)
        if first == last:
            first, last = f"{first}  {time_words(start)}", time_words(end)
        room = QRectF(plot.left(), plot.bottom() + 4, plot.width(), painter.fontMetrics().height())
        painter.setPen(QColor(theme.muted))
        if len(self.found.trend) == 1:
            painter.drawText(room, CENTRE, first)
            return
        painter.drawText(room, _RIGHT, last)
        if painter.fontMetrics().horizontalAdvance(f"{first}  {last}") < room.width():
            painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, first)


class WinRing(Chart):
    def sentences(self) -> list[str]:
        return [share_words(self.found.wins / (self.found.games or 1))]

    def draw(self, painter: QPainter, theme: Theme) -> Tips:
        found, size = self.found, min(self.width(), self.height())
        weight = size * 0.1
        ring = QRectF(0, 0, size - weight - 2, size - weight - 2)
        ring.moveCenter(QRectF(self.rect()).center())
        painter.setPen(QPen(tint(theme.outline, 0.3), weight))
        painter.drawEllipse(ring)
        if found.wins:
            painter.setPen(QPen(QColor(theme.accent), weight, c=Qt.PenCapStyle.RoundCap))
            painter.drawArc(ring, 90 * 16, -max(1, round(360 * 16 * found.wins / found.games)))
        font = fonts.serif()
        font.setPixelSize(round(size * 0.25))
        painter.setFont(font)
        painter.setPen(QColor(theme.text))
        painter.drawText(ring, CENTRE, self.sentences()[0] if found.games else "–")
        return []


class RecentGames(Chart):
    """A row of small cards, the latest at the right: a star for a win, or the piles left."""

    def sentences(self) -> list[str]:
        return [_ending_words(ending) for ending in self.found.recent]

    def draw(self, painter: QPainter, theme: Theme) -> Tips:
        least = painter.fontMetrics().horizontalAdvance("00") + 9
        places = max(1, min(RECENT_GAMES, self.width() // least))
        recent, width, tips = self.found.recent[-places:], self.width() / places, []
        for place in range(places):
            card = QRectF(round(place * width) + 0.5, 0.5, int(width) - 4, self.height() - 1)
            ending = recent[place] if place < len(recent) else None
            is_won = ending is not None and ending.is_won
            painter.setPen(QPen(tint(theme.outline, 0.6 if ending else 0.25), 1))
            painter.setBrush(tint(theme.button, 1 if ending else 0))
            if is_won:
                painter.setPen(QPen(QColor(theme.accent), 1))
                painter.setBrush(QColor(theme.accent))
            painter.drawRoundedRect(card, 3, 3)
            if ending is None:
                continue
            tips.append((card, _ending_words(ending)))
            if is_won:
                star = QRectF(0, 0, *[min(card.width(), card.height()) * 0.7] * 2)
                star.moveCenter(card.center())
                paint_star(painter, star, theme.on_accent, is_hollow=ending.is_aided)
            else:
                painter.setPen(QColor(theme.text))
                painter.drawText(card, CENTRE, str(ending.piles))
        return tips


def round_step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20… that is at least this."""
    return next((step for step in (1, 2, 5) if step >= least), 0) or 10 * round_step(least / 10)


def paint_bar(painter: QPainter, bar: QRectF, colour: QColor) -> None:
    radius = min(3, bar.width() / 2, bar.height() / 2)
    shape = QPainterPath(bar.bottomLeft())
    shape.lineTo(bar.left(), bar.top() + radius)
    shape.quadTo(bar.left(), bar.top(), bar.left() + radius, bar.top())
    shape.lineTo(bar.right() - radius, bar.top())
    shape.quadTo(bar.right(), bar.top(), bar.right(), bar.top() + radius)
    shape.lineTo(bar.bottomRight())
    painter.fillPath(shape, colour)


def _ending_words(ending: Ending) -> str:
    if not ending.is_won:
        return translate("Statistics", "%n pile(s) left.", None, ending.piles)
    if ending.is_aided:
        return translate("Statistics", "Won, aided.")
    return translate("Statistics", "Won.")


def _stretch_words(stretch: Stretch) -> str:
    words = translate(
        "Statistics",
        "{date}: {wins} of %n game(s) won, piles left on average {mean}.",
        None,
        stretch.games,
    )
    return words.format(
        date=day_words(stretch.played), wins=stretch.wins, mean=mean_words(stretch.mean_piles)
    )
