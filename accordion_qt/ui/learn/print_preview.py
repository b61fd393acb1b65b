"""The page as it will print, with the paper, the system's print dialog and Save as PDF.

Qt's own preview dialog would print to a file by itself, with no check that it was written.
"""

import sys
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QPageLayout
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrintPreviewWidget
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QGraphicsView, QLabel, QWidget

from accordion_qt.guide.printing import PAPERS, Printable, local_paper, print_on, save_pdf
from accordion_qt.play.options import Options
from accordion_qt.scenes.showing import Message, Tone
from accordion_qt.ui.widgets.choosing import choose_to_save, failure_words
from accordion_qt.ui.widgets.dialog import Dialog, button, choice, row_of, size_within_screen, stack
from accordion_qt.words import translate


class PrintPreview(Dialog):
    reported = Signal(object)
    """A `Message` that the page was printed or saved."""

    def __init__(self, options: Options, printable: Printable, parent: QWidget) -> None:
        super().__init__(parent, printable.title)
        self._options, self._printable = options, printable

        papers = (translate("Printing", "A4"), "a4"), (translate("Printing", "US Letter"), "letter")
        paper = options.paper if options.paper in PAPERS else local_paper()
        self.paper = choice("", papers, paper)
        self.paper.currentIndexChanged.connect(self._change_paper)
        label = QLabel(translate("Printing", "P&aper:"))
        label.setBuddy(self.paper)
        zoom = button(translate("Printing", "&Zoom in"))
        zoom.setCheckable(True)
        zoom.toggled.connect(self._zoom)

        self._shown_printer = self._new_printer()
        self._shown_printer.setOutputFormat(QPrinter.OutputFormat.PdfFormat)
        self._shown_printer.setPageLayout(printable.page_layout(paper))
        self.preview = QPrintPreviewWidget(self._shown_printer)
        self.preview.paintRequested.connect(lambda printer: print_on(printer, self._printable))
        for view in self.preview.findChildren(QGraphicsView):
            view.setAccessibleName(translate("Printing", "Preview of the page"))

        buttons, role = self.closing(), QDialogButtonBox.ButtonRole
        saver = buttons.addButton(translate("Printing", "&Save as PDF…"), role.ActionRole)
        saver.clicked.connect(self._ask_for_file)
        printer = buttons.addButton(translate("Printing", "&Print…"), role.AcceptRole)
        printer.clicked.connect(self._print)

        top = row_of(label, self.paper, None, zoom)
        foot = row_of(self.status, buttons, wide=self.status)
        stack(self.column, top, self.preview, foot, growing=self.preview)
        printer.setDefault(True)
        printer.setFocus()
        is_wide = printable.orientation is QPageLayout.Orientation.Landscape
        size_within_screen(self, QSize(900, 740) if is_wide else QSize(680, 940))

    def show_page(self, printable: Printable) -> None:
        self._printable = printable
        self.preview.updatePreview()

    def _new_printer(self) -> QPrinter:
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(Path(self._printable.file_name).stem)
        printer.setFullPage(True)
        return printer

    def _zoom(self, is_close: bool) -> None:
        mode = QPrintPreviewWidget.ZoomMode
        self.preview.setZoomMode(mode.FitToWidth if is_close else mode.FitInView)

    def _change_paper(self) -> None:
        self._options.paper = self.paper.currentData()
        self._shown_printer.setPageLayout(self._printable.page_layout(self._options.paper))
        self.preview.updatePreview()

    def _ask_for_file(self) -> None:
        title, kind = translate("Printing", "Save as PDF"), translate("Printing", "PDF documents")
        save = partial(self._save, self._shown_printer.pageLayout())
        choose_to_save(self._options, self, title, kind, self._printable.file_name, save)

    def _save(self, layout: QPageLayout, path: Path) -> None:
        try:
            save_pdf(path, self._printable, layout)
        except OSError as error:
            self._fail(failure_words(path, error))
        else:
            self._finish(translate("Printing", "Saved as PDF"), str(path))

    def _print(self) -> None:
        printer, page = self._new_printer(), self._shown_printer.pageLayout()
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
            self._save(printer.pageLayout(), Path(name))
        elif print_on(printer, self._printable):
            self._finish(translate("Printing", "Sent to the printer"), printer.printerName())
        else:
            words = translate("Printing", "{printer} did not take the page. Try Save as PDF.")
            self._fail(words.format(printer=printer.printerName()))

    def _fail(self, cause: str) -> None:
        self.status.setStyleSheet("color: palette(text); font-weight: bold")
        self.say(cause)

    def _finish(self, headline: str, detail: str) -> None:
        self.reported.emit(Message(headline, detail, Tone.GOOD))
        self.accept()


def _ignored_paper(dialog: QPrintDialog) -> bool:
    """Qt's own dialog puts back the printer's usual paper, unseen unless Properties is used."""
    is_native = sys.platform in ("win32", "darwin")
    return not is_native and not any(child.result() for child in dialog.findChildren(QDialog))
