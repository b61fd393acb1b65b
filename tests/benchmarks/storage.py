"""What a history of 100,000 games costs: `python -m tests.benchmarks.storage [--beside CHECKOUT]`.

Each launch is a fresh process. The window opens on the display if there is one, or offscreen.
"""

import argparse
import json
import os
import random
import shutil
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from functools import partial
from pathlib import Path
from subprocess import PIPE


def fill(home, count):
    """Whole classic games, in format 3 so that release 1.2.0 can be timed on them too."""
    from accordion_qt.core.cards import write_line
    from accordion_qt.core.deals import deal_line
    from accordion_qt.core.game import Game
    from accordion_qt.core.moves import write_moves
    from accordion_qt.core.variants import CLASSIC
    from accordion_qt.storage import schema
    from tests.support.games import easy_win, wander

    pick, now = random.Random(1), time.time_ns() // 10**6
    models = [wander(Game.numbered(n, CLASSIC), seed=n) for n in range(101, 140)] + [
        easy_win()
    ] * 10
    routes = [(game, write_moves(game.moves)) for game in models]

    def rows():
        for back in range(count, 0, -1):
            (game, moves), deal = pick.choice(routes), pick.randint(1, 10**9)
            # Only the latest are replayed, so the moves of the others need not fit their cards.
            cards = write_line(game.cards if back < 100 else deal_line(deal))
            result, played = 2 + game.is_folded_up, now - back * 600_000
            is_helped, seconds = pick.random() < 0.3, pick.uniform(60, 900)
            yield played, deal, result, game.score, is_helped, seconds, game.cursor, cards, moves

    home.mkdir()
    with closing(sqlite3.connect(home / "games.sqlite3")) as file, file:
        schema.migrate(file, to=3)
        file.execute(f"CREATE TEMP TABLE made ({', '.join('abcdefghi')})")
        file.executemany(f"INSERT INTO made VALUES ({', '.join('?' * 9)})", rows())
        file.execute(
            """INSERT INTO games SELECT a << 20, a, 0, 'classic', '1.0.0', '', b, 0, a, c, d, e, f,
            g, h, i, '', 0, 0, '', 0, 0, 1, '', 0, '' FROM made"""
        )
        file.execute("INSERT INTO lines SELECT id, 0, moves, '', 0 FROM games")


def launch(home, started, then):
    """In the child: the time to the first paint, or from a menu entry to its painted window."""
    from PySide6.QtCore import QTimer
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from accordion_qt.app import open_window

    os.environ["ACCORDION_HOME"] = home
    app = QApplication([])
    window, times = open_window(), []
    window.first_painted.connect(lambda: times.append(time.time() - started))
    window.first_painted.connect(lambda: QTimer.singleShot(1000 if then else 0, app.exit))
    app.exec()
    if then:
        started = time.time()

        getattr(window.controls.windows, then)()
        dialog = app.activeModalWidget()
        assert QTest.qWaitForWindowExposed(dialog)
        dialog.repaint()
        times.append(time.time() - started)
    window.close()
    print(json.dumps(times[-1] * 1000))


def timed_launch(home, then=""):
    command = [sys.executable, "-m", __spec__.name, "--child", str(home), str(time.time()), then]
    return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)


def spread(times):
    cuts = statistics.quantiles(times, n=20)
    return f"median {cuts[9]:.1f} ms, 95% within {cuts[18]:.1f} ms"


def timed(work):
    started = time.perf_counter()
    work()
    return (time.perf_counter() - started) * 1000


def time_storing(home):
    from accordion_qt.storage.database import Database
    from tests.support.games import finished

    with closing(Database(home)) as database:
        print(f"  backing up and migrating: {timed(database.change):.0f} ms")
        database.check()
        print(f"  a checked backup, in its thread: {timed(database.check):.0f} ms")
        saves = [finished(number, 9) for number in range(101, 201)]
        times = [
            (timed(partial(database.store, s)), timed(database.wait_for_commit)) for s in saves
        ]
        writing, committing = zip(*times, strict=True)
        print(f"  writing a save: {spread(writing)}; its commit: {spread(committing)}")
        assert (database.problem, database.recoveries) == (None, [])


def time_moves(homes, rounds):
    """Each checkout in turn, on a home of its own."""
    times = {checkout: [] for checkout in homes}
    for deal in range(1, rounds + 1):
        for checkout, home in homes.items():
            command = [sys.executable, "-P", Path(__file__).with_name("move_timer.py"), str(deal)]
            variables = os.environ | {"ACCORDION_HOME": str(home), "PYTHONPATH": checkout}
            done = subprocess.run(command, env=variables, cwd=checkout, check=True, stdout=PIPE)
            times[checkout] += json.loads(done.stdout)
    for checkout, pairs in times.items():
        wall, cpu = zip(*pairs, strict=True)
        print(f"  key to paint in {checkout}: {spread(wall)}; CPU {spread(cpu)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--launches", type=int, default=5)
    parser.add_argument("--beside", metavar="CHECKOUT", help="time a move in that release too")
    options = parser.parse_args()
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ):
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    with tempfile.TemporaryDirectory() as folder:
        small, large = Path(folder, "small"), Path(folder, "large")
        for home, count in ((small, 1), (large, options.games)):
            fill(home, count)
            print(f"{count:,} games")
            homes = {str(Path(__file__).parents[2]): home}
            if options.beside:
                homes[options.beside] = shutil.copytree(home, f"{home}-beside")
            time_storing(home)
            time_moves(homes, options.launches)
        pairs = [(timed_launch(small), timed_launch(large)) for _ in range(options.launches)]
        one, many = map(statistics.median, zip(*pairs, strict=True))
        print(f"start-up: {one:.0f} ms with one game, {many:.0f} ms with all: {many / one:.2f}×")
        for name in ("history", "statistics", "calendar"):
            print(f"{name} opens in {timed_launch(large, name):.0f} ms")


if __name__ == "__main__":
    if sys.argv[1:2] == ["--child"]:
        launch(sys.argv[2], float(sys.argv[3]), sys.argv[4])
    else:
        main()
