"""Line icons for buttons, drawn at the size and in the colour asked for."""

from collections.abc import Sequence
from enum import Enum

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from accordion_qt.art.painting import grown
from accordion_qt.art.shapes import fitted


class Icon(Enum):
    NEW = "M 20 8 L 80 8 L 80 92 L 20 92 Z M 50 35 L 50 65 M 35 50 L 65 50"
    RESTART = (
        "M 14 12 L 14 38 L 40 38 M 15 37 C 22 21 35 12 52 12 C 73 12 90 29 90 50 "
        "C 90 71 73 88 52 88 C 35 88 22 78 16 63"
    )
    UNDO = "M 34 14 L 10 38 L 34 62 M 10 38 L 62 38 C 98 38 98 88 62 88 L 44 88"
    REDO = "M 66 14 L 90 38 L 66 62 M 90 38 L 38 38 C 2 38 2 88 38 88 L 56 88"
    HINT = (
        "M 37 72 C 37 58 20 54 20 35 C 20 18 33 5 50 5 C 67 5 80 18 80 35 C 80 54 63 58 63 72 Z "
        "M 39 92 L 61 92"
    )
    COACH = "O 50 50 43 M 68 32 L 58 58 L 32 68 L 42 42 Z"
    LESSONS = (
        "M 50 14 L 96 38 L 50 62 L 4 38 Z M 23 50 L 23 74 C 38 90 62 90 77 74 L 77 50 "
        "M 96 38 L 96 66"
    )
    RULES = (
        "M 50 26 C 40 15 22 13 6 16 L 6 78 C 22 75 40 77 50 88 C 60 77 78 75 94 78 L 94 16 "
        "C 78 13 60 15 50 26 L 50 88"
    )
    PLAY = (
        "M 40 8 L 92 8 L 92 80 L 40 80 Z M 66 31 L 76 44 L 66 57 L 56 44 Z "
        "M 24 22 L 8 26 L 24 94 L 46 92"
    )
    PUZZLES = (
        "M 8 30 L 31 30 C 18 -2 66 -2 53 30 L 74 30 L 74 50 C 104 38 104 84 74 72 L 74 94 L 8 94 "
        "L 8 72 C 36 82 36 40 8 50 Z"
    )
    TODAY = (
        "O 50 50 20 M 50 4 L 50 14 M 50 86 L 50 96 M 4 50 L 14 50 M 86 50 L 96 50 "
        "M 17 17 L 24 24 M 76 76 L 83 83 M 17 83 L 24 76 M 76 24 L 83 17"
    )
    DOWN = "M 8 30 L 50 72 L 92 30"
    TICK = "M 14 54 L 40 80 L 88 22"
    CROSS = "M 20 20 L 80 80 M 80 20 L 20 80"
    QUERY = "M 26 30 C 28 2 76 2 75 32 C 74 48 50 48 50 66 M 50 90 L 50 91"
    WARNING = "M 50 10 L 50 60 M 50 88 L 50 89"
    INFO = "M 50 42 L 50 90 M 50 12 L 50 13"
    STAR = "M 50 4 L 63 36 L 97 39 L 71 61 L 79 95 L 50 76 L 21 95 L 29 61 L 3 39 L 37 36 Z"
    BOOKMARK = "M 22 6 L 78 6 L 78 94 L 50 68 L 22 94 Z"
    FLAG = "M 22 96 L 22 6 L 86 30 L 22 56"
    LEFT = "M 88 50 L 12 50 M 42 20 L 12 50 L 42 80"
    RIGHT = "M 12 50 L 88 50 M 58 20 L 88 50 L 58 80"
    RUNS_ON = "M 84 16 L 84 44 C 84 56 76 62 66 62 L 14 62 M 38 38 L 14 62 L 38 86"
    BROOM = "M 90 8 L 54 46 M 42 36 L 66 60 C 62 76 54 88 44 94 L 8 58 C 20 54 32 46 42 36 Z"


def paint_icon(
    painter: QPainter, icon: Icon, box: QRectF, colour: QColor, weight: float = 0.1
) -> None:
    """`weight` is the stroke, as a share of the box."""
    pen = QPen(colour, box.width() * weight, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
    painter.strokePath(fitted(icon.value, box), pen)


def icon_pixmap(icons: Sequence[Icon], colour: str, side: int, ratio: float) -> QPixmap:
    """Side by side, for a button or a menu. The star is a sign, and a little smaller."""
    pixmap = QPixmap(QSize(len(icons) * (side + 2) + 2, side + 2) * ratio)
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for place, icon in enumerate(icons):
            box = QRectF(2 + place * (side + 2), 1, side, side)
            inset = side * 0.1 if icon is Icon.STAR else 0
            paint_icon(painter, icon, grown(box, -inset), QColor(colour))
    return pixmap
