"""The Puzzles door: the next rated one, today's, the book, and those to come back to."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import (
    QGridLayout,
    QHBoxLayout,
    QListWidget,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from accordion_qt.art import fonts
from accordion_qt.puzzles.collection import BOOK, CHAPTER_LENGTH, Puzzle, of_the_day
from accordion_qt.puzzles.results import Results
from accordion_qt.puzzles.words import chapters, puzzle_title
from accordion_qt.scenes.navigator import Navigator
from accordion_qt.storage.facts import Kind, PuzzleState
from accordion_qt.ui.look import Look
from accordion_qt.ui.widgets.card_rows import CardRows, Slot
from accordion_qt.ui.widgets.dialog import row_of, scrolling, tabs
from accordion_qt.ui.widgets.labels import muted, paragraph
from accordion_qt.ui.widgets.panels import Panel
from accordion_qt.words import sentences, stopped, translate
from accordion_qt.words.daily import puzzle_words
from accordion_qt.words.figures import day_words

_WIDEST, _TALLEST = 62, 42
"""In lines of text. A larger window gets margins."""
_LIST_STYLE = """
QListWidget {{ background: {theme.base}; border: none; border-radius: 10px; padding: 6px; }}
QListWidget::item {{ padding: 6px; }}
"""
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap


class PuzzlePage(QWidget):
    def __init__(self, navigator: Navigator, look: Look) -> None:
        super().__init__()
        self._navigator, self._look = navigator, look
        self._results = Results(navigator.services.store)
        self.setAccessibleName(translate("Puzzle", "Puzzles"))
        sheet, top, line = QWidget(), QHBoxLayout(), self.fontMetrics().height()
        sheet.setMaximumSize(line * _WIDEST, line * _TALLEST)
        QHBoxLayout(self).addWidget(sheet)
        top.addWidget(self._rated(), 1)
        top.addWidget(self._daily(), 1)
        self.tabs = tabs(self.accessibleName(), look.theme)
        column = QVBoxLayout(sheet)
        column.setContentsMargins(4, 0, 4, 0)
        column.addLayout(top, 4)
        column.addWidget(self.tabs, 6)
        self._add_book()
        self._add_list()

    def _rated(self) -> Panel:
        puzzle, rating = self._results.chosen(""), round(self._results.rating.points)
        title = translate("Puzzle", "Your rating: {rating}").format(rating=rating)
        label = _solve_words(self._results.state(puzzle))
        self.setFocusProxy(solve := QPushButton(label, autoDefault=True, default=True))
        return self._panel(title, puzzle_title(puzzle), puzzle, solve)

    def _daily(self) -> Panel:
        puzzle = of_the_day(self._navigator.services.progress.calendar().today)
        title, state = translate("Puzzle", "Today’s puzzle"), self._results.state(puzzle)
        solve = QPushButton(_solve_words(state), autoDefault=True)
        past = QPushButton(translate("Puzzle", "Other days…"), autoDefault=True)
        past.clicked.connect(self._navigator.show_calendar)
        return self._panel(title, puzzle_words(state), puzzle, solve, past)

    def _panel(self, title: str, detail: str, puzzle: Puzzle, *buttons: QPushButton) -> Panel:
        panel, heading, cards = Panel(self._look), paragraph(title), CardRows(self._look, "")
        heading.setFont(fonts.heading(heading.font(), 1.6))
        cards.lay_out([Slot(card) for card in puzzle.cards])
        cards.setMinimumHeight(self.fontMetrics().height() * 3)
        buttons[0].setAccessibleDescription(sentences(stopped(title), detail))
        for clicked in (buttons[0].clicked, cards.clicked):
            clicked.connect(lambda: self._navigator.solve_puzzle(puzzle.name))
        column = QVBoxLayout(panel)
        column.setContentsMargins(14, 6, 14, 12)
        column.addWidget(heading)
        column.addWidget(muted(detail))
        column.addWidget(cards, 1)
        column.addLayout(row_of(*buttons, wide=buttons[0]))
        return panel

    def _add_book(self) -> None:
        grid = QGridLayout(page := QWidget())
        grid.setContentsMargins(0, 8, 0, 0)
        unsolved = self._results.unsolved(map(str, BOOK))
        for place, (title, idea) in enumerate(chapters().values()):
            names = [str(number) for number in BOOK[place * CHAPTER_LENGTH :][:CHAPTER_LENGTH]]
            left = [name for name in names if name in unsolved]
            tile = ChapterTile(title, idea, [name not in left for name in names], self._look)
            tile.clicked.connect(partial(self._navigator.solve_puzzle, (left or names)[0]))
            grid.addWidget(tile, *divmod(place, 3))
        self.tabs.addTab(scrolling(page), translate("Puzzle", "The book"))

    def _add_list(self) -> None:
        self.list, puzzles = QListWidget(self), self._results.to_come_back_to()
        self.list.hide()
        self.list.setAccessibleName(translate("Puzzle", "To come back to"))
        self.list.setWordWrap(True)
        self.list.setStyleSheet(_LIST_STYLE.format(theme=self._look.theme))
        self.list.setLayoutMode(QListWidget.LayoutMode.Batched)
        self.list.activated.connect(lambda at: self._navigator.solve_puzzle(puzzles[at.row()].name))
        empty = translate(
            "Puzzle", "Pinned and failed puzzles wait here, with your own lost positions."
        )
        title = translate("Puzzle", "To come back to ({count})").format(count=len(puzzles))
        self.tabs.addTab(self.list if puzzles else muted(empty), title)
        once = Qt.ConnectionType.SingleShotConnection
        self.tabs.currentChanged.connect(lambda: self._fill_list(puzzles), once)

    def _fill_list(self, puzzles: list[Puzzle]) -> None:
        """Only when it is looked at, since it may hold thousands."""
        own = {fact.name: fact for fact in self._navigator.services.store.facts(Kind.OWN_PUZZLE)}
        for puzzle in puzzles:
            words = [puzzle_title(puzzle), puzzle_words(self._results.state(puzzle))]
            if self._results.is_pinned(puzzle.name):
                words.append(translate("Puzzle", "Pinned"))
            if (lost := own.get(puzzle.name)) and lost.value:
                words[1:1] = [day_words(lost.weight)]
                words.append(translate("Puzzle", "Help on its deal, if that is not yet won"))
            self.list.addItem(" · ".join(words))


def _solve_words(state: int) -> str:
    if state >= PuzzleState.GIVEN_UP:
        return translate("Trial", "Try it again")
    return translate("Puzzle", "Go on solving") if state else translate("Puzzle", "Start solving")


class ChapterTile(QPushButton):
    """A title, a dot for each puzzle, and the idea where there is room for it."""

    def __init__(self, title: str, idea: str, solved: list[bool], look: Look) -> None:
        super().__init__(autoDefault=True)
        self._title, self._solved, self._look = title, solved, look
        name = translate("Puzzle", "{title}: {solved} of {count} solved")
        self.setAccessibleName(name.format(title=title, solved=sum(solved), count=len(solved)))
        # With the keyboard on it, it is the default button, on whose colour its words are lost.
        self.setStyleSheet(f"QPushButton:default {{ background: {look.theme.button_hover}; }}")
        self.setToolTip(idea)  # which is its accessible description too
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height() * 7 // 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        theme, dot = self._look.theme, self.fontMetrics().height() / 4
        room = QRectF(self.rect()).adjusted(12, 5, -10, -12 - 2 * dot)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(theme.text))
            painter.setFont(fonts.heading(self.font(), 1.2 if room.width() > 56 * dot else 1))
            painter.drawText(room, _LEFT, self._title)
            room.setTop(painter.boundingRect(room, _LEFT, self._title).bottom())
            painter.setFont(self.font())
            painter.setPen(QColor(theme.muted))
            if painter.boundingRect(room, _LEFT, self.toolTip()).height() <= room.height():
                painter.drawText(room, _LEFT, self.toolTip())
            for place, is_solved in enumerate(self._solved):
                painter.setPen(QPen(QColor(theme.accent if is_solved else theme.outline), 1.2))
                painter.setBrush(QColor(theme.accent if is_solved else theme.base))
                painter.drawEllipse(
                    room.bottomLeft() + QPointF(dot * (1 + 3 * place), dot + 2), dot, dot
                )
