"""The history as a table. Only the games' ids are fetched in advance: a row is read when shown."""

from enum import IntEnum

from PySide6.QtCore import QAbstractTableModel, QDateTime, QModelIndex, QObject, Qt

from accordion_qt.play.pile_model import Index
from accordion_qt.storage import lookups
from accordion_qt.storage.database import Database
from accordion_qt.storage.history import Filter, Order, game_ids
from accordion_qt.storage.record import Record, Result, SpoiltRecord
from accordion_qt.words import translate
from accordion_qt.words.cards import card_label, spoken
from accordion_qt.words.figures import date_words, day_words, duration_words, time_words
from accordion_qt.words.rules import rules_title

_ROOT = QModelIndex()


class Column(IntEnum):
    """Each is sorted by the `Order` of the same name."""

    DATE = 0
    DEAL = 1
    RULES = 2
    RESULT = 3
    PILES = 4
    TRIES = 5
    MOVES = 6
    TIME = 7


class HistoryModel(QAbstractTableModel):
    def __init__(self, database: Database, parent: QObject) -> None:
        super().__init__(parent)
        self._database = database
        self.ids: list[int] = []
        self._records: dict[int, Record | None] = {}
        self._titles = (
            translate("History", "Played"),
            translate("History", "Deal"),
            translate("History", "Rules"),
            translate("History", "Result"),
            translate("History", "Fewest piles"),
            translate("History", "Tries"),
            translate("History", "Moves"),
            translate("History", "Time"),
        )

    def load(self, only: Filter, column: int, descending: bool) -> None:
        self.beginResetModel()
        self.ids = game_ids(self._database, only, Order[Column(column).name], descending)
        self._records.clear()
        self.endResetModel()

    def record(self, row: int) -> Record | None:
        """None for no row, or for a game that is damaged or has just been erased."""
        if row not in self._records and 0 <= row < len(self.ids):
            self._records[row] = lookups.find(self._database, self.ids[row])
        return self._records.get(row)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.ids)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(Column)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> str | None:
        if role == _DISPLAY and orientation is Qt.Orientation.Horizontal:
            return self._titles[section]
        return None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role not in _WORDED or (record := self.record(index.row())) is None:
            return None
        words = _cell_words(record, Column(index.column()))
        return spoken(words) if role == _SPOKEN else words


# As plain numbers, since the view asks for seven roles of every cell.
_DISPLAY, _SPOKEN = int(Qt.ItemDataRole.DisplayRole), int(Qt.ItemDataRole.AccessibleTextRole)
_WORDED = (_DISPLAY, _SPOKEN)


def result_words(result: int, is_aided: bool = False) -> str:
    match result:
        case Result.WON:
            return translate("History", "Won, aided") if is_aided else translate("History", "Won")
        case Result.LOST:
            return translate("History", "Lost")
        case Result.UNFINISHED:
            return translate("History", "Unfinished")
    return translate("History", "Not played")


def _cell_words(record: Record, column: Column) -> str:
    match column:
        case Column.DATE:
            return f"{day_words(record.played)}  {time_words(record.played)}"
        case Column.DEAL if record.step:
            return translate("History", "Ladder, step {step}").format(step=record.step)
        case Column.DEAL if day := record.day:
            form = translate("History", "d MMM", "a date, in Qt's format")
            is_of_that_year = QDateTime.fromMSecsSinceEpoch(record.played).date().year() == day.year
            when = date_words(day, form) if is_of_that_year else date_words(day)
            return translate("History", "Daily, {date}").format(date=when)
        case Column.DEAL if record.practice:
            return translate("History", "Practice")
        case Column.DEAL:
            return record.deal or translate("History", "Typed")
        case Column.RULES:
            try:
                rules = record.variant()
            except SpoiltRecord:
                return record.rules
            return rules_title(rules) + (f" {card_label(rules.target)}" if rules.target else "")
        case Column.RESULT if record.attempt.is_clean and not record.aided:
            return translate("History", "Won, clean")
        case Column.RESULT:
            return result_words(record.result, record.aided)
        case Column.PILES:
            return str(record.piles or "")
        case Column.TRIES if record.takebacks:
            words = translate("History", "{tries} (%n take-back(s))", None, record.takebacks)
            return words.format(tries=record.tries)
        case Column.TRIES:
            return str(record.tries or "")
        case Column.MOVES:
            return str(record.cursor)
        case Column.TIME:
            return duration_words(record.seconds)
