"""What the app opens on, and the three doors."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QToolButton

from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC
from accordion_qt.scenes.navigator import Page
from accordion_qt.solver.search import solve
from tests.support.days import move, set_clock, win
from tests.support.player import LEFT, line


def shown(player):
    return [label.text() for label in player.window.page.findChildren(QLabel) if label.text()]


def again(launch, player):
    player.window.close()
    return launch()


def test_a_first_launch_offers_the_first_lesson(launch):
    player = launch(is_newcomer=True)
    assert (player.stage.page, player.offers[0]) == (None, "Start the lessons")


def test_an_unfinished_game_opens_at_once_and_a_won_one_gives_way_to_today(launch):
    player = launch(Game.numbered(617, CLASSIC))
    move(player.table)
    player = again(launch, player)
    assert (player.stage.page, player.table.game.cursor) == (None, 1)
    win(player.table)
    player = again(launch, player)
    assert player.window.windowTitle() == "Today – Accordion"
    player.act("Play")
    assert "You won" in player.message


@pytest.mark.parametrize(("no_undo", "page"), [(False, None), (True, Page.TODAY)])
def test_a_dead_end_finishes_only_a_game_with_no_undo(launch, no_undo, page):
    player = launch()
    player.services.dealer.start(line("5D 9D 2S"), no_undo)
    player.drag("9D", "5D")
    assert again(launch, player).stage.page is page


def test_by_enter_alone_today_leads_to_its_puzzle_and_then_to_its_deal(launch, monkeypatch):
    set_clock(monkeypatch, "2027-03-08T09:00")
    player = launch(Game.numbered(617, CLASSIC))
    win(player.table)
    player.press("Today")
    assert shown(player)[:3] == ["Monday 8 March", "0", "Streak"]
    player.key(Qt.Key.Key_Return)
    assert player.stage.door is Page.PUZZLES
    player.play(solve(player.table.rules, player.table.position).moves)
    player.press("Today")
    assert shown(player)[1] == "1" and "Solved" in shown(player)
    player.key(Qt.Key.Key_Return)
    assert (player.stage.page, player.figures["Today’s deal"]) == (None, "20270308")


def test_left_open_overnight_it_turns_to_the_new_day(launch, monkeypatch):
    set_clock(monkeypatch, "2027-03-08T23:00")
    player = launch()
    player.press("Today")
    set_clock(monkeypatch, "2027-03-09T08:00")
    QApplication.sendEvent(player.window.page, QEvent(QEvent.Type.ActivationChange))
    player.wait_until(lambda: shown(player)[0] == "Tuesday 9 March")


def test_each_door_is_one_click_from_every_other(launch):
    player = launch()
    doors = {"Play": None, "Puzzles": Page.PUZZLES, "Learn": Page.LEARN}
    buttons = {each.text(): each for each in player.window.toolbar.findChildren(QToolButton)}
    for label in ("Puzzles", "Learn", "Play", "Learn", "Puzzles", "Play", "Play"):
        QTest.mouseClick(buttons[label], LEFT)
        assert player.stage.page is doors[label]
        assert [each for each in doors if player.action(each).isChecked()] == [label]
