"""Shows one page of the rulebook, with a caret for screen readers and search hits marked."""

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QResizeEvent, QShowEvent, QTextCursor, QTextDocument, QWheelEvent
from PySide6.QtWidgets import QTextBrowser, QTextEdit

from accordion_qt.art import fonts
from accordion_qt.guide.page_document import PageStyle, page_document
from accordion_qt.guide.rulebook import RulesPage
from accordion_qt.guide.texts import rulebook_text
from accordion_qt.ui.look import Look
from accordion_qt.ui.widgets.labels import WITH_CARET

_MARGIN = 24
_LINE_IN_LETTERS = 88
"""A longer line is hard to read, so a wide window gets wider margins."""
_WHEEL_NOTCH = 120


def find_all(document: QTextDocument, words: str) -> list[QTextCursor]:
    hits: list[QTextCursor] = []
    while words and not (hit := document.find(words, hits[-1].position() if hits else 0)).isNull():
        hits.append(hit)
    return hits


class PageView(QTextBrowser):
    zoomed = Signal(int)
    """So many steps, by Ctrl and the wheel."""

    def __init__(self, look: Look, page: RulesPage) -> None:
        super().__init__()
        self._look, self._page, self._zoom = look, page, 1.0
        self._words, self._hit = "", -1
        self._wheel = 0
        self._document = QTextDocument()
        self.setOpenLinks(False)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextBrowserInteraction | WITH_CARET)
        self._refit = QTimer(self, singleShot=True, interval=60)
        self._refit.timeout.connect(self._redraw)
        look.changed.connect(self._redraw)

    def show_page(self, page: RulesPage) -> None:
        self._page, self._hit = page, -1
        self.setAccessibleName(rulebook_text(page.title))
        self._build()

    def set_zoom(self, zoom: float) -> None:
        self._zoom = zoom
        self._redraw()

    def mark(self, words: str, hit: int) -> None:
        """Mark these words wherever they stand, and go to the one numbered `hit`, if any."""
        self._words, self._hit = words, hit
        hits = self._mark_hits()
        if 0 <= hit < len(hits):
            caret = QTextCursor(self._document)
            caret.setPosition(hits[hit].selectionStart())
            self.setTextCursor(caret)
            bar = self.verticalScrollBar()
            bar.setValue(bar.value() + self.cursorRect().top() - self.viewport().height() // 3)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._redraw()  # Only now is the width known.

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._refit.start()

    def event(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.DevicePixelRatioChange:
            self._refit.start()
        return super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._wheel += event.angleDelta().y()
            if steps := int(self._wheel / _WHEEL_NOTCH):
                self._wheel = 0
                self.zoomed.emit(steps)
        else:
            super().wheelEvent(event)

    def _redraw(self) -> None:
        """The same page in another size or theme, with the reader's place kept."""
        bar, old = self.verticalScrollBar(), self.textCursor()
        anchor, position = old.anchor(), old.position()
        share = bar.value() / max(self._document.size().height(), 1)
        self._build()
        caret = QTextCursor(self._document)
        caret.setPosition(anchor)
        caret.setPosition(position, QTextCursor.MoveMode.KeepAnchor)
        self.setTextCursor(caret)
        bar.setValue(round(share * self._document.size().height()))

    def _build(self) -> None:
        font = fonts.scaled(self.font(), 1.12 * self._zoom)
        # With room for a scroll bar, so that its coming and going changes nothing.
        room = self.width() - 2 * self.frameWidth() - self.verticalScrollBar().sizeHint().width()
        longest = self.fontMetrics().averageCharWidth() * self._zoom * _LINE_IN_LETTERS
        width = max(1, round(min(room - 2 * _MARGIN, longest)))
        style = PageStyle(self._look.theme, self._look.deck, font, width, self.devicePixelRatioF())
        document = page_document(self._page, style)
        frame = document.rootFrame().frameFormat()
        frame.setMargin(_MARGIN * 0.7)
        frame.setLeftMargin((room - width) / 2)
        frame.setRightMargin((room - width) / 2 - 2)
        document.rootFrame().setFrameFormat(frame)
        self.setExtraSelections([])
        self.setDocument(document)
        self._document.deleteLater()  # PySide keeps every document that a view has ever shown.
        self._document = document
        self._mark_hits()

    def _mark_hits(self) -> list[QTextCursor]:
        theme, hits = self._look.theme, find_all(self._document, self._words)
        selections = []
        for number, hit in enumerate(hits):
            selection = QTextEdit.ExtraSelection()
            selection.cursor = hit
            is_current = number == self._hit
            selection.format.setBackground(QColor(theme.target if is_current else theme.hint))
            selection.format.setForeground(QColor(theme.on_mark))
            selection.format.setFontUnderline(is_current)
            selections.append(selection)
        self.setExtraSelections(selections)
        return hits
