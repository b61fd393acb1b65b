"""Rounded surfaces, and the large figures that stand on them."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from accordion_qt.ui.look import Look
from accordion_qt.ui.widgets.dialog import stack
from accordion_qt.ui.widgets.labels import heading, muted
from accordion_qt.ui.widgets.picture import paint_panel


class Panel(QWidget):
    """A rounded surface to put figures and pictures on."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._look.theme
        with QPainter(self) as painter:
            paint_panel(painter, QRectF(self.rect()), theme, theme.base)


class Figures(QGridLayout):
    """A row of large numbers, each over its name."""

    def __init__(self, count: int) -> None:
        super().__init__()
        self.spoken = ""
        self.setVerticalSpacing(0)
        self.labels = [(heading("", 2.5), muted("")) for _ in range(count)]
        for column, (value, words) in enumerate(self.labels):
            value.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom)
            words.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
            self.addWidget(value, 0, column)
            self.addWidget(words, 1, column)
            self.setColumnStretch(column, 1)

    def show_figures(self, figures: Iterable[tuple[str, str]]) -> None:
        for (value, words), texts in zip(self.labels, figures, strict=True):
            value.setText(texts[0])
            words.setText(texts[1])
        self.spoken = ". ".join(f"{name.text()}: {value.text()}" for value, name in self.labels)


def framed(look: Look, title: str, content: QWidget) -> Panel:
    panel = Panel(look)
    column = stack(QVBoxLayout(panel), heading(title, 1.2), content, growing=content)
    column.setContentsMargins(14, 10, 14, 12)
    column.setSpacing(6)
    return panel
