"""Runs the real command, and plays in its window without a pause until it is killed.

Before each action it prints the game that the action will lead to, and `done` once it is stored.
"""

import json
import random
import sys

from PySide6.QtCore import QTimer

from accordion_qt import app
from accordion_qt.cli.main import main
from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC
from accordion_qt.formats.game_file import write_game
from accordion_qt.play import store


def report(what, game=None):
    print(json.dumps([what, game and write_game(game)]), flush=True)


def act(session, pick):
    table, luck = session.table, pick.random()
    if luck < 0.03:
        report("next", deal := Game.numbered(pick.getrandbits(60), CLASSIC))
        session.start(deal)
    elif table.game.cursor and (luck < 0.25 or not table.game.legal_moves):
        report("next", table.game.at(table.game.cursor - 1))
        table.undo()
    else:
        report("next", table.game.after(move := pick.choice(table.game.legal_moves)))
        table.play(move)
    assert not session.store.has_unsaved_play, session.store.warning
    report("done", session.table.game)


def open_and_play(*arguments, open_window=app.open_window):
    window = open_window(*arguments)
    session, pick = window.services.session, random.Random(sys.argv[1])
    report("opened", session.table.game)
    timer = QTimer(window)
    timer.timeout.connect(lambda: act(session, pick))
    timer.start(2)
    return window


if __name__ == "__main__":
    store._PAUSE_MS = 0  # so that backups are killed too
    app.open_window = open_and_play
    main(sys.argv[2:])
