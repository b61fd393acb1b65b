"""Start-up beside a bare PySide6 window, then memory and CPU at rest. Linux only.

.venv/bin/python -m tests.benchmarks.window_start
"""

import mmap
import statistics
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmarks.bundle_start import HEIGHT, WIDTH, seconds_to_paint
from tests.support.desktop import running, x_desktop

RUNS = 21
IDLE_SECONDS = 10
ACCORDION = Path(sys.executable).with_name("accordion")
BARE = f"""#!{sys.executable}
from PySide6.QtWidgets import QApplication, QLabel
app = QApplication([])
window = QLabel("Accordion")
window.resize({WIDTH}, {HEIGHT})
window.show()
app.exec()
"""


def start_up(folder):
    bare = Path(folder, "bare")
    bare.write_text(BARE)
    bare.chmod(0o755)
    times = {bare: [], ACCORDION: []}
    with (
        x_desktop(f"{WIDTH}x{HEIGHT}", managed=False, options=("-fbdir", folder)) as desktop,
        Path(folder, "Xvfb_screen0").open("rb") as file,
        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as screen,
    ):
        variables = desktop.environment(ACCORDION_HOME=f"{folder}/home")
        variables.pop("PYTHONDONTWRITEBYTECODE", None)
        for _ in range(1 + RUNS):
            for program, each in times.items():
                each.append(seconds_to_paint(program, variables, screen))
    # The first run of each only warms the caches.
    plain, game = (statistics.median(each[1:]) for each in times.values())
    print(f"first paint, median of {RUNS}: {game * 1000:.0f} ms; bare window {plain * 1000:.0f} ms")
    print(f"ratio: {game / plain:.2f} (at most 1.3)")


def megabytes(process):
    status = Path(f"/proc/{process}/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0]) * 1024 / 1e6


def cpu_milliseconds(process):
    threads = Path(f"/proc/{process}/task").iterdir()
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e6


def at_rest(folder, size):
    with x_desktop(size) as desktop:
        variables = desktop.environment(ACCORDION_HOME=f"{folder}/{size}")
        with running([ACCORDION, "--deal", "617"], env=variables) as app:
            window = desktop.window("52 piles")
            desktop.xdotool("windowsize", window, *size.split("x"))
            for left in range(51, 41, -1):
                desktop.xdotool("key", "h", "sleep", 0.5, "key", "1", "3")
                if f"{left} piles" not in desktop.xdotool("getwindowname", window):
                    break
            time.sleep(3)
            (worker,) = Path(f"/proc/{app.pid}/task/{app.pid}/children").read_text().split()
            before = cpu_milliseconds(app.pid) + cpu_milliseconds(worker)
            time.sleep(IDLE_SECONDS)
            used = cpu_milliseconds(app.pid) + cpu_milliseconds(worker) - before
            print(
                f"{size}, after a few hinted moves: window {megabytes(app.pid):.0f} MB resident "
                f"(under 110), solver {megabytes(worker):.0f} MB; "
                f"{used:.1f} ms of CPU in {IDLE_SECONDS} s at rest"
            )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        start_up(scratch)
        for screen_size in ("1366x768", "1920x1080"):
            at_rest(scratch, screen_size)
