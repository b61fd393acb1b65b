"""Runs the real command, and plays in its window without a pause until it is killed.

Before each action it prints the game that the action will lead to, and afterwards `done`.
"""

import json
import random
import sys

from accordion_qt.scenes.requests import NewDeal
from PySide6.QtCore import QTimer

from accordion_qt import app
from accordion_qt.cli.main import main
from accordion_qt.formats.game_file import write_game


def report(what, game=None):
    print(json.dumps([what, game and write_game(game)]), flush=True)


def act(stage, pick):
    game, luck = stage.scene.table.game, pick.random()
    legal = game.rules.legal_moves(game.position)
    if luck < 0.03:
        report("deal")
        stage.grant(NewDeal())
    elif game.cursor and (luck < 0.25 or not legal):
        report("next", game.at(game.cursor - 1))
        stage.scene.table.undo()
    else:
        move = pick.choice(legal)
        is_redo = game.moves[game.cursor :][:1] == (move,)
        report("next", game.at(game.cursor + 1) if is_redo else game.after(move))
        stage.scene.table.play(move)
    report("done", stage.scene.table.game)


def open_and_play(*arguments, open_window=app.open_window):
    window = open_window(*arguments)
    stage, pick = window.stage, random.Random(sys.argv[1])
    report("opened", stage.scene.table.game)
    timer = QTimer(window)
    timer.timeout.connect(lambda: act(stage, pick))
    timer.start(0)
    return window


if __name__ == "__main__":
    app.open_window = open_and_play
    main([])
