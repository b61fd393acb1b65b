import pytest
from PySide6.QtCore import QDate, QMimeData, QPointF, QSize, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from accordion_qt.app import open_window
from accordion_qt.art.theme import LIGHT
from accordion_qt.core.deals import deal_line
from accordion_qt.core.game import Game
from accordion_qt.core.variants import VARIANTS
from accordion_qt.ui.dialogs.new_deal import NewDealDialog
from tests.support.faults import read_only
from tests.support.games import wander
from tests.support.player import CONTROL, line

KEYS_OF_1_2_0 = {
    "New deal": "Ctrl+N Ctrl+G",
    "Another deal, at once": "F2",
    "Deal of the day": "Ctrl+D",
    "Play": "Ctrl+B",
    "Learn": "Ctrl+L",
    "Daily calendar": "Ctrl+Shift+D",
    "History": "Ctrl+Shift+H",
    "Statistics": "Ctrl+I",
    "Full screen": "F11",
    "Preferences": "Ctrl+,",
    "Quit": "Ctrl+Q",
    "Open": "Ctrl+O",
    "Save as": "Ctrl+S",
    "Copy deal": "Ctrl+C",
    "Copy game": "Ctrl+Shift+C",
    "Paste": "Ctrl+V",
    "Enter a deal": "Ctrl+E",
    "Undo": "Ctrl+Z",
    "Redo": "Ctrl+Shift+Z Ctrl+Y",
    "Restart": "Ctrl+R",
    "Go back": "G",
    "Tries": "T",
    "Set or remove a bookmark": "K",
    "Return to a bookmark": "J",
    "Choose sweepers": "S",
    "Finish, or play forced moves": "F",
    "Hint": "H",
    "Coach: can it still be won?": "C",
    "Review the game": "R",
    "Rulebook": "F1",
    "Print the guide": "Ctrl+P",
    "Mouse and keys": "Ctrl+K",
    "Turn up a card": "D",
    "Look at buried cards": "B",
    "List the moves": "M",
    "Previous pile that can move": "P",
    "Next pile that can move": "Shift+P",
    "Next sweeper": "W",
    "The last eight piles": "E",
    "Say it again": "A",
    "Switch between table and buttons": "F6",
    "Zoom in": "Ctrl++ Ctrl+=",
    "Zoom out": "Ctrl+-",
    "Mute": "F9",
    "Stop waiting for the solver": "Esc",
}


def test_the_menus_have_forty_entries_at_most_and_keep_their_keys(launch):
    player = launch()
    bar = player.window.menuBar()
    menus = [menu for menu in bar.findChildren(QMenu) if menu.title()]
    entries = [entry for menu in menus for entry in menu.actions() if not entry.isSeparator()]
    assert 30 < len(entries) <= 40
    for entry, keys in KEYS_OF_1_2_0.items():
        assert set(keys.split()) <= {key.toString() for key in player.action(entry).shortcuts()}
    keys = [key.toString() for action in player.window.actions() for key in action.shortcuts()]
    assert len(keys) == len(set(keys))


def test_the_figures_follow_the_game_and_are_never_more_than_four(launch, deal):
    player = launch(deal)
    player.drag("AD", "7D")
    player.act("Restart")
    player.drag("5S", "3S")
    assert player.figures == {"Classic": "617", "Piles": "51", "Spare moves": "1"}
    assert player.window.windowTitle() == "Deal 617 · Classic · 51 piles – Accordion"
    player.prefer("Show the clock")
    assert "Time" in player.figures
    revenge = Game.numbered(617, VARIANTS["revenge"].with_target(deal.cards[-1]))
    for game in (deal, revenge):
        player.start(game)
        player.hear_the_solver_out()
        assert len(player.figures) == 4


def test_a_stalled_deal_offers_ways_on_and_no_modal_box(launch):
    player = launch(line("5H 5D KS 2C"))
    player.drag("5D", "5H")
    assert "No move is left, at 3 piles" in player.message
    assert {"Review the game", "New deal"} <= set(player.offers)
    assert QApplication.activeModalWidget() is None


def test_options_window_size_and_game_come_back(launch, deal):
    player = launch(deal)
    player.drag("AD", "7D")
    player.prefer("Theme", "Light")
    player.prefer("One scrolling line")
    player.resize(780, 560)
    player.window.close()
    again = open_window()
    player.qtbot.addWidget(again)
    assert again.size() == QSize(780, 560)
    assert again.look.theme is LIGHT
    assert again.board.is_single_line
    assert again.stage.scene.table.game == player.table.game


def test_senseless_settings_give_the_defaults(launch, home):
    home.mkdir()
    (home / "settings.ini").write_text(
        "[options]\ntheme=plaid\ncoach=7,8\ngrade=y\n[window]\ngeometry=4\n"
    )
    player = launch()
    assert player.options.coach is False
    before = player.figures["Classic"]
    player.key(Qt.Key.Key_F2)
    player.wait_until(lambda: player.figures["Classic"] != before)


