"""Moves by the keyboard, and prints the ms from each key to its paint. 1.2.0 runs it too."""

import json
import random
import sys
import time

from PySide6.QtCore import QEvent, QObject
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from accordion_qt.app import open_window
from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC


class Paints(QObject):
    count = 0

    def eventFilter(self, watched, event):
        self.count += event.type() is QEvent.Type.Paint
        return False


def main(deal):
    app, window, paints = QApplication([]), open_window(Game.numbered(deal, CLASSIC)), Paints()
    window.resize(1366, 768)
    window.board.viewport().installEventFilter(paints)
    assert QTest.qWaitForWindowExposed(window)
    window.activateWindow()
    QTest.qWait(1000)
    table, dice, times = window.services.session.table, random.Random(deal), []
    for made in range(1, 21):
        move, tops = dice.choice(table.game.merges), table.position.tops
        window.board.setCurrentIndex(table.model.index(tops.index(move.source)))
        QTest.qWait(300)
        before, wall, cpu = paints.count, time.perf_counter(), time.thread_time()
        QTest.keyClick(window.board, str(tops.index(move.source) - tops.index(move.target)))
        while paints.count == before:
            app.processEvents()
        times.append([(time.perf_counter() - wall) * 1000, (time.thread_time() - cpu) * 1000])
        assert table.game.cursor == made
    assert not window.services.store.warning
    window.close()
    print(json.dumps(times))


if __name__ == "__main__":
    main(int(sys.argv[1]))
