"""Starting this program again, whether it is frozen or not."""

import sys
from pathlib import Path

from PySide6.QtCore import QObject, QProcess


def own_process(owner: QObject, *arguments: str) -> QProcess:
    """Ready to be started. What its libraries complain of is thrown away."""
    process = QProcess(owner)
    module = [] if getattr(sys, "frozen", False) else ["-m", "accordion_qt"]
    process.setProgram(sys.executable)
    process.setArguments([*module, *arguments])
    # `python -m` imports from the current folder first, so that must be this package's own.
    process.setWorkingDirectory(str(Path(__file__).resolve().parents[1]))
    process.setStandardErrorFile(QProcess.nullDevice())
    return process


def stop(process: QProcess) -> None:
    process.kill()
    process.waitForFinished(1000)  # Only the system's reaping of a killed process.
