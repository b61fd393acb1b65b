"""Help, tries and take-backs belong to the deal, and a friend's game stands apart from it."""

import csv
import shutil
import sqlite3
import time
from datetime import date
from functools import partial

import pytest
from PySide6.QtCore import QEvent, QObject, Qt

from accordion_qt.cli.main import main
from accordion_qt.core.game import Game
from accordion_qt.core.moves import plain_moves
from accordion_qt.core.tree import Tree, Try
from accordion_qt.core.variants import CLASSIC
from accordion_qt.course.daily import daily_game
from accordion_qt.formats.game_file import write_game
from accordion_qt.solver.search import solve
from accordion_qt.storage.history import Filter, reset
from tests.records.hands import opened, paste, pick, press, return_to
from tests.support.days import set_clock
from tests.support.games import wander
from tests.support.player import CONTROL, line

SHORT, WIN = line("5D 5C 9C 9H"), plain_moves("5C>5D 9C>5C 9H>9C")
DEAL = Game.numbered(617, CLASSIC)


def in_history(player, row, label):
    history = opened(player, "History")
    history.view.selectRow(row)
    press(history, label)
    return_to(player)


def last_row(capsys):
    assert main(["history"]) == 0
    return list(csv.DictReader(capsys.readouterr().out.splitlines()))[-1]


def test_help_and_a_take_back_in_a_second_game_count_in_the_first(launch, capsys):
    player = launch(SHORT)
    player.play(WIN[:1])
    in_history(player, 0, "Try again")
    player.play([player.hint()])
    player.key(Qt.Key.Key_Z, CONTROL)
    in_history(player, 1, "Resume")
    player.play(WIN[1:])
    play = player.session.play
    assert (play.is_won, play.is_helped, play.is_clean) == (True, True, False)
    assert [last_row(capsys)[key] for key in ("aided", "takebacks", "spare")] == ["yes", "1", "1"]


@pytest.mark.parametrize("route", ["erasure", "typed", "own file", "no undo", "window", "print"])
def test_help_does_not_wash_off(launch, route):
    player = launch(SHORT)
    player.play(WIN[:1])
    saved = write_game(player.table.tree)
    if route == "window":
        launch(SHORT).hint()
    elif route == "print":
        pick((preview := opened(player, "Print this deal")).sheet, "The position, and a win (help)")
        player.wait_until(lambda: not preview.status.text())
        preview.reject()
        player.start(SHORT)
    else:
        player.hint()
        player.start(DEAL)
    if route == "erasure":
        assert reset(player.services.store.database, Filter(), erase=True)
        player.start(SHORT)
    elif route == "no undo":
        player.services.dealer.start(SHORT, no_undo=True)
    elif route in ("typed", "own file"):
        paste(player, saved if route == "own file" else "5♦, 5♣, 9♣, 9♥")
    player.play(WIN[player.table.game.cursor :])
    play = player.session.play
    assert (play.is_won, play.is_own, play.is_helped) == (True, True, True)


def test_a_review_is_help_in_the_next_game_on_that_deal(launch):
    player = launch(SHORT)
    player.play(plain_moves("9C>5C 9H>9C"))
    player.press("Review the game")
    player.wait_until(lambda: not player.stage.is_at_own_game)
    in_history(player, 0, "Try again")
    player.play(WIN)
    assert (player.session.play.is_won, player.session.play.is_helped) == (True, True)


def test_a_relaunch_between_undo_and_redo_costs_no_take_back(launch):
    player = launch(SHORT)
    player.play(WIN[:2])
    player.key(Qt.Key.Key_Z, CONTROL)
    player.window.close()
    player = launch()
    player.act("Redo")
    player.play(WIN[2:])
    assert player.session.play.is_clean


