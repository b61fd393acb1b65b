"""The review's timeline: at each turn, the share of the moves that kept the win."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent

from accordion_qt.art.fonts import scaled
from accordion_qt.art.icons import Icon, paint_icon
from accordion_qt.art.painting import paint_rounded
from accordion_qt.scenes.showing import Graph
from accordion_qt.ui.chrome.timeline import Timeline
from accordion_qt.ui.look import Look
from accordion_qt.ui.widgets.picture import square, tint
from accordion_qt.words import sentences, translate
from accordion_qt.words.review import finds, turn_words


class TurnGraph(Timeline):
    """The bars stand on the timeline's own steps."""

    def __init__(self, look: Look, graph: Graph) -> None:
        super().__init__(look, graph.game)
        self._legend = translate("Graph", "Moves that kept the win")
        self.setAccessibleName(self._legend)
        self.show_graph(graph)

    def show_graph(self, graph: Graph) -> None:
        self.review = graph.review
        self.updateGeometry()
        verdicts = enumerate(graph.review.verdicts)
        self.show_game(graph.game, {at: verdict.is_winnable for at, verdict in verdicts})

    def step_words(self, step: int) -> str:
        turn = self.review.turns.get(step)
        return sentences(super().step_words(step), turn_words(turn) if turn else "")

    def sizeHint(self) -> QSize:
        """A game that was lost early has no turn that was counted, and no bars."""
        lines = 4 if self.review.turns else 0
        return super().sizeHint() + QSize(0, lines * self.fontMetrics().height())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self.valueChanged.emit(self.value())  # Even the same step: a retry may have left the game.

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        theme, line = self._look.theme, self.fontMetrics().height()
        top, bottom = line + 4, self.height() - super().sizeHint().height()
        with QPainter(self) as painter:
            for at, turn in self.review.turns.items():
                step = self.step_rect(at)
                whole = QRectF(step.left(), top, step.width(), bottom - top).adjusted(2, 0, -2, 0)
                bar = whole.adjusted(0, whole.height() * (1 - turn.keeping / turn.moves), 0, 0)
                for part, strength in ((whole, 0.14), (bar, 0.6)):
                    paint_rounded(painter, part, 2.5, tint(theme.good, strength))
                is_loss, side = at + 1 == self.review.lost_at, min(line * 0.8, step.width())
                if is_loss or at in finds(self.review):
                    box = square(QPointF(whole.center().x(), top - line / 2), side)
                    icon, ink = (Icon.CROSS, theme.bad) if is_loss else (Icon.TICK, theme.text)
                    paint_icon(painter, icon, box, QColor(ink), 0.2)
            if self.review.turns:
                painter.setFont(scaled(self.font(), 0.9))
                painter.setPen(QColor(theme.muted))
                room = QRectF(
                    12, top, self.step_rect(min(self.review.turns)).left() - 24, bottom - top
                )
                flags = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
                if room.width() > 5 * line:
                    painter.drawText(room, flags | Qt.TextFlag.TextWordWrap, self._legend)
