"""Opens the other windows. All of them are loaded when the first is wanted, never at the start."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from accordion_qt.play import clock
from accordion_qt.play.options import Options
from accordion_qt.play.services import Services
from accordion_qt.ui.calendar.daily_window import DailyWindow
from accordion_qt.ui.dialogs.about import AboutDialog
from accordion_qt.ui.dialogs.keys import KeysDialog
from accordion_qt.ui.dialogs.new_deal import NewDealDialog
from accordion_qt.ui.dialogs.preferences import PreferencesDialog
from accordion_qt.ui.dialogs.transfer import BackupDialog, ImportDialog
from accordion_qt.ui.entry.deal_entry import DealEntry
from accordion_qt.ui.history.history_window import HistoryWindow
from accordion_qt.ui.learn.rulebook_window import RulebookWindow
from accordion_qt.ui.look import Look
from accordion_qt.ui.stage import Stage
from accordion_qt.ui.statistics.statistics_window import StatisticsWindow
from accordion_qt.ui.tries.tries_window import TriesWindow
from accordion_qt.ui.widgets.choosing import choose_to_open, choose_to_save
from accordion_qt.ui.widgets.dialog import Dialog, open_once
from accordion_qt.ui.widgets.placement import Placement
from accordion_qt.words import translate


class Windows:
    def __init__(self, services: Services, look: Look, stage: Stage, main: QWidget) -> None:
        self._services, self._look, self._stage, self._main = services, look, stage, main
        self._options, self._session = services.options, services.session

    def preferences(self) -> None:
        self._open("preferences", PreferencesDialog(self._options, self._look, self._main))

    def new_deal(self) -> None:
        self._open("new_deal", NewDealDialog(self._services.dealer, self._options, self._main))

    def enter_deal(self) -> None:
        entry = DealEntry(self._session.table.rules, self._look, self._main)
        entry.take_up(self._options.draft)
        entry.finished.connect(lambda: self._options.set(Options.draft, entry.text.toPlainText()))
        self._open("entry", entry)

    def back_up(self) -> None:
        choose_to_save(
            self._options,
            self._main,
            translate("Transfer", "Back up everything"),
            translate("Transfer", "Accordion backups"),
            f"accordion-{clock.local_now().date()}.sqlite3",
            lambda path: open_once(BackupDialog(self._services, path, self._main)),
        )

    def import_history(self) -> None:
        choose_to_open(
            self._options,
            self._main,
            translate("Transfer", "Import"),
            [
                translate("Transfer", "Accordion backups") + " (*.sqlite3)",
                translate("Files", "All files") + " (*)",
            ],
            lambda path: open_once(ImportDialog(self._services, path, self._main)),
        )

    def history(self) -> None:
        self._open("history", HistoryWindow(self._services, self._look, self._main))

    def statistics(self) -> None:
        self._open("statistics", StatisticsWindow(self._services, self._look, self._main))

    def calendar(self) -> None:
        self._open(
            "calendar", DailyWindow(self._services, self._look, self._main, self._stage.door)
        )

    def tries(self) -> None:
        self._open("tries", TriesWindow(self._session, self._look, self._main))

    def keys(self) -> None:
        self._open("keys", KeysDialog(self._main.actions(), self._stage.game.rules, self._main))

    def about(self) -> None:
        self._open("about", AboutDialog(self._main))

    def rulebook(self) -> None:
        book = self._main.findChild(RulebookWindow)
        if book is None:
            book = RulebookWindow(self._options, self._look, self._main)
            book.print_wanted.connect(lambda is_deal: self.print_page(is_deal, book))
            book.requested.connect(lambda go: go(self._stage))
            Placement(book, self._options, "rulebook")
        book.setWindowState(book.windowState() & ~Qt.WindowState.WindowMinimized)
        book.show()
        book.raise_()
        book.activateWindow()

    def print_page(self, is_deal: bool, parent: QWidget | None = None) -> None:
        """The deal on show, or else the guide to its rules."""
        # Qt's printing costs as much to load as all the other windows together.
        from accordion_qt.guide.printing import table_guide
        from accordion_qt.ui.learn.deal_preview import DealPreview
        from accordion_qt.ui.learn.print_preview import PrintPreview

        game, parent = self._stage.game, parent or self._main
        dialog = (
            DealPreview(game, self._services, parent)
            if is_deal
            else PrintPreview(self._options, table_guide(game.rules), parent)
        )
        dialog.reported.connect(self._stage.say)
        self._open("deal_sheet" if is_deal else "guide", dialog)

    def _open(self, name: str, dialog: Dialog) -> None:
        dialog.requested.connect(lambda go: go(self._stage))
        Placement(dialog, self._options, name)
        open_once(dialog)
