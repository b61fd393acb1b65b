"""Back up everything, and Import. The work runs in a thread, behind a progress bar."""

from collections.abc import Callable
from concurrent.futures import CancelledError
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialogButtonBox, QProgressBar, QWidget

from accordion_qt.play.services import Services
from accordion_qt.storage import transfer
from accordion_qt.storage.connections import ERRORS
from accordion_qt.ui.widgets.choosing import failure_words
from accordion_qt.ui.widgets.dialog import Dialog, fit, stack
from accordion_qt.ui.widgets.labels import heading, paragraph
from accordion_qt.words import sentences, translate
from accordion_qt.words.transfer import lack_words, loss_words, merged_words, refused_words

Reply = tuple[str, bool]
"""What to say, and whether that is a question, which the button `go` answers."""


class _Job(Dialog):
    is_harmless = False
    """Enter may say yes to its question."""
    _progressed = Signal(int, int)
    _ended = Signal(str, bool)

    def __init__(self, services: Services, title: str, go: str, parent: QWidget) -> None:
        super().__init__(parent, title)
        self._session, self.history = services.session, services.store.database.path
        self._is_cancelled = False
        self.status, self.bar, self.buttons = paragraph(""), QProgressBar(), self.closing()
        self.status.setMinimumHeight(self.fontMetrics().lineSpacing() * 4)
        self.bar.setAccessibleName(title)
        self.go = self.buttons.addButton(go, QDialogButtonBox.ButtonRole.ActionRole)
        stack(self.column, heading(title), self.status, self.bar, self.buttons)
        self.go.clicked.connect(lambda: self._work(partial(self.run, is_confirmed=True)))
        self._progressed.connect(self._show_progress)
        self._ended.connect(self._end, Qt.ConnectionType.QueuedConnection)
        fit(self, 520, 220)
        self._session.save()
        if services.store.has_unsaved_play:
            self._work(lambda: (services.store.warning, False))
        else:
            self._work(partial(self.run, is_confirmed=False))

    def run(self, is_confirmed: bool) -> Reply:
        """In the thread."""
        raise NotImplementedError

    def report(self, done: int, total: int) -> None:
        if self._is_cancelled:
            raise CancelledError
        self._progressed.emit(done, total)

    def done(self, result: int) -> None:
        self._is_cancelled = True
        self._thread.join()
        super().done(result)
        self._session.refresh()

    def _work(self, job: Callable[[], Reply]) -> None:
        def run() -> None:
            with suppress(CancelledError):
                self._ended.emit(*job())

        self.go.hide()
        self.bar.setRange(0, 0)
        self.bar.show()
        self._thread = Thread(target=run, name="transfer")
        self._thread.start()

    def _show_progress(self, done: int, total: int) -> None:
        self.bar.setRange(0, total)
        self.bar.setValue(done)

    def _end(self, words: str, is_question: bool) -> None:
        self.bar.hide()
        self.go.setVisible(is_question)
        close = self.buttons.button(QDialogButtonBox.StandardButton.Close)
        (self.go if is_question and self.is_harmless else close).setFocus()
        self.say(words)


class BackupDialog(_Job):
    def __init__(self, services: Services, out: Path, parent: QWidget) -> None:
        self._out, title = out, translate("Transfer", "Back up everything")
        super().__init__(services, title, translate("Transfer", "&Replace it"), parent)

    def run(self, is_confirmed: bool) -> Reply:
        try:
            if not is_confirmed and (loss := transfer.lost_by_replacing(self._out, self.history)):
                words = translate("Transfer", "{name} has not been replaced.")
                return sentences(words.format(name=self._out.name), loss_words(loss)), True
            transfer.write_backup(self.history, self._out)
        except ERRORS as error:
            failure = error if isinstance(error, OSError) else OSError(str(error))
            return failure_words(self._out, failure), False
        words = translate(
            "Transfer",
            "All your games and progress are in {name}. Import it on the other computer.",
        )
        return words.format(name=self._out.name), False


class ImportDialog(_Job):
    is_harmless = True

    def __init__(self, services: Services, source: Path, parent: QWidget) -> None:
        self._source, title = source, translate("Transfer", "Import")
        super().__init__(services, title, translate("Transfer", "&Import"), parent)

    def run(self, is_confirmed: bool) -> Reply:
        failure = translate("Transfer", "{name} was not imported.").format(name=self._source.name)
        try:
            with TemporaryDirectory() as scratch:
                copy = transfer.checked_copy(self._source, Path(scratch))
                merged = transfer.take_in(copy, self.history, not is_confirmed, self.report)
        except transfer.NotImportable as refused:
            return sentences(failure, refused_words(refused)), False
        except ERRORS as error:
            return sentences(failure, str(error)), False
        if is_confirmed:
            return sentences(translate("Transfer", "Imported."), merged_words(merged)), False
        if merged.is_news:
            said = [merged_words(merged), translate("Transfer", "Nothing of yours is lost.")]
        else:
            said = [translate("Transfer", "All that it holds is already here.")]
        return sentences(*said, lack_words(self._source)), merged.is_news
