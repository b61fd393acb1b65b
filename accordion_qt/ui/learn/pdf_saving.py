"""Saving a page as a PDF from the window, and the paper that the player prefers."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtGui import QPageLayout
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from accordion_qt.core.rules import Rules
from accordion_qt.guide.printing import PAPERS, Printable, local_paper, save_pdf, table_guide
from accordion_qt.play.options import Options
from accordion_qt.scenes.showing import Message, Tone
from accordion_qt.ui.widgets.dialog import open_once
from accordion_qt.words import translate


def chosen_paper(options: Options) -> str:
    return options.paper if options.paper in PAPERS else local_paper()


def save_guide(rules: Rules, options: Options, parent: QWidget) -> Message | None:
    return ask_and_save(table_guide(rules), chosen_paper(options), parent)


def ask_and_save(printable: Printable, paper: str, parent: QWidget) -> Message | None:
    """What to tell the player when a file was written."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = Path(documents) if Path(documents).is_dir() else Path.home()
    dialog = QFileDialog(parent, translate("Printing", "Save as PDF"), str(folder))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilter(translate("Printing", "PDF documents (*.pdf)"))
    dialog.setDefaultSuffix("pdf")
    dialog.selectFile(printable.file_name)
    names = dialog.selectedFiles() if dialog.exec() else []
    dialog.deleteLater()
    return save(Path(names[0]), printable, printable.page_layout(paper), parent) if names else None


def save(path: Path, printable: Printable, layout: QPageLayout, parent: QWidget) -> Message | None:
    try:
        save_pdf(path, printable, layout)
    except OSError as error:
        words = translate("Printing", "{path}: {cause}. Any older file there is unchanged.")
        detail = words.format(path=path, cause=error.strerror or error)
        report_failure(translate("Printing", "The PDF could not be saved"), detail, parent)
        return None
    return Message(translate("Printing", "Saved as PDF"), str(path), Tone.GOOD)


def report_failure(headline: str, detail: str, parent: QWidget) -> None:
    # Both in the main text, since only that is sure to be shown as plain text.
    text = f"{headline}\n\n{detail}"
    box = QMessageBox(QMessageBox.Icon.Warning, headline, text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    open_once(box)
