"""What grows with play: many tries in one game, and imports of many games.

python -m tests.benchmarks.growth [tries] [imports]
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from accordion_qt.app import open_window
from tests.benchmarks.storage import fill, spread, timed_launch
from tests.support.tour import tried


def window_on(home):
    os.environ["ACCORDION_HOME"] = str(home)
    window = open_window()
    assert QTest.qWaitForWindowExposed(window)
    QTest.qWait(1000)
    return window


def tries(folder):
    """A move is one that starts a new try, and so has the most to store."""
    for count in (1, 1000):
        window, times = window_on(home := folder / f"tries-{count}"), []
        window.services.dealer.open(tried(count))
        table = window.services.session.table
        for cursor in range(20):
            table.seek(cursor)
            move = next(each for each in table.game.legal_moves if each not in table.tree.tried)
            QTest.qWait(50)
            started = time.perf_counter()
            table.play(move)
            window.repaint()
            QApplication.processEvents()
            times.append((time.perf_counter() - started) * 1000)
        window.close()
        start = statistics.median(timed_launch(home) for _ in range(9))
        print(
            f"{count:,} tries: start-up {start:.0f} ms; a move, stored and painted: {spread(times)}"
        )


def imports(folder):
    for count in (25_000, 50_000, 100_000):
        fill(source := folder / f"from-{count}", count)
        command = [sys.executable, "-m", "accordion_qt", "import", str(source)]
        variables = os.environ | {"ACCORDION_HOME": str(folder / f"into-{count}")}
        for again in ("", " again"):
            started = time.perf_counter()
            # GNU time, since a child's own peak starts from that of this large process.
            done = subprocess.run(
                ["/usr/bin/time", "-f", "%M", *command],
                env=variables,
                check=True,
                capture_output=True,
            )
            seconds, peak = time.perf_counter() - started, int(done.stderr.split()[-1]) / 1024
            print(f"importing {count:,} games{again}: {seconds:.1f} s, {peak:.0f} MB")


if __name__ == "__main__":
    if not {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ):
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app = QApplication([])
    with tempfile.TemporaryDirectory() as scratch:
        for part in (tries, imports):
            if part.__name__ in sys.argv or len(sys.argv) == 1:
                part(Path(scratch))
