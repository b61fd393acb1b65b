"""Play a deal from the source, and print where on the screen the mouse had to go.

Wine lets no screen reader in, so nothing can ask the installed game where its cards are. This
opens the same window on the same screen, and so keeps up with any change to the layout.

python -m tests.windows.rehearsal DEAL MOVE...
"""

import json
import os
import sys
import traceback
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest

from accordion_qt import app
from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC
from tests.support.player import Player


def rehearse(window, moves):
    player = Player(None, window)

    def where(name):
        return window.mapToGlobal(player.point(name)).toTuple()

    QTest.qWait(3000)
    script = {"title": window.windowTitle(), "drags": []}
    for source, target in (move.split(">") for move in moves):
        QTest.qWait(50)
        while player.board.glide.is_running:
            QTest.qWait(20)
        drag = where(source), where(target)
        player.drag(source, target)
        script["drags"].append([*drag, window.windowTitle()])
    assert len(player.tops.split()) == 1, player.tops
    print(json.dumps(script), flush=True)


def main(deal, *moves):
    def rehearse_and_end(window):
        try:
            rehearse(window, moves)
        except BaseException:
            traceback.print_exc()
            os._exit(1)
        os._exit(0)

    def open_window(*arguments, as_usual=app.open_window):
        window = as_usual(*arguments)
        QTimer.singleShot(0, partial(rehearse_and_end, window))
        return window

    app.open_window = open_window
    app.run(Game.numbered(int(deal), CLASSIC), None)


if __name__ == "__main__":
    main(*sys.argv[1:])
