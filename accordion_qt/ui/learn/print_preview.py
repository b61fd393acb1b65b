"""The page as it will print, with the paper, the system's print dialog and Save as PDF.

Qt's own preview dialog would print to a file by itself, with no check that it was written.
"""

import sys
from pathlib import Path

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QPageLayout
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrintPreviewWidget
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QGraphicsView,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QWidget,
)

from accordion_qt.guide.printing import Printable, print_on
from accordion_qt.play.options import Options
from accordion_qt.scenes.showing import Message, Tone
from accordion_qt.ui.learn import pdf_saving
from accordion_qt.ui.widgets.dialog import Dialog, row_of, size_within_screen
from accordion_qt.words import translate


class PrintPreview(Dialog):
    reported = Signal(object)
    """A `Message` that the page was printed or saved."""

    def __init__(self, options: Options, printable: Printable, parent: QWidget) -> None:
        super().__init__(parent, printable.title)
        self._options, self._printable = options, printable

        self.paper = QComboBox()
        self.paper.addItem(translate("Printing", "A4"), "a4")
        self.paper.addItem(translate("Printing", "US Letter"), "letter")
        paper = pdf_saving.chosen_paper(options)
        self.paper.setCurrentIndex(self.paper.findData(paper))
        self.paper.currentIndexChanged.connect(self._change_paper)

        self._proof = self._new_printer()
        self._proof.setOutputFormat(QPrinter.OutputFormat.PdfFormat)
        self._proof.setPageLayout(printable.page_layout(paper))
        self.preview = QPrintPreviewWidget(self._proof)
        self.preview.paintRequested.connect(lambda printer: print_on(printer, self._printable))
        for view in self.preview.findChildren(QGraphicsView):
            view.setAccessibleName(translate("Printing", "Preview of the page"))

        self.column.addLayout(self._settings())
        self.column.addWidget(self.preview, 1)
        self.column.addWidget(self._buttons())
        is_wide = printable.orientation is QPageLayout.Orientation.Landscape
        size_within_screen(self, QSize(900, 740) if is_wide else QSize(680, 940))

    def show_page(self, printable: Printable) -> None:
        self._printable = printable
        self.preview.updatePreview()

    def _settings(self) -> QHBoxLayout:
        label = QLabel(translate("Printing", "P&aper:"))
        label.setBuddy(self.paper)
        closer = QPushButton(translate("Printing", "&Zoom in"), autoDefault=False)
        closer.setCheckable(True)
        closer.toggled.connect(self._zoom)
        return row_of(label, self.paper, None, closer)

    def _buttons(self) -> QDialogButtonBox:
        buttons = self.closing()
        role = QDialogButtonBox.ButtonRole
        buttons.addButton(translate("Printing", "&Save as PDF…"), role.ActionRole).clicked.connect(
            self._save
        )
        main = buttons.addButton(translate("Printing", "&Print…"), role.AcceptRole)
        main.setDefault(True)
        main.setFocus(Qt.FocusReason.OtherFocusReason)
        buttons.accepted.connect(self._print)
        return buttons

    def _new_printer(self) -> QPrinter:
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(Path(self._printable.file_name).stem)
        printer.setFullPage(True)
        return printer

    def _zoom(self, is_close: bool) -> None:
        if is_close:
            self.preview.fitToWidth()
        else:
            self.preview.fitInView()

    def _change_paper(self) -> None:
        self._options.paper = self.paper.currentData()
        self._proof.setPageLayout(self._printable.page_layout(self.paper.currentData()))
        self.preview.updatePreview()

    def _save(self) -> None:
        self._finish(pdf_saving.ask_and_save(self._printable, self.paper.currentData(), self))

    def _print(self) -> None:
        printer, page = self._new_printer(), self._proof.pageLayout()
        # One by one, since a printer refuses a whole layout whose margins it cannot reach.
        printer.setPageSize(page.pageSize())
        printer.setPageOrientation(page.orientation())
        dialog = QPrintDialog(printer, self)
        dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
        is_wanted = dialog.exec()
        dialog.deleteLater()
        if not is_wanted:
            return
        if _ignored_paper(dialog):
            printer.setPageSize(page.pageSize())
        if name := printer.outputFileName():
            self._finish(pdf_saving.save(Path(name), self._printable, printer.pageLayout(), self))
        elif print_on(printer, self._printable):
            headline = translate("Printing", "Sent to the printer")
            self._finish(Message(headline, printer.printerName(), Tone.GOOD))
        else:
            detail = translate("Printing", "{printer} did not take the page. Try Save as PDF.")
            pdf_saving.report_failure(
                translate("Printing", "The page could not be printed"),
                detail.format(printer=printer.printerName()),
                self,
            )

    def _finish(self, message: Message | None) -> None:
        if message:
            self.reported.emit(message)
            self.accept()


def _ignored_paper(dialog: QPrintDialog) -> bool:
    """Qt's own dialog puts back the printer's usual paper, unseen unless Properties is used."""
    is_native = sys.platform in ("win32", "darwin")
    return not is_native and not any(child.result() for child in dialog.findChildren(QDialog))
