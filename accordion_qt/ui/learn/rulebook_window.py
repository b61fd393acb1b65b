"""The rulebook, in a window of its own that can stay open beside the game."""

from collections.abc import Callable
from itertools import pairwise

from PySide6.QtCore import QSize, Qt, QUrl, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QLineEdit, QListWidget, QMainWindow, QPushButton, QVBoxLayout, QWidget

from accordion_qt.core.variants import VARIANTS
from accordion_qt.course.lessons import lesson_named
from accordion_qt.guide.page_document import DEAL, LEARN, PRINT, TRY, page_words
from accordion_qt.guide.rulebook import diagrams, pages
from accordion_qt.guide.texts import rulebook_text
from accordion_qt.play.options import Options
from accordion_qt.ui.learn.page_view import PageView, find_all
from accordion_qt.ui.look import Look
from accordion_qt.ui.widgets.announce import announce
from accordion_qt.ui.widgets.dialog import row_of, size_within_screen, stack
from accordion_qt.ui.widgets.labels import muted
from accordion_qt.words import translate

_SIZES = (80, 90, 100, 115, 130, 150, 175, 200, 250)
"""Of the text, in per cent."""
_USUAL = _SIZES.index(100)
_Key = QKeySequence.StandardKey


class RulebookWindow(QMainWindow):
    """A plain `QWidget` would reach screen readers as a filler, with its title unspoken."""

    print_wanted = Signal(bool)
    """True for the deal, and false for the guide."""
    requested = Signal(object)

    def __init__(self, options: Options, look: Look, game_window: QWidget) -> None:
        super().__init__(game_window, Qt.WindowType.Window)
        self.setWindowTitle(translate("Rulebook", "Accordion rulebook"))
        self._options, self._game_window = options, game_window
        self._texts = [page_words(page) for page in pages()]
        self._hits: list[tuple[int, int]] = []
        """Each as its page, and its number on that page."""
        self._hit = -1

        self.search = QLineEdit(clearButtonEnabled=True)
        self.search.setPlaceholderText(translate("Rulebook", "Search"))
        self.search.setAccessibleName(translate("Rulebook", "Search the rulebook"))
        self.found = muted("")
        self.found.hide()
        self.contents = QListWidget()
        self.contents.setObjectName("contents")
        self.contents.setWordWrap(True)
        self.contents.setAccessibleName(translate("Rulebook", "Contents"))
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.contents.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.contents.addItems([rulebook_text(page.title) for page in pages()])
        self.page = PageView(look, pages()[0])
        smaller = translate("Rulebook", "Smaller text")
        larger = translate("Rulebook", "Larger text")
        self.smaller = self._size_button(translate("Rulebook", "A−"), smaller, -1)
        self.larger = self._size_button(translate("Rulebook", "A+"), larger, 1)
        self._arrange()
        self._connect()

        self._size = _SIZES.index(options.text_size) if options.text_size in _SIZES else _USUAL
        self._resize_text(0)
        self.contents.setCurrentRow(0)
        self.contents.setFocus()
        letter = self.fontMetrics().averageCharWidth()
        size_within_screen(self, QSize(letter * 108, letter * 98))

    def _arrange(self) -> None:
        side, sizes = QWidget(), row_of(self.smaller, self.larger)
        column = QVBoxLayout(side)
        column.setContentsMargins(12, 12, 12, 12)
        column.setSpacing(8)
        stack(column, self.search, self.found, self.contents, sizes, growing=self.contents)
        titles = self.contents.sizeHintForColumn(0) + self.fontMetrics().averageCharWidth() * 8
        side.setFixedWidth(max(titles, side.minimumSizeHint().width()))
        self.setCentralWidget(spread := QWidget())
        spread.setLayout(row := row_of(side, self.page, wide=self.page))
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        self.page.setMinimumWidth(260)
        order = (self.search, self.contents, self.page, self.smaller, self.larger)
        for first, second in pairwise(order):
            self.setTabOrder(first, second)

    def _connect(self) -> None:
        self.contents.currentRowChanged.connect(self._turn_to)
        self.search.textChanged.connect(self._find)
        self.search.returnPressed.connect(lambda: self._go_to_hit(self._hit + 1))
        self.page.anchorClicked.connect(self._follow)
        self.page.zoomed.connect(self._resize_text)
        self._on(_Key.Find, self._start_search)
        self._on(_Key.FindNext, lambda: self._go_to_hit(self._hit + 1))
        self._on(_Key.FindPrevious, lambda: self._go_to_hit(self._hit - 1))
        self._on(_Key.ZoomIn, lambda: self._resize_text(1))
        self._on(QKeySequence("Ctrl+="), lambda: self._resize_text(1))
        self._on(_Key.ZoomOut, lambda: self._resize_text(-1))
        self._on(QKeySequence("Ctrl+0"), lambda: self._resize_text(_USUAL - self._size))
        self._on(_Key.MoveToNextPage, lambda: self._scroll_page(1))
        self._on(_Key.MoveToPreviousPage, lambda: self._scroll_page(-1))
        self._on(_Key.Print, lambda: self.print_wanted.emit(False))
        self._on(_Key.Close, self.close)
        self._on(_Key.Cancel, lambda: self.search.clear() if self.search.text() else self.close())

    def _on(self, keys: QKeySequence | QKeySequence.StandardKey, act: Callable[[], object]) -> None:
        QShortcut(keys, self).activated.connect(act)

    def _size_button(self, label: str, name: str, steps: int) -> QPushButton:
        button = QPushButton(label)
        button.setAccessibleName(name)
        button.setToolTip(name)
        button.clicked.connect(lambda: self._resize_text(steps))
        return button

    def _resize_text(self, steps: int) -> None:
        self._size = min(max(self._size + steps, 0), len(_SIZES) - 1)
        self._options.text_size = _SIZES[self._size]
        self.page.set_zoom(_SIZES[self._size] / 100)

    def _turn_to(self, row: int) -> None:
        if row < 0:
            return
        self.page.show_page(pages()[row])
        if (row, 0) in self._hits:
            self._go_to_hit(self._hits.index((row, 0)))

    def _scroll_page(self, way: int) -> None:
        """By a screenful, and from a chapter's end into the next."""
        bar, row = self.page.verticalScrollBar(), self.contents.currentRow() + way
        before = bar.value()
        bar.setValue(before + way * (bar.pageStep() - 2 * bar.singleStep()))
        if bar.value() == before and 0 <= row < self.contents.count():
            self.contents.setCurrentRow(row)

    def _start_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def _words(self) -> str:
        return " ".join(self.search.text().split())

    def _find(self) -> None:
        words = self._words()
        self._hits, self._hit = [], -1
        for row, page in enumerate(pages()):
            count = len(find_all(self._texts[row], words))
            self._hits += [(row, number) for number in range(count)]
            title = rulebook_text(page.title)
            self.contents.item(row).setText(f"{title} ({count})" if count else title)
        self.found.setVisible(bool(words))
        self.page.mark(words, -1)
        if self._hits:
            here = (self.contents.currentRow(), 0)
            self._go_to_hit(self._hits.index(here) if here in self._hits else 0)
        elif words:
            self._report(translate("Rulebook", "Nothing found"))

    def _go_to_hit(self, hit: int) -> None:
        if not self._hits:
            return
        row, number = self._hits[hit % len(self._hits)]
        self.contents.setCurrentRow(row)
        self._hit = hit % len(self._hits)
        self.page.mark(self._words(), number)
        words = translate("Rulebook", "{number} of {count}. Enter finds the next.")
        self._report(words.format(number=self._hit + 1, count=len(self._hits)))

    def _report(self, words: str) -> None:
        self.found.setText(words)
        announce(self.search, words)

    def _follow(self, link: QUrl) -> None:
        scheme, name = link.scheme(), link.path()
        if scheme == PRINT:
            self.print_wanted.emit(name == DEAL)
            return
        if scheme == DEAL:
            self.requested.emit(lambda go: go.services.dealer.shuffle(VARIANTS[name]))
        elif scheme == LEARN:
            self.requested.emit(lambda go: go.learn(lesson_named(name)))
        elif scheme == TRY:
            diagram = diagrams()[name]
            title = translate("Rulebook", "From the rulebook: {page}")
            title = title.format(page=self.page.accessibleName())
            self.requested.emit(lambda go: go.try_example(diagram.game, title, diagram.columns))
        self._game_window.raise_()
        self._game_window.activateWindow()
