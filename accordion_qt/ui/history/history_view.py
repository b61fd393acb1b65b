"""How the rows of the history are drawn."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from accordion_qt.art import fonts
from accordion_qt.art.icons import Icon, paint_icon
from accordion_qt.play.pile_model import Index
from accordion_qt.storage.record import Record, Result
from accordion_qt.ui.history.history_model import Column, HistoryModel
from accordion_qt.ui.look import Look
from accordion_qt.ui.widgets.picture import RADIUS, paint_star, paint_unfinished, tint
from accordion_qt.words import translate

_PADDING = 10
_ROWS_MEASURED = 25
_LEFT = Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignVCenter


class HistoryView(QTableView):
    def __init__(self, look: Look, model: HistoryModel) -> None:
        super().__init__()
        self._look, self._model = look, model
        self.setAccessibleName(translate("History", "Games"))
        self.setAccessibleDescription(translate("History", "Space sorts by the column."))
        self.setModel(model)
        self.setItemDelegate(_Cells(look, model, self))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        rows = self.verticalHeader()
        rows.hide()
        rows.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        rows.setDefaultSectionSize(self.fontMetrics().height() + 16)
        header = self.horizontalHeader()
        header.setDefaultAlignment(_LEFT)
        header.setHighlightSections(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setSortIndicatorShown(True)
        header.setSortIndicator(Column.DATE, Qt.SortOrder.DescendingOrder)
        theme = look.theme
        self.setStyleSheet(
            f"""QTableView {{ background: {theme.base}; border: 1px solid {theme.line};
                border-radius: {RADIUS}px; padding: 4px; selection-background-color: transparent; }}
            QTableView:focus {{ border-color: {theme.accent}; }}
            QHeaderView {{ background: {theme.base}; }}
            QHeaderView::section {{ background: {theme.base}; color: {theme.muted}; border: none;
                border-bottom: 1px solid {theme.outline}; padding: 6px {_PADDING}px; }}"""
        )
        self._needed = [0] * len(Column)

    def fit_columns(self) -> None:
        """To the rows in view. Columns only ever grow, so that scrolling does not jiggle them."""
        metrics, header = self.fontMetrics(), self.horizontalHeader()
        top = max(0, self.rowAt(0))
        rows = range(top, min(self._model.rowCount(), top + _ROWS_MEASURED))
        for column in Column:
            cells = (self._model.data(self._model.index(row, column)) or "" for row in rows)
            widest = max(map(metrics.horizontalAdvance, cells), default=0) + 2 * _PADDING + 2
            widest += (metrics.height() + 6) * (column is Column.RESULT)
            title = self._model.headerData(column, Qt.Orientation.Horizontal) or ""
            with_arrow = metrics.horizontalAdvance(title) + 2 * _PADDING + metrics.height()
            self._needed[column] = max(self._needed[column], widest, with_arrow)
        widths = dict(zip(Column, self._needed, strict=True))
        # Before the table has to scroll, a 20-digit number gives way, and then the lesser columns.
        give = max(0, widths[Column.DEAL] - metrics.horizontalAdvance("0" * 14) - 2 * _PADDING)
        for column in (Column.MOVES, Column.TIME, Column.TRIES):
            is_crowded = sum(widths.values()) - give > self.viewport().width()
            if is_crowded and column != header.sortIndicatorSection():
                del widths[column]
            self.setColumnHidden(column, column not in widths)
        spare = self.viewport().width() - sum(widths.values())
        widths[Column.DEAL] -= min(give, max(0, -spare))
        for column, width in widths.items():
            header.resizeSection(column, width + max(0, spare) // len(widths))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit_columns()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        if dy:
            self.fit_columns()

    def keyboardSearch(self, search: str) -> None:
        """Qt's would read every row."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self.selectRow(0 if event.key() == Qt.Key.Key_Home else self._model.rowCount() - 1)
        elif event.key() == Qt.Key.Key_Space:  # The keyboard cannot reach the header.
            self._sort_by(Column(max(0, self.currentIndex().column())))
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.ignore()  # for the default button
        else:
            super().keyPressEvent(event)

    def _sort_by(self, column: Column) -> None:
        """The same column again reverses."""
        header = self.horizontalHeader()
        is_descending = column in (Column.DATE, Column.RESULT)
        if column == header.sortIndicatorSection():
            is_descending = header.sortIndicatorOrder() is Qt.SortOrder.AscendingOrder
        header.setSortIndicator(column, Qt.SortOrder(int(is_descending)))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._model.rowCount():
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(self._look.theme.muted))
                words = translate("History", "No game matches.")
                painter.drawText(self.viewport().rect(), Qt.AlignmentFlag.AlignCenter, words)


class _Cells(QStyledItemDelegate):
    def __init__(self, look: Look, model: HistoryModel, view: HistoryView) -> None:
        super().__init__(view)
        self._look, self._model = look, model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        record = self._model.record(index.row())
        if record is None:
            return
        theme, column, cell = self._look.theme, index.column(), QRectF(option.rect)
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(cell, QColor(theme.button_hover))
            if option.state & QStyle.StateFlag.State_HasFocus:
                painter.fillRect(QRectF(cell.x(), cell.y(), 4, cell.height()), QColor(theme.accent))
        elif not theme.is_flat:
            painter.fillRect(cell.adjusted(0, cell.height() - 1, 0, 0), tint(theme.line, 0.6))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        room = cell.adjusted(_PADDING, 0, -_PADDING, 0)
        is_minor = column in (Column.DATE, Column.MOVES, Column.TIME)
        colour = theme.muted if is_minor else theme.text
        if column == Column.RESULT:
            size = option.fontMetrics.height()
            self._paint_result(
                painter, QRectF(room.x(), room.center().y() - size / 2, size, size), record
            )
            room.adjust(size + 6, 0, 0, 0)
        elif column == Column.PILES and record.piles:
            painter.setFont(fonts.scaled(option.font, 1, bold=True))
            width = painter.fontMetrics().horizontalAdvance("00")
            self._paint_progress(painter, room.adjusted(width + 8, 0, 0, 0), record)
        painter.setPen(QColor(colour))
        painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        words, middle = self._model.data(index) or "", Qt.TextElideMode.ElideMiddle
        words = painter.fontMetrics().elidedText(words, middle, int(room.width()))
        painter.drawText(room, _LEFT, words)
        painter.restore()

    def _paint_result(self, painter: QPainter, box: QRectF, record: Record) -> None:
        theme, inner = self._look.theme, box.adjusted(2, 2, -2, -2)
        if record.is_won:
            paint_star(painter, box, theme.accent, is_hollow=record.aided)
        elif record.result == Result.LOST:
            paint_icon(painter, Icon.CROSS, inner, QColor(theme.muted), 0.14)
        elif record.result == Result.UNFINISHED:
            paint_unfinished(painter, inner, theme.muted)
        else:
            painter.setPen(QPen(QColor(theme.muted), 1.4))
            painter.drawEllipse(inner)

    def _paint_progress(self, painter: QPainter, room: QRectF, record: Record) -> None:
        """The line itself: as long as the piles that were left."""
        theme = self._look.theme
        track = QRectF(room.x(), room.center().y() - 3, room.width(), 6)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(tint(theme.outline, 0.25))
        painter.drawRoundedRect(track, 3, 3)
        share = min(1, (record.piles or 0) / max(1, len(record.cards.split())))
        track.setWidth(max(6, track.width() * share))
        painter.setBrush(QColor(theme.accent if record.is_won else theme.outline))
        painter.drawRoundedRect(track, 3, 3)
