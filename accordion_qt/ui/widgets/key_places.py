"""Keys by their place on the keyboard, for layouts with no Latin letters or no plain digits."""

import sys
import unicodedata

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QWindow
from PySide6.QtWidgets import QApplication, QWidget

# What a US keyboard has at each PC scan code. X11 and Wayland count from 8.
_ROWS = {0x02: "1234567890", 0x10: "QWERTYUIOP[]", 0x1E: "ASDFGHJKL;'", 0x2C: "ZXCVBNM,./"}
_FIRST = 0 if sys.platform == "win32" else 8
_BY_SCAN_CODE = {
    _FIRST + code: sign for start, row in _ROWS.items() for code, sign in enumerate(row, start)
}
_BY_MAC_CODE = dict(enumerate("ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K;\\,/NM."))
_LAST_LATIN = 0x24F


def digit_of(event: QKeyEvent) -> int | None:
    """French and Czech keyboards have their digits in the usual places, but behind Shift."""
    if Qt.Key.Key_0 <= event.key() <= Qt.Key.Key_9:
        return event.key() - Qt.Key.Key_0
    sign = _us_sign(event)
    return int(sign) if sign.isdigit() else None


class LatinKeys(QObject):
    """Qt finds a shortcut's letter in another layout, but only if a Latin one is installed."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusWindowChanged.connect(self._watch)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() is not QEvent.Type.KeyPress:
            return False
        key, sign = event.key(), _us_sign(event)
        if not (sign and _is_other_script(key)) or self._is_typing(event):
            return False
        latin = QKeyEvent(event.type(), ord(sign), event.modifiers(), "", event.isAutoRepeat())
        QCoreApplication.sendEvent(watched, latin)
        return True

    def _watch(self, window: QWindow | None) -> None:
        # Not the whole application, whose every event would then pass through Python.
        if window is not None:
            window.installEventFilter(self)

    def _is_typing(self, event: QKeyEvent) -> bool:
        """A bare letter is a shortcut only in the main window, which has no field to type in."""
        modifier = Qt.KeyboardModifier
        if event.modifiers() & (modifier.ControlModifier | modifier.AltModifier):
            return False
        return QApplication.activeWindow() is not self._window


def _is_other_script(key: int) -> bool:
    """A letter, or a mark that joins one, as the vowels of Thai and Hindi do."""
    return _LAST_LATIN < key <= sys.maxunicode and unicodedata.category(chr(key))[0] in "LM"


def _us_sign(event: QKeyEvent) -> str:
    if sys.platform == "darwin":
        return _BY_MAC_CODE.get(event.nativeVirtualKey(), "").strip()
    return _BY_SCAN_CODE.get(event.nativeScanCode(), "")
