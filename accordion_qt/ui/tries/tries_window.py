"""Every try at the deal on the table. Choosing one goes there."""

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QVBoxLayout, QWidget

from accordion_qt.core.tree import Tree, Try, shared_moves
from accordion_qt.method.habits import method_fits
from accordion_qt.play.analysis import Analysis
from accordion_qt.play.session import Session
from accordion_qt.scenes.shared.requests import Visit, WatchOther
from accordion_qt.ui.look import Look
from accordion_qt.ui.tries.tries_model import Section
from accordion_qt.ui.tries.tries_view import Ruler, TriesView
from accordion_qt.ui.widgets.dialog import Dialog, fit, row_of
from accordion_qt.ui.widgets.labels import heading
from accordion_qt.words import sentences, translate
from accordion_qt.words.tries import nearest_words
from accordion_qt.worker.questions import GradeDeal


class TriesWindow(Dialog):
    _has_par = False

    def __init__(self, session: Session, analysis: Analysis, look: Look, parent: QWidget) -> None:
        super().__init__(parent, translate("Tries", "Tries"))
        tree = session.table.tree
        self._deal, self._analysis = tree.game.following(()), analysis
        self.view = view = TriesView(look, tree.game)
        view.tries.add(Section("", tree, lambda each: Visit(each.route), is_own=True))
        self._add_other(translate("Tries", "Your friend’s tries"), tree.guests)
        self.column.addWidget(heading(nearest_words(tree)))
        ruled = QVBoxLayout()
        ruled.setSpacing(0)
        ruled.addWidget(Ruler(view))
        ruled.addWidget(view)
        self.column.addLayout(ruled, 1)
        self.status.setText(translate("Tries", "Choose a try to go to its end."))
        self.column.addLayout(row_of(self.status, self.closing(), wide=self.status))
        view.clicked.connect(self._choose)
        view.activated.connect(self._choose)
        # The method's tries give the answer away, so not while the deal can still be won unaided.
        attempt = session.attempt
        wants_par = method_fits(tree.game.rules) and (
            attempt.is_won or attempt.reviewed or attempt.aided
        )
        if wants_par:
            analysis.learned.connect(self._add_par)
            analysis.prepare(GradeDeal(self._deal), urgent=True)
            self._add_par()
        if tree.guests and not attempt.is_won:
            warning = translate("Tries", "If you watch another’s and play on, the game is aided.")
            self.status.setText(sentences(self.status.text(), warning))
        rows = view.tries.rows
        here = next((at for at, row in enumerate(rows) if row.is_on_table), 0)
        view.setCurrentIndex(view.tries.index(here))
        view.setFocus()
        fit(self, 860, min(max(190 + 31 * len(rows), 420), 640))

    def _add_par(self) -> None:
        grading = self._analysis.known(GradeDeal(self._deal))
        if grading and grading.par and not self._has_par:
            self._has_par = True
            self._add_other(translate("Tries", "The method’s tries"), grading.par.tries)

    def _add_other(self, title: str, tries: tuple[Try, ...]) -> None:
        theirs = Tree(self._deal, tries)

        def watch(each: Try) -> WatchOther:
            """From where it leaves the try before it."""
            before = tries[: tries.index(each)][-1:]
            fork = max((shared_moves(each.route, other.route) for other in before), default=0)
            game = theirs.game_of(each)
            return WatchOther(game.at(fork) if game else self._deal, each.sweepers, title)

        if tries:
            self.view.tries.add(Section(title, theirs, watch))

    def _choose(self, index: QModelIndex) -> None:
        section, branch = self.view.tries.rows[index.row()]
        if branch is not None and self.isVisible():  # Some styles activate with the same click.
            self.leave_for(section.request(branch.tried))
