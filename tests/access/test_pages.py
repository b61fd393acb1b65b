"""The pages that take the table's place, by keyboard and by ear."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QAbstractButton, QApplication, QTabBar

from accordion_qt.scenes.navigator import Page
from tests.support.player import CONTROL, line

Key = Qt.Key
DOORS = {Key.Key_T: "Today", Key.Key_U: "Puzzles", Key.Key_L: "Your path"}


@pytest.fixture
def heard(monkeypatch):
    said = []
    monkeypatch.setattr("accordion_qt.ui.chrome.narrator.announce", lambda _, s: said.append(s))
    return said


@pytest.fixture
def player(launch):
    return launch(line("7D 7H 9S 9H 2S 3D 3H 5S"))


def hear(player, heard, *key):
    heard.clear()
    player.key(*key)
    QApplication.processEvents()
    return " ".join(heard)


def test_a_door_is_named_and_the_table_is_heard_only_when_it_shows(player, heard):
    for key, name in DOORS.items():
        assert hear(player, heard, key, CONTROL) == f"Page: {name}."
    assert hear(player, heard, Key.Key_B, CONTROL).startswith("Typed deal · Classic. Fold the")


@pytest.mark.parametrize("page", Page)
def test_the_tables_keys_do_nothing_while_it_is_hidden(player, heard, page):
    player.stage.show_page(page)
    player.wait_until(lambda: any(said.startswith("Page") for said in heard))
    focus = QApplication.focusWidget()
    for key in (Key.Key_F6, Key.Key_P, Key.Key_W, Key.Key_B, Key.Key_M, Key.Key_E, Key.Key_1):
        assert hear(player, heard, key) == "", key
        assert QApplication.focusWidget() is focus, key
    assert not player.table.game.moves


@pytest.mark.parametrize("page", Page)
def test_no_page_takes_a_menus_letter(player, page):
    player.stage.show_page(page)
    shown = player.window.page
    texts = [button.text() for button in shown.findChildren(QAbstractButton)]
    texts += [bar.tabText(at) for bar in shown.findChildren(QTabBar) for at in range(bar.count())]
    menus = [QKeySequence.mnemonic(each.text()) for each in player.window.menuBar().actions()]
    assert [text for text in texts if QKeySequence.mnemonic(text) in menus] == []


def test_a_list_is_read_as_often_as_asked_and_the_aim_is_not_said_again(player, heard):
    for _ in range(2):
        assert hear(player, heard, Key.Key_E).startswith("The end of the line")
    player.key(Key.Key_Right)
    assert hear(player, heard, Key.Key_1) == "7♥ onto 7♦. 7 piles."
