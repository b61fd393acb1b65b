"""Draws each try as a branch that runs from the opening towards one pile."""

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from accordion_qt.art import fonts
from accordion_qt.art.icons import Icon, paint_icon
from accordion_qt.core.tree import Tree
from accordion_qt.play.pile_model import Index
from accordion_qt.ui.look import Look
from accordion_qt.ui.tries.tries_model import TriesModel
from accordion_qt.ui.widgets.picture import paint_bookmark, paint_star, square
from accordion_qt.words import translate
from accordion_qt.words.cards import rank_label

_MIDDLE, _LEFT = Qt.AlignmentFlag.AlignCenter, Qt.AlignmentFlag.AlignVCenter
_RULED_PILES = (52, 40, 30, 20, 12, 8)
# In lines of text: the number, the sweepers, and at the right how it ended.
_NUMBER, _SWEEPERS, _ENDING = 2.8, 3, 3.6


class TriesView(QListView):
    def __init__(self, look: Look, tree: Tree, is_helped: bool) -> None:
        super().__init__()
        self.is_helped, cards = is_helped, tree.root.piles
        self.ruled = [cards, *(each for each in _RULED_PILES if each < cards - 3), 1]
        self.look, self.tree, self.tries = look, tree, TriesModel(tree, self)
        self.setModel(self.tries)
        self.setItemDelegate(_Delegate(self))
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAccessibleName(translate("Tries", "Tries"))
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def x_of(self, piles: int) -> float:
        line, cards = self.fontMetrics().height(), self.tree.root.piles
        left = (_NUMBER + _SWEEPERS) * line
        room = self.viewport().width() - left - _ENDING * line
        return left + room * (cards - piles) / max(1, cards - 1)


class Ruler(QWidget):
    """The numbers of piles, over the view."""

    def __init__(self, view: TriesView) -> None:
        super().__init__()
        self._view = view
        self.setFont(fonts.scaled(self.font(), 0.9))
        self.setFixedHeight(self.fontMetrics().height() + 2)
        view.verticalScrollBar().rangeChanged.connect(self.update)

    def paintEvent(self, event: QPaintEvent) -> None:
        view, inset = self._view, self._view.viewport().x()
        with QPainter(self) as painter:
            painter.setPen(QColor(view.look.theme.muted))
            painter.drawText(self.rect().adjusted(8, 0, 0, 0), _LEFT, translate("Tries", "Piles"))
            for piles in view.ruled:
                box = QRectF(inset + view.x_of(piles) - 30, 0, 60, self.height())
                painter.drawText(box, _MIDDLE, str(piles))


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: TriesView) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, round(self._view.fontMetrics().height() * 1.9))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        theme = self._view.look.theme
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        has_keys = bool(option.state & QStyle.StateFlag.State_HasFocus)
        if has_keys or option.state & QStyle.StateFlag.State_MouseOver:
            painter.setPen(QPen(QColor(theme.accent), 1.5) if has_keys else Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.button))
            painter.drawRoundedRect(QRectF(option.rect).adjusted(2, 1, -2, -1), 7, 7)
        self._paint_stems(painter, QRectF(option.rect), index.row())
        self._paint_try(painter, QRectF(option.rect), index.row())
        painter.restore()

    def _paint_stems(self, painter: QPainter, rect: QRectF, row: int) -> None:
        view, theme, rows = self._view, self._view.look.theme, self._view.tries.rows
        painter.setPen(QPen(QColor(theme.line), 1, Qt.PenStyle.DotLine))
        for x in map(view.x_of, view.ruled):
            painter.drawLine(QLineF(x, rect.top(), x, rect.bottom()))
        painter.setPen(QPen(QColor(theme.outline), 2))
        # A stem that reaches the next row has crossed this one, or begins on it.
        for below in rows[row + 1 : row + 2]:
            for fork in {below.fork, *below.crossing}:
                top = rect.top() if fork in rows[row].crossing else rect.center().y()
                x = view.x_of(fork.piles)
                painter.drawLine(QLineF(x, top, x, rect.bottom()))

    def _paint_try(self, painter: QPainter, rect: QRectF, row: int) -> None:
        view, theme, tree = self._view, self._view.look.theme, self._view.tree
        (end, fork, _), line, y = (
            view.tries.rows[row],
            view.fontMetrics().height(),
            rect.center().y(),
        )
        left, right = view.x_of(fork.piles), view.x_of(end.piles)
        is_won, is_current = end.piles <= tree.game.rules.winning_piles, end is tree.end
        colour = theme.good if is_won else theme.accent if is_current else theme.muted
        path = QPainterPath(QPointF(left, rect.top() if row else y))
        path.quadTo(left, y, min(left + 10, right), y)
        path.lineTo(right, y)
        path.addEllipse(QPointF(right, y), 2, 2)
        painter.strokePath(path, QPen(QColor(colour), 4 if is_current else 2.5))
        for mark in set(tree.bookmarks).intersection(end.ancestry()):
            if mark.depth > fork.depth or not row:
                paint_bookmark(painter, QPointF(view.x_of(mark.piles), y), theme.cursor, theme.base)
        if is_won:
            paint_star(painter, square(QPointF(right + 2 * line, y), line), colour, view.is_helped)
        painter.setFont(fonts.scaled(view.font(), 1, bold=is_current))
        painter.setPen(QColor(colour))
        painter.drawText(rect.adjusted(line, 0, 0, 0), _LEFT, str(tree.tries.index(end) + 1))
        painter.drawText(rect.adjusted(right + line * 0.6, 0, 0, 0), _LEFT, str(end.piles))
        if end.sweepers is not None:
            broom = square(QPointF((_NUMBER + 0.4) * line, y), line * 0.8)
            paint_icon(painter, Icon.BROOM, broom, QColor(theme.gold), 0.15)
            painter.setPen(QColor(theme.gold))
            beside = rect.adjusted((_NUMBER + 1) * line, 0, 0, 0)
            painter.drawText(beside, _LEFT, rank_label(end.sweepers))
