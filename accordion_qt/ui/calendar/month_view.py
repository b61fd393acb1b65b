"""A month of daily deals, that the arrow keys walk through.

It is a wrapped list, since in a table a screen reader reads the whole of each new row.
"""

from calendar import monthrange
from datetime import date, timedelta

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QPointF,
    QRect,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import (
    QLabel,
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from accordion_qt.art import fonts
from accordion_qt.art.theme import disabled_text
from accordion_qt.course.daily import Calendar, Day, Standing
from accordion_qt.play.pile_model import Index
from accordion_qt.storage.record import FIRST_DAY
from accordion_qt.ui.calendar.day_tile import (
    ink_of,
    paint_lateness,
    paint_piece,
    paint_result,
    paint_tile,
)
from accordion_qt.ui.look import Look
from accordion_qt.ui.widgets.picture import CENTRE, square, tint
from accordion_qt.words import translate
from accordion_qt.words.daily import day_description
from accordion_qt.words.figures import date_words, week_start

_ROOT = QModelIndex()
_Role, _Key = Qt.ItemDataRole, Qt.Key
_GAP = 4


class MonthModel(QAbstractListModel):
    def __init__(self, calendar: Calendar) -> None:
        super().__init__()
        self.calendar, self.first = calendar, calendar.today.replace(day=1)

    def show(self, calendar: Calendar, first: date) -> None:
        self.beginResetModel()
        self.calendar, self.first = calendar, first
        self.endResetModel()

    def day(self, index: Index) -> Day | None:
        """None for the ends of the months before and after."""
        day = week_start(self.first) + timedelta(index.row())
        return self.calendar.day(day) if index.isValid() and day.month == self.first.month else None

    def index_of(self, day: date) -> QModelIndex:
        return self.index((day - week_start(self.first)).days)

    def rowCount(self, parent: Index = _ROOT) -> int:
        days = (self.first - week_start(self.first)).days + _length(self.first)
        return 0 if parent.isValid() else -(-days // 7) * 7

    def flags(self, index: Index) -> Qt.ItemFlag:
        day = self.day(index)
        is_live = day is not None and day.date <= self.calendar.last
        return super().flags(index) if is_live else Qt.ItemFlag.NoItemFlags

    def data(self, index: Index, role: int = _Role.DisplayRole) -> str | None:
        if role in (_Role.AccessibleTextRole, _Role.ToolTipRole) and (day := self.day(index)):
            return day_description(day, self.calendar.today)
        return None


class MonthView(QListView):
    chosen_changed = Signal()

    def __init__(self, look: Look, calendar: Calendar) -> None:
        super().__init__()
        self.month, self.chosen = MonthModel(calendar), calendar.today
        self.month.setParent(self)
        self.setModel(self.month)
        self.setItemDelegate(_Tiles(look, self))
        self.setAccessibleName(translate("Daily", "Days"))
        self.setSelectionMode(QListView.SelectionMode.SingleSelection)
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._weekdays = [QLabel(self, alignment=CENTRE) for _ in range(7)]
        for column, name in enumerate(self._weekdays):
            name.setText(date_words(week_start(self.chosen) + timedelta(column), "ddd"))
        line = self.fontMetrics().height()
        self.setViewportMargins(0, line + _GAP, 0, 0)
        self.setMinimumSize(7 * (line * 2 + 3 * _GAP), line + 6 * (line + 3 * _GAP))
        self.setStyleSheet(
            f"""QListView {{ background: transparent; border: none; }}
            QLabel {{ color: {look.theme.muted}; }}"""
        )
        self.month.modelReset.connect(self._fit)
        self.selectionModel().currentChanged.connect(self._on_current_changed)
        self.choose(self.chosen)

    def show_calendar(self, calendar: Calendar) -> None:
        self.month.show(calendar, self.month.first)
        self.choose(self.chosen)

    def choose(self, day: date) -> None:
        """Or the nearest that can be played."""
        calendar = self.month.calendar
        day = min(max(day, FIRST_DAY), calendar.last)
        if (first := day.replace(day=1)) != self.month.first:
            self.month.show(calendar, first)
        self.setCurrentIndex(self.month.index_of(day))

    def turn(self, months: int) -> None:
        year, month = divmod(self.chosen.year * 12 + self.chosen.month - 1 + months, 12)
        first = date(year, month + 1, 1)
        if FIRST_DAY <= first <= self.month.calendar.last:
            self.choose(first.replace(day=min(self.chosen.day, _length(first))))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        room, weeks = self.viewport().geometry(), self.month.rowCount() // 7
        width = (room.width() - 1) // 7  # A list wraps a pixel early.
        self.setGridSize(QSize(width, room.height() // weeks))
        for column, name in enumerate(self._weekdays):
            box = QRect(column * width, 0, width, room.top())
            name.setGeometry(QStyle.visualRect(self.layoutDirection(), self.rect(), box))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        right = -1 if self.isRightToLeft() else 1
        steps = {_Key.Key_Left: -right, _Key.Key_Right: right, _Key.Key_Up: -7, _Key.Key_Down: 7}
        key = _Key(event.key())
        if key in steps:
            self.choose(self.chosen + timedelta(steps[key]))
        elif key in (_Key.Key_PageUp, _Key.Key_PageDown):
            self.turn(-1 if key == _Key.Key_PageUp else 1)
        elif key in (_Key.Key_Home, _Key.Key_End):
            self.choose(self.month.calendar.today)
        else:
            event.ignore()  # Enter is for the default button

    def _on_current_changed(self, index: QModelIndex) -> None:
        if day := self.month.day(index):
            self.chosen = day.date
            self.chosen_changed.emit()


class _Tiles(QStyledItemDelegate):
    def __init__(self, look: Look, view: MonthView) -> None:
        super().__init__(view)
        self._look, self._view = look, view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._view.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if (day := self._view.month.day(index)) is None:
            return
        theme, cell = self._look.theme, QRectF(option.rect)
        tile = cell.adjusted(_GAP, _GAP, -_GAP, -_GAP)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self._paint_links(painter, cell, day.date)
        paint_tile(painter, tile, day, theme)
        self._paint_face(painter, tile, day)
        if day.date == self._view.chosen:
            has_focus = bool(option.state & QStyle.StateFlag.State_HasFocus)
            painter.setPen(QPen(QColor(theme.text), 2.5) if has_focus else tint(theme.text, 0.7))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(cell.adjusted(1.5, 1.5, -1.5, -1.5), 9, 9)
        painter.restore()

    def _paint_links(self, painter: QPainter, cell: QRectF, day: date) -> None:
        """The days of a streak are joined, like the folds of a bellows."""
        calendar, right = self._view.month.calendar, -1 if self._view.isRightToLeft() else 1
        for side, x in ((-right, cell.left()), (right, cell.right() - _GAP - 1)):
            if calendar.streak_on(day) and calendar.streak_on(day + timedelta(side)):
                link = QRectF(x, cell.center().y() - 3, _GAP + 1, 6)
                painter.fillRect(link, QColor(self._look.theme.accent))

    def _paint_face(self, painter: QPainter, tile: QRectF, day: Day) -> None:
        """The date is the card's index, and the result its pip."""
        theme, font = self._look.theme, self._view.font()
        is_today = day.date == self._view.month.calendar.today
        ink = disabled_text(theme) if day.standing is Standing.TO_COME else ink_of(day, theme)
        if is_today and day.standing is Standing.OPEN:
            painter.setPen(QPen(QColor(ink := theme.accent), 2))
            painter.setBrush(tint(theme.accent, 0.14))
            painter.drawRoundedRect(tile.adjusted(1, 1, -1, -1), 6, 6)
        painter.setFont(fonts.scaled(font, 0.85, bold=is_today))
        metrics = painter.fontMetrics()
        corner = QRectF(tile.x() + 4, tile.y() + 1, metrics.horizontalAdvance("00"), 0)
        corner.setHeight(metrics.height())
        painter.setPen(QColor(ink))
        painter.drawText(corner, CENTRE, str(day.date.day))
        is_tall = tile.height() > corner.height() * 2.6
        room = tile.adjusted(0, corner.height() * 0.6, 0, 0)
        if not is_tall:
            room = tile.adjusted(corner.width() + 3, 0, 0, 0)
        painter.setFont(fonts.heading(font, 1.45 if is_tall else 1.1))
        size = min(room.height() * 0.66, room.width() * 0.7, corner.height() * 1.7)
        paint_result(painter, square(room.center(), size), day, theme)
        if day.puzzle:
            size = corner.height() * 0.7
            middle = tile.bottomRight() - QPointF(size, size) * 0.8
            paint_piece(painter, square(middle, size), day, ink)
        if day.is_late:
            size = corner.height() * 0.6
            middle = QPointF(tile.right() - size / 2 - 5, tile.y() + size / 2 + 5)
            if not is_tall:
                middle = QPointF(corner.center().x(), tile.bottom() - size / 2 - 2.5)
            paint_lateness(painter, square(middle, size), ink)


def _length(first: date) -> int:
    return monthrange(first.year, first.month)[1]
