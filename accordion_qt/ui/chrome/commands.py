"""What the actions do. Each other window is imported when first wanted, which start-up needs."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMainWindow, QWidget

from accordion_qt.play.services import Services
from accordion_qt.scenes.shared.requests import Request
from accordion_qt.scenes.shared.scene import Command
from accordion_qt.scenes.shared.showing import Message
from accordion_qt.ui.board.view import Board
from accordion_qt.ui.chrome.message_panel import MessagePanel
from accordion_qt.ui.chrome.narrator import Narrator
from accordion_qt.ui.look import Look
from accordion_qt.ui.stage import Stage
from accordion_qt.ui.widgets.dialog_text import open_once
from accordion_qt.words import translate

if TYPE_CHECKING:
    from accordion_qt.ui.chrome.sharing import Sharing


class Commands:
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
        self._look, self._panel = look, panel
        self.narrator = Narrator(stage, board)

    @cached_property
    def sharing(self) -> "Sharing":
        from accordion_qt.ui.chrome.sharing import Sharing

        return Sharing(self.stage, self.services.dealer, self.services.options, self.window)

    def run(self, does: Command | Callable[[], object]) -> None:
        if not isinstance(does, Command):
            does()
        elif act := self.stage.scene.commands().get(does):
            self.board.put_down()
            act()

    def request(self, request: Request) -> Callable[[], None]:
        return partial(self.stage.grant, request)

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
        self.stage.tell(Message(on if options.sound else off))

    def show_preferences(self) -> None:
        from accordion_qt.ui.dialogs.preferences import PreferencesDialog

        open_once(PreferencesDialog(self.services.options, self._look, self.window))

    def choose_deal(self, by_number: bool = False) -> None:
        from accordion_qt.ui.dialogs.new_deal import NewDealDialog

        rules = self.services.dealer.rules_in_play
        dialog = NewDealDialog(rules, self.services.options, self.window)
        if by_number:
            dialog.number.setFocus()
        dialog.requested.connect(self.stage.grant)
        open_once(dialog)

    def enter_deal(self) -> None:
        from accordion_qt.ui.entry.deal_entry import DealEntry

        dialog = DealEntry(self.services.session, self.services.options, self._look, self.window)
        dialog.requested.connect(self.stage.grant)
        open_once(dialog)

    def show_history(self) -> None:
        from accordion_qt.ui.history.history_window import HistoryWindow

        session, options = self.services.session, self.services.options
        dialog = HistoryWindow(session, options, self._look, self.window)
        dialog.requested.connect(self.stage.grant)
        open_once(dialog)

    def show_statistics(self) -> None:
        from accordion_qt.ui.statistics.statistics_window import StatisticsWindow

        session, progress = self.services.session, self.services.progress
        open_once(
            StatisticsWindow(session, progress, self.services.options, self._look, self.window)
        )

    def show_calendar(self) -> None:
        from accordion_qt.ui.calendar.daily_window import DailyWindow

        session, progress = self.services.session, self.services.progress
        dialog = DailyWindow(session, progress, self.services.options, self._look, self.window)
        dialog.requested.connect(self.stage.grant)
        open_once(dialog)

    def show_path(self) -> None:
        from accordion_qt.ui.learn.path_window import PathWindow

        dialog = PathWindow(self.services.session, self.services.progress, self._look, self.window)
        dialog.requested.connect(self.stage.grant)
        open_once(dialog)

    def show_rulebook(self) -> None:
        from accordion_qt.ui.learn.rulebook_window import RulebookWindow

        book = self.window.findChild(RulebookWindow)
        if book is None:
            book = RulebookWindow(self.services.options, self._look, self.window)
            book.guide_wanted.connect(partial(self.print_guide, book))
            book.deal_wanted.connect(partial(self.print_deal, book))
            book.requested.connect(self.stage.grant)
        book.setWindowState(book.windowState() & ~Qt.WindowState.WindowMinimized)
        book.show()
        book.raise_()
        book.activateWindow()

    def print_guide(self, parent: QWidget | None = None) -> None:
        from accordion_qt.ui.learn.print_preview import preview_guide

        preview = preview_guide(self.stage.game, self.services.options, parent or self.window)
        preview.reported.connect(self.stage.tell)

    def print_deal(self, parent: QWidget | None = None) -> None:
        from accordion_qt.ui.learn.print_preview import preview_deal

        preview = preview_deal(self.stage.game, self.services.options, parent or self.window)
        preview.reported.connect(self.stage.tell)

    def save_guide(self) -> None:
        from accordion_qt.ui.learn.pdf_saving import save_guide

        if message := save_guide(self.stage.game.rules, self.services.options, self.window):
            self.stage.tell(message)

    def show_keys(self) -> None:
        from accordion_qt.ui.dialogs.keys import KeysDialog

        open_once(KeysDialog(self.window.actions(), self.stage.game.rules, self.window))

    def show_about(self) -> None:
        from accordion_qt.ui.dialogs.about import AboutDialog

        open_once(AboutDialog(self.window))
