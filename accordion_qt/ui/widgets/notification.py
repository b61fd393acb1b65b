"""An unseen notification, which Orca speaks when it appears. Before 45 it ignores announcements."""

import re
import subprocess
from contextlib import suppress
from functools import cache
from threading import Thread

from PySide6.QtCore import QObject
from PySide6.QtGui import QAccessible, QAccessibleInterface
from PySide6.QtWidgets import QAccessibleWidget, QLabel, QStatusBar, QWidget

# Orca reads a notification's words some time after it appears, so each has a widget of its own.
_KEPT = 20


class _HiddenBar(QStatusBar):
    """Inside a status bar, Orca 43 leaves out the word "notification"."""


class Notification(QWidget):
    pass


def is_needed() -> bool:
    """Also until Orca has told its version, as every Orca speaks a notification."""
    return not any(version >= 45 for version in _orca_version())


@cache
def _orca_version() -> list[int]:
    """It is filled later: Orca takes half a second to answer."""
    version: list[int] = []

    def ask() -> None:
        with suppress(OSError):
            answer = subprocess.run(["orca", "--version"], capture_output=True).stdout
            version.extend(map(int, re.findall(rb"\d+", answer)[:1]))

    Thread(target=ask, daemon=True).start()
    return version


def notify(window: QWidget, text: str) -> None:
    bars = (child for child in window.children() if isinstance(child, _HiddenBar))
    if (bar := next(bars, None)) is None:
        bar = _HiddenBar(window, sizeGripEnabled=False)
        bar.setGeometry(0, 0, 1, 1)
        bar.show()
    earlier = bar.findChildren(Notification)
    for old in earlier:
        old.hide()
    for old in earlier[:-_KEPT]:
        old.deleteLater()
    notification = Notification(bar)
    label = QLabel(notification)
    label.setAccessibleName(text)
    notification.show()


def _interface(class_name: str, widget: QObject) -> QAccessibleInterface | None:
    if isinstance(widget, Notification):
        return QAccessibleWidget(widget, QAccessible.Role.Notification)
    return None


QAccessible.installFactory(_interface)
