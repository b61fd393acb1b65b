"""The widgets that dialogs share."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QLabel, QPlainTextEdit, QWidget

from accordion_qt.art import fonts
from accordion_qt.art.theme import Theme


def paragraph(text: str) -> QLabel:
    label = QLabel(text)
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(True)
    return label


def muted(text: str) -> QLabel:
    label = paragraph(text)
    label.setProperty("muted", True)
    return label


def heading(text: str) -> QLabel:
    label = paragraph(text)
    label.setFont(fonts.heading(label.font(), 1.9))
    return label


def tab_style(theme: Theme) -> str:
    return f"""
        QTabWidget::pane {{ border: none; }}
        QTabBar {{ outline: none; }}
        QTabBar::tab {{ color: {theme.muted}; padding: 3px 12px; border: none;
            border-bottom: 3px solid transparent;
            border-top-left-radius: 7px; border-top-right-radius: 7px; }}
        QTabBar::tab:hover {{ color: {theme.text}; }}
        QTabBar::tab:selected {{ color: {theme.text}; border-color: {theme.accent}; }}
        QTabBar::tab:selected:focus {{ background: {theme.button_hover}; }}"""


def reading_box(name: str) -> QPlainTextEdit:
    """For English text that is not to be edited. It has a caret, for screen readers to follow."""
    box = QPlainTextEdit()
    box.setAccessibleName(name)
    box.setReadOnly(True)
    box.setTextInteractionFlags(
        Qt.TextInteractionFlag.TextSelectableByMouse
        | Qt.TextInteractionFlag.TextSelectableByKeyboard
    )
    box.setTabChangesFocus(True)
    box.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
    return box


def size_in_lines(dialog: QWidget, width: int, height: int) -> None:
    """So that a dialog grows with the player's font, as far as the screen allows."""
    size_within_screen(dialog, QSize(width, height) * dialog.fontMetrics().height())


def size_within_screen(dialog: QWidget, size: QSize) -> None:
    dialog.resize(size.boundedTo(dialog.screen().availableSize() - QSize(20, 60)))


def open_once(dialog: QDialog) -> None:
    """Without waiting for it. It is deleted when it closes."""
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()
