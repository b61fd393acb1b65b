"""The box that a line of cards is typed, pasted or dropped into."""

from collections.abc import Sequence

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QColor, QDropEvent, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

from accordion_qt.art import fonts
from accordion_qt.formats.game_file import load_text
from accordion_qt.formats.input_faults import Unreadable
from accordion_qt.formats.typed_cards import Token
from accordion_qt.ui.widgets.pasted import pasted_file, pasted_text
from accordion_qt.words import translate
from accordion_qt.words.input import fault_words

_MOST_CHARACTERS = 5_000  # Several game files' worth. Laying out much more would freeze the window.


class LineBox(QPlainTextEdit):
    refused = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(translate("Entry", "The cards, from left to right"))
        self.setPlaceholderText(
            translate("Entry", "Type or paste the line: 7D AD 10C, or 7♦ A♦ 10♣, or ace of spades")
        )
        self.setTabChangesFocus(True)
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setFont(fonts.scaled(self.font(), 1.1))
        self.setFixedHeight(self.fontMetrics().lineSpacing() * 3 + 18)

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return source.hasText()

    def dropEvent(self, event: QDropEvent) -> None:
        super().dropEvent(event)
        if event.source() is None:  # Never a move: another program would delete what it gave.
            event.setDropAction(Qt.DropAction.CopyAction)

    def insertFromMimeData(self, source: QMimeData) -> None:
        try:
            text = load_text(path) if (path := pasted_file(source)) else pasted_text(source)
        except Unreadable as error:
            self.refused.emit(fault_words(error))
            return
        kept = len(self.toPlainText()) - len(self.textCursor().selectedText())
        if kept + len(text) > _MOST_CHARACTERS:
            self.refused.emit(
                translate("Entry", "That is too long for this box, which holds 5,000 characters.")
            )
        else:
            self.insertPlainText(text)

    def write(self, words: Sequence[str], caret: int) -> None:
        """In place of the text, as one step to undo, with the caret after so many words."""
        cursor = self.textCursor()
        cursor.beginEditBlock()
        cursor.select(QTextCursor.SelectionType.Document)
        cursor.insertText("".join(f"{word} " for word in words[:caret]))
        place = cursor.position()
        cursor.insertText("".join(f"{word} " for word in words[caret:]))
        cursor.endEditBlock()
        cursor.setPosition(place)
        self.setTextCursor(cursor)

    def before_caret(self, entries: Sequence[Token]) -> int:
        caret = self.textCursor().position()
        return sum(self._cursor_on(entry).anchor() < caret for entry in entries)

    def select(self, entry: Token) -> None:
        self.setTextCursor(self._cursor_on(entry))

    def underline(self, entries: Sequence[Token], colour: QColor) -> None:
        style = QTextCharFormat()
        style.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
        style.setUnderlineColor(colour)
        style.setForeground(colour)
        selections = []
        for entry in entries:
            selections.append(selection := QTextEdit.ExtraSelection())
            selection.cursor, selection.format = self._cursor_on(entry), style
        self.setExtraSelections(selections)

    def _cursor_on(self, entry: Token) -> QTextCursor:
        text, cursor = self.toPlainText(), self.textCursor()
        # Qt counts in UTF-16, where a Unicode playing card is two.
        start, end = (len(text[:at].encode("utf-16-le", "replace")) // 2 for at in entry.span)
        cursor.setPosition(start)
        cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
        return cursor
