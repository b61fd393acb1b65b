"""The statistics: the games of one variant at a time, and the habits."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QCheckBox,
    QHBoxLayout,
    QMessageBox,
    QScrollBar,
    QVBoxLayout,
    QWidget,
)

from accordion_qt.core.cards import PACK
from accordion_qt.core.variants import VARIANTS
from accordion_qt.play.services import Services
from accordion_qt.storage.history import Filter, reset
from accordion_qt.storage.statistics import Statistics, gather, targets_played
from accordion_qt.ui.history.records_dialog import RecordsDialog
from accordion_qt.ui.look import Look
from accordion_qt.ui.statistics.charts import Histogram, RecentGames, Trend, WinRing
from accordion_qt.ui.statistics.habits_page import HabitsPage
from accordion_qt.ui.widgets.dialog import (
    button,
    choice,
    fit,
    open_once,
    row_of,
    rules_choice,
    scrolling,
    tabs,
)
from accordion_qt.ui.widgets.panels import Figures, Panel, framed
from accordion_qt.words import sentences, translate
from accordion_qt.words.cards import card_label
from accordion_qt.words.figures import count_words, duration_words, mean_words, share_words

_GAMES = 0


class StatisticsWindow(RecordsDialog):
    def __init__(self, services: Services, look: Look, parent: QWidget) -> None:
        super().__init__(services, look, parent, translate("Statistics", "Statistics"))
        self._progress = services.progress
        self.tabs = tabs(self.windowTitle(), look.theme)
        self.rules = rules_choice(self.session.table.rules.name)
        self.target = choice(translate("Statistics", "The card that must end on top"))
        self.ring = WinRing(look, translate("Statistics", "Share of games won"))
        self.recent = RecentGames(look, translate("Statistics", "Latest games"))
        self.histogram = Histogram(look, translate("Statistics", "Games by piles left"))
        self.trend = Trend(look, translate("Statistics", "Piles left, over time"))
        self.figures = Figures(6)
        line = self.fontMetrics().height()
        self.ring.setFixedSize(line * 6, line * 6)
        self.recent.setFixedHeight(line * 2)
        self._choices = QWidget()
        self._choices.setLayout(row := row_of(self.rules, self.target))
        row.setContentsMargins(0, 0, 0, 0)
        self._add_tabs()
        self.column.addWidget(self.tabs, 1)
        self.column.addLayout(self._footer())

        self.tabs.currentChanged.connect(self._turn)
        self.rules.currentIndexChanged.connect(self._on_rules_chosen)
        self.target.activated.connect(self._load)
        self._turn(_GAMES)
        fit(self, 860, 600)
        self.tabs.setFocus()

    def _add_tabs(self) -> None:
        self.tabs.setCornerWidget(self._choices)
        self._areas = [scrolling() for _ in range(2)]
        titles = (
            translate("Statistics", "Games"),
            translate("Statistics", "Habits"),
        )
        for area, title in zip(self._areas, titles, strict=True):
            self.tabs.addTab(area, title)
            for keys, action in (
                (Qt.Key.Key_PageUp, QScrollBar.SliderAction.SliderPageStepSub),
                (Qt.Key.Key_PageDown, QScrollBar.SliderAction.SliderPageStepAdd),
            ):
                turn = partial(area.verticalScrollBar().triggerAction, action)
                QShortcut(QKeySequence(keys), area).activated.connect(turn)
        self._show_page(_GAMES, self._games_page())

    def _games_page(self) -> QWidget:
        summary = Panel(self.look)
        row = QHBoxLayout(summary)
        row.setContentsMargins(16, 12, 16, 12)
        row.addWidget(self.ring)
        row.addLayout(self.figures, 1)
        pictures = QHBoxLayout()
        for chart in (self.histogram, self.trend):
            chart.setMinimumHeight(self.fontMetrics().height() * 7)
            pictures.addWidget(framed(self.look, chart.accessibleName(), chart), 1)
        page = QWidget()
        column = QVBoxLayout(page)
        column.addWidget(summary)
        column.addWidget(framed(self.look, self.recent.accessibleName(), self.recent))
        column.addLayout(pictures, 1)
        return page

    def _turn(self, tab: int) -> None:
        """The habits are read when they are asked for."""
        for each in (self._choices, self._exporting, self.reset):
            each.setVisible(tab == _GAMES)
        if tab == _GAMES:
            self._on_rules_chosen()
        else:
            page = HabitsPage(self.look, self.database, self._progress.calendar().today)
            self.status.setText(
                translate("Statistics", "How often you kept each habit when it ruled a move out.")
                if page.has_figures
                else translate("Statistics", "Play a game, and its habits show here.")
            )
            self._show_page(tab, page)

    def _show_page(self, tab: int, page: QWidget) -> None:
        if layout := page.layout():
            layout.setContentsMargins(0, 10, 0, 0)
            layout.setSpacing(self.column.spacing())
        self._areas[tab].setWidget(page)

    def _footer(self) -> QHBoxLayout:
        self._exporting = button(translate("Statistics", "&Export…"))
        self._exporting.clicked.connect(self._export)
        self.reset = button(translate("Statistics", "&Reset…"))
        self.reset.clicked.connect(self._ask_to_reset)
        close = button(translate("Statistics", "Close"), is_default=True)
        close.clicked.connect(self.reject)
        return row_of(self.status, self._exporting, self.reset, close, wide=self.status)

    def _filter(self) -> Filter:
        return Filter(self.rules.currentData(), self.target.currentData())

    def _on_rules_chosen(self) -> None:
        rules = VARIANTS[self.rules.currentData()]
        self.target.clear()
        self.target.addItem(translate("Statistics", "Any card"), "")
        self.target.setVisible(rules.needs_target)
        if rules.needs_target:
            played = targets_played(self.database, rules.name)
            for card in PACK:
                if str(card) in played:
                    self.target.addItem(card_label(card), str(card))
        self._load()

    def _load(self) -> None:
        only = self._filter()
        found = gather(self.database, only, self.on_tables())
        for chart in (self.ring, self.recent, self.histogram, self.trend):
            chart.show_figures(found, VARIANTS[only.rules])
        self.figures.show_figures(_figures(found))
        self.tabs.tabBar().setAccessibleDescription(" ".join(self.figures.spoken.split()))
        self.rules.setAccessibleDescription(self.tabs.tabBar().accessibleDescription())
        if found.games:
            note = translate("Statistics", "A deal that you only looked at is not counted.")
        else:
            note = translate("Statistics", "Play a full deal under these rules, and it shows here.")
        self.status.setText(note)

    def _export(self) -> None:
        self.export(self._filter())

    def _ask_to_reset(self) -> None:
        name = self.rules.currentText()
        if self.target.currentData():
            name += f" {self.target.currentText()}"
        box = QMessageBox(self)
        box.setWindowTitle(translate("Statistics", "Reset the statistics"))
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setText(translate("Statistics", "Reset the statistics of {rules}?").format(rules=name))
        box.setInformativeText(
            sentences(
                translate(
                    "Statistics", "Wins and streaks start again from 0. This cannot be undone."
                ),
                translate("Statistics", "The ladder and the calendar stay as they are."),
            )
        )
        erase = QCheckBox(translate("Statistics", "Also &erase these games and their best results"))
        box.setCheckBox(erase)
        confirm = box.addButton(translate("Statistics", "&Reset"), box.ButtonRole.DestructiveRole)
        box.setDefaultButton(
            box.addButton(translate("Statistics", "Cancel"), box.ButtonRole.RejectRole)
        )
        confirm.clicked.connect(lambda: self._reset(erase.isChecked()))
        open_once(box)

    def _reset(self, erase: bool) -> None:
        is_done = reset(self.database, self._filter(), erase, self.on_tables())
        self.session.refresh()
        self._load()
        if is_done:
            self.say(translate("Statistics", "The statistics were reset."))
        else:
            self.say(translate("Statistics", "Nothing was reset: the history cannot be written."))


def _figures(found: Statistics) -> list[tuple[str, str]]:
    wins, (clean, counted) = translate("Statistics", "Wins"), found.first_try
    if found.aided_wins:
        wins += "\n" + translate("Statistics", "{count} aided").format(
            count=count_words(found.aided_wins)
        )
    longest = translate("Statistics", "best: {count}").format(
        count=count_words(found.longest_streak)
    )
    return [
        (count_words(found.games), translate("Statistics", "Games")),
        (count_words(found.wins), wins),
        (
            share_words(clean / counted) if counted else "–",
            translate("Statistics", "Won at the\nfirst try"),
        ),
        (count_words(found.streak), translate("Statistics", "Streak") + "\n" + longest),
        (
            mean_words(found.mean_piles) if found.games else "–",
            translate("Statistics", "Piles left\non average"),
        ),
        (
            "–" if found.fastest_win is None else duration_words(found.fastest_win),
            translate("Statistics", "Fastest\nunaided win"),
        ),
    ]
