"""The clock of a celebration, and its fall of suits. `finale.py` has what a won game adds."""

from math import cos, pi, sin
from random import Random

from PySide6.QtCore import QAbstractAnimation, QObject, QRectF, QSize, QVariantAnimation
from PySide6.QtGui import QColor, QPainter

from accordion_qt.art.painting import placed
from accordion_qt.art.shapes import pip
from accordion_qt.art.theme import Theme
from accordion_qt.core.cards import Suit

CHEER_MS, FINALE_MS = 1100, 3400


class Celebration(QVariantAnimation):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.setStartValue(0.0)
        self.setEndValue(1.0)

    @property
    def done(self) -> float:
        running = self.state() is QAbstractAnimation.State.Running
        return float(self.currentValue()) if running else 1.0


def paint_confetti(painter: QPainter, area: QSize, theme: Theme, done: float, size: float) -> None:
    """`size` is from 0 to 1: how many pieces there are, and how far they fly."""
    if not 0 < done < 1:
        return
    dice = Random(52)
    inks = [QColor(ink) for ink in (theme.hint, theme.target, "#e8505b", theme.good)]
    shapes = [pip(suit, QRectF(-0.5, -0.5, 1, 1)) for suit in Suit]
    painter.setOpacity(min(1, (1 - done) * 4))
    for piece in range(round(90 * size**2)):
        angle, speed = dice.uniform(0.08, 0.92) * pi, dice.uniform(0.3, 1) * size
        scale, spin = dice.uniform(0.022, 0.045) * area.height(), dice.uniform(-700, 700)
        thrown = speed * (1 - (1 - done) ** 4)
        x = area.width() * (0.5 + 0.55 * thrown * cos(angle))
        y = area.height() * (0.5 - 0.62 * thrown * sin(angle) + 0.75 * size * done**2)
        with placed(painter, x, y, scale, spin * done):
            painter.fillPath(shapes[piece % 4], inks[piece // 4 % 4])
    painter.setOpacity(1)
