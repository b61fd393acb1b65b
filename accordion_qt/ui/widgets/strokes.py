"""How a branch is drawn, under the timeline and in the larger view alike."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from accordion_qt.art.icons import Icon
from accordion_qt.art.shapes import fitted


def paint_branch(painter: QPainter, fork: QPointF, end: QPointF, colour: str, width: float) -> None:
    """Down from the fork, round a bend, and along to a dot at the end."""
    bend = min(7.0, end.x() - fork.x(), end.y() - fork.y())
    path = QPainterPath(fork)
    path.lineTo(fork.x(), end.y() - bend)
    path.quadTo(fork.x(), end.y(), fork.x() + bend, end.y())
    path.lineTo(end)
    painter.strokePath(path, QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawEllipse(end, width + 1.2, width + 1.2)


def paint_bookmark(painter: QPainter, middle: QPointF, colour: str, edge: str) -> None:
    path = fitted(Icon.BOOKMARK.value, QRectF(middle.x() - 7, middle.y() - 7, 14, 14))
    painter.strokePath(path, QPen(QColor(edge), 3))
    painter.fillPath(path, QColor(colour))
