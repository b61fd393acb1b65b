"""The medal and the words above a win that is a first, or clears a step."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from accordion_qt.art import fonts
from accordion_qt.art.medal import paint_medal
from accordion_qt.art.theme import Theme
from accordion_qt.scenes.showing import Triumph

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip


def paint_banner(
    painter: QPainter, box: QRectF, triumph: Triumph, theme: Theme, font: QFont, done: float
) -> None:
    """Drawn 100 high, and scaled to fit."""
    title, small = fonts.heading(font, 1), QFont(font)
    title.setPixelSize(44)
    small.setPixelSize(17)
    names = "  ·  ".join(triumph.milestones)
    words = max(
        QFontMetricsF(title).horizontalAdvance(triumph.title),
        QFontMetricsF(small).horizontalAdvance(names),
    )
    scale = min(box.height() / 100, box.width() / (words + 120))
    painter.save()
    painter.setOpacity(min(1, done * 3))
    painter.translate(box.center())
    painter.scale(scale, scale)
    left = -(words + 112) / 2
    paint_medal(painter, QPointF(left + 46, 0), 46, triumph.medal, font, turn=60 * (1 - done) ** 2)
    painter.setPen(QColor(theme.on_felt))
    painter.setFont(title)
    painter.drawText(QRectF(left + 112, -42 if names else -30, words, 56), _LEFT, triumph.title)
    painter.setFont(small)
    painter.drawText(QRectF(left + 113, 14, words, 24), _LEFT, names)
    painter.restore()
