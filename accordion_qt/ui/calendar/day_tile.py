"""A day of the calendar, drawn as a small card."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from accordion_qt.art.icons import Icon, paint_icon
from accordion_qt.art.shapes import fitted
from accordion_qt.art.theme import Theme
from accordion_qt.course.daily import Day, Standing
from accordion_qt.storage.facts import PuzzleState
from accordion_qt.ui.widgets.picture import CENTRE, paint_star, paint_unfinished, tint

_PLAYED = (Standing.PLAYED, Standing.UNFINISHED)


def ink_of(day: Day, theme: Theme) -> str:
    if day.standing is Standing.WON:
        return theme.accent if day.is_late else theme.on_accent
    return theme.text if day.standing in _PLAYED else theme.muted


def paint_tile(painter: QPainter, tile: QRectF, day: Day, theme: Theme) -> None:
    """A day that was played on its day is solid. A late one is only an outline."""
    pen, fill = QPen(tint(theme.outline, 0.3), 1), QColor(Qt.GlobalColor.transparent)
    if day.standing is Standing.WON:
        pen, fill = QPen(QColor(theme.accent), 1.5), QColor(theme.accent)
    elif day.standing in _PLAYED:
        pen, fill = QPen(QColor(theme.outline), 1), QColor(theme.button_hover)
    elif day.standing is Standing.MISSED:
        pen = QPen(QColor(theme.outline), 1, Qt.PenStyle.DashLine)
    elif day.standing is Standing.TO_COME:
        return
    painter.setPen(pen)
    painter.setBrush(QColor(theme.base) if day.is_late else fill)
    radius = min(7, tile.height() / 5)
    painter.drawRoundedRect(tile.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)


def paint_result(painter: QPainter, box: QRectF, day: Day, theme: Theme) -> None:
    """A star, the piles left, or a half circle."""
    ink = ink_of(day, theme)
    if day.standing is Standing.WON:
        paint_star(painter, box, ink, is_hollow=day.is_helped)
    elif day.standing is Standing.UNFINISHED:
        edge = box.width() * 0.12
        paint_unfinished(painter, box.adjusted(edge, edge, -edge, -edge), ink)
    elif day.standing is Standing.PLAYED:
        painter.setPen(QColor(ink))
        painter.drawText(box, CENTRE, str(day.piles))


def paint_piece(painter: QPainter, box: QRectF, day: Day, colour: str) -> None:
    """For the day's puzzle. It is solid once that is solved without help."""
    if day.puzzle == PuzzleState.SOLVED:
        painter.fillPath(fitted(Icon.PUZZLES.value, box), QColor(colour))
    paint_icon(painter, Icon.PUZZLES, box, QColor(colour))


def paint_lateness(painter: QPainter, box: QRectF, colour: str) -> None:
    """A clock."""
    middle, hand = box.center(), box.width() * 0.28
    painter.setPen(QPen(QColor(colour), max(1.1, box.width() / 11), c=Qt.PenCapStyle.RoundCap))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(box)
    painter.drawPolyline([middle - QPointF(0, hand), middle, middle + QPointF(hand * 0.8, 0)])
