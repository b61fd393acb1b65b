"""The card above a won game: its medal, its figures, and what it has earned."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from accordion_qt.art import fonts
from accordion_qt.art.medal import paint_medal
from accordion_qt.art.painting import paint_rounded, placed
from accordion_qt.art.theme import Theme
from accordion_qt.scenes.showing import Triumph

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip
_MEDAL, _GAP, _EDGE = 46, 34, 22


def paint_result_card(
    painter: QPainter, box: QRectF, triumph: Triumph, theme: Theme, font: QFont, done: float
) -> None:
    """Drawn at one size, and scaled to fit."""
    title, value, small = fonts.heading(font, 1), fonts.heading(font, 1), QFont(font)
    for each, pixels in ((title, 34), (value, 26), (small, 15)):
        each.setPixelSize(pixels)
    # Each text with its font, its colour and its place beside the medal.
    texts, x = [(triumph.title, title, theme.text, QPointF(0, 34))], 0.0
    for figure in triumph.figures:
        colour = theme.accent if figure.is_accented else theme.text
        texts.append((figure.value, value, colour, QPointF(x, 75)))
        texts.append((figure.label, small, theme.muted, QPointF(x, 101)))
        x += max(_width(figure.value, value), _width(figure.label, small)) + _GAP
    for row, honour in enumerate(triumph.honours):
        texts.append((honour, small, theme.accent, QPointF(0, 128 + 21 * row)))
    beside = 2 * (_EDGE + _MEDAL)
    width = beside + max(at.x() + _width(text, face) for text, face, _, at in texts) + _GAP
    height = texts[-1][3].y() + _EDGE
    scale = min(box.height() / height, box.width() / width, 1.6)
    corner = box.center() - QPointF(width, height) * scale / 2
    with placed(painter, corner.x(), corner.y(), scale):
        painter.setOpacity(min(1, done * 3))
        paint_rounded(painter, QRectF(0, 0, width, height), 16, theme.window, theme.accent, 1.5)
        middle = QPointF(_EDGE + _MEDAL, height / 2)
        paint_medal(painter, middle, _MEDAL, triumph.medal, font, turn=60 * (1 - done) ** 2)
        for text, face, colour, at in texts:
            painter.setFont(face)
            painter.setPen(QColor(colour))
            painter.drawText(QRectF(beside + at.x(), at.y() - 25, width, 50), _LEFT, text)


def _width(text: str, font: QFont) -> float:
    return QFontMetricsF(font).horizontalAdvance(text)
