"""The statistics, of one variant at a time."""

from statistics import fmean

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QMessageBox, QVBoxLayout, QWidget

from accordion_qt.core.cards import PACK
from accordion_qt.core.variants import VARIANTS
from accordion_qt.play.services import Services
from accordion_qt.puzzles.results import Results
from accordion_qt.storage.history import Filter, reset
from accordion_qt.storage.statistics import Statistics, gather, targets_played
from accordion_qt.ui.history.records_dialog import RecordsDialog
from accordion_qt.ui.look import Look
from accordion_qt.ui.statistics.charts import Plot, RecentGames, trend
from accordion_qt.ui.widgets.dialog import (
    button,
    choice,
    fit,
    open_once,
    row_of,
    rules_choice,
    scrolling,
    stack,
)
from accordion_qt.ui.widgets.labels import heading
from accordion_qt.ui.widgets.panels import Figures, Panel, framed
from accordion_qt.words import sentences, translate
from accordion_qt.words.cards import card_label
from accordion_qt.words.figures import count_words, duration_words, share_words

_LATELY = 10
"""In wins."""


class StatisticsWindow(RecordsDialog):
    def __init__(self, services: Services, look: Look, parent: QWidget) -> None:
        super().__init__(services, look, parent, translate("Statistics", "Statistics"))
        self.rules = rules_choice(self.session.table.rules.name)
        self.target = choice(translate("Statistics", "The card that must end on top"))
        self.figures = Figures(6)
        self.recent = RecentGames(look, translate("Statistics", "Latest games"))
        self.recent.setFixedHeight(self.fontMetrics().height() * 2)
        first_try = translate("Statistics", "Won at the first try")
        self.first_try = Plot(look, first_try, lambda per_cent: share_words(per_cent / 100))
        self.spare = Plot(look, translate("Statistics", "Spare moves in a win"))
        self.rating = Plot(look, translate("Statistics", "Puzzle rating"), str)
        steps = Results(services.store).history()[1:]
        ratings = [(when, round(rating.points)) for when, rating in steps]
        self.rating.show_points(trend(ratings, span=1))
        title = heading(self.windowTitle())
        header, page = row_of(title, self.rules, self.target, wide=title), scrolling(self._page())
        stack(self.column, header, page, self._footer(), growing=page)

        self.rules.currentIndexChanged.connect(self._on_rules_chosen)
        self.target.activated.connect(self._load)
        self._on_rules_chosen()
        fit(self, 860, 680)

    def _page(self) -> QWidget:
        summary, page, row = Panel(self.look), QWidget(), QHBoxLayout()
        QHBoxLayout(summary).addLayout(self.figures)
        for plot in (self.first_try, self.spare):
            row.addWidget(framed(self.look, plot.accessibleName(), plot), 1)
        recent = framed(self.look, self.recent.accessibleName(), self.recent)
        column = stack(QVBoxLayout(page), summary, recent)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(row, 1)
        column.addWidget(framed(self.look, self.rating.accessibleName(), self.rating), 1)
        return page

    def _footer(self) -> QHBoxLayout:
        export = button(translate("Statistics", "&Export…"), lambda: self.export(self._filter()))
        self.reset = button(translate("Statistics", "&Reset…"), self._ask_to_reset)
        close = button(translate("Statistics", "Close"), self.reject, is_default=True)
        return row_of(self.status, export, self.reset, close, wide=self.status)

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
        found = gather(self.database, self._filter())
        games = [game for game in found.latest if game.takebacks is not None]
        clean = [(game.played, 100 * (game.is_won and not game.takebacks)) for game in games]
        spare = [(game.played, game.spare) for game in games if game.spare is not None]
        self.recent.show_games(found.latest)
        self.first_try.show_points(trend(clean, span=20))
        self.spare.show_points(trend(spare, _LATELY))
        self.figures.show_figures(_figures(found, [count for _, count in spare[-_LATELY:]]))
        self.rules.setAccessibleDescription(" ".join(self.figures.spoken.split()))
        if found.games:
            note = translate("Statistics", "A deal that you only looked at is not counted.")
        else:
            note = translate("Statistics", "Play a full deal under these rules, and it shows here.")
        self.status.setText(note)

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
                translate("Statistics", "Your path and the calendar stay as they are."),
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
        is_done = reset(self.database, self._filter(), erase)
        self.session.refresh()
        self._load()
        if is_done:
            self.say(translate("Statistics", "The statistics were reset."))
        else:
            self.say(translate("Statistics", "Nothing was reset: the history cannot be written."))


def _figures(found: Statistics, spare: list[int]) -> list[tuple[str, str]]:
    wins = translate("Statistics", "Wins")
    if helped := found.helped_wins:
        wins += "\n" + translate("Statistics", "{count} with help").format(
            count=count_words(helped)
        )
    best = translate("Statistics", "best: {count}").format(count=count_words(found.longest_streak))
    first_try = "–" if found.first_try is None else share_words(found.first_try)
    lately = count_words(round(fmean(spare))) if spare else "–"
    fastest = "–" if found.fastest_win is None else duration_words(found.fastest_win)
    return [
        (count_words(found.games), translate("Statistics", "Games")),
        (count_words(found.wins), wins),
        (first_try, translate("Statistics", "Won at the\nfirst try")),
        (lately, translate("Statistics", "Spare moves\nlately")),
        (count_words(found.streak), translate("Statistics", "Streak") + "\n" + best),
        (fastest, translate("Statistics", "Fastest win\nwithout help")),
    ]
