"""What the history, the statistics and the deal entry share."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QGridLayout,
    QLayout,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from accordion_qt.art import fonts
from accordion_qt.art.icons import Icon, paint_icon
from accordion_qt.art.shapes import fitted
from accordion_qt.art.theme import Theme
from accordion_qt.core.variants import VARIANTS
from accordion_qt.play.options import Options
from accordion_qt.play.session import Session
from accordion_qt.storage.claims import open_games
from accordion_qt.storage.csv_export import export_csv
from accordion_qt.storage.history import Filter
from accordion_qt.ui.look import Look
from accordion_qt.ui.widgets.announce import announce
from accordion_qt.ui.widgets.choosing import choose_to_save, failure_words
from accordion_qt.ui.widgets.dialog_text import muted, paragraph
from accordion_qt.words import translate
from accordion_qt.words.rules import rules_title

RADIUS = 10
CENTRE = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip


class RecordsDialog(QDialog):
    requested = Signal(object)

    def __init__(
        self, session: Session, options: Options, look: Look, parent: QWidget, title: str
    ) -> None:
        super().__init__(parent)
        self.session, self.options, self.look = session, options, look
        self.setWindowTitle(title)
        self.status = muted("")
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(20, 14, 20, 16)
        self.column.setSpacing(10)

    def fit(self, width: int, height: int) -> None:
        """This size at the usual font size, as far as the screen allows."""
        scale = max(1, self.fontMetrics().height() / 16)
        room = self.screen().availableSize()
        self.resize(
            min(round(width * scale), room.width() - 16),
            min(round(height * scale), room.height() - 48),
        )

    def say(self, text: str) -> None:
        self.status.setText(text)
        announce(self, text)

    def on_tables(self) -> set[int]:
        return open_games(self.session.database.folder) | {self.session.record.id}

    def export(self, only: Filter) -> None:
        def write(path: Path) -> None:
            try:
                count = export_csv(self.session.database, only, self.on_tables(), path)
            except OSError as error:
                self.say(failure_words(path, error))
            else:
                done = translate("Records", "%n game(s) exported to {name}.", None, count)
                self.say(done.format(name=path.name))

        title, kind = translate("Records", "Export as CSV"), translate("Records", "CSV tables")
        name = f"accordion-{only.rules or 'games'}.csv"
        choose_to_save(self.options, self, title, kind, name, write)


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
        self.setVerticalSpacing(0)
        self.labels = [(paragraph(""), muted("")) for _ in range(count)]
        for column, (value, words) in enumerate(self.labels):
            value.setFont(fonts.heading(value.font(), 2.5))
            value.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom)
            words.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
            self.addWidget(value, 0, column)
            self.addWidget(words, 1, column)
            self.setColumnStretch(column, 1)

    def show_figures(self, figures: Iterable[tuple[str, str]]) -> None:
        for (value, words), texts in zip(self.labels, figures, strict=True):
            value.setText(texts[0])
            words.setText(texts[1])


def framed(look: Look, title: str, *contents: QWidget | QLayout) -> Panel:
    panel, label = Panel(look), paragraph(title)
    label.setFont(fonts.heading(label.font(), 1.2))
    column = QVBoxLayout(panel)
    column.setContentsMargins(14, 10, 14, 12)
    column.setSpacing(6)
    column.addWidget(label)
    for each in contents:
        if isinstance(each, QWidget):
            column.addWidget(each, 1)
        else:
            column.addLayout(each, 1)
    return panel


def paint_panel(painter: QPainter, rect: QRectF, theme: Theme, colour: str) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(theme.line), 1))
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), RADIUS, RADIUS)
    painter.setBrush(Qt.BrushStyle.NoBrush)


def paint_star(painter: QPainter, box: QRectF, colour: str, is_hollow: bool = False) -> None:
    """A win. An aided one is hollow."""
    if not is_hollow:
        painter.fillPath(fitted(Icon.STAR.value, box), QColor(colour))
    paint_icon(painter, Icon.STAR, box, QColor(colour), 0.09)


def paint_unfinished(painter: QPainter, box: QRectF, colour: str) -> None:
    """A circle, half full."""
    painter.setPen(QPen(QColor(colour), 1.4))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(box)
    painter.setBrush(QColor(colour))
    painter.drawChord(box, 90 * 16, -180 * 16)


def square(middle: QPointF, size: float) -> QRectF:
    return QRectF(middle.x() - size / 2, middle.y() - size / 2, size, size)


def tint(colour: str, strength: float) -> QColor:
    faded = QColor(colour)
    faded.setAlphaF(strength)
    return faded


def button(text: str, is_default: bool = False) -> QPushButton:
    made = QPushButton(text)
    made.setAutoDefault(False)
    made.setDefault(is_default)
    return made


def choice(name: str, entries: Iterable[tuple[str, object]] = ()) -> QComboBox:
    box = QComboBox()
    box.setAccessibleName(name)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
    for label, value in entries:
        box.addItem(label, value)
    return box


def rules_choice(chosen: str) -> QComboBox:
    entries = [(rules_title(rules), name) for name, rules in VARIANTS.items()]
    box = choice(translate("Records", "Rules"), entries)
    box.setCurrentIndex(box.findData(chosen))
    return box
