"""Asked only when quitting would lose games, because saving is not working."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from accordion_qt.play.store import Store
from accordion_qt.ui.widgets.dialog import open_once
from accordion_qt.words import translate


def ask_before_losing(
    store: Store, window: QWidget, save: Callable[[], object], quit_anyway: Callable[[], object]
) -> None:
    box = QMessageBox(window)
    box.setWindowTitle(translate("Unsaved", "Quit without saving?"))
    box.setIcon(QMessageBox.Icon.Warning)
    box.setTextFormat(Qt.TextFormat.PlainText)
    lost = store.unsaved_games
    words = translate("Unsaved", "Quitting now loses the latest moves of %n game(s).", None, lost)
    if not lost:
        words = translate("Unsaved", "Quitting now loses your latest progress.")
    box.setText(f"{words}\n\n{store.warning}")
    role = QMessageBox.ButtonRole
    to_file = box.addButton(translate("Unsaved", "&Save this game to a file…"), role.AcceptRole)
    leave = box.addButton(translate("Unsaved", "&Quit anyway"), role.DestructiveRole)
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    to_file.clicked.connect(lambda: save())
    leave.clicked.connect(lambda: quit_anyway())
    open_once(box)
