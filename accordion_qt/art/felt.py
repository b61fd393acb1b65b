"""The cloth on the table."""

import random

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPixmap, QRadialGradient

from accordion_qt.art.theme import Theme

_GRAIN = 128


def felt(size: QSize, ratio: float, theme: Theme) -> QPixmap:
    cloth = QPixmap(size * ratio)
    cloth.fill(QColor(theme.felt))
    if not theme.is_flat:
        width, height = cloth.width(), cloth.height()
        light = QRadialGradient(QPointF(width / 2, height * 0.42), max(width, height) * 0.66)
        light.setColorAt(0, QColor(theme.felt))
        light.setColorAt(1, QColor(theme.felt_edge))
        with QPainter(cloth) as painter:
            painter.fillRect(cloth.rect(), light)
            painter.fillRect(cloth.rect(), QBrush(_grain()))
    cloth.setDevicePixelRatio(ratio)
    return cloth


def _grain() -> QImage:
    """Faint dark specks, which also hide the gradient's bands."""
    specks = random.Random(0).randbytes(_GRAIN**2).translate(bytes(n % 11 for n in range(256)))
    image = QImage(specks, _GRAIN, _GRAIN, QImage.Format.Format_Alpha8)
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
