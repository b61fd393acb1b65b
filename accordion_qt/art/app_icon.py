"""The app's icon: three cards, fanned like a bellows, on felt."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QLinearGradient, QPainter, QPen, QPixmap

from accordion_qt.art.decks import TWO_COLOUR
from accordion_qt.art.shapes import pip
from accordion_qt.core.cards import Suit


def paint_app_icon(painter: QPainter, size: float) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.scale(size / 100, size / 100)
    cloth = QLinearGradient(0, 4, 0, 96)
    cloth.setColorAt(0, QColor("#27806a"))
    cloth.setColorAt(1, QColor("#0e382e"))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(cloth)
    painter.drawRoundedRect(QRectF(4, 4, 92, 92), 21, 21)
    painter.setPen(QPen(QColor("#0e382e"), 1.2))
    for angle, paper in ((-19, "#e0ac3a"), (19, "#e0ac3a"), (-9.5, "#efe2bd"), (9.5, "#efe2bd")):
        painter.save()
        painter.translate(50, 108)
        painter.rotate(angle)
        painter.setBrush(QColor(paper))
        painter.drawRoundedRect(QRectF(-18, -85, 36, 54), 4.5, 4.5)
        painter.restore()
    painter.setBrush(QColor(TWO_COLOUR.paper))
    painter.drawRoundedRect(QRectF(30, 20, 40, 59), 5, 5)
    painter.fillPath(pip(Suit.HEARTS, QRectF(36, 36, 28, 28)), QColor(TWO_COLOUR.inks[Suit.HEARTS]))
    painter.restore()


def app_icon() -> QIcon:
    icon = QIcon()
    for size in (32, 128):
        pixmap = QPixmap(size, size)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            paint_app_icon(painter, size)
        icon.addPixmap(pixmap)
    return icon
