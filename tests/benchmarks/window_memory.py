"""What each window leaves behind when it is used again, and what a 30 MB paste costs. Linux only.

python -m tests.benchmarks.window_memory [repeats] [paste]
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from types import SimpleNamespace

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from accordion_qt.app import open_window
from tests.support import tour
from tests.support.desktop import ACCORDION, running, x_desktop
from tests.support.player import Player
from tests.support.repeats import REPEATS, live_objects, rest

TIMES = 10
# The clipboard belongs to another program, as it would for a player.
COPY = """
from PySide6.QtGui import QGuiApplication
app = QGuiApplication([])
app.clipboard().setText("7D AD " * 5_000_000)
print(flush=True)
app.exec()
"""


def megabytes(figure, process="self"):
    status = Path(f"/proc/{process}/status").read_text()
    return int(re.search(rf"{figure}:\s*(\d+)", status)[1]) / 1024


def wait_until(is_so, timeout):
    end = time.monotonic() + timeout / 1000
    while not is_so():
        assert time.monotonic() < end
        QTest.qWait(5)


def repeats(desktop, folder):
    variables = desktop.environment(ACCORDION_HOME=folder)
    os.environ.clear()
    os.environ.update(variables)
    app = QApplication(["accordion", "-style", "fusion"])
    window = open_window(tour.first_game())
    QTest.qWaitForWindowActive(window)
    player = Player(SimpleNamespace(waitUntil=wait_until), window)
    for name, repeat in REPEATS.items():
        marks = []
        for times in (3, TIMES):  # The first few fill caches.
            for _ in range(times):
                repeat(player)
                rest()
            marks.append((live_objects(), megabytes("VmRSS")))
        (objects, memory), (more_objects, more_memory) = marks
        left = dict(more_objects - objects)
        print(
            f"{name:28} {(more_memory - memory) / TIMES:+6.2f} MB a time; left: {left or 'nothing'}"
        )
    window.quit_anyway()
    app.shutdown()


def cpu_seconds(process):
    fields = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def paste(desktop, folder):
    """In a game of its own each time, whose peak is then that of the paste."""
    options = {"env": desktop.environment(ACCORDION_HOME=folder)}
    with running([sys.executable, "-c", COPY], stdout=subprocess.PIPE, **options) as copier:
        copier.stdout.readline()
        for title, keys in (("Accordion", ()), ("Enter a deal", ("ctrl+e",))):
            with running([*ACCORDION, "--deal", "617"], **options) as game:
                desktop.window("Accordion")
                time.sleep(2)
                desktop.xdotool("key", "shift", *keys)
                desktop.window(title)
                time.sleep(1)
                before, began = megabytes("VmHWM", game.pid), cpu_seconds(game.pid)
                desktop.xdotool("key", "ctrl+v", "sleep", 3)
                seconds, peak = cpu_seconds(game.pid) - began, megabytes("VmHWM", game.pid)
            print(f"30 MB pasted in {title}: {seconds:.2f} s of CPU, {before:.0f} to {peak:.0f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, x_desktop() as desktop:
        os.environ["CUPS_SERVER"] = f"{folder}/no-cups.sock"
        for part in (paste, repeats):
            if part.__name__ in sys.argv or len(sys.argv) == 1:
                part(desktop, folder)
