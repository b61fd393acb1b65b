"""The line as a list view: its geometry, scrolling and cursor.

It is a `QListView` because screen readers see no items in a direct `QAbstractItemView` subclass.
"""

from PySide6.QtCore import (
    QEvent,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPoint,
    QPointF,
    QRect,
    QRectF,
    Qt,
)
from PySide6.QtGui import QRegion, QWheelEvent
from PySide6.QtWidgets import QAbstractItemView, QFrame, QListView, QScrollBar, QWidget

from accordion_qt.art.painting import grown
from accordion_qt.play.options import Options
from accordion_qt.play.pile_model import Index
from accordion_qt.play.table import Table
from accordion_qt.ui.board.flow import Layout, lay_out, reach_of
from accordion_qt.ui.board.scroller import Scroller

_Action = QAbstractItemView.CursorAction
# How many piles of the single line are in view, at each step of the zoom.
_ZOOMS = (4, 5, 6, 8, 10, 13, 17, 22)
_VISIBLE = QAbstractItemView.ScrollHint.EnsureVisible


class LineView(QListView):
    def __init__(self, table: Table, options: Options, bar: QScrollBar) -> None:
        super().__init__()
        self.table, self.options = table, options
        self.columns: int | None = None
        self._wheel_turn = 0
        # Parts made by Qt itself would have PySide load every widget class to find their types.
        self.setViewport(QWidget())
        self.setHorizontalScrollBar(bar)
        self.measure()
        self.scroller = Scroller(self.horizontalScrollBar(), options)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setUniformItemSizes(True)
        self.setAutoScroll(False)

    @property
    def is_single_line(self) -> bool:
        return self.options.single_line and not self.columns

    def zoom(self, steps: int) -> None:
        """In, or out for a negative number."""
        if self.is_single_line and 0 <= (step := _ZOOMS.index(self._across) - steps) < len(_ZOOMS):
            self.options.piles_in_view = _ZOOMS[step]

    def measure(self) -> None:
        self.layout_now = Layout(
            self.viewport().size(),
            self.devicePixelRatioF(),
            len(self.table.game.cards),
            self.is_single_line,
            self.columns,
            self._across,
        )
        self.grid = lay_out(self.layout_now, self.table.position)

    def along_line(self, point: QPointF) -> QPointF:
        return point + QPointF(self.horizontalOffset(), 0)

    def place_rect(self, row: int) -> QRectF:
        """Measured along the line. The row after the last pile is the stock."""
        if row >= len(self.table.position.piles):
            return self.grid.stock.translated(self.horizontalOffset(), 0)
        return self.grid.rect(row)

    def reveal(self, first: int, last: int) -> None:
        """Scroll to these places, and to the piles that the last of them could reach."""
        if self.is_single_line:
            end, margin = len(self.table.position.piles) - 1, self.grid.card_width * 0.5
            places = [first, last, *(min(last, end) - far for far in self.table.rules.distances)]
            left, right = (self.grid.rect(max(0, min(pick(places), end))) for pick in (min, max))
            self.scroller.reveal(left.left() - margin, right.right() + margin)

    def set_cursor(self, row: int) -> None:
        self.setCurrentIndex(self.table.model.index(max(0, min(row, self._last_row()))))

    def update_around(self, rect: QRectF) -> None:
        area = grown(rect.translated(-self.horizontalOffset(), 0), reach_of(self.grid))
        self.viewport().update(area.toAlignedRect())

    def visualRect(self, index: Index) -> QRect:
        if not index.isValid():
            return QRect()
        return self.place_rect(index.row()).translated(-self.horizontalOffset(), 0).toRect()

    def indexAt(self, point: QPoint) -> QModelIndex:
        spot = self.along_line(QPointF(point))
        for row in range(self._last_row() + 1):
            if self.place_rect(row).contains(spot):
                return self.table.model.index(row)
        return QModelIndex()

    def moveCursor(self, action: _Action, modifiers: Qt.KeyboardModifier) -> QModelIndex:
        row, last = max(0, self.currentIndex().row()), self._last_row()
        page = max(1, int(self.viewport().width() // self.grid.step_x) - 1)
        level, down = row // self.grid.columns, self.grid.columns
        to_stock = last if self.table.position.stock else 0
        step = {
            _Action.MoveLeft: -1,
            _Action.MoveRight: 1,
            _Action.MoveUp: -down if level else 0,
            _Action.MoveDown: down if level < self.grid.rows - 1 else to_stock,
            _Action.MovePageUp: -page,
            _Action.MovePageDown: page,
            _Action.MoveHome: -last,
            _Action.MoveEnd: last,
        }.get(action, 0)
        return self.table.model.index(max(0, min(row + step, last)))

    def scrollTo(self, index: Index, hint: QAbstractItemView.ScrollHint = _VISIBLE) -> None:
        if index.isValid():
            self.reveal(index.row(), index.row())

    def horizontalOffset(self) -> int:
        return self.horizontalScrollBar().value()

    def verticalOffset(self) -> int:
        return 0

    def selectionCommand(
        self, index: Index, event: QEvent | None = None
    ) -> QItemSelectionModel.SelectionFlag:
        """The cursor's pile is always selected, or Orca would say "not selected" at each one."""
        return QItemSelectionModel.SelectionFlag.ClearAndSelect

    def setSelection(self, rect: QRect, command: QItemSelectionModel.SelectionFlag) -> None:
        self.selectionModel().select(self.currentIndex(), command)

    def visualRegionForSelection(self, selection: QItemSelection) -> QRegion:
        return QRegion()

    def updateGeometries(self) -> None:
        bar, width = self.horizontalScrollBar(), self.viewport().width()
        bar.setPageStep(width)
        bar.setSingleStep(round(self.grid.step_x))
        bar.setRange(0, max(0, round(self.grid.extent) - width))

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self.viewport().update()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.scroller.wheel(event)
            return
        self._wheel_turn += event.angleDelta().y()  # A touchpad sends a notch in many parts.
        if abs(self._wheel_turn) >= 120:
            self.zoom(1 if self._wheel_turn > 0 else -1)
            self._wheel_turn = 0

    def keyboardSearch(self, search: str) -> None:
        """Typed keys are moves, not the start of a pile's name."""

    @property
    def _across(self) -> int:
        return min(_ZOOMS, key=lambda count: abs(count - self.options.piles_in_view))

    def _last_row(self) -> int:
        return self.table.model.rowCount() - 1
