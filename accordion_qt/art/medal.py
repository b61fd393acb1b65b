"""A rosette, for a milestone or a step."""

from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPolygonF

from accordion_qt.art import fonts
from accordion_qt.art.icons import Icon
from accordion_qt.art.painting import placed, set_inks
from accordion_qt.art.shapes import fitted

_PLEATS = 18
_LIGHT, _DARK, _FACE = QColor("#e0475a"), QColor("#a51d33"), QColor("#fffaf0")


def paint_medal(
    painter: QPainter, middle: QPointF, radius: float, text: str, font: QFont, turn: float = 0
) -> None:
    """Its ribbon is pleated, as an accordion is. With no text it bears a star."""
    angles = [(step / _PLEATS + turn / 180) * pi for step in range(2 * _PLEATS + 1)]
    rim = [QPointF(cos(a), sin(a)) * (44 if at % 2 else 50) for at, a in enumerate(angles)]
    with placed(painter, middle.x(), middle.y(), radius / 50):
        for at in range(2 * _PLEATS):
            set_inks(painter, _DARK if at % 2 else _LIGHT)
            painter.drawPolygon(QPolygonF([QPointF(), rim[at], rim[at + 1]]))
        set_inks(painter, _FACE, _DARK, 2)
        painter.drawEllipse(QPointF(), 31, 31)
        if text:
            face = fonts.heading(font, 1)
            face.setPixelSize(40)
            painter.setFont(face)
            painter.drawText(QRectF(-31, -32, 62, 62), Qt.AlignmentFlag.AlignCenter, text)
        else:
            painter.fillPath(fitted(Icon.STAR.value, QRectF(-21, -22, 42, 42)), _DARK)
