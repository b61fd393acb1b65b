"""Under the timeline, the other tries that matter most: the nearest to a win, and the latest."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QToolTip, QWidget

from accordion_qt.art.fonts import scaled
from accordion_qt.core.tree import Tree, Try, shared_moves
from accordion_qt.ui.chrome.timeline import Timeline
from accordion_qt.ui.look import Look
from accordion_qt.ui.widgets.strokes import paint_bookmark, paint_branch
from accordion_qt.words.tries import try_words

_MOST_LANES, _LOW_WINDOW = 3, 600


class Lanes(QWidget):
    """For the mouse alone: the larger view has all of this for the keyboard and screen readers."""

    chosen = Signal(str)
    """A route."""

    def __init__(self, look: Look, timeline: Timeline, tree: Tree) -> None:
        super().__init__()
        self._look, self._timeline, self._tree = look, timeline, tree
        self.lanes: list[tuple[int, Try]] = []
        """From the top: where each leaves the try on the table."""
        self.setFont(scaled(self.font(), 0.82, bold=True))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)

    def show_tree(self, tree: Tree) -> None:
        self._tree = tree
        others = [each for each in reversed(tree.tries) if each is not tree.current]
        most = _MOST_LANES - (self.window().height() < _LOW_WINDOW)
        shown = list(dict.fromkeys([min(others, key=tree.piles), *others[:most]]))[:most]
        here = tree.current.route if tree.current else ""
        self.lanes = sorted((shared_moves(here, each.route), each) for each in shown)[::-1]
        self.setFixedHeight(len(shown) * self._pitch)
        self.update()

    def spot(self, lane: int, step: int) -> QPointF:
        return QPointF(self._timeline.step_rect(step).center().x(), (lane + 0.5) * self._pitch)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, tree = self._look.theme, self._tree
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for lane, (fork, each) in reversed(list(enumerate(self.lanes))):
                end, piles = self.spot(lane, len(each.route.split())), tree.piles(each)
                colour = theme.good if piles <= tree.game.rules.winning_piles else theme.outline
                paint_branch(painter, QPointF(self.spot(lane, fork).x(), 0), end, colour, 2)
                painter.setPen(QColor(theme.muted))
                room = QRectF(end.x() + 7, end.y() - self._pitch, 40, 2 * self._pitch)
                painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, str(piles))
                for mark in filter(each.route.startswith, tree.bookmarks):
                    if (step := len(mark.split())) > fork:
                        paint_bookmark(painter, self.spot(lane, step), theme.cursor, theme.window)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.setAccepted(event.button() is Qt.MouseButton.LeftButton)
        if event.isAccepted():
            fork, each = self._lane_at(event.position().y())
            step = max(fork + 1, self._timeline.step_at(event.position().x()))
            self.chosen.emit(" ".join(each.route.split()[:step]))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click has put another try in that lane."""

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._timeline.wheelEvent(event)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() is QEvent.Type.ToolTip:
            _, each = self._lane_at(event.pos().y())
            QToolTip.showText(event.globalPos(), try_words(self._tree, each), self)
            return True
        return super().event(event)

    @property
    def _pitch(self) -> int:
        return self.fontMetrics().ascent() + 1

    def _lane_at(self, y: float) -> tuple[int, Try]:
        return self.lanes[min(max(int(y // self._pitch), 0), len(self.lanes) - 1)]
