"""Start-up beside a bare PySide6 window, the pauses after it, then memory and CPU at rest. Linux.

.venv/bin/python -m tests.benchmarks.window_start [ANOTHER CHECKOUT] [start] [pauses] [rest]

Each way of opening is started, with sound on and a private null sink to play into. Another
checkout, such as the last release, is started in turn with this one.
"""

import mmap
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PySide6.QtCore import QSettings

from tests.benchmarks.bundle_start import HEIGHT, WIDTH, seconds_to_paint
from tests.support.desktop import running, x_desktop
from tests.support.null_sink import null_sink

RUNS, PAUSE_RUNS = 15, 5
IDLE_SECONDS = 5
ACCORDION = Path(sys.executable).with_name("accordion")
EMPTY = """
from PySide6.QtWidgets import QApplication, QLabel
app = QApplication([])
window = QLabel("Accordion")
"""
CARDS = """
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QPainter
from PySide6.QtWidgets import QApplication, QWidget

class Cards(QWidget):
    def paintEvent(self, event):
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(self.rect(), Qt.GlobalColor.darkGreen)
        painter.setBrush(Qt.GlobalColor.white)
        painter.setFont(QFont("serif", 28))
        for place in range(52):
            card = QRectF(40 + place % 13 * 99, 90 + place // 13 * 150, 90, 126)
            painter.drawRoundedRect(card, 8, 8)
            name = "A23456789TJQK"[place % 13] + "CDHS"[place // 13]
            painter.drawText(card, Qt.AlignmentFlag.AlignCenter, name)

app = QApplication([])
window = Cards()
"""
BARE = {"a bare window with one word in it": EMPTY, "a bare window with 52 plain cards": CARDS}
SHOW = f"window.resize({WIDTH}, {HEIGHT})\nwindow.show()\napp.exec()\n"
BEGIN_GAME = """
from PySide6.QtWidgets import QApplication
from accordion_qt.app import open_window
app, window = QApplication([]), open_window()
table = window.services.session.table
table.play(table.game.legal_moves[0])
window.close()
"""
# Prints the longest wait between the ticks of a 1 ms timer, in the second after the first paint.
WATCH_PAUSES = """
from time import perf_counter
from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication
from accordion_qt.cli.main import main

class Watch(QObject):
    def eventFilter(self, window, event):
        if event.type() is QEvent.Type.Paint:
            window.removeEventFilter(self)
            self.window, self.ticks = window, []
            QTimer.singleShot(0, self.tick)
            self.startTimer(1, Qt.TimerType.PreciseTimer)
        return False

    def tick(self, event=None):
        self.ticks.append(perf_counter())
        if self.ticks[-1] > self.ticks[0] + 1 and self.window.isVisible():
            print(max(b - a for a, b in zip(self.ticks, self.ticks[1:])), flush=True)
            self.window.close()

    timerEvent = tick

def watched(app, run=QApplication.exec):
    watch = Watch()
    next(each for each in app.topLevelWidgets() if each.isVisible()).installEventFilter(watch)
    return run()

QApplication.exec = watched
main([])
"""


def home(folder, **options):
    """The variable that leads to a new folder with these options."""
    path = Path(tempfile.mkdtemp(dir=folder))
    settings = QSettings(str(path / "settings.ini"), QSettings.Format.IniFormat)
    for name, value in options.items():
        settings.setValue(f"options/{name}", value)
    settings.sync()
    return {"ACCORDION_HOME": str(path)}


def python(source, variables):
    command = [sys.executable, "-P", "-c", source]
    return subprocess.run(command, env=variables, check=True, stdout=subprocess.PIPE).stdout


def openings(folder, desktop, sink, checkouts):
    """For each way of opening each checkout, what gives the variables of its next run."""
    ways = {}
    for path in checkouts:
        base = desktop.environment(**sink, PYTHONPATH=str(path))
        base.pop("PYTHONDONTWRITEBYTECODE", None)
        begun, idle = (base | home(folder, lessons_offered=True) for _ in range(2))
        python(BEGIN_GAME, begun)
        ways[f"{path}, a first launch"] = lambda base=base: base | home(folder)
        ways[f"{path}, an unfinished game"] = begun.copy
        ways[f"{path}, no game begun (Today, from 2.0.0)"] = idle.copy
    return ways


