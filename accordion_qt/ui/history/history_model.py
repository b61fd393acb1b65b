"""The history as a table. Only the games' ids are fetched in advance: a row is read when shown."""

from enum import IntEnum

from PySide6.QtCore import QAbstractTableModel, QDateTime, QModelIndex, QObject, QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap

from accordion_qt.art.theme import Theme
from accordion_qt.core.play import Result
from accordion_qt.play.pile_model import Index
from accordion_qt.storage import games
from accordion_qt.storage.database import Database
from accordion_qt.storage.history import Filter, Order, game_ids
from accordion_qt.storage.record import Record, SpoiltRecord
from accordion_qt.ui.widgets.picture import paint_star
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
    SPARE = 6
    TIME = 7


class HistoryModel(QAbstractTableModel):
    def __init__(self, database: Database, theme: Theme, parent: QObject) -> None:
        super().__init__(parent)
        self._database = database
        self._stars = [_star(theme.accent, is_hollow) for is_hollow in (False, True)]
        self.ids: list[int] = []
        self._records: dict[int, Record | None] = {}
        self._titles = (
            translate("History", "Played"),
            translate("History", "Deal"),
            translate("History", "Rules"),
            translate("History", "Result"),
            translate("History", "Fewest piles"),
            translate("History", "Tries"),
            translate("History", "Spare moves"),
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
            self._records[row] = games.find(self._database, self.ids[row])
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

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | QIcon | None:
        if role not in (_DISPLAY, _SPOKEN, _ICON) or (record := self.record(index.row())) is None:
            return None
        if role == _ICON:
            has_star = index.column() == Column.RESULT and record.play.is_won and record.play.is_own
            return self._stars[record.play.is_helped] if has_star else None
        words = _cell_words(record, Column(index.column()))
        return spoken(words) if role == _SPOKEN else words


# As plain numbers, since the view asks for seven roles of every cell.
_DISPLAY, _SPOKEN = int(Qt.ItemDataRole.DisplayRole), int(Qt.ItemDataRole.AccessibleTextRole)
_ICON = int(Qt.ItemDataRole.DecorationRole)


def result_words(result: Result) -> str:
    return {
        Result.WON: translate("History", "Won"),
        Result.LOST: translate("History", "Lost"),
        Result.UNFINISHED: translate("History", "Unfinished"),
        Result.UNPLAYED: translate("History", "Not played"),
    }[result]


def _star(colour: str, is_hollow: bool) -> QIcon:
    star = QPixmap(64, 64)
    star.fill(Qt.GlobalColor.transparent)
    with QPainter(star) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_star(painter, QRectF(3, 3, 58, 58), colour, is_hollow)
    icon = QIcon(star)
    icon.addPixmap(star, QIcon.Mode.Selected)
    return icon


def _cell_words(record: Record, column: Column) -> str:
    play = record.play
    match column:
        case Column.DATE:
            return f"{day_words(record.played)}  {time_words(record.played)}"
        case Column.DEAL if play.step:
            return translate("History", "Path, %n card(s)", None, len(record.cards.split()))
        case Column.DEAL if day := play.day:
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
        case Column.RESULT if not play.is_own:
            return translate("History", "A friend’s game")
        case Column.RESULT if play.is_won and play.is_helped:
            return translate("History", "Won with help")
        case Column.RESULT:
            return (
                translate("History", "Won, clean") if play.is_clean else result_words(play.result)
            )
        case Column.PILES:
            return str(play.piles or "")
        case Column.TRIES:
            return str(play.tries or "")
        case Column.SPARE:
            return "" if play.spare is None else str(play.spare)
        case Column.TIME:
            return duration_words(record.seconds)
