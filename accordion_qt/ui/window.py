"""The main window. It places the widgets, and shows in them whatever is on the stage."""

from PySide6.QtCore import QAbstractAnimation, QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QMainWindow, QVBoxLayout, QWidget

from accordion_qt.core.tree import Tree
from accordion_qt.play.services import Services
from accordion_qt.scenes.shared.requests import Leave
from accordion_qt.scenes.shared.scene import Command
from accordion_qt.scenes.shared.showing import Graph
from accordion_qt.ui.board.view import Board
from accordion_qt.ui.chrome.chance_graph import ChanceGraph
from accordion_qt.ui.chrome.commands import Commands
from accordion_qt.ui.chrome.desk import Desk
from accordion_qt.ui.chrome.lanes import Lanes
from accordion_qt.ui.chrome.menus import Menus
from accordion_qt.ui.chrome.message_panel import MessagePanel
from accordion_qt.ui.chrome.notice_bar import NoticeBar
from accordion_qt.ui.chrome.timeline import Timeline
from accordion_qt.ui.chrome.toolbar import Toolbar
from accordion_qt.ui.look import Look
from accordion_qt.ui.stage import Stage
from accordion_qt.ui.widgets.key_places import LatinKeys
from accordion_qt.ui.widgets.placement import Placement
from accordion_qt.words import translate

_USUAL_SIZE, _SMALLEST = QSize(1366, 768), QSize(640, 520)


class Window(QMainWindow):
    closed = Signal()

    def __init__(self, services: Services, look: Look, stage: Stage) -> None:
        super().__init__()
        self.services, self.look, self.stage = services, look, stage
        self._may_lose_games = False
        self.board = Board(stage.scene, services.options, look)
        self.panel = MessagePanel(look)
        self.commands = Commands(services, look, stage, self, self.board, self.panel)
        self.menus = Menus(self.commands)
        self.toolbar = Toolbar(self.menus.tools(), look)
        self.notice_bar = NoticeBar(services.store)
        self.timeline = Timeline(look, stage.game)
        self._desk = Desk(self.board, self.timeline, self.panel)
        self.graph: ChanceGraph | None = None
        self.lanes: Lanes | None = None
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

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape:
            super().keyPressEvent(event)
        elif not self.board.hasFocus():
            self.board.setFocus(Qt.FocusReason.TabFocusReason)
        elif self.stage.scene.is_aside:
            self.stage.scene.say(None)
        else:
            self.setWindowState(self.windowState() & ~Qt.WindowState.WindowFullScreen)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.BackButton:
            self.commands.run(Command.UNDO)
        elif event.button() is Qt.MouseButton.ForwardButton:
            self.commands.run(Command.REDO)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if self.commands.sharing.file_in(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := self.commands.sharing.file_in(event.mimeData()):
            # Never a move: the file manager would delete the player's file.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            self.commands.sharing.open_file(path)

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
        self.stage.grant(Leave())
        self.commands.sharing.save_game()

    def _place_widgets(self) -> None:
        page = QWidget()
        self.setCentralWidget(page)
        column = QVBoxLayout(page)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        for widget in (self.toolbar, self.notice_bar, self._desk):
            column.addWidget(widget, widget is self._desk)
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
        self.board.first_painted.connect(self.menus.fill, Qt.ConnectionType.QueuedConnection)
        stage.updated.connect(self._refresh)
        stage.celebrated.connect(self.board.celebrate)
        self.services.options.changed.connect(self._follow_activity)
        self.services.options.changed.connect(self.menus.refresh)
        self.board.keyboard.confirmed.connect(self.panel.take_main_offer)
        self.board.peeked.connect(self.commands.narrator.read_pile)
        self.timeline.valueChanged.connect(self._seek)
        self.panel.focus_released.connect(self.board.setFocus)
        self._clock.timeout.connect(self._show_figures)

    def _show_scene(self) -> None:
        self.board.show_scene(self.stage.scene)
        self.board.setFocus()
        self._follow_activity()
        self._refresh()

    def _refresh(self) -> None:
        scene = self.stage.scene
        self.board.refresh()
        self._desk.show_message(self.stage.message, scene.teaching())
        self.timeline.is_in_lesson = scene.teaching() is not None
        self.timeline.show_game(scene.table.game, scene.winnable())
        self._show_graph(scene.graph())
        self._show_tries(scene.tries())
        self.menus.refresh()
        self._show_figures()
        piles = len(scene.table.position.piles)
        title = translate("Window", "{title} · %n pile(s) – Accordion", None, piles)
        # Orca would read the whole title again after every move, as it counts the piles.
        self.setAccessibleName(scene.title())
        self.setWindowTitle(title.format(title=scene.title()))

    def _show_graph(self, graph: Graph | None) -> None:
        if graph is not None and self.graph is None:
            self.graph = ChanceGraph(self.look, graph)
            self.graph.valueChanged.connect(self._seek)
            self._desk.put_under_board(self.graph)
            self.setTabOrder(self.board, self.graph)
        if self.graph is not None:
            self.timeline.setVisible(graph is None)
            self.graph.setVisible(graph is not None)
            if graph is not None:
                self.graph.show_graph(graph)

    def _show_tries(self, tree: Tree | None) -> None:
        here = tree.current.route if tree and tree.current else ""
        marks = filter(here.startswith, tree.bookmarks if tree else ())
        self.timeline.bookmarks = [len(mark.split()) for mark in marks]
        if tree and tree.tries[1:]:
            if self.lanes is None:
                self.lanes = Lanes(self.look, self.timeline, tree)
                self.lanes.chosen.connect(lambda route: self.stage.scene.visit(route))
                self._desk.put_under_board(self.lanes)
            self.lanes.show_tree(tree)
        if self.lanes is not None:
            self.lanes.setVisible(bool(tree and tree.tries[1:]))

    def _show_figures(self) -> None:
        is_gliding = self.board.glide.state() is QAbstractAnimation.State.Running
        self.toolbar.show_figures(self.stage.scene.figures(), is_gliding)

    def _seek(self, cursor: int) -> None:
        self.stage.scene.seek(cursor)

    def _follow_activity(self) -> None:
        is_playing = self.isActiveWindow() and not self.isMinimized() and self.stage.is_at_own_game
        self.services.session.set_active(is_playing)
        if not (is_playing and self.services.options.clock):
            self._clock.stop()
        elif not self._clock.isActive():
            self._clock.start()