def start(folder, sink, checkouts):
    with (
        x_desktop(f"{WIDTH}x{HEIGHT}", managed=False, options=("-fbdir", folder)) as desktop,
        Path(folder, "Xvfb_screen0").open("rb") as file,
        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as screen,
    ):
        programs = {}
        for name, source in BARE.items():
            script = Path(folder, name)
            script.write_text(f"#!{sys.executable}\n{source}{SHOW}")
            script.chmod(0o755)
            programs[name] = script, desktop.environment
        for name, variables in openings(folder, desktop, sink, checkouts).items():
            programs[name] = ACCORDION, variables
        times = {name: [] for name in programs}
        for _ in range(1 + RUNS):
            for name, (program, variables) in programs.items():
                times[name].append(seconds_to_paint(program, variables(), screen))
    # The first run of each only warms the caches.
    medians = {name: statistics.median(each[1:]) for name, each in times.items()}
    bare = next(iter(medians.values()))
    print(f"first paint, median of {RUNS}:")
    for name, median in medians.items():
        least = min(times[name]) * 1000
        print(f"  {name}: {median * 1000:.0f} ms, {median / bare:.2f} times (least {least:.0f} ms)")


def pauses(folder, sink, checkouts):
    with x_desktop() as desktop:
        ways = openings(folder, desktop, sink, checkouts)
        runs = [
            [float(python(WATCH_PAUSES, variables())) * 1000 for variables in ways.values()]
            for _ in range(PAUSE_RUNS)
        ]
    print(f"longest pause in the second after the first paint, median of {PAUSE_RUNS}:")
    for name, longest in zip(ways, zip(*runs, strict=True), strict=True):
        print(f"  {name}: {statistics.median(longest):.0f} ms (worst {max(longest):.0f})")


def megabytes(process, kind="Rss"):
    status = Path(f"/proc/{process}/smaps_rollup").read_text()
    return int(status.split(f"{kind}:")[1].split()[0]) * 1024 / 1e6


def cpu_milliseconds(process):
    threads = Path(f"/proc/{process}/task").iterdir()
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e6


def plays_sound(process):
    return "libpulse" in Path(f"/proc/{process}/maps").read_text()


def at_rest(folder, sink, size, checkout):
    with x_desktop(size) as desktop:
        variables = desktop.environment(**sink, **home(folder), PYTHONPATH=str(checkout))
        with running([ACCORDION, "--deal", "617"], env=variables) as app:
            window = desktop.window("617")
            desktop.xdotool("windowsize", window, *size.split("x"))
            for _ in range(5):
                desktop.xdotool("key", "h", "sleep", 0.5, "key", "1", "3")
            time.sleep(3)
            children = Path(f"/proc/{app.pid}/task/{app.pid}/children").read_text().split()
            worker, sound = sorted(children, key=plays_sound)
            assert plays_sound(sound)
            before = sum(map(cpu_milliseconds, (app.pid, worker, sound)))
            time.sleep(IDLE_SECONDS)
            used = sum(map(cpu_milliseconds, (app.pid, worker, sound))) - before
            print(
                f"  {checkout}, {size}: "
                f"window {megabytes(app.pid):.0f} MB resident, solver {megabytes(worker):.0f} MB, "
                f"sound {megabytes(sound):.0f} MB ({megabytes(sound, 'Anonymous'):.0f} its own); "
                f"{used:.1f} ms of CPU in {IDLE_SECONDS} s at rest"
            )


def rest(folder, sink, checkouts):
    print("after a few hints and moves:")
    for size in ("1366x768", "1920x1080"):
        for checkout in checkouts:
            at_rest(folder, sink, size, checkout)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (start, pauses, rest)}
    others = [Path(word).resolve() for word in sys.argv[1:] if word not in parts]
    with tempfile.TemporaryDirectory() as scratch, null_sink() as sound:
        for name in [name for name in parts if name in sys.argv] or parts:
            parts[name](scratch, sound, [Path(__file__).resolve().parents[2], *others])
