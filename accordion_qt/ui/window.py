"""The main window. It places the widgets, and shows in them whatever is on the stage."""

from PySide6.QtCore import QAbstractAnimation, QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QKeyEvent,
    QMouseEvent,
    QPaintEvent,
)
from PySide6.QtWidgets import QMainWindow, QVBoxLayout, QWidget

from accordion_qt.play.services import Services
from accordion_qt.scenes.showing import Command, Graph
from accordion_qt.ui.board.view import Board
from accordion_qt.ui.chores import Chores
from accordion_qt.ui.chrome.controls import Controls
from accordion_qt.ui.chrome.menus import Menus
from accordion_qt.ui.chrome.message_panel import MessagePanel
from accordion_qt.ui.chrome.notice_bar import NoticeBar
from accordion_qt.ui.chrome.play_area import PlayArea
from accordion_qt.ui.chrome.timeline import Timeline
from accordion_qt.ui.chrome.toolbar import Toolbar
from accordion_qt.ui.chrome.turn_graph import TurnGraph
from accordion_qt.ui.look import Look
from accordion_qt.ui.pages import make_page
from accordion_qt.ui.stage import Stage
from accordion_qt.ui.widgets.key_places import LatinKeys
from accordion_qt.ui.widgets.placement import Placement
from accordion_qt.words import translate

_USUAL_SIZE, _SMALLEST = QSize(1366, 768), QSize(640, 520)


