"""Tell the player of an unexpected error."""

from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication, QDialogButtonBox

from accordion_qt.ui.crash.error_log import describe, write_log
from accordion_qt.ui.widgets.dialog import Dialog, fit, stack
from accordion_qt.ui.widgets.labels import heading, paragraph, reading_box
from accordion_qt.words import translate

# A dialog with no parent is destroyed with its last Python reference.
_open: list["ErrorDialog"] = []


class ErrorDialog(Dialog):
    def __init__(self, details: str, log: Path | None, is_fatal: bool = False) -> None:
        super().__init__(None, translate("Error", "Unexpected error"))
        if is_fatal:
            advice = translate("Error", "Accordion could not start. Your saved games are safe.")
        else:
            advice = translate(
                "Error",
                "Your saved games are safe, and you can play on. If anything looks wrong, "
                "start Accordion again: it opens where you left off.",
            )
        self.setAccessibleDescription(advice)
        if log is None:
            logged = translate("Error", "The log could not be written, so copy these details.")
        else:
            logged = translate("Error", "These details are also in {path}").format(path=log)

        self.details = reading_box(translate("Error", "Details of the error"))
        fixed = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        self.details.setStyleSheet(f"font-family: '{fixed.family()}'")
        self.details.setPlainText(details)

        buttons = self.closing()
        self.copy = buttons.addButton(
            translate("Error", "Copy &details"), QDialogButtonBox.ButtonRole.ActionRole
        )
        self.copy.clicked.connect(self._copy)

        stack(self.column, heading(translate("Error", "Something went wrong")), paragraph(advice))
        stack(self.column, self.details, paragraph(logged), buttons, growing=self.details)
        fit(self, 640, 430)
        buttons.button(QDialogButtonBox.StandardButton.Close).setFocus()

    def _copy(self) -> None:
        QApplication.clipboard().setText(self.details.toPlainText())
        self.copy.setText(translate("Error", "Copied"))


def report(error: BaseException, log_folder: Path, is_fatal: bool = False) -> None:
    """A fatal error waits to be read: whoever started the app from a menu has no terminal."""
    details = describe(error)
    log = write_log(log_folder, details)
    if is_fatal:
        ErrorDialog(details, log, is_fatal).exec()
    elif app := QApplication.instance():
        # Not from here: this may be the middle of a paint event, or another thread.
        QTimer.singleShot(0, app, lambda: _show(details, log))


def _show(details: str, log: Path | None) -> None:
    """Open the dialog, or add to the one that is open: one fault often brings others."""
    if _open:
        _open[0].details.appendPlainText(details)
        return
    dialog = ErrorDialog(details, log)
    # Modal, or another modal dialog could leave it out of reach.
    dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.destroyed.connect(lambda: _open.clear())
    _open.append(dialog)
    dialog.show()
