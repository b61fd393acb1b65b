"""The rows of the larger view: the player's tries, then anyone else's under a heading."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, Qt

from accordion_qt.core.tree import Tree, Try
from accordion_qt.play.pile_model import Index
from accordion_qt.ui.tries.branching import Branch, branches
from accordion_qt.words.tries import try_words

_ROOT = QModelIndex()


class Section(NamedTuple):
    """One player's tries. `request` gives what to ask for when one is chosen."""

    title: str
    tree: Tree
    request: Callable[[Try], object]
    is_own: bool = False


class Row(NamedTuple):
    section: Section
    branch: Branch | None
    """None for the section's heading."""

    @property
    def is_on_table(self) -> bool:
        is_current = self.branch is not None and self.branch.tried == self.section.tree.current
        return self.section.is_own and is_current


class TriesModel(QAbstractListModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.rows: list[Row] = []

    def add(self, section: Section) -> None:
        """Only the player's own need no heading."""
        rows = [] if section.is_own else [Row(section, None)]
        rows += (Row(section, branch) for branch in branches(section.tree.tries))
        if rows:
            self.beginInsertRows(_ROOT, len(self.rows), len(self.rows) + len(rows) - 1)
            self.rows += rows
            self.endInsertRows()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if not index.isValid() or role != Qt.ItemDataRole.AccessibleTextRole:
            return None
        section, branch = row = self.rows[index.row()]
        if branch is None:
            return section.title
        return try_words(section.tree, branch.tried, branch.fork, row.is_on_table)
