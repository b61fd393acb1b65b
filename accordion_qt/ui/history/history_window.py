"""The history: every game, to sort, filter, resume, replay or retry."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QWidget

from accordion_qt.core.play import Result
from accordion_qt.core.position import Position
from accordion_qt.core.tree import Tree
from accordion_qt.play.services import Services
from accordion_qt.storage.games import whole
from accordion_qt.storage.history import Filter
from accordion_qt.storage.locks import OpenElsewhere
from accordion_qt.storage.record import Record, SpoiltRecord
from accordion_qt.ui.history.history_model import HistoryModel, result_words
from accordion_qt.ui.history.history_view import HistoryView
from accordion_qt.ui.history.records_dialog import RecordsDialog
from accordion_qt.ui.look import Look
from accordion_qt.ui.widgets.card_rows import CardRows, Slot
from accordion_qt.ui.widgets.dialog import button, choice, fit, row_of, rules_choice, stack
from accordion_qt.ui.widgets.labels import heading
from accordion_qt.words import translate
from accordion_qt.words.cards import card_name
from accordion_qt.words.figures import count_words
from accordion_qt.words.saving import spoilt_words


class HistoryWindow(RecordsDialog):
    def __init__(self, services: Services, look: Look, parent: QWidget) -> None:
        super().__init__(services, look, parent, translate("History", "History"))
        self.model = HistoryModel(self.database, look.theme, self)
        self.view = HistoryView(look.theme, self.model)
        self.position = CardRows(look, translate("History", "The position that was left"))
        self.position.setFixedHeight(104)

        self.status.setAlignment(Qt.AlignmentFlag.AlignTrailing | Qt.AlignmentFlag.AlignVCenter)
        title = heading(self.windowTitle())
        title.setWordWrap(False)
        header = row_of(title, self.status, wide=self.status)
        parts = header, self._filters(), self.view, self.position, self._buttons()
        stack(self.column, *parts, growing=self.view)

        self.view.horizontalHeader().sortIndicatorChanged.connect(self._load)
        self.view.selectionModel().currentRowChanged.connect(self._show_chosen)
        self.view.doubleClicked.connect(self._resume)
        self._load()
        fit(self, 980, 660)
        self.view.setFocus()

    def _filters(self) -> QHBoxLayout:
        self.rules = rules_choice("")
        self.rules.insertItem(0, translate("History", "All rules"), "")
        self.rules.setCurrentIndex(0)
        results = [(result_words(result), int(result)) for result in reversed(Result)]
        self.results = choice(
            translate("History", "Result"), [(translate("History", "All results"), -1), *results]
        )
        self.deal = QLineEdit()
        self.deal.setAccessibleName(translate("History", "Deal number"))
        self.deal.setPlaceholderText(self.deal.accessibleName())
        self.rules.currentIndexChanged.connect(self._load)
        self.results.currentIndexChanged.connect(self._load)
        self.deal.textChanged.connect(self._load)
        return row_of(self.rules, self.results, self.deal)

    def _buttons(self) -> QHBoxLayout:
        self.resume = button(translate("History", "&Resume"), self._resume, is_default=True)
        self.replay = button(translate("History", "Re&play"), self._replay)
        self.retry = button(translate("History", "&Try again"), self._retry)
        export = button(translate("History", "&Export…"), lambda: self.export(self._filter()))
        close = button(translate("History", "Close"), self.reject)
        self.resume.setToolTip(translate("History", "Play on from where the game was left"))
        self.replay.setToolTip(translate("History", "Watch the game’s best try"))
        self.retry.setToolTip(translate("History", "Start a new game on the same deal"))
        return row_of(self.resume, self.replay, self.retry, None, export, close)

    def _filter(self) -> Filter:
        result = self.results.currentData()
        return Filter(
            rules=self.rules.currentData(),
            result=None if result < 0 else Result(result),
            # Deals that were only skipped would crowd out the games.
            on_table=self.session.id if result < 0 else None,
            deal="".join(self.deal.text().replace(",", "").split()).removeprefix("#"),
        )

    def _load(self) -> None:
        header = self.view.horizontalHeader()
        column = header.sortIndicatorSection()
        is_descending = header.sortIndicatorOrder() is Qt.SortOrder.DescendingOrder
        at = max(0, self.view.currentIndex().column())
        self.model.load(self._filter(), column, is_descending)
        count = len(self.model.ids)
        words = translate("History", "{count} game(s)", None, count)
        self.status.setText(words.format(count=count_words(count)))
        self.view.setCurrentIndex(self.model.index(0, at))
        if not count:
            self._show_chosen()

    def _chosen(self) -> tuple[Record, Tree] | None:
        record = self.model.record(self.view.currentIndex().row())
        try:
            return None if record is None else whole(self.database, record.id)
        except SpoiltRecord:
            self.say(spoilt_words())
            return None

    def _show_chosen(self) -> None:
        chosen = self._chosen()
        for each in (self.resume, self.retry):
            each.setEnabled(chosen is not None)
        self.replay.setEnabled(chosen is not None and bool(chosen[1].tries))
        left = chosen[1].node.position if chosen else Position(())
        self.position.lay_out([*map(Slot, left.tops), *[Slot(None)] * bool(left.stock)])
        self.position.setAccessibleDescription(", ".join(map(card_name, left.tops)))

    def _resume(self) -> None:
        if (chosen := self._chosen()) is None:
            return
        try:
            self.session.resume(chosen[0].id)
        except OpenElsewhere:
            self.say(translate("History", "That game is open in another window."))
        except SpoiltRecord:
            self.say(spoilt_words())
        else:
            self.leave_for(lambda go: go.show_game())

    def _replay(self) -> None:
        if (chosen := self._chosen()) is not None:
            record, tree = chosen
            if not record.play.is_own:
                self.session.mark_helped(tree.deal)
            self.leave_for(lambda go: go.watch(tree.game_to(tree.best or tree.root).at(0)))

    def _retry(self) -> None:
        if (chosen := self._chosen()) is not None:
            record, tree = chosen
            self.session.start(tree.deal, no_undo=record.play.no_undo, to_beat=record.play.to_beat)
            self.accept()
