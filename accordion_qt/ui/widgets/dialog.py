"""What every dialog has, and the controls that several share."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QLayout,
    QPushButton,
    QScrollArea,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from accordion_qt.art.theme import Theme
from accordion_qt.core.variants import VARIANTS
from accordion_qt.scenes.navigator import Navigator
from accordion_qt.ui.widgets.announce import announce
from accordion_qt.ui.widgets.labels import muted
from accordion_qt.words import translate
from accordion_qt.words.rules import rules_title

_USUAL_LINE = 16

Box = TypeVar("Box", bound=QBoxLayout)
Part = QWidget | QLayout | None


class Dialog(QDialog):
    requested = Signal(object)
    """A function to call with the `Navigator`."""

    def __init__(self, parent: QWidget | None, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.status = muted("")
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(20, 14, 20, 16)
        self.column.setSpacing(10)

    def say(self, text: str) -> None:
        self.status.setText(text)
        announce(self, text)

    def leave_for(self, go: Callable[[Navigator], object]) -> None:
        self.accept()
        self.requested.emit(go)

    def closing(self) -> QDialogButtonBox:
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        return buttons


def fit(window: QWidget, width: int, height: int) -> None:
    """This size at the usual font size, and larger with the player's font."""
    scale = max(1, window.fontMetrics().height() / _USUAL_LINE)
    size_within_screen(window, QSize(width, height) * scale)


def size_within_screen(window: QWidget, size: QSize) -> None:
    window.resize(size.boundedTo(window.screen().availableSize() - QSize(20, 60)))


def open_once(dialog: QDialog) -> None:
    """Without waiting for it. It is deleted when it closes."""
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()


def stack(box: Box, *parts: Part, growing: Part = None) -> Box:
    """Spare room goes to the `growing` part, or to the gaps that None stands for."""
    for part in parts:
        if part is None:
            box.addStretch()
        elif isinstance(part, QLayout):
            box.addLayout(part, part is growing)
        else:
            box.addWidget(part, part is growing)
    return box


def row_of(*parts: Part, wide: Part = None) -> QHBoxLayout:
    return stack(QHBoxLayout(), *parts, growing=wide)


def scrolling(page: QWidget) -> QScrollArea:
    """For a small screen or a large font."""
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QScrollArea.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(page)
    return area


def tabs(name: str, theme: Theme) -> QTabWidget:
    made = QTabWidget()
    made.tabBar().setAccessibleName(name)
    made.setStyleSheet(
        f"""QTabWidget::pane {{ border: none; }}
        QTabBar {{ outline: none; }}
        QTabBar::tab {{ color: {theme.muted}; padding: 3px 12px; border: none;
            border-bottom: 3px solid transparent;
            border-top-left-radius: 7px; border-top-right-radius: 7px; }}
        QTabBar::tab:hover {{ color: {theme.text}; }}
        QTabBar::tab:selected {{ color: {theme.text}; border-color: {theme.accent}; }}
        QTabBar::tab:selected:focus {{ background: {theme.button_hover}; }}"""
    )
    return made


def button(
    text: str, act: Callable[[], object] | None = None, is_default: bool = False
) -> QPushButton:
    made = QPushButton(text, autoDefault=False, default=is_default)
    if act:
        made.clicked.connect(act)
    return made


def choice(name: str, entries: Iterable[tuple[str, object]] = (), chosen: object = "") -> QComboBox:
    """Each entry is a label and its value. The first stands for a value that is none of them."""
    box = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
    box.setAccessibleName(name)
    for label, value in entries:
        box.addItem(label, value)
    box.setCurrentIndex(max(0, box.findData(chosen)))
    return box


def rules_choice(chosen: str) -> QComboBox:
    entries = [(rules_title(rules), name) for name, rules in VARIANTS.items()]
    return choice(translate("Records", "Rules"), entries, chosen)
