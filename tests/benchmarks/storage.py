"""What a history of 100,000 games costs: `python -m tests.benchmarks.storage`.

Each launch is a fresh process. The window opens on the display if there is one, or offscreen.
"""

import argparse
import json
import os
import random
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path


def fill(home, count):
    """Whole classic games with 20 decisions each, all of which the statistics count."""
    from accordion_qt.core.attempt import Result
    from accordion_qt.core.cards import write_line
    from accordion_qt.core.deals import deal_line
    from accordion_qt.core.game import Game
    from accordion_qt.core.variants import CLASSIC
    from accordion_qt.storage import backups, schema
    from accordion_qt.storage.connections import open_for_play
    from accordion_qt.storage.database import FILE_NAME
    from accordion_qt.storage.record import Record
    from tests.support.games import easy_win, wander

    pick = random.Random(1)
    games = [wander(Game.numbered(n, CLASSIC), seed=n) for n in range(1, 40)] + [easy_win()] * 10

    def record_of(game):
        result = Result.WON if game.is_folded_up else Result.LOST
        return Record.of(game)._replace(result=result, piles=game.score, takebacks=0, tries=1)

    models = list(map(record_of, games))
    now = models[0].played

    def records():
        for back in range(count - 1, 0, -1):
            deal, played = pick.randint(1, 10**9), now - back * 600_000
            record = pick.choice(models)._replace(
                id=played << 20,
                played=played,
                deal=str(deal),
                aided=pick.random() < 0.3,
                seconds=pick.uniform(60, 900),
            )
            # Only the latest are replayed, so the moves of the others need not fit their cards.
            yield record if back < 100 else record._replace(cards=write_line(deal_line(deal)))
        yield record_of(wander(Game.numbered(617, CLASSIC), 5))._replace(result=Result.UNFINISHED)

    home.mkdir()
    with closing(open_for_play(home / FILE_NAME)) as database, database:
        database.execute("BEGIN")
        database.executemany(schema.STORE, records())
        for piles in range(11, 51, 2):
            habit = ("spare", "narrow", "keep", "open", "rightmost")[piles % 5]
            database.execute(
                "INSERT INTO decisions SELECT id, ?, ?, played / 600000 % 4 > 0, ?, 'K', played"
                " FROM games",
                [bytes(range(piles)), habit, "AD>AC"],
            )
    backups.back_up(home / FILE_NAME)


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

        windows = window.controls.windows
        show = {"history": windows.history, "calendar": windows.calendar}
        show.get(then, windows.statistics)()
        dialog = app.activeModalWidget()
        if then == "habits":
            dialog.tabs.setCurrentIndex(1)
        assert QTest.qWaitForWindowExposed(dialog)
        dialog.repaint()
        times.append(time.time() - started)
    window.close()
    print(json.dumps(times[-1] * 1000))


def timed_launch(home, then=""):
    command = [sys.executable, "-m", __spec__.name, "--child", str(home), str(time.time()), then]
    return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)


def store_moves(home):
    """All that the session does for a move, on the window's thread, at 50 moves a second."""
    from PySide6.QtCore import QCoreApplication

    from accordion_qt.core.game import Game
    from accordion_qt.core.variants import CLASSIC
    from accordion_qt.play.session import Session
    from accordion_qt.play.store import Store
    from tests.support.games import wander

    times = []

    class Timed(Session):
        def _on_changed(self):
            started = time.perf_counter()
            super()._on_changed()
            times.append((time.perf_counter() - started) * 1000)

        def _on_moved(self, move):
            started = time.perf_counter()
            super()._on_moved(move)
            times[-1] += (time.perf_counter() - started) * 1000

    app = QCoreApplication([])
    with closing(Timed(Store(home))) as session:
        session.after_first_paint()
        for number in range(1000, 1025):
            session.start(game := Game.numbered(number, CLASSIC))
            for move in wander(game).moves:
                session.table.play(move)
                app.processEvents()
                time.sleep(0.02)
        assert not session.store.warning
    return sorted(times)


def migrate(home, like):
    from accordion_qt.storage import lookups, schema
    from accordion_qt.storage.database import FILE_NAME, Database

    home.mkdir()
    with closing(sqlite3.connect(home / FILE_NAME)) as old, old:
        for statement in schema.MIGRATIONS[0]:
            old.execute(statement)
        old.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")
        old.execute("PRAGMA user_version = 1")
        columns = ", ".join(row[1] for row in old.execute("PRAGMA table_info(games)"))
        columns = columns.replace("best_piles", "piles").replace("best_moves", "moves")
        old.execute("ATTACH ? AS new", [str(like / FILE_NAME)])
        old.execute(f"INSERT INTO games SELECT {columns} FROM new.games")
    with closing(Database(home)) as database:
        started = time.perf_counter()
        assert lookups.last_left(database) and database.trouble is None
        return (time.perf_counter() - started) * 1000


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--launches", type=int, default=9)
    options = parser.parse_args()
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ):
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    with tempfile.TemporaryDirectory() as folder:
        small, large = Path(folder, "small"), Path(folder, "large")
        fill(small, 1)
        fill(large, options.games)
        size = sum(file.stat().st_size for file in large.glob("games.*")) / 1e6
        print(f"{options.games:,} games in {size:.0f} MB")

        pairs = [(timed_launch(small), timed_launch(large)) for _ in range(options.launches)]
        one, many = map(statistics.median, zip(*pairs, strict=True))
        print(f"start-up: {one:.0f} ms with one game, {many:.0f} ms with all: {many / one:.2f}×")
        for name in ("history", "statistics", "habits", "calendar"):
            times = [timed_launch(large, name) for _ in range(options.launches // 3 or 1)]
            print(
                f"{name} opens: median {statistics.median(times):.0f} ms, most {max(times):.0f} ms"
            )
        print(f"backing up and migrating format 1: {migrate(Path(folder, 'old'), large):.0f} ms")
        times = store_moves(large)
        print(
            f"storing a move, {len(times)} times: median {statistics.median(times):.2f} ms, "
            f"99% within {times[len(times) * 99 // 100]:.2f} ms, most {times[-1]:.2f} ms"
        )


if __name__ == "__main__":
    if sys.argv[1:2] == ["--child"]:
        launch(sys.argv[2], float(sys.argv[3]), sys.argv[4])
    else:
        main()
