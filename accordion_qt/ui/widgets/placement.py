"""Every window opens at the size and in the place where it was left."""

from PySide6.QtCore import QByteArray, QEvent, QObject, QTimer
from PySide6.QtWidgets import QWidget

from accordion_qt.play.options import Option, Options

_SETTLE_MS = 400


class Placement(QObject):
    def __init__(self, window: QWidget, options: Options, name: str) -> None:
        super().__init__(window)
        self._window, self._options = window, options
        self._geometry = Option(QByteArray(), f"window/{name}")
        self.is_restored = window.restoreGeometry(options.get(self._geometry))
        self._settled = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settled.timeout.connect(self._keep)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Move) and self._window.isVisible():
            self._settled.start()
        elif event.type() is QEvent.Type.Hide and self._settled.isActive():
            self._keep()
        return False

    def _keep(self) -> None:
        self._settled.stop()
        self._options.set(self._geometry, self._window.saveGeometry())
