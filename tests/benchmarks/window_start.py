"""Start-up beside a bare PySide6 window, then memory and CPU at rest. Linux only.

.venv/bin/python -m tests.benchmarks.window_start [ANOTHER CHECKOUT]

Every deck is started, with sound on and a private null sink to play into. Another checkout, such
as the last release, is started in turn with them.
"""

import mmap
import statistics
import sys
import tempfile
import time
from pathlib import Path

from PySide6.QtCore import QSettings

from accordion_qt.art.decks import Face
from tests.benchmarks.bundle_start import HEIGHT, WIDTH, seconds_to_paint
from tests.support.desktop import running, x_desktop
from tests.support.null_sink import null_sink

RUNS = 15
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


def home(folder, **options):
    """The variable that leads to a new folder with these options."""
    path = Path(tempfile.mkdtemp(dir=folder))
    settings = QSettings(str(path / "settings.ini"), QSettings.Format.IniFormat)
    for name, value in options.items():
        settings.setValue(f"options/{name}", value)
    settings.sync()
    return {"ACCORDION_HOME": str(path)}


def start_up(folder, sink, checkouts):
    games = {face.value: (ACCORDION, home(folder, deck=face.value)) for face in Face}
    games["emblems, muted"] = ACCORDION, home(folder, sound=False)
    others = {path: (ACCORDION, home(folder) | {"PYTHONPATH": path}) for path in checkouts}
    for name, source in BARE.items():
        script = Path(folder, name)
        script.write_text(f"#!{sys.executable}\n{source}{SHOW}")
        script.chmod(0o755)
        others[name] = script, {}
    times = {name: [] for name in games | others}
    with (
        x_desktop(f"{WIDTH}x{HEIGHT}", managed=False, options=("-fbdir", folder)) as desktop,
        Path(folder, "Xvfb_screen0").open("rb") as file,
        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as screen,
    ):
        for _ in range(1 + RUNS):
            for name, (program, own) in (games | others).items():
                variables = desktop.environment(**sink, **own)
                variables.pop("PYTHONDONTWRITEBYTECODE", None)
                times[name].append(seconds_to_paint(program, variables, screen))
    # The first run of each only warms the caches.
    medians = {name: statistics.median(each[1:]) for name, each in times.items()}
    print(f"first paint, median of {RUNS}:")
    for name, median in medians.items():
        ratio = median / medians[Face.EMBLEMS]
        print(f"  {name}: {median * 1000:.0f} ms, {ratio:.2f} times the default deck's")


def megabytes(process, kind="Rss"):
    status = Path(f"/proc/{process}/smaps_rollup").read_text()
    return int(status.split(f"{kind}:")[1].split()[0]) * 1024 / 1e6


def cpu_milliseconds(process):
    threads = Path(f"/proc/{process}/task").iterdir()
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e6


def plays_sound(process):
    return "libpulse" in Path(f"/proc/{process}/maps").read_text()


def at_rest(folder, sink, size, face):
    with x_desktop(size) as desktop:
        variables = desktop.environment(**sink, **home(folder, deck=face.value))
        with running([ACCORDION, "--deal", "617"], env=variables) as app:
            window = desktop.window("52 piles")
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
                f"{size}, {face}, after a few hints and moves: "
                f"window {megabytes(app.pid):.0f} MB resident, solver {megabytes(worker):.0f} MB, "
                f"sound {megabytes(sound):.0f} MB ({megabytes(sound, 'Anonymous'):.0f} its own); "
                f"{used:.1f} ms of CPU in {IDLE_SECONDS} s at rest"
            )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, null_sink() as sound:
        start_up(scratch, sound, sys.argv[1:])
        at_rest(scratch, sound, "1366x768", Face.EMBLEMS)
        for deck in Face:
            at_rest(scratch, sound, "1920x1080", deck)
