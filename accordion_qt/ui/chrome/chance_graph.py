"""The review's timeline: the chance after each move, with its moments and a legend."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF

from accordion_qt.art.fonts import scaled
from accordion_qt.art.icons import Icon, paint_icon
from accordion_qt.play.analysis import KEEPS_WIN
from accordion_qt.scenes.shared.showing import Graph
from accordion_qt.ui.chrome.timeline import Timeline
from accordion_qt.ui.look import Look
from accordion_qt.words import sentences, translate
from accordion_qt.words.cards import spoken
from accordion_qt.words.chances import percent
from accordion_qt.words.review import turn_words

_Align = Qt.AlignmentFlag
Swatch = Callable[[QPainter, QPointF], None]


class ChanceGraph(Timeline):
    def __init__(self, look: Look, graph: Graph) -> None:
        super().__init__(look, graph.game)
        self.setAccessibleName(translate("Graph", "Graph of the chance after each move"))
        self.show_graph(graph)

    def show_graph(self, graph: Graph) -> None:
        self.graph = graph
        verdicts = dict(enumerate(map(KEEPS_WIN.get, graph.review.verdicts)))
        self.show_game(graph.game, verdicts)
        steps = (0, *(at - 1 for at in graph.moments), len(graph.game.moves))
        self.setAccessibleDescription(spoken(" ".join(map(self.step_words, dict.fromkeys(steps)))))

    def step_words(self, step: int) -> str:
        """A step is the turn at which a move was chosen, as on the table and in the panel."""
        words = super().step_words(step + 1) or translate("Graph", "The end")
        if 0 <= step < len(self.graph.turns):
            words = sentences(words, turn_words(self.graph.turns[step]))
        if not (self.graph.has_chances and 0 <= step <= self.maximum()):
            return words
        chance = percent(self.graph.review.chances[step])
        return translate("Graph", "{step} (chance {chance})").format(step=words, chance=chance)

    def step_rect(self, step: int) -> QRectF:
        plot = self._plot()
        width = plot.width() / max(self.maximum(), 1)
        return QRectF(plot.left() + (step - 0.5) * width, plot.top(), width, plot.height())

    def cross(self) -> QPointF:
        """Where the move that lost is marked."""
        return self._point((self.graph.review.lost_at or 1) - 1)

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(200, round(line * (7 if self.window().height() > 36 * line else 5)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self.valueChanged.emit(self.value())  # Even the same step: a retry may have left the game.

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, plot, review = self._look.theme, self._plot(), self.graph.review
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(scaled(self.font(), 0.88))
            self._paint_axes(painter, plot)
            self._paint_turns(painter)
            curve = QPolygonF([self._point(step) for step in range(self.maximum() + 1)])
            under = QColor(theme.accent)
            under.setAlphaF(0.22)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(under)
            painter.drawPolygon(QPolygonF([plot.bottomLeft(), *curve.toList(), plot.bottomRight()]))
            painter.setPen(QPen(QColor(theme.accent), 2.2, j=Qt.PenJoinStyle.RoundJoin))
            painter.drawPolyline(curve)
            x = self._point(self.value()).x()
            painter.setPen(QPen(QColor(theme.text), 1.5))
            painter.drawLine(QLineF(x, plot.top() - 4, x, plot.bottom() + 4))
            if review.lost_at:
                self._cross(painter, self.cross())
            for number, at in enumerate(self.graph.moments, 1):
                if at != review.lost_at:
                    self._disc(str(number), painter, self._point(at - 1))
            self._paint_legend(painter, plot)
            if self.hasFocus():
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.setPen(QPen(QColor(theme.text), 2))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(4, 2, -4, -1), 6, 6)

    def _plot(self) -> QRectF:
        line = self.fontMetrics().height()
        right = 1.4 if self._top() == 1 else 3.8  # Room for the bars' own scale.
        return QRectF(self.rect()).adjusted(line * 3.8, line * 0.8, -line * right, -line * 1.9)

    def _top(self) -> float:
        """Most games never near certainty, and would be a flat line under a full scale."""
        most = max(self.graph.review.chances) if self.graph.has_chances else 1
        return next(top for top in (0.1, 0.2, 0.5, 1) if most <= top)

    def _point(self, step: int) -> QPointF:
        graph, plot = self.graph, self._plot()
        height = graph.review.chances[step] if graph.has_chances else bool(self.winnable[step])
        y = plot.bottom() - plot.height() * height / self._top()
        return QPointF(self.step_rect(step).center().x(), y)

    def _paint_turns(self, painter: QPainter) -> None:
        """A full bar is a turn at which every move kept the win."""
        for step, turn in enumerate(self.graph.turns):
            bar = self.step_rect(step)
            bar.adjust(bar.width() * 0.2, 0, -bar.width() * 0.2, 0)
            bar.setTop(bar.bottom() - max(2, bar.height() * turn.keeping / max(1, turn.moves)))
            bar = bar.intersected(self._plot())
            self._bar(painter, bar)
            if turn.is_narrow:
                self._diamond(painter, QPointF(bar.center().x(), bar.top() - 6))

    def _bar(self, painter: QPainter, bar: QRectF) -> None:
        colour = QColor(self._look.theme.good)
        colour.setAlphaF(0.3)
        painter.fillRect(bar, colour)

    def _diamond(self, painter: QPainter, at: QPointF) -> None:
        corners = ((0, -4.5), (4.5, 0), (0, 4.5), (-4.5, 0))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(self._look.theme.text))
        painter.drawPolygon(QPolygonF([at + QPointF(*corner) for corner in corners]))

    def _paint_axes(self, painter: QPainter, plot: QRectF) -> None:
        theme, line = self._look.theme, self.fontMetrics().height()
        for share in (0, 0.5, 1):
            y = plot.bottom() - plot.height() * share
            painter.setPen(QPen(QColor(theme.line), 1))
            painter.drawLine(QLineF(plot.left(), y, plot.right(), y))
            if self.graph.has_chances and (share != 0.5 or plot.height() > 3 * line):
                painter.setPen(QColor(theme.muted))
                box = QRectF(0, y - line / 2, plot.left() - line * 0.7, line)
                painter.drawText(
                    box, _Align.AlignRight | _Align.AlignVCenter, percent(share * self._top())
                )
                if self.graph.turns and self._top() < 1:
                    painter.setPen(QColor(theme.good))
                    box.moveLeft(plot.right() + line * 0.7)
                    painter.drawText(box, _Align.AlignLeft | _Align.AlignVCenter, percent(share))

    def _paint_legend(self, painter: QPainter, plot: QRectF) -> None:
        theme, line, graph = self._look.theme, self.fontMetrics().height(), self.graph
        curve = (
            translate("Graph", "Chance") if graph.has_chances else translate("Graph", "Can be won")
        )
        entries: list[tuple[Swatch, str]] = [(self._stroke, curve)]
        if graph.turns:
            bar = QRectF(-line * 0.3, -line * 0.4, line * 0.6, line * 0.8)
            kept = translate("Graph", "Moves that kept the win")
            entries.append((lambda painter, _: self._bar(painter, bar), kept))
        if any(turn.is_narrow for turn in graph.turns):
            entries.append((self._diamond, translate("Graph", "Only one did")))
        if graph.review.lost_at:
            entries.append((self._cross, translate("Graph", "The move that lost")))
        if graph.moments:
            entries.append((partial(self._disc, "1"), translate("Graph", "Turning point")))
        needed = sum(
            painter.fontMetrics().horizontalAdvance(text) + line * 2.4 for _, text in entries
        )
        squeeze = min(1, (self.width() - line) / needed)
        painter.save()
        painter.translate((self.width() - needed * squeeze) / 2 + line, self.height() - line * 0.65)
        painter.scale(squeeze, squeeze)
        for swatch, text in entries:
            swatch(painter, QPointF(0, 0))
            painter.setPen(QColor(theme.muted))
            width = painter.fontMetrics().horizontalAdvance(text)
            painter.drawText(
                QRectF(line * 0.85, -line / 2, width + 2, line), _Align.AlignVCenter, text
            )
            painter.translate(width + line * 2.4, 0)
        painter.restore()

    def _badge(self, painter: QPainter, at: QPointF, colour: str) -> QRectF:
        radius = self.fontMetrics().height() * 0.52
        painter.setPen(QPen(QColor(self._look.theme.window), 1.5))
        painter.setBrush(QColor(colour))
        painter.drawEllipse(at, radius, radius)
        return QRectF(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius)

    def _disc(self, text: str, painter: QPainter, at: QPointF) -> None:
        box = self._badge(painter, at, self._look.theme.hint)
        painter.setPen(QColor(self._look.theme.on_mark))
        painter.drawText(box, _Align.AlignCenter, text)

    def _cross(self, painter: QPainter, at: QPointF) -> None:
        box = self._badge(painter, at, self._look.theme.bad)
        inset = box.width() * 0.24
        box.adjust(inset, inset, -inset, -inset)
        paint_icon(painter, Icon.CROSS, box, QColor(self._look.theme.on_mark), 0.2)

    def _stroke(self, painter: QPainter, at: QPointF) -> None:
        half = self.fontMetrics().height() * 0.5
        painter.setPen(QPen(QColor(self._look.theme.accent), 2.2))
        painter.drawLine(QLineF(at.x() - half, at.y(), at.x() + half, at.y()))
