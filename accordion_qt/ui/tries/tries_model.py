"""The tries as rows, in an order in which no two branches cross."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, Qt

from accordion_qt.core.tree import Node, Tree
from accordion_qt.play.pile_model import Index
from accordion_qt.words.tries import try_words

_ROOT = QModelIndex()


class Branch(NamedTuple):
    end: Node
    fork: Node
    """Where it leaves the tries before it."""
    crossing: frozenset[Node]
    """The forks whose stems run down past its row, to branches further below."""


class TriesModel(QAbstractListModel):
    def __init__(self, tree: Tree, parent: QObject) -> None:
        super().__init__(parent)
        self.tree, self.rows = tree, branches(tree)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if not index.isValid() or role != Qt.ItemDataRole.AccessibleTextRole:
            return None
        end, fork, _ = self.rows[index.row()]
        return try_words(self.tree, end, fork.depth)


def branches(tree: Tree) -> list[Branch]:
    """Each try is followed by those that leave it, the latest fork first."""
    first_by = dict.fromkeys(tree.tries[0].path, tree.tries[0])
    leaving: dict[Node, list[tuple[Node, Node]]] = defaultdict(list)
    for end in tree.tries[1:]:
        fork = next(node for node in end.ancestry() if node in first_by)
        first_by.update(dict.fromkeys(end.path[fork.depth + 1 :], end))
        leaving[first_by[fork]].append((end, fork))

    def below(end: Node, fork: Node, crossing: frozenset[Node]) -> Iterator[Branch]:
        yield Branch(end, fork, crossing)
        waiting = sorted(leaving[end], key=lambda each: -each[1].depth)
        for place, each in enumerate(waiting, 1):
            yield from below(*each, crossing | {later for _, later in waiting[place:]})

    return list(below(tree.tries[0], tree.root, frozenset()))
