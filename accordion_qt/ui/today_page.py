"""Today: the daily puzzle and deal, the streak, the rating, and the next stop of the path."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from accordion_qt.core.cards import Card
from accordion_qt.course.daily import Standing, daily_game
from accordion_qt.puzzles.results import Results
from accordion_qt.scenes.navigator import Navigator, Page
from accordion_qt.scenes.next_stop import go_to, next_stop
from accordion_qt.storage.facts import PuzzleState
from accordion_qt.ui.learn.next_panel import next_panel
from accordion_qt.ui.look import Look
from accordion_qt.ui.widgets.dialog import row_of, stack
from accordion_qt.ui.widgets.fan import Fan
from accordion_qt.ui.widgets.labels import heading, muted
from accordion_qt.ui.widgets.panels import Figures, Panel
from accordion_qt.words import sentences, stopped, translate
from accordion_qt.words.cards import listed
from accordion_qt.words.daily import long_date_words, puzzle_words, standing_words
from accordion_qt.words.figures import count_words

_WIDEST, _TALLEST = 52, 36
"""In lines of text. A larger window gets margins."""


class TodayPage(QWidget):
    def __init__(self, navigator: Navigator, look: Look) -> None:
        super().__init__()
        self._navigator, self._look, services = navigator, look, navigator.services
        calendar = services.progress.calendar()
        self._day = day = calendar.day(calendar.today)
        self._to_do: list[QPushButton] = []
        date, figures = heading(long_date_words(day.date), 2.2), Figures(2)
        streak, rating = count_words(calendar.streak), round(Results(services.store).rating.points)
        figures.show_figures(
            [(streak, translate("Daily", "Streak")), (str(rating), translate("Today", "Rating"))]
        )
        figures.setHorizontalSpacing(28)
        self.setAccessibleName(translate("Today", "Today"))
        self._summary = sentences(stopped(date.text()), stopped(figures.spoken))
        deal = daily_game(day.date)
        # The puzzle lies face down, so that the collection need not be read at launch.
        puzzle = self._daily(
            translate("Puzzle", "Today’s puzzle"),
            puzzle_words(day.puzzle),
            (None,) * 5,
            partial(navigator.solve_puzzle, str(deal.deal)),
            is_done=day.puzzle >= PuzzleState.GIVEN_UP,
        )
        game = self._daily(
            translate("Scoreboard", "Today’s deal"),
            listed(standing_words(day)),
            deal.cards[:5],
            partial(go_to, None, navigator),
            is_done=day.standing is Standing.WON,
        )
        sheet, line, dailies = QWidget(), self.fontMetrics().height(), row_of(puzzle, game)
        sheet.setMaximumSize(line * _WIDEST, line * _TALLEST)
        QHBoxLayout(self).addWidget(sheet)
        column = stack(
            QVBoxLayout(sheet), row_of(date, figures, wide=date), dailies, growing=dailies
        )
        column.setSpacing(line * 3 // 4)
        dailies.setSpacing(column.spacing())
        if next_stop(services.progress) is not None:
            panel, onward = next_panel(navigator, look)
            column.addWidget(panel)
            self._to_do.insert(2 if services.progress.has_won_alone else 0, onward)
        first = next(iter(self._to_do), self.findChildren(QPushButton)[0])
        first.setDefault(True)
        first.setAccessibleDescription(sentences(first.accessibleDescription(), self._summary))
        self.setFocusProxy(first)

    def changeEvent(self, event: QEvent) -> None:
        """The window may have been left open overnight."""
        is_stale = self._navigator.services.progress.calendar().today != self._day.date
        if event.type() is QEvent.Type.ActivationChange and is_stale:
            QTimer.singleShot(0, self, partial(self._navigator.show_page, Page.TODAY))

    def _daily(
        self,
        title: str,
        standing: str,
        cards: tuple[Card | None, ...],
        play: Callable[[], object],
        is_done: bool,
    ) -> Panel:
        panel, fan = Panel(self._look), Fan(self._look, "")
        name, state = heading(title, 1.6), muted(standing)
        for label in (name, state):
            label.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        fan.show_cards(cards)
        verb = translate("Today", "Open") if is_done else translate("Path", "Play")
        button = QPushButton(verb, autoDefault=True)
        button.setAccessibleName(f"{verb}: {title}")
        button.setAccessibleDescription(stopped(standing))
        button.clicked.connect(lambda: play())
        self._to_do += [] if is_done else [button]
        stack(QVBoxLayout(panel), name, state, fan, button, growing=fan).setContentsMargins(
            16, 10, 16, 14
        )
        return panel
