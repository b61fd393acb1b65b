"""The figures of the game. They shrink to fit, and are never cut short."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from accordion_qt.art.fonts import heading, scaled
from accordion_qt.scenes.shared.showing import Figure
from accordion_qt.ui.look import Look
from accordion_qt.words.cards import spoken

_LONGEST = "000000000"


class Scoreboard(QLabel):
    """A label, so that a screen reader takes it for text."""

    def __init__(self, look: Look, parent: QWidget) -> None:
        super().__init__(parent)
        self._look = look
        self.figures: list[Figure] = []
        self.is_spread = False
        """Over its whole width, when it has a row to itself."""

    def set_figures(self, figures: list[Figure]) -> None:
        self.figures = figures
        words = ", ".join(f"{figure.label} {figure.value}" for figure in figures)
        self.setAccessibleName(spoken(words))

    def sizeHint(self) -> QSize:
        value, label = self._fonts()
        height = QFontMetricsF(value).height() + QFontMetricsF(label).height()
        width = sum(self._widths(value, label)) + len(self.figures) * self._gap()
        return QSize(round(width), round(height))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.figures:
            return
        theme, (value_font, label_font) = self._look.theme, self._fonts()
        natural, count = self._widths(value_font, label_font), len(self.figures)
        widest = self._gap() * (4 if self.is_spread else 1.3)
        gap = max(self._gap() * 0.45, min((self.width() - sum(natural)) / count, widest))
        # Labels are small already, so the values give way first.
        least = self._widths(scaled(value_font, 0.6, bold=True), label_font)
        room = self.width() - gap * count
        share = max(0.0, min((room - sum(least)) / max(sum(natural) - sum(least), 1), 1))
        squeeze = min(1.0, room / sum(least))
        widths = [
            (low + (high - low) * share) * squeeze for low, high in zip(least, natural, strict=True)
        ]

        painter = QPainter(self)
        line = QFontMetricsF(label_font).height()
        top = (self.height() - self.sizeHint().height()) / 2
        split = top + QFontMetricsF(value_font).height() - 2
        left = (self.width() - sum(widths) - gap * count) / (2 if self.is_spread else 1)
        for figure, width in zip(self.figures, widths, strict=True):
            x = self.width() - left - width - gap if self.isRightToLeft() else left
            painter.setPen(QColor(theme.accent if figure.is_accented else theme.text))
            _write(
                painter, QRectF(x, top, width + gap, split - top), width, value_font, figure.value
            )
            painter.setPen(QColor(theme.muted))
            _write(painter, QRectF(x, split, width + gap, line), width, label_font, figure.label)
            left += width + gap

    def _fonts(self) -> tuple[QFont, QFont]:
        return heading(self.font(), 1.8), scaled(self.font(), 0.9)

    def _gap(self) -> float:
        return self.fontMetrics().height() * 1.25

    def _widths(self, value_font: QFont, label_font: QFont) -> list[float]:
        """Two digits' room at the least, so that the figures stay still as they count."""
        value, label = QFontMetricsF(value_font), QFontMetricsF(label_font)
        least, most = value.horizontalAdvance("00"), value.horizontalAdvance(_LONGEST) * 1.3
        return [
            max(least, min(value.horizontalAdvance(text), most), label.horizontalAdvance(name))
            for text, name, _ in self.figures
        ]


def _write(painter: QPainter, box: QRectF, width: float, font: QFont, text: str) -> None:
    needed = QFontMetricsF(font).horizontalAdvance(text)
    painter.setFont(font if needed <= width + 1 else scaled(font, width / needed, font.bold()))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)
