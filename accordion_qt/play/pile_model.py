"""The line as a list model: a row for each pile, then one for the stock while it has cards."""

from collections.abc import Sequence

from PySide6.QtCore import (
    QAbstractListModel,
    QMimeData,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    Signal,
)

from accordion_qt.core.cards import CARDS_BY_NAME, Card, Line, Rank
from accordion_qt.core.moves import Merge
from accordion_qt.core.position import Position
from accordion_qt.core.rules import Rules
from accordion_qt.method.choice import Choice
from accordion_qt.method.habits import method_fits
from accordion_qt.words import translate
from accordion_qt.words.cards import card_label, card_name

Index = QModelIndex | QPersistentModelIndex

PILE_MIME_TYPE = "application/x-accordion-pile"
_ROOT = QModelIndex()


class PileModel(QAbstractListModel):
    dropped = Signal(object)
    """A pile was dropped on another, as a `Merge`. The table asks the rules."""
    settled = Signal()
    """Every row now shows the new position."""

    def __init__(self, rules: Rules, position: Position, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.rules = rules
        self.position = position
        self.sweepers: Rank | None = None
        self.groups: tuple[Line, ...] = ()
        """These two are what the board marks, and so what a screen reader is told."""
        self._rows = _rows_of(position)

    @property
    def choice(self) -> Choice:
        return Choice(self.rules, self.position, self.sweepers)

    @property
    def stranded(self) -> Line:
        """None unless a sweeper is marked, and no pile can go right to reach them."""
        is_marked = any(top.rank is self.sweepers for top in self.position.tops)
        return self.choice.stranded if is_marked and method_fits(self.rules) else ()

    def show(self, position: Position) -> None:
        """Go to another position of the same game, by the fewest row changes."""
        rows = _rows_of(position)
        staying = set(map(_identity, rows))
        for row in reversed(range(len(self._rows))):
            if _identity(self._rows[row]) not in staying:
                self.beginRemoveRows(_ROOT, row, row)
                del self._rows[row]
                self.endRemoveRows()
        for row, pile in enumerate(rows):
            if row == len(self._rows) or _identity(self._rows[row]) != _identity(pile):
                self.beginInsertRows(_ROOT, row, row)
                self._rows.insert(row, pile)
                self.endInsertRows()
        self._rows, self.position = rows, position
        # Every name holds its pile's place, so all of them may have changed.
        self.dataChanged.emit(self.index(0), self.index(len(rows) - 1))
        self.settled.emit()

    def top(self, row: int) -> Card | None:
        """None for the stock, or for no row."""
        return self._rows[row][-1] if 0 <= row < len(self._rows) and self._rows[row] else None

    def is_stock(self, row: int) -> bool:
        return 0 <= row < len(self._rows) and not self._rows[row]

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if not index.isValid():
            return None
        pile = self._rows[index.row()]
        if role == Qt.ItemDataRole.DisplayRole and pile:
            return card_label(pile[-1])
        if role != Qt.ItemDataRole.AccessibleTextRole:
            return None
        if not pile:
            return translate("Table", "Stock, %n card(s)", None, len(self.position.stock))
        name = translate("Table", "Pile {place}, {card}, %n card(s)", None, len(pile))
        notes = [name.format(place=index.row() + 1, card=card_name(pile[-1]))]
        if pile[-1].rank is self.sweepers:
            idle, working = translate("Table", "idle sweeper"), translate("Table", "sweeper")
            notes.append(idle if pile[-1] in self.choice.idle else working)
        if pile[-1] in self.stranded:
            notes.append(translate("Table", "stranded"))
        group = translate("Table", "group {number}")
        numbered = enumerate(self.groups, 1)
        notes += (group.format(number=number) for number, cards in numbered if pile[-1] in cards)
        if pile[-1] == self.rules.target:
            notes.append(translate("Table", "must end on top"))
        return ", ".join(notes)

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        if self.top(index.row()) is not None:
            flags |= Qt.ItemFlag.ItemIsDragEnabled | Qt.ItemFlag.ItemIsDropEnabled
        return flags

    def mimeTypes(self) -> list[str]:
        return [PILE_MIME_TYPE]

    def supportedDropActions(self) -> Qt.DropAction:
        return Qt.DropAction.MoveAction

    def mimeData(self, indexes: Sequence[QModelIndex]) -> QMimeData:
        data = QMimeData()
        data.setData(PILE_MIME_TYPE, str(self.top(indexes[0].row())).encode())
        return data

    def canDropMimeData(
        self, data: QMimeData, action: Qt.DropAction, row: int, column: int, parent: Index
    ) -> bool:
        merge = self._merge(data, parent)
        return merge is not None and self.rules.why_not(self.position, merge) is None

    def dropMimeData(
        self, data: QMimeData, action: Qt.DropAction, row: int, column: int, parent: Index
    ) -> bool:
        before = self.position
        if merge := self._merge(data, parent):
            self.dropped.emit(merge)
        return self.position is not before

    def _merge(self, data: QMimeData, onto: Index) -> Merge | None:
        source = CARDS_BY_NAME.get(data.data(PILE_MIME_TYPE).toStdString())
        target = self.top(onto.row())
        return None if source is None or target is None else Merge(source, target)


def _rows_of(position: Position) -> list[tuple[Card, ...]]:
    return [*position.piles, ()] if position.stock else [*position.piles]


def _identity(pile: tuple[Card, ...]) -> tuple[Card, ...]:
    """A pile is known by its bottom card, which no move changes."""
    return pile[:1]
