"""The table of the history."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from accordion_qt.art.theme import Theme
from accordion_qt.ui.history.history_model import Column, HistoryModel
from accordion_qt.ui.widgets.picture import RADIUS
from accordion_qt.words import translate

_LINES_FOR_ALL_COLUMNS = 54


class HistoryView(QTableView):
    def __init__(self, theme: Theme, model: HistoryModel) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setTabKeyNavigation(False)
        self._widths = [0] * len(Column)
        self.setAccessibleName(translate("History", "Games"))
        self.setAccessibleDescription(translate("History", "Space sorts by the column."))
        self.setModel(model)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 16)
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignVCenter)
        header.setHighlightSections(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setResizeContentsPrecision(20)  # Rows are read only as they come into view.
        header.setStretchLastSection(True)
        header.setSortIndicatorShown(True)
        header.setSortIndicator(Column.DATE, Qt.SortOrder.DescendingOrder)
        self.verticalScrollBar().valueChanged.connect(lambda: header.resizeSections())
        self.setStyleSheet(
            f"""QTableView {{ background: {theme.base}; border: 1px solid {theme.line};
                border-radius: {RADIUS}px; padding: 4px; outline: none; }}
            QTableView:focus {{ border-color: {theme.accent}; }}
            QTableView::item {{ padding: 0 7px; border-bottom: 1px solid {theme.line}; }}
            QTableView::item:selected {{ background: {theme.button_hover}; color: {theme.text}; }}
            QTableView::item:focus {{ border-bottom: 3px solid {theme.accent}; }}
            QHeaderView {{ background: {theme.base}; }}
            QHeaderView::section {{ background: {theme.base}; color: {theme.muted}; border: none;
                border-bottom: 1px solid {theme.outline}; padding: 6px 0 6px 8px; }}"""
        )

    def sizeHintForColumn(self, column: int) -> int:
        """Columns only ever grow, so that scrolling does not jiggle them."""
        self._widths[column] = max(self._widths[column], super().sizeHintForColumn(column))
        return self._widths[column]

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Before the table has to scroll, the lesser columns give way."""
        super().resizeEvent(event)
        is_narrow = self.width() < self.fontMetrics().height() * _LINES_FOR_ALL_COLUMNS
        for column in (Column.RULES, Column.PILES, Column.TRIES, Column.TIME):
            self.setColumnHidden(column, is_narrow)

    def keyboardSearch(self, search: str) -> None:
        """Qt's would read every row."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self.selectRow(0 if event.key() == Qt.Key.Key_Home else self.model().rowCount() - 1)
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
