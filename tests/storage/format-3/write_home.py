"""How `home` was written: by release 1.2.0's own window, with this as one of its tests.

In a checkout of that release: `TZ=UTC OUT=folder pytest -p tests.conftest write_home.py`.
Each format's `history.csv` is what that release's `accordion history` prints for its home.
"""

import os
import shutil
import time
from dataclasses import replace
from datetime import UTC, datetime

from accordion_qt.method.drills import Drill
from accordion_qt.play.practice import PuzzleState
from accordion_qt.scenes.shared.requests import Climb, NextPuzzle, PlayToday, TryAgain
from PySide6.QtGui import QGuiApplication

from accordion_qt.core.cards import Rank, plain_line
from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.course.lessons import lessons
from accordion_qt.formats.game_file import write_game
from accordion_qt.storage.history import Filter, reset
from tests.support.days import move, set_clock, win
from tests.support.games import easy_win, opening, play, wander


def test_write(launch, home, monkeypatch):
    def on(day):
        moment = int(datetime(2026, 3, day, 10, tzinfo=UTC).timestamp()) * 10**9
        began = time.monotonic_ns()
        monkeypatch.setattr(time, "time_ns", lambda: moment + time.monotonic_ns() - began)
        set_clock(monkeypatch, f"2026-03-{day}T10:00")

    def deal(game, no_undo=False):
        player.services.dealer.start(opening(game), no_undo)
        play(player.table, game.moves)

    def ask(request):
        table = player.table
        player.stage.grant(request)
        player.wait_until(lambda: player.table is not table)

    def go_back_and_stray(cursor, count):
        player.table.seek(cursor)
        play(player.table, wander(player.table.game, count, seed=5).moves[cursor:])

    def paste(text):
        QGuiApplication.clipboard().setText(text)
        player.window.commands.sharing.paste()

    def leave():
        player.window.quit_anyway()
        player.services.store.database.close()

    on(10)
    player = launch(Game.numbered(1, CLASSIC))
    progress = player.services.progress
    move(player.table, 60)
    go_back_and_stray(3, 4)
    ask(TryAgain())
    move(player.table, 2)
    deal(easy_win())
    deal(wander(Game.numbered(2, VARIANTS["short"])))
    deal(wander(Game.numbered(3, VARIANTS["relaxed"]), 6))
    player.session.mark_aided()
    deal(wander(Game.numbered(4, VARIANTS["gradual"]), 12), no_undo=True)
    deal(wander(Game.numbered(5, VARIANTS["five-piles"])))
    player.session.mark_reviewed()
    paste(write_game(wander(Game.numbered(6, CLASSIC), 9)))
    paste("Accordion #7 (classic) 52→1 ×3")
    ask(PlayToday())
    win(player.table)
    for _ in range(2):
        ask(Climb(1))
        win(player.table)
    for _ in range(2):
        ask(NextPuzzle())
        win(player.table)
    first, second, *_ = lessons()
    progress.pass_step(first, len(first.steps) - 1)
    progress.pass_step(second, 0)
    progress.reach("by-the-book")
    progress.practice.leave_puzzle(plain_line("5D 5C 9C 9H"), PuzzleState.FAILED)
    progress.practice.leave_puzzle(plain_line("AS 2S 2H 3S 3H"), PuzzleState.WAITING)
    progress.practice.answer(Drill("spare", plain_line("KS 2S 2H KH"), Rank.KING), None, False)
    options = player.options
    options.theme, options.four_colours, options.clock, options.volume = "dark", True, True, 100
    leave()

    on(11)
    player = launch()
    ask(PlayToday())
    move(player.table)
    assert reset(player.services.store.database, Filter("short"), True, ())
    assert reset(player.services.store.database, Filter("five-piles"), False, ())
    on(12)
    player.start(own := Game.numbered(617, CLASSIC))
    player.session.mark_sweepers(Rank.JACK)
    move(player.table, 20)
    player.session.amend(replace(player.table.tree, bookmarks=(player.table.tree.place,)))
    for seed in (8, 9):
        paste(write_game(wander(own, seed=seed)))
        player.press("Put it beside my tries")
        QGuiApplication.modalWindow().close()
    go_back_and_stray(4, 3)
    leave()

    # The last move is only in the log, as a kill leaves it.
    move(launch().table, 1)
    shutil.copytree(
        home, os.environ["OUT"], ignore=shutil.ignore_patterns("open", "*-shm", "draft")
    )
