"""How `home` was written: by release 1.0.0's own window, with this as one of its tests.

In a checkout of that release: `TZ=UTC OUT=folder pytest -p tests.conftest write_home.py`.
"""

import os
import shutil
import time
from datetime import UTC, datetime

from accordion_qt.solver.questions import Judge
from accordion_qt.ui.scenes import game_words
from PySide6.QtCore import Qt

from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.storage.history import Filter, reset
from tests.guide.test_lessons import SCRIPTS, follow, start
from tests.support.games import easy_win, opening, play, wander


def test_write(launch, home, monkeypatch):
    def on(day):
        moment = int(datetime(2026, 3, day, 10, tzinfo=UTC).timestamp()) * 10**9
        began = time.monotonic_ns()
        monkeypatch.setattr(time, "time_ns", lambda: moment + time.monotonic_ns() - began)
        for module in ("accordion_qt.ui.stage", game_words.__name__):
            monkeypatch.setattr(f"{module}.todays_deal", lambda: 20260300 + day)

    def deal(game, moves):
        player.stage.start(opening(game))
        play(player.table, moves)

    def win():
        play(player.table, Judge(CLASSIC, player.table.position).answer().moves)

    on(10)
    player = launch(Game.numbered(1, CLASSIC))
    play(player.table, wander(player.table.game).moves)
    deal(easy_win(), easy_win().moves)
    deal(short := Game.numbered(2, VARIANTS["short"]), wander(short).moves)
    player.act("Deal of the day")
    win()
    follow(start(player, "neighbour"), SCRIPTS["neighbour"])
    player.stage.return_to_game()
    follow(start(player, "jump"), "\n".join(SCRIPTS["jump"].splitlines()[:3]))
    for _ in range(2):
        before = player.stage.scene
        player.stage.start_puzzles()
        player.wait_until(lambda: player.stage.scene is not before)  # noqa: B023
        win()
    player.options.theme, player.options.four_colours, player.options.clock = "dark", True, True
    player.window.quit_anyway()

    on(11)
    player = launch()
    player.act("Deal of the day")
    play(player.table, wander(player.table.game, 1).moves)
    assert reset(player.stage.session.database, Filter("short"), True, ())
    on(12)
    player.act("Deal of the day")
    play(player.table, wander(player.table.game).moves)
    for number in (20260301, 20991231, 20260231):
        deal(game := Game.numbered(number, CLASSIC), wander(game).moves)
    deal(game := Game.numbered(617, CLASSIC), wander(game, 9).moves)
    player.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    player.window.quit_anyway()
    shutil.copytree(home, os.environ["OUT"], ignore=shutil.ignore_patterns("open"))
