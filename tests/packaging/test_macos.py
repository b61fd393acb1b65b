"""What Qt's notes for macOS ask of the menus and keys, as far as another system can show it."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from accordion_qt.core.variants import VARIANTS
from accordion_qt.ui.dialogs.keys import KeysDialog
from accordion_qt.ui.learn.rulebook_window import RulebookWindow
from accordion_qt.ui.macos import suit_macos
from accordion_qt.words.keys import keys_summary
from tests.support.player import CONTROL, line

Role = QAction.MenuRole
# In Qt's names, where Ctrl is the Command key and Meta is Control.
KEPT_BY_MACOS = {
    *("Ctrl+H", "Ctrl+Alt+H", "Ctrl+M", "Ctrl+W", "Ctrl+Space", "Ctrl+Tab", "Ctrl+`"),
    *("Ctrl+Alt+D", "Ctrl+Alt+Esc", "Ctrl+Shift+Q", "Meta+Ctrl+Q", "Ctrl+?"),
    *("Ctrl+Shift+3", "Ctrl+Shift+4", "Ctrl+Shift+5"),
}


@pytest.fixture
def player(launch, qapp):
    player = launch(line("5H 5D 7D 9S"))
    suit_macos(qapp, player.window)
    for action in player.window.actions():  # As a menu bar that every window shares makes them.
        action.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)
    return player


def bring_to_front(player, window):
    window.activateWindow()
    player.wait_until(lambda: QApplication.focusWindow() is window.windowHandle())


@pytest.fixture
def rulebook(player):
    player.drag("5D", "5H")
    player.key(Qt.Key.Key_F1)
    rulebook = player.window.findChild(RulebookWindow)
    bring_to_front(player, rulebook)
    return rulebook


def test_three_entries_go_to_the_apps_own_menu_and_none_is_left_to_a_guess(player):
    menus = player.window.menuBar().findChildren(QMenu)
    entries = {action for menu in menus for action in menu.actions() if not action.isSeparator()}
    moved = [(each.menuRole(), each.shortcut().toString()) for each in entries]
    assert sorted((role.name, keys) for role, keys in moved if role is not Role.NoRole) == [
        ("AboutRole", ""),
        ("PreferencesRole", "Ctrl+,"),
        ("QuitRole", "Ctrl+Q"),
    ]


def test_no_command_takes_a_key_that_macos_keeps(player):
    keys = {keys.toString() for action in player.window.actions() for keys in action.shortcuts()}
    assert "Ctrl+Z" in keys and keys & KEPT_BY_MACOS == set()


def test_the_games_keys_rest_while_the_rulebook_is_in_front(player, rulebook):
    QTest.keyClick(rulebook.windowHandle(), Qt.Key.Key_Z, CONTROL)
    assert player.tops == "5D 7D 9S"
    bring_to_front(player, player.window)
    player.key(Qt.Key.Key_Z, CONTROL)
    assert player.tops == "5H 5D 7D 9S"


def test_the_rulebook_can_quit_the_game(player, rulebook):
    QTest.keyClick(rulebook.windowHandle(), Qt.Key.Key_Q, CONTROL)
    assert not player.window.isVisible()


def test_the_help_names_the_keys_as_the_system_does(player, monkeypatch):
    monkeypatch.setattr("accordion_qt.words.keys.key_name", lambda keys: keys.replace("Ctrl+", "⌘"))
    rules = VARIANTS["relaxed"]
    text = KeysDialog([], rules, player.window).page.toPlainText() + keys_summary(rules)
    assert "⌘3" in text and "⌘+wheel" in text and "with ⌘ right" in text
    assert "Ctrl" not in text and "Control" not in text


def test_the_window_has_the_usual_keys(player):
    player.key(Qt.Key.Key_M, CONTROL)
    assert player.window.isMinimized()
    player.window.showNormal()
    bring_to_front(player, player.window)
    player.key(Qt.Key.Key_W, CONTROL)
    assert not player.window.isVisible()
