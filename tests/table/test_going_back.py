"""The tries at a deal, bookmarks and No Undo, through the window."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from accordion_qt.core.cards import Rank
from accordion_qt.core.game import Game
from accordion_qt.core.moves import plain_moves
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.method.choice import Choice
from accordion_qt.words.cards import move_label
from tests.support.games import play
from tests.support.player import CONTROL, LEFT, PLAIN, line

Key = Qt.Key


@pytest.fixture
def stuck(launch):
    """At the end of a first try, with the threes marked."""
    player = launch(game := Game.numbered(1069, CLASSIC))
    player.key(Key.Key_S)
    play(player.table, Choice(CLASSIC, game.position, Rank.THREE).line())
    return player


def another_try(player):
    player.key(Key.Key_G)
    player.play(
        [move for move in player.table.game.merges if move not in player.table.tree.tried][:1]
    )


def open_tries(player):
    player.key(Key.Key_T)
    return QApplication.activeModalWidget()


def test_a_move_that_was_tried_is_shown_with_how_far_it_led(stuck):
    stuck.key(Key.Key_Z, CONTROL)
    stuck.options.show_splits = False
    last = stuck.table.game.moves[-1]
    assert f"You tried {move_label(last)} here, and reached 4 piles" in stuck.message
    assert stuck.stage.view.marks.tried == {last: 4}


def test_the_list_of_tries_goes_to_a_try_by_keys_and_outlasts_the_window(stuck, launch):
    first = stuck.table.game
    another_try(stuck)
    stuck.window.close()
    player = launch()
    view = open_tries(player).view
    QTest.keyClick(view, Key.Key_Up)
    spoken = view.currentIndex().data(Qt.ItemDataRole.AccessibleTextRole)
    assert spoken == "Try 1 reached 4 piles. Sweepers: threes."
    QTest.keyClick(view, Key.Key_Return)
    assert player.table.game == first


def test_bookmarks_are_set_and_returned_to_across_tries(launch):
    player = launch(Game.numbered(617, CLASSIC))
    player.drag("AD", "7D")
    player.key(Key.Key_K)
    assert player.window.timeline.bookmarks == [1]
    player.press("Undo")
    player.drag("5S", "3S")
    assert player.window.timeline.bookmarks == []
    player.key(Key.Key_J)
    assert player.table.game.played == plain_moves("AD>7D")
    player.key(Key.Key_K)
    assert player.table.tree.bookmarks == []


def test_the_wheel_over_the_timeline_steps_through_the_moves(stuck):
    timeline, end = stuck.window.timeline, stuck.table.game.cursor
    spot = QPointF(timeline.mapTo(stuck.window, timeline.rect().center()))
    for turn, back in ((120, 1), (60, 1), (60, 2), (-120, 1)):
        QTest.wheelEvent(stuck.window.windowHandle(), spot, QPoint(0, turn))
        assert stuck.table.game.cursor == end - back


def test_a_game_with_no_undo_has_no_way_back_also_after_a_restart(launch):
    player = launch()
    player.act("New deal")
    dialog = QApplication.activeModalWidget()
    QTest.keyClicks(dialog.number, "617")
    QTest.keyClick(dialog.no_undo, Key.Key_Space)
    QTest.keyClick(dialog.number, Key.Key_Return)
    player.wait_until(lambda: not isValid(dialog))
    player.window.activateWindow()
    player.wait_until(player.window.isActiveWindow)
    player.drag("AD", "7D")
    assert (player.table.game.cursor, player.figures["Undo"]) == (1, "Off")
    player.window.close()
    player = launch()
    assert (player.table.game.cursor, player.figures["Undo"]) == (1, "Off")
    for key in (Key.Key_G, Key.Key_J):
        player.key(key)
    player.key(Key.Key_Z, CONTROL)
    player.key(Key.Key_R, CONTROL)
    timeline = player.window.timeline
    QTest.mouseClick(timeline, LEFT, PLAIN, timeline.step_rect(0).center().toPoint())
    assert (player.table.game.cursor, timeline.value()) == (1, 1)
    assert player.figures["Undo"] == "Off"


def test_forced_moves_are_played_up_to_the_next_choice(launch):
    player = launch(Game.numbered(617, VARIANTS["idle-year"]))
    player.options.reduced_motion = True
    player.press("Play forced moves")
    player.wait_until(lambda: len(player.table.game.legal_moves) != 1)
    game = player.table.game
    assert game.cursor > 1
    assert all(len(game.rules.legal_moves(each)) == 1 for each in game.positions[:-1])


def test_a_move_that_joins_an_earlier_try_is_not_said_to_have_been_made_here(launch):
    player = launch(line("2C 3C 9H 5D 6D KS"))
    player.options.show_splits = False
    player.play(plain_moves("3C>2C 6D>5D"))
    player.act("Restart")
    assert "You tried 3♣ onto 2♣ here" in player.message
    player.drag("6D", "5D")
    assert "3♣ onto 2♣ joins an earlier try, which reached 4 piles" in player.message
