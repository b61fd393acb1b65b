"""Back up everything, and Import. The work runs in a thread, behind a progress bar."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialogButtonBox, QProgressBar, QWidget

from accordion_qt.play.progress import progress_beside
from accordion_qt.play.services import Services
from accordion_qt.storage.connections import FAILURES
from accordion_qt.storage.merge import Merged
from accordion_qt.storage.transfer import Refused, checked_copy, take_in, write_backup
from accordion_qt.ui.widgets.choosing import failure_words
from accordion_qt.ui.widgets.dialog import Dialog, fit
from accordion_qt.ui.widgets.labels import heading, paragraph
from accordion_qt.words import sentences, translate
from accordion_qt.words.transfer import merged_words, refused_words


class _Cancelled(Exception):
    pass


class _Job(Dialog):
    _progressed = Signal(int, int)
    _ended = Signal(object)
    """What to do now, in the window's thread."""

    def __init__(self, services: Services, title: str, parent: QWidget) -> None:
        super().__init__(parent, title)
        self.services, self.database = services, services.store.database
        self._thread: Thread | None = None
        self._is_cancelled = False
        self.status, self.bar, self.buttons = paragraph(""), QProgressBar(), self.closing()
        self.status.setMinimumHeight(self.fontMetrics().lineSpacing() * 4)
        self.bar.setAccessibleName(title)
        for widget in (heading(title), self.status, self.bar, self.buttons):
            self.column.addWidget(widget)
        self._progressed.connect(self._show_progress)
        self._ended.connect(self._end, Qt.ConnectionType.QueuedConnection)
        fit(self, 520, 220)
        services.session.save()

    def work(self, job: Callable[[], Callable[[], object]]) -> None:
        def run() -> None:
            with suppress(_Cancelled):
                self._ended.emit(job())

        self.bar.setRange(0, 0)
        self.bar.show()
        self._thread = Thread(target=run, name="transfer")
        self._thread.start()

    def report(self, done: int, total: int) -> None:
        if self._is_cancelled:
            raise _Cancelled
        self._progressed.emit(done, total)

    def done(self, result: int) -> None:
        self._is_cancelled = True
        if self._thread:
            self._thread.join()
        super().done(result)

    def _show_progress(self, done: int, total: int) -> None:
        self.bar.setRange(0, total)
        self.bar.setValue(done)

    def _end(self, then: Callable[[], object]) -> None:
        self.bar.hide()
        then()


class BackupDialog(_Job):
    def __init__(self, services: Services, out: Path, parent: QWidget) -> None:
        super().__init__(services, translate("Transfer", "Back up everything"), parent)
        if services.store.has_unsaved_play:
            self.bar.hide()
            self.say(services.store.warning)
        else:
            self.work(partial(self._write, out))

    def _write(self, out: Path) -> Callable[[], None]:
        try:
            write_backup(self.database.path, out)
        except FAILURES as error:
            failure = error if isinstance(error, OSError) else OSError(str(error))
            return partial(self.say, failure_words(out, failure))
        words = translate(
            "Transfer",
            "All your games and progress are in {name}. Import it on the other computer.",
        )
        return partial(self.say, words.format(name=out.name))


class ImportDialog(_Job):
    def __init__(self, services: Services, source: Path, parent: QWidget) -> None:
        super().__init__(services, translate("Transfer", "Import"), parent)
        self._source, self._scratch = source, TemporaryDirectory()
        self._copy: Path | None = None
        self._was_begun = False
        self.go = self.buttons.addButton(
            translate("Transfer", "&Import"), QDialogButtonBox.ButtonRole.ActionRole
        )
        self.go.hide()
        self.go.clicked.connect(self._begin)
        self.work(partial(self._merge, is_trial=True))

    def done(self, result: int) -> None:
        super().done(result)
        self._scratch.cleanup()
        if self._was_begun:
            self.services.session.reload()
            self.services.store.advanced.emit()
            self.services.store.back_up()

    def _begin(self) -> None:
        self._was_begun = True
        self.buttons.button(QDialogButtonBox.StandardButton.Close).setFocus()
        self.go.hide()
        self.work(partial(self._merge, is_trial=False))

    def _merge(self, is_trial: bool) -> Callable[[], None]:
        scratch = Path(self._scratch.name)
        inherited = partial(progress_beside, self._source, scratch)
        try:
            self._copy = self._copy or checked_copy(
                self._source, self.database.path, scratch, inherited
            )
            merged = take_in(self._copy, self.database, is_trial, self.report)
        except Refused as refused:
            return partial(self._fail, refused_words(refused))
        except FAILURES as error:
            return partial(self._fail, str(error))
        if is_trial:
            return partial(self._ask, merged)
        return partial(
            self.say, sentences(translate("Transfer", "Imported."), merged_words(merged))
        )

    def _ask(self, merged: Merged) -> None:
        if not merged.is_news:
            self.say(translate("Transfer", "All that it holds is already here."))
            return
        self.say(
            sentences(merged_words(merged), translate("Transfer", "Nothing of yours is lost."))
        )
        self.go.show()
        self.go.setDefault(True)
        self.go.setFocus()

    def _fail(self, cause: str) -> None:
        words = translate("Transfer", "{name} was not imported.").format(name=self._source.name)
        self.say(sentences(words, cause))
