"""Working the dialogs by mouse and keyboard."""

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLineEdit


def opened(player, entry):
    player.act(entry)
    dialog = QApplication.activeModalWidget()
    assert QTest.qWaitForWindowActive(dialog)
    return dialog


def press(dialog, label):
    buttons = dialog.findChildren(QAbstractButton)
    [found] = [
        each for each in buttons if each.isVisible() and label in each.text().replace("&", "")
    ]
    QTest.mouseClick(found, Qt.MouseButton.LeftButton)


def pick(box, label):
    """By the arrow keys."""
    assert box.findText(label) >= 0
    while step := box.findText(label) - box.currentIndex():
        QTest.keyClick(box, Qt.Key.Key_Down if step > 0 else Qt.Key.Key_Up)


def name_file(path):
    dialog = QApplication.activeModalWidget()
    assert isinstance(dialog, QFileDialog)
    field = dialog.findChild(QLineEdit, "fileNameEdit")
    field.setText(str(path))
    QTest.keyClick(field, Qt.Key.Key_Return)
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def paste(player, text):
    QApplication.clipboard().setText(text)
    player.key(Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)


def return_to(player):
    """With no window manager, nothing does this when a dialog closes."""
    player.window.activateWindow()
    QApplication.processEvents()
    player.wait_until(player.window.isActiveWindow)
