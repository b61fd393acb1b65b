"""The table that the player sees and handles. It shows whichever scene is on the stage."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent

from accordion_qt.core.cards import Card
from accordion_qt.core.moves import Merge
from accordion_qt.play.options import Options
from accordion_qt.play.table import Table
from accordion_qt.scenes.showing import Marks, Tone, View
from accordion_qt.ui.board.celebration import CHEER_MS, FINALE_MS, Celebration, paint_confetti
from accordion_qt.ui.board.glide import Glide
from accordion_qt.ui.board.hand import Hand
from accordion_qt.ui.board.highlights import Arrow, Highlights, Marking
from accordion_qt.ui.board.keyboard import Keyboard
from accordion_qt.ui.board.line_map import LineMap
from accordion_qt.ui.board.line_view import LineView
from accordion_qt.ui.board.painter import BoardPainter, Tableau
from accordion_qt.ui.board.peek import Peek
from accordion_qt.ui.board.pointer import Pointer
from accordion_qt.ui.look import Look
from accordion_qt.words import translate
from accordion_qt.words.keys import keys_summary

if TYPE_CHECKING:
    from accordion_qt.ui.board.finale import Finale

_SHARPEN_MS = 80
# A pointer or a cursor that is only passing over a pile calls up no partners.
_REST_MS = 380
_TAB_REASONS = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


class Board(LineView):
    peeked = Signal(object)
    """The `Pile` whose cards are on show."""
    cursor_rested = Signal(object)
    """The `Card` whose partners the keyboard has called up."""

    def __init__(self, table: Table, options: Options, look: Look) -> None:
        line_map = LineMap(look)
        super().__init__(table, options, line_map)
        self.map = line_map
        self.setAccessibleName(translate("Table", "The line of piles"))
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.viewport().setAutoFillBackground(False)
        self.setMouseTracking(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self._look = look
        self.peek: Peek | None = None
        self._rested_on: Card | None = None
        self._nearing: Card | None = None
        self.highlights: Highlights = {}
        self.arrows: list[Arrow] = []
        self.glide, self.celebration = Glide(options, self), Celebration(self)
        self.finale: Finale | None = None
        self._marks = Marks()
        self._painter, self.hand = BoardPainter(look), Hand(self.table, self)
        self.pointer, self.keyboard = Pointer(self, self.hand), Keyboard(self, self.hand)
        self.hand.picked.connect(self._picked)
        self.hand.aimed.connect(self._mark)
        self.pointer.peeked.connect(self.show_buried)
        self.pointer.abandoned.connect(self.put_down)
        self.pointer.slipped.connect(self._glide_on)
        self.pointer.hovered.connect(self._rest_on)
        self.keyboard.took_over.connect(self._take_keys)
        self._shows_cursor = self._has_painted = False
        self._sharpen_later = QTimer(self, singleShot=True, interval=_SHARPEN_MS)
        self._sharpen_later.timeout.connect(self._sharpen)
        self._rest = QTimer(self, singleShot=True, interval=_REST_MS)
        self._rest.timeout.connect(self._show_partners)
        # At its very start nothing has moved yet, and that frame has the move to make and store.
        self.glide.valueChanged.connect(lambda done: self._repaint() if done else None)
        self.glide.finished.connect(self._sharpen)
        self.celebration.valueChanged.connect(self._repaint)
        self.horizontalScrollBar().valueChanged.connect(self.pointer.aim)
        options.changed.connect(self._options_changed)
        look.changed.connect(self._look_changed)
        self._bind()

    def sit_at(self, table: Table, columns: int | None) -> None:
        self.pointer.forget()
        self.table.model.settled.disconnect(self._settle)
        self.table, self.columns = table, columns
        self._bind()

    def show_view(self, view: View) -> None:
        """Take the scene's marks, and follow whatever it newly points at."""
        before, self._marks = self._marks, view.marks
        self._mark()
        if (triumph := view.triumph) != (self.finale and self.finale.triumph):
            from accordion_qt.ui.board.finale import Finale

            cards = sum(self.table.position.piles, ())
            self.finale = triumph and Finale(triumph, cards, self._look)
            self._repaint()
        lit = self._marks.spotlight
        if self._marks.pointed and self._marks.pointed != before.pointed and self.arrows:
            self._go_to(self.arrows[0].source, self.arrows[0].target)
        elif lit and lit != before.spotlight and view.message.tone is Tone.HINT:
            places = [at for at, top in enumerate(self.table.position.tops) if top in lit]
            self._go_to(max(places, default=0), min(places, default=0))

    def celebrate(self) -> None:
        if duration := self.options.duration(FINALE_MS if self.finale else CHEER_MS):
            self.celebration.setDuration(duration)
            self.celebration.start()

    def put_down(self) -> None:
        """Let go of the pile in hand. A dragged one flies home."""
        if self.pointer.is_dragging:
            self._glide_on()
        self.pointer.forget()
        self.hand.pick(None)

    def show_buried(self) -> None:
        row, was_open = self.currentIndex().row(), self.close_peek()
        if not was_open and self.table.model.top(row) is not None:
            pile, beside = self.table.position.piles[row], self.visualRect(self.currentIndex())
            self.peek = Peek(pile, beside, self._look, self.viewport())
            self.peek.show()
            self.peeked.emit(pile)

    def close_peek(self) -> bool:
        peek, self.peek = self.peek, None
        if peek is not None:
            peek.hide()
            peek.deleteLater()
        return peek is not None

    def show_cursor(self, shown: bool) -> None:
        self._shows_cursor = shown
        self._mark()

    def paintEvent(self, event: QPaintEvent) -> None:
        layout, position = self.layout_now, self.table.position
        picture = Tableau(
            position,
            self.grid,
            self.glide.sprites(),
            self.place_rect(len(position.piles)),
            self.highlights,
            self.arrows,
            self.hand.held,
            self.pointer.dragged(),
        )
        cards, offset = (
            self._painter.prepare(layout, self.grid, self.font()),
            self.horizontalOffset(),
        )
        with QPainter(self.viewport()) as painter:
            self._painter.paint_felt(painter, layout)
            done = self.celebration.done
            if self.finale and self.finale.has_begun(done):
                self.finale.paint(painter, layout, self.grid.rect(0), done, self.font())
            else:
                painter.translate(-offset, 0)
                dirty = QRectF(event.rect()).translated(offset, 0)
                self._painter.paint(painter, cards, picture, dirty)
                painter.translate(offset, 0)
            if not self.finale:
                paint_confetti(painter, layout.area, self._look.theme, done, 0.45)
        self._has_painted = True

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out_anew()

    def event(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.DevicePixelRatioChange and self.isVisible():
            self._lay_out_anew()
        elif event.type() is QEvent.Type.Leave:
            self.pointer.leave()
        elif isinstance(event, QKeyEvent) and event.type() is QEvent.Type.ShortcutOverride:
            self._cut_celebration()  # Every key comes here first, shortcuts too.
            # On a Czech keyboard Ctrl+1 is also Ctrl++, which zooms.
            event.setAccepted(self.keyboard.distance_of(event) is not None)
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() in (Qt.MouseButton.BackButton, Qt.MouseButton.ForwardButton):
            event.ignore()  # The window takes them for Undo and Redo.
            return
        self._cut_celebration()
        self.show_cursor(False)
        if not self.close_peek():
            self.pointer.press(event, event.type() is QEvent.Type.MouseButtonDblClick)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.pointer.move(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.pointer.release(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        was_peeking = self.close_peek()
        if event.key() == Qt.Key.Key_Escape:
            event.setAccepted(was_peeking or self.hand.held is not None)
            self.put_down()
        elif self.pointer.is_dragging:
            event.ignore()
        elif not self.keyboard.take(event):
            super().keyPressEvent(event)
            if Qt.Key.Key_Home <= event.key() <= Qt.Key.Key_PageDown:
                self.scrollTo(self.currentIndex())
                self.hand.aim_at(self.table.model.top(self.currentIndex().row()))
                self._take_keys()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.show_cursor(self._shows_cursor or event.reason() in _TAB_REASONS)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.close_peek()
        self.put_down()
        self._mark()

    def _go_to(self, place: int, partner: int) -> None:
        self.reveal(partner, place)
        if self.hand.held is None:
            self.set_cursor(place)
            self._mark()

    def _bind(self) -> None:
        self.setAccessibleDescription(keys_summary(self.table.rules))
        self._hide_partners()
        self.hand.sit_at(self.table)
        self.table.model.settled.connect(self._settle)
        old_cursor = self.selectionModel()
        self.setModel(self.table.model)
        if old_cursor is not None and old_cursor is not self.selectionModel():
            old_cursor.deleteLater()
        self.celebration.stop()
        self.finale = None
        self._marks = Marks()
        self._choose_frame()
        self._lay_out_anew()
        self._sharpen()
        self.scroller.shift(-self.horizontalOffset())
        if self._has_painted:
            self.glide.open_out(self.table.position, self.grid)
        self._moves_shown = 0
        self.set_cursor(0)
        self._follow_last_move()
        self._mark()

    def _settle(self) -> None:
        """The position has changed, by whatever means."""
        self.close_peek()
        self.celebration.stop()
        self.finale = None
        self._glide_on()
        self._marks = Marks(sweepers=self._marks.sweepers)
        self._hide_partners()
        self.hand.pick(None)
        self._follow_last_move()
        self._mark()

    def _follow_last_move(self) -> None:
        """Put the cursor on the move just made, or just undone."""
        game, position = self.table.game, self.table.position
        move = game.last_move
        if game.cursor == self._moves_shown - 1 and game.cursor < len(game.moves):
            move = game.moves[game.cursor]
        self._moves_shown = game.cursor
        if isinstance(move, Merge):
            self.set_cursor(position.tops.index(move.source))
        else:
            self.set_cursor(len(position.piles) if move else self.currentIndex().row())
        self.scrollTo(self.currentIndex())

    def _glide_on(self) -> None:
        position, in_hand = self.table.position, self.pointer.dragged()
        self.pointer.forget()
        self.measure()
        self.updateGeometries()
        self.glide.go(position, self.grid, self.place_rect(len(position.piles)), in_hand)

    def _lay_out_anew(self) -> None:
        self.close_peek()
        self.measure()
        self.updateGeometries()
        self.glide.jump(self.table.position, self.grid)
        self.map.show_line(self.grid, self.highlights)
        self.pointer.aim()
        self._sharpen_later.start()
        self._repaint()

    def _sharpen(self) -> None:
        self._sharpen_later.stop()
        self._painter.sharpen(self.layout_now, self.grid)
        self._repaint()

    def _choose_frame(self) -> None:
        policy = Qt.ScrollBarPolicy
        self.setHorizontalScrollBarPolicy(
            policy.ScrollBarAlwaysOn if self.is_single_line else policy.ScrollBarAlwaysOff
        )

    def _options_changed(self) -> None:
        if self.is_single_line != self.layout_now.single_line:
            self._choose_frame()
            self._lay_out_anew()
            self.scrollTo(self.currentIndex())
        elif self._across != self.layout_now.across:
            self._zoom_about_middle()
        self._mark()

    def _zoom_about_middle(self) -> None:
        half = self.viewport().width() / 2
        place = (self.horizontalOffset() + half - self.grid.left) / self.grid.step_x
        self._lay_out_anew()
        offset = self.grid.left + place * self.grid.step_x - half
        self.scroller.shift(round(offset) - self.horizontalOffset())

    def _look_changed(self) -> None:
        self._painter.forget()
        self._repaint()

    def _cut_celebration(self) -> None:
        if self.celebration.done < 1:
            self.celebration.stop()
            self._repaint()

    def _take_keys(self) -> None:
        self.pointer.forget()
        self.show_cursor(True)
        self._rest_on(self.table.model.top(self.currentIndex().row()))

    def _picked(self, card: Card | None) -> None:
        if card is not None:
            place = self.table.position.tops.index(card)
            self.reveal(place, place)
        self._hide_partners()
        self._mark()

    def _mark(self) -> None:
        """Work out every pile's marks, and repaint those that differ."""
        marks, model, before = self._marks, self.table.model, self.highlights
        model.sweepers, model.groups = marks.sweepers, marks.groups
        marks = marks._replace(shows_movable=marks.shows_movable or self.options.mark_movable)
        marking = Marking(self.hand, marks, self._rested_on)
        self.highlights = marking.highlights
        if self._shows_cursor and self.hasFocus():
            self.highlights[model.top(self.currentIndex().row())].has_cursor = True
        self.map.show_line(self.grid, self.highlights)
        arrows, self.arrows = self.arrows, marking.arrows
        if self.glide.is_running:
            return  # Its next frame repaints everything.
        for place, (card, highlight) in enumerate(self.highlights.items()):
            if highlight != before.get(card):
                self.update_around(self.place_rect(place))
        if arrows != self.arrows:
            self._repaint()

    def _rest_on(self, card: Card | None) -> None:
        """The partners on show stay until the next rest, so that nothing flickers on the way."""
        self._nearing = card
        self._rest.start()

    def _show_partners(self) -> None:
        if self.hand.held is None and not self.finale:
            self._rested_on = card = self._nearing
            self._mark()
            if card and self.highlights[card].has_cursor:
                self.cursor_rested.emit(card)

    def _hide_partners(self) -> None:
        self._rest.stop()
        self._rested_on = None

    def _repaint(self) -> None:
        self.viewport().update()
