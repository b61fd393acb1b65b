"""Plays a sound and returns at once.

The device is fed by Python, so it has a process of its own: in a thread, a busy
window would leave gaps in the sound. A driver that hangs or crashes cannot harm the game either.
"""

import os
import sys
from time import monotonic

from PySide6.QtCore import QObject, QProcess, Signal

from accordion_qt.own_process import own_process, stop
from accordion_qt.sound.cues import Sound


class Speaker(QObject):
    found_no_device = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.process = own_process(self, "--sound-worker")
        if sys.platform == "linux":
            # Linux shares the CPU out by session, and the window may have used up its share.
            self.process.setUnixProcessParameters(QProcess.UnixProcessFlag.CreateNewSession)
        self.process.readyRead.connect(self.found_no_device)  # It says nothing else.

    def open(self) -> None:
        """Ahead of the first sound, which would otherwise be late."""
        is_running = self.process.state() is not QProcess.ProcessState.NotRunning
        if not (is_running or os.environ.get("ACCORDION_SILENT")):
            self.process.start()

    def play(self, sound: Sound, volume: float) -> None:
        """The volume runs from 0 to 1."""
        self.open()
        if self.process.isOpen():
            self.process.write(f"{sound.value} {volume} {monotonic()}\n".encode())
            self.process.waitForBytesWritten(0)  # Now, not after the window's next paint.

    def close(self) -> None:
        stop(self.process)
