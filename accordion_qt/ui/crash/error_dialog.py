"""Tell the player of an unexpected error."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QDialogButtonBox,
    QVBoxLayout,
)

from accordion_qt.ui.widgets.dialog_text import heading, paragraph, reading_box, size_in_lines
from accordion_qt.words import translate

# A dialog with no parent is destroyed with its last Python reference.
_open: list["ErrorDialog"] = []


class ErrorDialog(QDialog):
    def __init__(self, details: str, log: Path | None, is_fatal: bool = False) -> None:
        super().__init__()
        self.setWindowTitle(translate("Error", "Unexpected error"))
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
        fixed = self.font()
        fixed.setFamily(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).family())
        self.details.setFont(fixed)
        self.details.setPlainText(details)

        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        self.copy = buttons.addButton(
            translate("Error", "Copy &details"), QDialogButtonBox.ButtonRole.ActionRole
        )
        self.copy.clicked.connect(self._copy)

        layout = QVBoxLayout(self)
        layout.setContentsMargins(20, 20, 20, 16)
        layout.setSpacing(10)
        layout.addWidget(heading(translate("Error", "Something went wrong")))
        layout.addWidget(paragraph(advice))
        layout.addWidget(self.details, 1)
        layout.addWidget(paragraph(logged))
        layout.addWidget(buttons)
        size_in_lines(self, 40, 27)
        buttons.button(QDialogButtonBox.StandardButton.Close).setFocus()

    def _copy(self) -> None:
        QApplication.clipboard().setText(self.details.toPlainText())
        self.copy.setText(translate("Error", "Copied"))


def show_error(details: str, log: Path | None) -> None:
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
