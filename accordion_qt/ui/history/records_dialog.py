"""What the history and the statistics share: the stored games, and their export."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from accordion_qt.files import write_atomically
from accordion_qt.formats.history_csv import write_history
from accordion_qt.play.services import Services
from accordion_qt.storage.history import Filter, entries
from accordion_qt.ui.look import Look
from accordion_qt.ui.widgets.choosing import choose_to_save, failure_words
from accordion_qt.ui.widgets.dialog import Dialog
from accordion_qt.words import translate


class RecordsDialog(Dialog):
    def __init__(self, services: Services, look: Look, parent: QWidget, title: str) -> None:
        super().__init__(parent, title)
        self.session, self.options, self.look = services.session, services.options, look
        self.database = services.store.database
        self.session.refresh()

    def export(self, only: Filter) -> None:
        def write(path: Path) -> None:
            games = list(entries(self.database, only))
            try:
                write_atomically(path, write_history(games))
            except OSError as error:
                self.say(failure_words(path, error))
            else:
                done = translate("Records", "%n game(s) exported to {name}.", None, len(games))
                self.say(done.format(name=path.name))

        title, kind = translate("Records", "Export as CSV"), translate("Records", "CSV tables")
        name = f"accordion-{only.rules or 'games'}.csv"
        choose_to_save(self.options, self, title, kind, name, write)
