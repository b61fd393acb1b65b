"""Every try at the deal on the table. Choosing one goes there."""

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QVBoxLayout, QWidget

from accordion_qt.play.session import Session
from accordion_qt.ui.look import Look
from accordion_qt.ui.tries.tries_view import Ruler, TriesView
from accordion_qt.ui.widgets.dialog import Dialog, fit, row_of
from accordion_qt.ui.widgets.labels import heading
from accordion_qt.words import translate
from accordion_qt.words.tries import nearest_words


class TriesWindow(Dialog):
    def __init__(self, session: Session, look: Look, parent: QWidget) -> None:
        super().__init__(parent, translate("Tries", "Tries"))
        self._table, tree = session.table, session.table.tree
        self.view = view = TriesView(look, tree, session.play.is_helped)
        self.column.addWidget(heading(nearest_words(tree)))
        ruled = QVBoxLayout()
        ruled.setSpacing(0)
        ruled.addWidget(Ruler(view))
        ruled.addWidget(view)
        self.column.addLayout(ruled, 1)
        self.column.addLayout(row_of(self.status, self.closing(), wide=self.status))
        if not session.play.no_undo:
            self.status.setText(translate("Tries", "Choose a try to go to its end."))
            view.clicked.connect(self._choose)
            view.activated.connect(self._choose)
        ends = [branch.end for branch in view.tries.rows]
        view.setCurrentIndex(view.tries.index(ends.index(tree.end)))
        view.setFocus()
        fit(self, 860, min(max(190 + 31 * len(ends), 420), 640))

    def _choose(self, index: QModelIndex) -> None:
        if self.isVisible():  # Some styles activate with the same click.
            self.accept()
            self._table.visit(self.view.tries.rows[index.row()].end)
