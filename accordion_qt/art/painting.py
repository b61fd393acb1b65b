"""What every drawing does with its painter."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterStateGuard, QPen

Ink = str | QColor | None
Fill = Ink | QBrush


def set_inks(painter: QPainter, fill: Fill, edge: Ink = None, width: float = 1) -> None:
    """For the smooth shapes that follow. None leaves the inside or the edge unpainted."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrush(QColor(fill) if isinstance(fill, str) else fill or Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QColor(edge), width) if edge else Qt.PenStyle.NoPen)


def paint_rounded(
    painter: QPainter, box: QRectF, radius: float, fill: Fill, edge: Ink = None, width: float = 1
) -> None:
    set_inks(painter, fill, edge, width)
    painter.drawRoundedRect(box, radius, radius)


def grown(box: QRectF, margin: float) -> QRectF:
    return box.adjusted(-margin, -margin, margin, margin)


@contextmanager
def placed(
    painter: QPainter, x: float, y: float, scale: float = 1, turn: float = 0
) -> Iterator[None]:
    """With the origin there, and turned clockwise by so many degrees."""
    with QPainterStateGuard(painter):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(x, y)
        painter.scale(scale, scale)
        painter.rotate(turn)
        yield
