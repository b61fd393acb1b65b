"""What the actions do. The other windows and the readers of files wait until they are wanted."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMainWindow

from accordion_qt.play.services import Services
from accordion_qt.scenes.showing import Command, Message
from accordion_qt.ui.board.view import Board
from accordion_qt.ui.chrome.message_panel import MessagePanel
from accordion_qt.ui.chrome.narrator import Narrator
from accordion_qt.ui.look import Look
from accordion_qt.ui.stage import Stage
from accordion_qt.words import translate

if TYPE_CHECKING:
    from accordion_qt.ui.sharing import Sharing
    from accordion_qt.ui.windows import Windows


class Controls:
    def __init__(
        self,
        services: Services,
        look: Look,
        stage: Stage,
        window: QMainWindow,
        board: Board,
        panel: MessagePanel,
    ) -> None:
        self.services, self.stage, self.window, self.board = services, stage, window, board
        self.look, self._panel = look, panel
        self.narrator = Narrator(stage, board)
        stage.calendar_wanted.connect(lambda: self.windows.calendar())
        stage.tries_wanted.connect(lambda: self.windows.tries())

    @cached_property
    def sharing(self) -> "Sharing":
        from accordion_qt.ui.sharing import Sharing

        return Sharing(self.stage, self.services, self.window)

    @cached_property
    def windows(self) -> "Windows":
        from accordion_qt.ui.windows import Windows

        return Windows(self.services, self.look, self.stage, self.window)

    def run(self, does: Command | Callable[[], object]) -> None:
        if not isinstance(does, Command):
            does()
        elif act := self.stage.view.commands.get(does):
            self.board.put_down()
            act()

    def play_today(self) -> None:
        self.services.dealer.deal_of_the_day()
        self.stage.show_game()

    def switch_focus(self) -> None:
        buttons = self._panel.buttons
        if self.board.hasFocus() and buttons:
            main = next((button for button in buttons if button.isDefault()), buttons[0])
            main.setFocus(Qt.FocusReason.TabFocusReason)
        else:
            self.board.setFocus(Qt.FocusReason.TabFocusReason)

    def switch_full_screen(self) -> None:
        self.window.setWindowState(self.window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def switch_sound(self) -> None:
        options = self.services.options
        options.sound = not options.sound
        on, off = translate("Menus", "Sound is on"), translate("Menus", "Sound is off")
        self.stage.say(Message(on if options.sound else off))
