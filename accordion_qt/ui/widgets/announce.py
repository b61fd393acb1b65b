"""Speak through the screen reader, if there is one. One way only, so nothing is said twice."""

import sys

from PySide6.QtWidgets import QWidget

from accordion_qt.words.cards import spoken


def announce(widget: QWidget, text: str) -> None:
    from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

    if not QAccessible.isActive():
        return
    if sys.platform == "linux":
        from accordion_qt.ui.widgets import notification

        if notification.is_needed():
            notification.notify(widget.window(), spoken(text))
            return
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, spoken(text)))
