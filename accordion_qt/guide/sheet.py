"""Type and rules on a sheet of paper: black on white, measured in points, whatever the device."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen, QPolygonF, QTextLayout, QTextOption

from accordion_qt.art.fonts import serif
from accordion_qt.art.painting import placed

BLACK = QColor("#000000")
CENTRE = Qt.AlignmentFlag.AlignHCenter
RIGHT = Qt.AlignmentFlag.AlignRight

_FINE = 20
"""Type is set this many times too large and scaled down, since font sizes are whole pixels."""


class Style(NamedTuple):
    size: float
    bold: bool = False
    leading: float = 1.3
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft

    def scaled(self, factor: float) -> "Style":
        return self._replace(size=self.size * factor)


class Paragraph:
    """Plain text, wrapped to a width. It stays text in a PDF."""

    def __init__(self, text: str, style: Style, width: float) -> None:
        font = serif(style.bold)
        font.setPixelSize(round(style.size * _FINE))
        font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        # A ligature would hide its letters from a search of the PDF.
        font.setFeature(QFont.Tag("liga"), 0)
        option = QTextOption(style.align)
        option.setUseDesignMetrics(True)
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self._layout = QTextLayout(text, font)
        self._layout.setTextOption(option)
        self._layout.beginLayout()
        pitch = style.size * style.leading
        self.height = self.width = 0.0
        while (line := self._layout.createLine()).isValid():
            line.setLineWidth(width * _FINE)
            baseline = self.height + pitch / 2 + style.size * 0.32
            line.setPosition(QPointF(0, baseline * _FINE - line.ascent()))
            self.height += pitch
            self.width = max(self.width, line.naturalTextWidth() / _FINE)
        self._layout.endLayout()

    def paint(self, painter: QPainter, x: float, y: float, colour: QColor = BLACK) -> float:
        """Returns where the paragraph ends."""
        with placed(painter, x, y, 1 / _FINE):
            painter.setPen(colour)
            self._layout.draw(painter, QPointF())
        return y + self.height


def one_line(text: str, style: Style, width: float) -> Paragraph:
    """In smaller type if that is what it takes."""
    natural = Paragraph(text, style, 10_000).width
    return Paragraph(text, style.scaled(min(1, 0.98 * width / max(natural, 1))), width)


def paint_rule(painter: QPainter, left: float, right: float, y: float) -> None:
    painter.setPen(QPen(BLACK, 0.5))
    painter.drawLine(QPointF(left, y), QPointF(right, y))


def paint_pleats(painter: QPainter, box: QRectF) -> None:
    """A bellows as a rule: wide open at the right, and squeezed shut at the left, like the line."""
    folds = round(box.width() / 4.6)
    points = [
        QPointF(
            box.left() + box.width() * (0.3 * share + 0.7 * share**2),
            box.top() if fold % 2 else box.bottom(),
        )
        for fold in range(folds + 1)
        for share in (fold / folds,)
    ]
    painter.setPen(QPen(BLACK, 0.7, j=Qt.PenJoinStyle.RoundJoin))
    painter.drawPolyline(QPolygonF(points))
