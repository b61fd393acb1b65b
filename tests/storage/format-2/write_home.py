"""How `home` was written: by release 1.1.0's own window, with this as one of its tests.

In a checkout of that release: `TZ=UTC OUT=folder pytest -p tests.conftest write_home.py`.
"""

import os
import shutil
import time
from datetime import UTC, datetime

from accordion_qt.scenes.requests import Climb, NextPuzzle, PlayToday
from accordion_qt.solver.method import Choice, choose_sweepers

from accordion_qt.core.cards import Rank
from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.storage.history import Filter, reset
from tests.guide.test_lessons import SCRIPTS, follow, start
from tests.support.days import set_clock, win
from tests.support.games import easy_win, opening, play, wander


def test_write(launch, home, monkeypatch):
    def on(day):
        moment = int(datetime(2026, 3, day, 10, tzinfo=UTC).timestamp()) * 10**9
        began = time.monotonic_ns()
        monkeypatch.setattr(time, "time_ns", lambda: moment + time.monotonic_ns() - began)
        set_clock(monkeypatch, f"2026-03-{day}T10:00")

    def deal(game):
        player.start(opening(game))
        play(player.table, game.moves)

    def ask(request):
        table = player.table
        player.stage.grant(request)
        player.wait_until(lambda: player.table is not table)

    def go_back_and_stray(cursor, count):
        player.table.seek(cursor)
        play(player.table, wander(player.table.game, count, seed=5).moves[cursor:])

    def leave():
        player.window.quit_anyway()
        player.session.database.close()

    on(10)
    player = launch(Game.numbered(1, CLASSIC))
    play(player.table, wander(player.table.game).moves)
    go_back_and_stray(3, 4)
    deal(easy_win())
    deal(wander(Game.numbered(2, VARIANTS["short"])))
    deal(wander(Game.numbered(3, VARIANTS["relaxed"]), 6))
    player.session.mark_aided()
    deal(wander(Game.numbered(4, VARIANTS["gradual"]), 12))
    deal(wander(Game.numbered(5, VARIANTS["five-piles"])))
    player.session.mark_reviewed()
    ask(PlayToday())
    win(player.table)
    follow(start(player, "neighbour"), SCRIPTS["neighbour"])
    follow(start(player, "jump"), "\n".join(SCRIPTS["jump"].splitlines()[:3]))
    for _ in range(2):
        ask(NextPuzzle())
        win(player.table)
    for _ in range(2):
        ask(Climb(1))
        position = player.table.position
        play(player.table, Choice(CLASSIC, position, choose_sweepers(CLASSIC, position)).line())
    options = player.options
    options.theme, options.four_colours, options.clock, options.volume = "dark", True, True, 100
    leave()

    on(11)
    player = launch()
    ask(PlayToday())
    play(player.table, wander(player.table.game, 1).moves)
    assert reset(player.session.database, Filter("short"), True, ())
    assert reset(player.session.database, Filter("five-piles"), False, ())
    on(12)
    ask(PlayToday())
    play(player.table, wander(player.table.game).moves)
    player.start(Game.numbered(617, CLASSIC))
    player.session.mark_sweepers(Rank.JACK)
    play(player.table, wander(player.table.game, 20).moves)
    go_back_and_stray(4, 5)
    leave()

    # The last step is only in the log, as a kill leaves it.
    launch().table.undo()
    shutil.copytree(
        home, os.environ["OUT"], ignore=shutil.ignore_patterns("open", "*-shm", "draft")
    )
