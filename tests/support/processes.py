"""Looking at processes that a test has started."""

import ctypes
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from PySide6.QtCore import QProcess

from tests.support.desktop import running

PATIENCE_MS = 60_000


def is_running(process_id):
    """One that has ended, but that nobody has yet waited for, is not."""
    if sys.platform == "win32":
        return _is_running_on_windows(int(process_id))
    if Path("/proc/self").exists():
        try:
            state = Path(f"/proc/{process_id}/stat").read_text().rpartition(")")[2].strip()
        except OSError:
            return False
    elif shutil.which("ps"):
        command = ["ps", "-o", "stat=", "-p", str(process_id)]
        state = subprocess.run(command, capture_output=True, text=True).stdout.strip()
    else:
        pytest.skip("there is no way to look at a process")
    return state[:1] not in ("", "Z")


@contextmanager
def busy_processes(count):
    with ExitStack() as stack:
        for _ in range(count):
            stack.enter_context(running([sys.executable, "-c", "while True: pass"]))
        yield


def worker_of(client):
    """The process id of a `SolverClient`'s worker, while it has one."""
    return next(filter(None, map(QProcess.processId, client.findChildren(QProcess))), None)


def _is_running_on_windows(process_id):
    synchronize, timed_out, windows = 0x100000, 0x102, ctypes.windll.kernel32
    process = windows.OpenProcess(synchronize, False, process_id)
    try:
        return bool(process) and windows.WaitForSingleObject(process, 0) == timed_out
    finally:
        windows.CloseHandle(process)