def test_trouble_with_saving_shows_and_quitting_then_asks_first(launch, deal):
    player = launch(deal)
    player.session.store.database.close()
    with read_only(player.session.store.database.folder / "games.sqlite3"):
        player.drag("AD", "7D")
        assert player.window.notice_bar.isVisible()
        for answer, stays in (("Cancel", True), ("Quit anyway", False)):
            player.act("Quit")
            box = QApplication.activeModalWidget()
            assert "loses the latest moves of 1 game." in box.text()
            (button,) = (b for b in box.buttons() if b.text().replace("&", "") == answer)
            QTest.mouseClick(button, Qt.MouseButton.LeftButton)
            assert player.window.isVisible() is stays


def test_a_newcomer_is_offered_the_lessons_once(launch, deal):
    player = launch(deal, is_newcomer=True)
    assert player.offers == ["Start the lessons", "No, thanks"]
    assert list(player.figures) == ["Classic", "Piles"]
    player.drag("AD", "7D")
    player.window.close()
    assert launch(deal, is_newcomer=True).offers == []


def test_full_screen_comes_and_goes(launch):
    player = launch()
    player.key(Qt.Key.Key_F11)
    assert player.window.isFullScreen()
    player.key(Qt.Key.Key_Escape)
    assert not player.window.isFullScreen()


def test_the_deal_of_the_day_is_the_dates_digits(launch):
    player = launch()
    player.act("Deal of the day")
    assert player.figures["Today’s deal"] == QDate.currentDate().toString("yyyyMMdd")
    player.play(player.table.game.merges[:1])
    begun = player.table.game
    player.key(Qt.Key.Key_F2)
    player.act("Deal of the day")
    assert player.table.game == begun


def test_a_double_click_does_not_press_the_button_that_comes_next(launch, deal):
    player = launch(wander(deal))
    player.press("Review the game")
    player.wait_for("lost the deal")
    back = player.window.panel.buttons[-1]
    spot = back.mapTo(player.window, back.rect().center())
    QTest.mouseDClick(player.window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)
    player.hear_the_solver_out()
    assert player.window.childAt(spot) in player.window.panel.buttons
    assert player.stage.is_at_own_game and player.table.game == wander(deal)


def test_a_dropped_file_opens_and_is_not_moved(launch, tmp_path):
    player, file, data = launch(), tmp_path / "line.txt", QMimeData()
    file.write_text("5H 5D")
    data.setUrls([QUrl.fromLocalFile(file)])
    actions = Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
    shift = Qt.KeyboardModifier.ShiftModifier
    drop = QDropEvent(QPointF(300, 300), actions, data, Qt.MouseButton.LeftButton, shift)
    player.window.dropEvent(drop)
    assert player.tops == "5H 5D"
    assert drop.dropAction() is Qt.DropAction.CopyAction


class TestDealByNumber:
    def enter(self, player, text):
        player.key(Qt.Key.Key_G, CONTROL)
        dialog = player.window.findChild(NewDealDialog)
        QTest.keyClicks(dialog.focusWidget(), text)
        QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Return)
        return dialog

    def test_a_shuffled_revenge_game_comes_back_by_its_number_alone(self, launch):
        player = launch(rules=VARIANTS["revenge"])
        player.wait_until(lambda: "On top" in player.figures)
        shuffled, table = player.table.game, player.table
        self.enter(player, player.figures["Revenge"])
        player.wait_until(lambda: player.table is not table)
        assert player.table.game == shuffled

    def test_the_largest_number_is_dealt(self, launch):
        player = launch()
        self.enter(player, "9" * 20)
        assert player.table.position.tops == deal_line(10**20 - 1)
        assert player.figures["Classic"] == "9" * 20

    @pytest.mark.parametrize("text", ["0", "<b>x", "1" + "0" * 20])
    def test_a_bad_number_is_explained_and_loses_nothing(self, launch, deal, text):
        player = launch(deal)
        dialog = self.enter(player, text)
        assert dialog.problem.isVisible()
        assert "whole number from 1 to" in dialog.problem.text()
        assert (dialog.number.text(), player.table.game) == (text, deal)


def test_the_clock_reads_as_the_history_does(launch, monkeypatch):
    monkeypatch.setattr("accordion_qt.play.clock.Clock.seconds", 75 * 60)
    player = launch()
    player.prefer("Show the clock")
    assert player.figures["Time"] == "1:15:00"


def test_a_revenge_deals_number_keeps_the_card_that_it_always_gave(launch):
    player = launch(Game.numbered(290786316, VARIANTS["revenge"]))
    player.wait_until(lambda: "On top" in player.figures)
    assert player.figures["On top"] == "J♥"
