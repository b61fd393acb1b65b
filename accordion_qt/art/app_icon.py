"""The app's icon: three cards, fanned like a bellows, on felt."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QIcon, QLinearGradient, QPainter, QPixmap

from accordion_qt.art.decks import TWO_COLOUR
from accordion_qt.art.painting import paint_rounded, placed
from accordion_qt.art.shapes import pip
from accordion_qt.core.cards import Suit


def paint_app_icon(painter: QPainter, size: float) -> None:
    cloth, gold, cream = QLinearGradient(0, 4, 0, 96), "#e0ac3a", "#efe2bd"
    cloth.setColorAt(0, QColor("#27806a"))
    cloth.setColorAt(1, edge := QColor("#0e382e"))
    with placed(painter, 0, 0, size / 100):
        paint_rounded(painter, QRectF(4, 4, 92, 92), 21, QBrush(cloth))
        for angle, paper in ((-19, gold), (19, gold), (-9.5, cream), (9.5, cream)):
            with placed(painter, 50, 108, turn=angle):
                paint_rounded(painter, QRectF(-18, -85, 36, 54), 4.5, paper, edge, 1.2)
        paint_rounded(painter, QRectF(30, 20, 40, 59), 5, TWO_COLOUR.paper, edge, 1.2)
        heart = pip(Suit.HEARTS, QRectF(36, 36, 28, 28))
        painter.fillPath(heart, QColor(TWO_COLOUR.inks[Suit.HEARTS]))


def app_icon() -> QIcon:
    icon = QIcon()
    for size in (32, 128):
        pixmap = QPixmap(size, size)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            paint_app_icon(painter, size)
        icon.addPixmap(pixmap)
    return icon
