"""Text in a window. It is plain, so that nothing in it is read as markup."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontInfo
from PySide6.QtWidgets import QLabel, QPlainTextEdit

from accordion_qt.art import fonts

WITH_CARET = (
    Qt.TextInteractionFlag.TextSelectableByMouse | Qt.TextInteractionFlag.TextSelectableByKeyboard
)


def paragraph(text: str) -> QLabel:
    label = QLabel(text)
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(True)
    return label


def muted(text: str) -> QLabel:
    label = paragraph(text)
    label.setProperty("muted", True)
    return label


def heading(text: str, scale: float = 1.9) -> QLabel:
    label = paragraph(text)
    label.setFont(fonts.heading(label.font(), scale))
    return label


def restyle(label: QLabel, font: QFont, colour: str = "") -> None:
    """For a label that is on show: a new theme would take back a font that `setFont` gave it."""
    weight, points = "bold" if font.bold() else "normal", QFontInfo(font).pointSizeF()
    sheet = f'font: {weight} {points}pt "{font.family()}";' + (colour and f"color: {colour};")
    if sheet != label.styleSheet():
        label.setStyleSheet(sheet)


def reading_box(name: str) -> QPlainTextEdit:
    """For English text that is not to be edited. It has a caret, for screen readers to follow."""
    box = QPlainTextEdit()
    box.setAccessibleName(name)
    box.setReadOnly(True)
    box.setTextInteractionFlags(WITH_CARET)
    box.setTabChangesFocus(True)
    box.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
    return box
