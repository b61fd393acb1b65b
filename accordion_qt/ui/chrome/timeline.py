"""A step for the opening and for each move, to click or scrub through."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QColor, QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QWheelEvent
from PySide6.QtWidgets import QSlider, QToolTip

from accordion_qt.art.painting import paint_rounded, set_inks
from accordion_qt.core.game import Game
from accordion_qt.ui.look import Look
from accordion_qt.ui.widgets.picture import paint_bookmark
from accordion_qt.words import translate
from accordion_qt.words.cards import move_label

_MARGIN, _NOTCH = 14, 120


class Timeline(QSlider):
    """A slider, which brings its keys and its accessibility with it."""

    def __init__(self, look: Look, game: Game) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._look, self.is_in_lesson = look, False
        self.bookmarks: list[int] = []
        self._turned = 0
        self.setAccessibleName(translate("Timeline", "Timeline of the moves"))
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setPageStep(5)
        self.show_game(game, {})

    def show_game(self, game: Game, winnable: Mapping[int, bool | None]) -> None:
        self._game, self.winnable = game, winnable
        merges = max(0, len(game.cards) - game.rules.fewest_possible)
        self._steps = 1 + merges + len(game.positions[0].stock)
        with QSignalBlocker(self):
            self.setRange(0, len(game.moves))
            self.setValue(game.cursor)
        self.update()

    def step_rect(self, step: int) -> QRectF:
        width = (self.width() - 2 * _MARGIN) / max(self._steps, 24)
        left = (self.width() - width * self._steps) / 2
        return QRectF(left + step * width, 0, width, self.height())

    def sizeHint(self) -> QSize:
        return QSize(200, 20)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, painter = self._look.theme, QPainter(self)
        middle = self.height() - 8
        # The few steps of an unplayed lesson would be taken for its progress.
        if not self.maximum() and self.is_in_lesson and not self.hasFocus():
            return
        first, played = self.step_rect(0), self.maximum() + 1
        inset = min(1.5, first.width() * 0.12)
        left, pitch, length = first.left() + inset, first.width(), first.width() - 2 * inset
        to_come = range(played, self._steps)
        set_inks(painter, theme.line)
        painter.drawRects([QRectF(left + step * pitch, middle - 1, length, 2) for step in to_come])
        for step in range(played):
            bar = QRectF(left + step * pitch, middle - 3, length, 6)
            winnable = self.winnable.get(step)
            colour = QColor({True: theme.good, False: theme.bad, None: theme.muted}[winnable])
            if winnable is False:
                painter.setPen(QPen(colour, 1.8, c=Qt.PenCapStyle.RoundCap))
                x = bar.center().x()
                painter.drawLines([QLineF(x - 3, middle - y, x + 3, middle + y) for y in (3, -3)])
            else:
                fill, edge = (None, colour) if step > self.value() else (colour, None)
                thin = 1.5 if winnable is None and self.winnable else 0
                paint_rounded(painter, bar.adjusted(0, thin, 0, -thin), 2.5, fill, edge)
        now = self.step_rect(self.value())
        ring = QRectF(now.left() - 2, middle - 6.5, now.width() + 4, 13)
        paint_rounded(painter, ring, 5, None, theme.accent, 2)
        for step in self.bookmarks:
            spot = QPointF(self.step_rect(step).center().x(), middle - 3)
            paint_bookmark(painter, spot, theme.cursor, theme.window)
        if self.hasFocus():
            whole = QRectF(self.rect()).adjusted(6, 2, -6, -1)
            paint_rounded(painter, whole, 6, None, theme.text, 2)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.setAccepted(event.button() is Qt.MouseButton.LeftButton)
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self.setValue(self.step_at(event.position().x()))

    def wheelEvent(self, event: QWheelEvent) -> None:
        """One move for each notch, where a slider would take three."""
        self._turned -= event.angleDelta().y() or event.angleDelta().x()
        notches = int(self._turned / _NOTCH)
        self._turned -= notches * _NOTCH
        self.setValue(self.value() + notches)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() is QEvent.Type.ToolTip:
            QToolTip.showText(
                event.globalPos(), self.step_words(self.step_at(event.pos().x())), self
            )
            return True
        return super().event(event)

    def step_words(self, step: int) -> str:
        if not 0 < step <= self.maximum():
            return translate("Timeline", "The opening line") if step <= 0 else ""
        words = {
            None: translate("Timeline", "Move {number}: {move}"),
            True: translate("Timeline", "Move {number}: {move}. Can still be won."),
            False: translate("Timeline", "Move {number}: {move}. Lost."),
        }[self.winnable.get(step)]
        return words.format(number=step, move=move_label(self._game.moves[step - 1]))

    def step_at(self, x: float) -> int:
        first = self.step_rect(0)
        return int((x - first.left()) // max(first.width(), 1))
