"""What is loaded before the first paint, and that the rest neither shows nor loses anything."""

import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QToolButton, QWidget

from accordion_qt.app import open_window
from tests.support.days import move
from tests.support.player import Player

FIRST_PAINT = """
import builtins, os, sys
from accordion_qt.preflight import load_qt
load_qt()
from PySide6.QtCore import QSize
from accordion_qt.cli.main import main
from accordion_qt.ui.chores import Chores

def report(chores):
    print(*sys.modules, builtins.__import__.__name__, flush=True)
    try:
        QSize("wide")
    except TypeError as error:
        print(error, flush=True)
    os._exit(0)

Chores.do_next = report
main([])
"""
NEVER = """
    argparse logging json csv concurrent formats cli.window cli.parser puzzles.scene sound
    scenes.challenge scenes.lesson scenes.review scenes.watch scenes.game.result play.awards
    storage.backups storage.statistics guide.rulebook art.diagram art.own_deck
    ui.style ui.sharing ui.windows ui.dialogs ui.board.finale
""".split()  # noqa: SIM905
ONLY_FOR_TODAY = ["tomllib", "puzzles", "guide", "ui.learn", "ui.today_page"]


@pytest.mark.parametrize(("way", "most"), [("first", 165), ("unfinished", 165), ("today", 179)])
def test_the_first_paint_waits_for_few_modules(launch, way, most):
    """A module that is needed raises the limit. One that is not is imported where it is used."""
    if way != "first":
        player = launch()
        if way == "unfinished":
            move(player.table)
        player.window.close()
    run = subprocess.run([sys.executable, "-c", FIRST_PAINT], capture_output=True, text=True)
    modules, _, complaint = run.stdout.partition("\n")
    *loaded, importer = modules.split()
    names = {name.removeprefix("accordion_qt.") for name in loaded}
    assert names.isdisjoint(NEVER)
    assert names & {*ONLY_FOR_TODAY} == ({*ONLY_FOR_TODAY} if way == "today" else set())
    assert sum(name.startswith("accordion_qt.") for name in loaded) <= most
    assert importer == "__import__"
    assert "Supported signatures" in complaint  # PySide's help was only put off.


@pytest.fixture
def hasty(qtbot, deal):
    """A player at a painted window, whose event loop has had no time for any chore."""
    window = open_window(deal)
    window.first_painted.disconnect()
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)
    assert window.chores.left
    yield Player(qtbot, window)
    window.quit_anyway()
    window.deleteLater()


def test_a_key_that_comes_at_once_finds_its_shortcut(hasty):
    hasty.key(Qt.Key.Key_K)
    assert "Bookmark set" in hasty.message


def test_a_click_that_comes_at_once_finds_its_menu_filled(hasty):
    bar = hasty.window.menuBar()
    spot = bar.mapTo(hasty.window, bar.actionGeometry(bar.actions()[0]).center())
    hasty.qtbot.mouseClick(hasty.window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)
    menu = QApplication.activePopupWidget()
    assert menu.actions()
    menu.close()


def test_a_move_that_comes_at_once_is_stored(hasty, launch):
    hasty.drag("AD", "7D")
    hasty.window.close()
    assert launch().table.game.cursor == 1


def test_nothing_moves_when_the_rest_arrives(hasty):
    window = hasty.window
    hasty.options.lessons_offered = True
    window.setWindowState(Qt.WindowState.WindowNoState)
    window.resize(1366, 768)
    hasty.qtbot.wait(20)
    shown = [widget for widget in window.findChildren(QWidget) if widget.isVisible()]
    before = [widget.mapTo(window, widget.rect().center()) for widget in shown]
    window.chores.do_next()
    hasty.qtbot.waitUntil(lambda: len(hasty.figures) == 3, timeout=60_000)  # The grade has come.
    hasty.qtbot.wait(20)
    assert [widget.mapTo(window, widget.rect().center()) for widget in shown] == before


def test_the_toolbars_buttons_stay_put_on_a_page(launch):
    player = launch()
    buttons = player.window.toolbar.findChildren(QToolButton)
    before = [button.geometry() for button in buttons]
    player.act("Learn")
    player.qtbot.wait(20)
    assert [button.geometry() for button in buttons] == before
