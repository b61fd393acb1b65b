"""What waits until the window has been painted."""

from collections import deque
from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QTimer

_INPUT = (QEvent.Type.MouseButtonPress, QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress)


class Chores(QObject):
    """One is done at each turn of the event loop, so that the window never stalls for all.

    As a filter of a window's events it finishes them before a click or a key, which may need any.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.left: deque[Callable[[], object]] = deque()

    def do_next(self) -> None:
        if self.left:
            QTimer.singleShot(1, self, self.do_next)
            self.left.popleft()()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _INPUT:
            watched.removeEventFilter(self)
            while self.left:
                self.do_next()
        return False
