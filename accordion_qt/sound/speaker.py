"""Plays a sound and returns at once.

The device is fed by Python, so it has a process of its own: in a thread, a busy
window would leave gaps in the sound. A driver that hangs or crashes cannot harm the game either.
"""

import os
import sys
from pathlib import Path
from time import monotonic

from PySide6.QtCore import QObject, QProcess, Signal

from accordion_qt.sound.cues import NO_DEVICE, Cue, Sound


class Speaker(QObject):
    found_no_device = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.process = QProcess(self)
        self.process.setStandardErrorFile(QProcess.nullDevice())  # ALSA complains at length.
        if sys.platform == "linux":
            # Linux shares the CPU out by session, and the window may have used up its share.
            self.process.setUnixProcessParameters(QProcess.UnixProcessFlag.CreateNewSession)
        # `python -m` imports from the current folder first, so that must be this package's own.
        self.process.setWorkingDirectory(str(Path(__file__).resolve().parents[2]))
        self.process.readyReadStandardOutput.connect(self._hear)

    def open(self) -> None:
        """Ahead of the first sound, which would otherwise be late."""
        if not (self._is_open or os.environ.get("ACCORDION_SILENT")):
            program = [] if getattr(sys, "frozen", False) else ["-m", "accordion_qt"]
            self.process.start(sys.executable, [*program, "--sound-worker"])

    def play(self, sound: Sound, volume: float) -> None:
        """The volume runs from 0 to 1."""
        self.open()
        if self._is_open:
            self.process.write(Cue(sound, volume, monotonic()).line())
            self.process.waitForBytesWritten(0)  # Now, not after the window's next paint.

    def close(self) -> None:
        if self._is_open:
            self.process.kill()
            self.process.waitForFinished(1000)  # Only the system's reaping of a killed process.

    def _hear(self) -> None:
        if NO_DEVICE in bytes(self.process.readAllStandardOutput().data()):
            self.found_no_device.emit()

    @property
    def _is_open(self) -> bool:
        return self.process.state() is not QProcess.ProcessState.NotRunning