def test_no_undo_is_not_rewound_by_a_paste_and_holds_for_another_try(launch):
    player, moves = launch(SHORT), wander(DEAL, 3).moves
    player.services.dealer.start(DEAL, no_undo=True)
    player.play(moves[:1])
    player.key(Qt.Key.Key_C, CONTROL | Qt.KeyboardModifier.ShiftModifier)
    player.play(moves[1:])
    player.key(Qt.Key.Key_V, CONTROL)
    assert (player.table.game.played, player.session.play.is_helped) == (moves, False)

    in_history(player, 0, "Try again")
    player.play(moves[:1])
    player.key(Qt.Key.Key_Z, CONTROL)
    assert (player.session.play.no_undo, player.table.game.cursor) == (True, 1)


def test_a_friends_game_opens_apart_and_looking_at_it_is_help(launch):
    deal = Game.numbered(1, CLASSIC)
    start = deal.following(plain_moves("2D>JD"))
    mine, win = wander(start, 4), Try(solve(CLASSIC, deal.position).moves)
    player = launch(deal)
    player.play(mine.moves)
    for _ in range(2):
        paste(player, write_game(Tree(start, [win])))
    assert "A friend’s game" in player.message
    assert (player.table.game.played, player.table.tree.best.piles) == (start.moves, 1)
    player.press("Back to my game")
    assert (player.table.game, len(player.table.tree.tries)) == (mine, 1)
    assert (player.session.best, player.session.play.is_helped) == (47, True)
    assert opened(player, "History").model.rowCount() == 2


def test_the_daily_deal_opens_ones_own_game_and_not_a_friends(launch, monkeypatch):
    set_clock(monkeypatch, "2026-03-10T10:00")
    player, deal = launch(DEAL), daily_game(date(2026, 3, 10))
    player.key(Qt.Key.Key_D, CONTROL)
    player.play(wander(deal, 2).moves)
    paste(player, write_game(wander(deal, 9, seed=5)))
    player.start(DEAL)
    player.key(Qt.Key.Key_D, CONTROL)
    assert player.table.game == wander(deal, 2)


def test_a_copy_of_the_file_made_during_play_holds_every_move(launch, home, tmp_path, monkeypatch):
    """It is made as the last move is first drawn, and is all that a kill would leave."""

    class SlowDisk(sqlite3.Connection):
        def commit(self):
            time.sleep(0.02)
            super().commit()

    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=SlowDisk))
    monkeypatch.setattr("accordion_qt.play.store._COMMIT_SECONDS", 10)  # on a busy machine
    player, game = launch(DEAL), wander(DEAL, 6)
    player.play(game.moves[:-1])
    player.settle()

    class Copier(QObject):
        def eventFilter(self, watched, event):
            if event.type() is QEvent.Type.Paint and player.table.game == game:
                shutil.copy(home / "games.sqlite3", tmp_path)
                watched.removeEventFilter(self)
            return False

    player.board.viewport().installEventFilter(Copier(player.window))
    player.play(game.moves[-1:])
    player.wait_until((tmp_path / "games.sqlite3").exists)
    monkeypatch.setenv("ACCORDION_HOME", str(tmp_path / "other"))
    assert main(["import", str(tmp_path / "games.sqlite3")]) == 0
    assert launch().table.game == game


def test_a_move_does_not_undo_a_win_that_was_imported_meanwhile(
    launch, home, tmp_path, monkeypatch, capsys
):
    player = launch(SHORT)
    player.play(WIN[:1])
    player.window.close()
    monkeypatch.setenv("ACCORDION_HOME", str(other := shutil.copytree(home, tmp_path / "other")))
    (player := launch()).play(WIN[1:])
    player.window.close()

    monkeypatch.setenv("ACCORDION_HOME", str(home))
    player = launch()
    assert main(["import", str(other)]) == 0
    capsys.readouterr()
    player.drag("9H", "9C")
    assert (player.session.play.is_won, last_row(capsys)["result"]) == (True, "won")
    player.window.close()
    assert [end.piles for end in launch().table.tree.tries] == [1, 2]