class Window(QMainWindow):
    first_painted = Signal()
    """From the event loop, once the first frame is on the screen."""
    closed = Signal()

    def __init__(self, services: Services, look: Look, stage: Stage) -> None:
        super().__init__()
        self.services, self.look, self.stage = services, look, stage
        self._may_lose_games = self._has_painted = False
        self.board = Board(stage.scene.table, services.options, look)
        self.panel = MessagePanel(look)
        self.controls = Controls(services, look, stage, self, self.board, self.panel)
        self.menus = Menus(self.controls)
        self.toolbar = Toolbar(self.menus.tools(), look)
        self.notice_bar = NoticeBar(services.store)
        self.timeline = Timeline(look, stage.game)
        self._play_area = PlayArea(self.board, self.timeline, self.panel)
        self.graph: TurnGraph | None = None
        self.page: QWidget | None = None
        self.chores = Chores(self)
        self._clock = QTimer(self, interval=1000)
        self._latin_keys = LatinKeys(self)
        self._place_widgets()
        self._connect()
        self.notice_bar.refresh()
        self._refresh()

    def quit_anyway(self) -> None:
        self._may_lose_games = True
        self.close()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.ActivationChange, QEvent.Type.WindowStateChange):
            self._follow_activity()
            self.menus.refresh()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._has_painted:
            self._has_painted = True
            QTimer.singleShot(0, self, self.first_painted.emit)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape:
            super().keyPressEvent(event)
        elif self.board.isVisible() and not self.board.hasFocus():
            self.board.setFocus(Qt.FocusReason.TabFocusReason)
        elif self.stage.scene.aside:
            self.stage.scene.say(None)
        else:
            self.setWindowState(self.windowState() & ~Qt.WindowState.WindowFullScreen)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.BackButton:
            self.controls.run(Command.UNDO)
        elif event.button() is Qt.MouseButton.ForwardButton:
            self.controls.run(Command.REDO)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if self.controls.sharing.file_in(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := self.controls.sharing.file_in(event.mimeData()):
            # Never a move: the file manager would delete the player's file.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            self.controls.sharing.open_file(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.services.store.has_unsaved_play and not self._may_lose_games:
            from accordion_qt.ui.dialogs.unsaved import ask_before_losing

            event.ignore()
            ask_before_losing(self.services.store, self, self._save_own_game, self.quit_anyway)
            return
        self._clock.stop()
        for child in self.findChildren(QWidget):
            if child.isWindow():
                child.close()
        self.stage.scene.leave()
        self.closed.emit()

    def _save_own_game(self) -> None:
        self.stage.show_game()
        self.controls.sharing.save_game()

    def _place_widgets(self) -> None:
        self.setCentralWidget(centre := QWidget())
        self._column = column = QVBoxLayout(centre)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        for widget in (self.toolbar, self.notice_bar, self._play_area):
            column.addWidget(widget, widget is self._play_area)
        self.setAcceptDrops(True)
        self.setMinimumSize(_SMALLEST.expandedTo(self.toolbar.minimumSizeHint()))
        if not Placement(self, self.services.options, "geometry").is_restored:
            room = self.screen().availableSize()
            self.resize(_USUAL_SIZE.boundedTo(room))
            if (
                room.height() < _USUAL_SIZE.height() + 40
                and room.width() < _USUAL_SIZE.width() + 40
            ):
                self.setWindowState(Qt.WindowState.WindowMaximized)
        self.board.setFocus()

    def _connect(self) -> None:
        stage = self.stage
        stage.scene_changed.connect(self._show_scene)
        self.first_painted.connect(self.chores.do_next)
        self.closed.connect(self.chores.left.clear)
        self.chores.left.append(self.menus.fill)
        stage.updated.connect(self._refresh)
        stage.celebrated.connect(self.board.celebrate)
        self.services.options.changed.connect(self._follow_activity)
        self.board.hand.picked.connect(lambda card: stage.scene.on_picked(card))
        self.board.hand.overshot.connect(lambda card, far: stage.scene.on_overshot(card, far))
        self.board.keyboard.confirmed.connect(self.panel.take_main_offer)
        self.board.peeked.connect(self.controls.narrator.read_pile)
        self.timeline.valueChanged.connect(self._seek)
        self.panel.focus_released.connect(self.board.setFocus)
        self._clock.timeout.connect(stage.refresh)

    def _show_scene(self) -> None:
        stage = self.stage
        if self.page:
            self.page.hide()
            self.page.deleteLater()
            self.page = None
        self._play_area.setVisible(stage.page is None)
        self.board.sit_at(stage.scene.table, stage.scene.columns)
        if stage.page:
            self.page = make_page(stage.page, stage, self.look)
            self._column.addWidget(self.page, 1)
            self.page.show()
        (self.page or self.board).setFocus()
        self._follow_activity()

    def _refresh(self) -> None:
        view, tree = self.stage.view, self.stage.scene.table.tree
        self._play_area.show_message(view.message, view.lesson)
        self.board.show_view(view)
        self.timeline.is_in_lesson = bool(view.lesson)
        self.timeline.bookmarks = [at.depth for at in tree.bookmarks if at in tree.end.ancestry()]
        self.timeline.show_game(tree.game, view.winnable)
        self._show_graph(view.graph)
        self.menus.refresh()
        is_gliding = self.board.glide.state() is QAbstractAnimation.State.Running
        self.toolbar.show_figures(list(view.figures), is_gliding)
        title = self.page.accessibleName() if self.page else view.title
        self.setAccessibleName(title)
        words = translate("Window", "{title} – Accordion")
        if not self.page:  # Orca reads the name above, which does not change with every move.
            piles = len(tree.node.position.piles)
            words = translate("Window", "{title} · %n pile(s) – Accordion", None, piles)
        self.setWindowTitle(words.format(title=title))

    def _show_graph(self, graph: Graph | None) -> None:
        if graph is not None and self.graph is None:
            self.graph = TurnGraph(self.look, graph)
            self.graph.valueChanged.connect(self._seek)
            self._play_area.put_under_board(self.graph)
            self.setTabOrder(self.board, self.graph)
        if self.graph is not None:
            self.timeline.setVisible(graph is None)
            self.graph.setVisible(graph is not None)
            if graph is not None:
                self.graph.show_graph(graph)

    def _seek(self, cursor: int) -> None:
        self.stage.scene.seek(cursor)

    def _follow_activity(self) -> None:
        is_playing = self.isActiveWindow() and not self.isMinimized() and self.stage.is_at_own_game
        self.services.session.set_active(is_playing)
        if not (is_playing and self.services.options.clock):
            self._clock.stop()
        elif not self._clock.isActive():
            self._clock.start()
