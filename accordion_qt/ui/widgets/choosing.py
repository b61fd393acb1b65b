"""Asking for a file, in the folder that was used last."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QDir, QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from accordion_qt.play.options import Options
from accordion_qt.ui.widgets.dialog import open_once
from accordion_qt.words import translate

Use = Callable[[Path], None]


def choose_to_open(
    options: Options, parent: QWidget, title: str, kinds: list[str], use: Use
) -> None:
    dialog = _dialog(options, parent, title, use)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.setNameFilters(kinds)
    open_once(dialog)


def choose_to_save(
    options: Options, parent: QWidget, title: str, kind: str, name: str, use: Use
) -> None:
    dialog = _dialog(options, parent, title, use)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilter(f"{kind} (*{Path(name).suffix})")
    dialog.setDefaultSuffix(Path(name).suffix)
    dialog.selectFile(name)
    open_once(dialog)


def failure_words(path: Path, error: OSError) -> str:
    return translate("Files", "{name} cannot be written: {reason}.").format(
        name=path.name, reason=error.strerror or error
    )


def _dialog(options: Options, parent: QWidget, title: str, use: Use) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folders = (options.folder, documents)
    folder = next((each for each in folders if each and QDir(each).exists()), QDir.homePath())

    def chosen(name: str) -> None:
        options.folder = str(Path(name).parent)
        use(Path(name))

    dialog = QFileDialog(parent, title, folder)
    dialog.fileSelected.connect(chosen)
    return dialog
