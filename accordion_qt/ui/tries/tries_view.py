"""Draws each try as a branch that runs from the opening towards one pile."""

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import (
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from accordion_qt.art import fonts
from accordion_qt.art.icons import Icon, paint_icon
from accordion_qt.art.theme import DARK
from accordion_qt.core.tree import Node, Tree
from accordion_qt.play.pile_model import Index
from accordion_qt.ui.look import Look
from accordion_qt.ui.tries.tries_model import Branch, TriesModel
from accordion_qt.ui.widgets.strokes import paint_bookmark, paint_branch
from accordion_qt.words import translate
from accordion_qt.words.cards import rank_label

_MIDDLE, _LEFT = Qt.AlignmentFlag.AlignCenter, Qt.AlignmentFlag.AlignVCenter
_RULED_PILES = (52, 40, 30, 20, 12, 8)
# In lines of text: the number, the sweepers, and at the right how it ended.
_NUMBER, _SWEEPERS, _ENDING = 2.8, 3.6, 3.6


class TriesView(QListView):
    def __init__(self, look: Look, tree: Tree) -> None:
        super().__init__()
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

    @property
    def ruled(self) -> list[int]:
        cards = self.tree.root.piles
        return [cards, *(each for each in _RULED_PILES if each < cards - 3), 1]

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
        view, theme, rect = self._view, self._view.look.theme, option.rect
        branch = view.tries.rows[index.row()]
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        has_keys = bool(option.state & QStyle.StateFlag.State_HasFocus)
        if has_keys or option.state & QStyle.StateFlag.State_MouseOver:
            painter.setPen(QPen(QColor(theme.accent), 1.5) if has_keys else Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.button))
            painter.drawRoundedRect(QRectF(rect).adjusted(2, 1, -2, -1), 7, 7)
        self._paint_branch(painter, rect, branch, index.row())
        self._paint_words(painter, rect, branch)
        painter.restore()

    def _paint_branch(self, painter: QPainter, rect: QRect, branch: Branch, place: int) -> None:
        view, theme, tree = self._view, self._view.look.theme, self._view.tree
        top, middle, bottom = rect.top(), rect.top() + rect.height() / 2, rect.bottom() + 1

        def x_after(node: Node) -> float:
            return view.x_of(node.piles)

        painter.setPen(QPen(QColor(theme.line), 1, Qt.PenStyle.DotLine))
        painter.drawLines([QLineF(x, top, x, bottom) for x in map(view.x_of, view.ruled)])
        painter.setPen(QPen(QColor(theme.outline), 2))
        for fork in branch.crossing:
            painter.drawLine(QLineF(x_after(fork), top, x_after(fork), bottom))
        # The stems that begin on this row are those that the next row has, and this one has not.
        for below in view.tries.rows[place + 1 : place + 2]:
            for fork in {below.fork, *below.crossing} - {*branch.crossing}:
                painter.drawLine(QLineF(x_after(fork), middle, x_after(fork), bottom))
        fork_spot = QPointF(x_after(branch.fork), top if place else middle)
        end, colour = QPointF(x_after(branch.end), middle), self._colour(branch)
        paint_branch(painter, fork_spot, end, colour or theme.outline, 3 if colour else 2)
        for mark in set(tree.bookmarks).intersection(branch.end.ancestry()):
            if mark.depth > branch.fork.depth or not place:
                paint_bookmark(painter, QPointF(x_after(mark), middle), theme.cursor, theme.base)

    def _paint_words(self, painter: QPainter, rect: QRect, branch: Branch) -> None:
        view, theme, tree = self._view, self._view.look.theme, self._view.tree
        line, middle = view.fontMetrics().height(), rect.top() + rect.height() / 2
        painter.setFont(fonts.scaled(view.font(), 1, bold=branch.end is tree.end))
        painter.setPen(QColor(theme.accent if branch.end is tree.end else theme.muted))
        number = QRectF(0, rect.top(), _NUMBER * line, rect.height())
        painter.drawText(number, _MIDDLE, str(tree.tries.index(branch.end) + 1))
        painter.setFont(fonts.scaled(view.font(), 1, bold=True))
        if (rank := branch.end.sweepers) is not None:
            chip = QRectF(_NUMBER * line, middle - line * 0.62, line * 2.7, line * 1.24)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(DARK.gold))
            painter.drawRoundedRect(chip, chip.height() / 2, chip.height() / 2)
            broom = QRectF(chip.left() + line * 0.35, middle - line * 0.36, *[line * 0.72] * 2)
            paint_icon(painter, Icon.BROOM, broom, QColor(DARK.on_mark), 0.15)
            painter.setPen(QColor(DARK.on_mark))
            painter.drawText(chip.adjusted(line, 0, -line * 0.2, 0), _MIDDLE, rank_label(rank))
        piles, colour = branch.end.piles, self._colour(branch)
        x = view.x_of(piles) + line * 0.6
        painter.setPen(QColor(colour or theme.text))
        painter.drawText(QRectF(x, rect.top(), 3 * line, rect.height()), _LEFT, str(piles))
        if piles <= tree.game.rules.winning_piles:
            star = QRectF(x + line * 0.9, middle - line * 0.45, *[line * 0.9] * 2)
            paint_icon(painter, Icon.STAR, star, QColor(theme.good), 0.14)

    def _colour(self, branch: Branch) -> str | None:
        theme, tree = self._view.look.theme, self._view.tree
        if branch.end.piles <= tree.game.rules.winning_piles:
            return theme.good
        return theme.accent if branch.end is tree.end else None
