"""The puzzles: how true their ratings are, where model solvers settle, and how soon one paints.

.venv/bin/python -m tests.benchmarks.puzzles [ratings] [solvers] [paint]
"""

import os
import sys
import tempfile
import time
from random import Random
from statistics import fmean, median, stdev

from accordion_qt.puzzles.collection import NUMBERS, RATED, numbered
from tests.support.explorer import STRENGTHS, career, explore, rank_agreement

RUNS, EACH_SIZE, CAREERS, STORED, SOLVED = 10, 20, 8, 5000, 15


def ratings():
    """Against a fresh run of an explorer that shares no code with the one that rated them."""
    dice, every, found = Random(2), list(map(numbered, NUMBERS)), []
    for piles in range(6, 21):
        puzzles = dice.sample([each for each in every if len(each.cards) == piles], EACH_SIZE)
        pairs = [(each.rating, sum(explore(each, dice) for _ in range(RUNS))) for each in puzzles]
        found += pairs
        print(f"  {piles} piles: {rank_agreement(*zip(*pairs, strict=True)):.2f} (0.6 or more)")
    print(f"  all {len(found)}: {rank_agreement(*zip(*found, strict=True)):.3f} (0.85 or more)")


def solvers():
    for name, strength in STRENGTHS.items():
        careers = [list(career(50, Random(seed), **strength)) for seed in range(CAREERS)]
        for count in (12, 50):
            reached = [each[count - 1] for each in careers]
            print(f"  {name}, after {count}: {fmean(reached):.0f} ± {stdev(reached):.0f}")


def paint():
    from PySide6.QtCore import Qt
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from accordion_qt.app import open_window
    from accordion_qt.solver.search import solve
    from accordion_qt.storage.facts import Fact, Kind, PuzzleState

    def timed(action, *arguments):
        QTest.qWait(50)
        start, cpu = time.perf_counter(), time.thread_time()
        action(*arguments)
        QApplication.processEvents()
        window.repaint()
        return time.perf_counter() - start, time.thread_time() - cpu

    with tempfile.TemporaryDirectory() as home:
        os.environ.update(ACCORDION_HOME=home, ACCORDION_SILENT="1", QT_QPA_PLATFORM="offscreen")
        app, window, dice = QApplication([]), open_window(), Random(1)
        window.showNormal()
        window.resize(1366, 768)
        window.services.options.reduced_motion = True
        facts, solved = [], PuzzleState.SOLVED
        for place, number in enumerate(dice.sample(RATED, STORED)):
            value = numbered(number).rating * 1000 + dice.randint(0, 100)
            facts.append(Fact(Kind.PUZZLE_RESULT, str(number), value, (1 << 49) - place))
            facts.append(Fact(Kind.PUZZLE, str(number), solved, solved))
        window.services.store.note(facts)
        window.stage.solve_puzzle()
        times = {"a move": [], "the winning move": [], "the next puzzle (50 ms or less)": []}
        moves, wins, nexts = times.values()
        for _ in range(SOLVED):
            table = window.stage.scene.table
            *rest, last = solve(table.rules, table.position).moves
            moves += [timed(table.play, move) for move in rest]
            wins.append(timed(table.play, last))
            nexts.append(timed(QTest.keyClick, window.board, Qt.Key.Key_Return))
            assert window.stage.scene.table is not table
        for name, pairs in times.items():
            wall, cpu = ([1000 * each for each in column] for column in zip(*pairs, strict=True))
            print(f"  {name}: median {median(wall):.0f} ms, worst {max(wall):.0f}", end="; ")
            print(f"of CPU, {median(cpu):.0f} and {max(cpu):.0f}")
        window.quit_anyway()
        app.quit()


if __name__ == "__main__":
    for part in sys.argv[1:] or ("ratings", "solvers", "paint"):
        print(part)
        globals()[part]()
