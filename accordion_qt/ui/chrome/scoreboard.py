"""The figures of the game, each over its name."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from accordion_qt.art import fonts
from accordion_qt.scenes.showing import Figure
from accordion_qt.ui.widgets.labels import muted, paragraph, restyle
from accordion_qt.words.cards import spoken

# A value of more characters than this is written smaller.
_LONG = 7


class Scoreboard(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.figures: list[Figure] = []
        self._columns: list[tuple[QLabel, QLabel]] = []
        self._room = 0
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setVerticalSpacing(0)

    def set_figures(self, figures: list[Figure]) -> None:
        self.figures = figures
        self.setAccessibleName(spoken(", ".join(f"{each.label} {each.value}" for each in figures)))

    def start_in(self, room: int) -> None:
        """From its near edge, so that the grade, which comes late, moves no other. 0 spreads."""
        self._room = room
        self._grid.setAlignment(Qt.AlignmentFlag.AlignLeft if room else Qt.AlignmentFlag(0))
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return super().sizeHint().expandedTo(QSize(self._room, 0))

    def redraw(self, accent: str) -> None:
        large, small = fonts.heading(self.font(), 1.7), fonts.scaled(self.font(), 0.9)
        metrics = QFontMetrics(large)
        self.setFixedHeight(metrics.height() + 2 + QFontMetrics(small).height())
        self._grid.setHorizontalSpacing(self.fontMetrics().height() * 5 // 4)
        while len(self._columns) < len(self.figures):
            self._add_column()
        for (value, name), figure in zip(self._columns, self.figures, strict=False):
            value.setText(figure.value)
            font = fonts.heading(self.font(), 1.3) if figure.value[_LONG:] else large
            restyle(value, font, accent if figure.is_accented else "")
            name.setText(figure.label)
            name.setToolTip(figure.tip)
            value.setToolTip(figure.tip)
            restyle(name, small)
        for number, column in enumerate(self._columns):
            is_used = number < len(self.figures)
            # Room for two digits, so that the figures stay still as they count.
            self._grid.setColumnMinimumWidth(number, is_used * metrics.horizontalAdvance("00"))
            for label in column:
                label.setVisible(is_used)

    def _add_column(self) -> None:
        self._columns.append(column := (paragraph(""), muted("")))
        for row, label in enumerate(column):
            label.setWordWrap(False)
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            self._grid.addWidget(label, row, len(self._columns) - 1)
