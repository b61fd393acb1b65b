"""Enter a deal."""

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from accordion_qt.core.cards import write_line
from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC
from accordion_qt.formats.game_file import write_game
from accordion_qt.ui.entry import deal_entry
from accordion_qt.ui.widgets.card_rows import Mark
from tests.records.hands import opened, pick, press
from tests.support.games import wander
from tests.support.player import CONTROL, LEFT, PLAIN, card

DEAL = Game.numbered(617, CLASSIC)


@pytest.fixture
def player(launch):
    return launch(Game.numbered(1, CLASSIC))


@pytest.fixture
def entry(player):
    return opened(player, "Enter a deal")


def paste(entry, text):
    QApplication.clipboard().setText(text)
    QTest.keyClick(entry.focusWidget(), Qt.Key.Key_V, CONTROL)


def shown(entry):
    return [(slot.word or str(slot.card), slot.mark) for slot in entry.rows.slots]


def left_in_the_pack(entry):
    names = (entry.pack.item(suit, rank).text() for suit in range(4) for rank in range(13))
    return [name for name in names if "in the line" not in name]


def click_in_pack(entry, name):
    spot = entry.pack.visualItemRect(entry.pack.item(card(name).suit, card(name).rank)).center()
    QTest.mouseClick(entry.pack.viewport(), LEFT, PLAIN, spot)


def click_in_line(entry, place):
    QTest.mouseClick(entry.rows, LEFT, PLAIN, entry.rows.rects()[place].center().toPoint())


def test_a_deal_is_entered_by_clicking_in_half_a_small_screen(player):
    player.window.setMinimumWidth(0)
    player.resize(683, 700)
    entry = opened(player, "Enter a deal")
    assert entry.width() <= 683
    for each in DEAL.cards:
        click_in_pack(entry, each)
    assert left_in_the_pack(entry) == []
    press(entry, "Play")
    assert player.table.game == Game(CLASSIC, DEAL.cards)


def test_a_card_is_taken_back_and_the_next_fills_its_place(entry):
    paste(entry, "7d, 9x, ace of spades, 2c")
    click_in_line(entry, 1)
    click_in_pack(entry, "TH")
    click_in_line(entry, 30)
    click_in_pack(entry, "QD")
    assert entry.text.toPlainText() == "7♦ 10♥ A♠ 2♣ Q♦ "
    click_in_pack(entry, "AS")
    assert [name for name, _ in shown(entry)] == ["7D", "TH", "2C", "QD"]
    press(entry, "Clear")
    assert shown(entry) == []
    QTest.keyClick(entry.text, Qt.Key.Key_Z, CONTROL)
    assert len(shown(entry)) == 4


def test_cards_are_picked_by_keyboard(player, entry):
    for key in ("Tab", "Space", "Right", "Return", "Down", "Space", "Backspace", "End", "Space"):
        QTest.keyClick(entry.windowHandle(), Qt.Key[f"Key_{key}"])
    QTest.keyClick(entry.windowHandle(), Qt.Key.Key_Return, CONTROL)
    assert player.tops == "AC 2C KD"


@pytest.mark.parametrize(("size", "cause"), [(2_000, "5,000 characters"), (400_000, "1 MiB")])
def test_a_paste_that_is_too_long_leaves_the_line_as_it_was(qtbot, entry, size, cause):
    paste(entry, "5c")
    paste(entry, "7D " * size)
    qtbot.waitUntil(lambda: cause in entry.status.text())
    assert entry.text.toPlainText() == "5c"


def test_a_dropped_file_gives_its_cards_or_the_reason_why_not(qtbot, entry, tmp_path):
    (tmp_path / "deal.csv").write_text("id,cards\n7,5D 5C", encoding="utf-16")
    (tmp_path / "large.txt").write_text("7D " * 400_000)
    for name in ("deal.csv", "large.txt"):
        data, actions = QMimeData(), Qt.DropAction.CopyAction | Qt.DropAction.MoveAction
        data.setUrls([QUrl.fromLocalFile(tmp_path / name)])
        drop = QDropEvent(QPointF(9, 9), actions, data, LEFT, Qt.KeyboardModifier.ShiftModifier)
        entry.text.dropEvent(drop)
        assert drop.dropAction() is Qt.DropAction.CopyAction
    qtbot.waitUntil(lambda: "1 MiB" in entry.status.text())
    assert [name for name, _ in shown(entry)] == ["5D", "5C"]


def test_paste_in_the_window_refuses_what_is_too_large_and_tells_what_it_passed_over(player):
    QApplication.clipboard().setText("1 " * 600_000)
    player.key(Qt.Key.Key_V, CONTROL)
    assert ("1 MiB" in player.message, player.table.game.deal) == (True, 1)
    QApplication.clipboard().setText("Monday\n7D\nAD")
    player.key(Qt.Key.Key_V, CONTROL)
    assert (player.tops, "Passed over: “Monday”" in player.message) == ("7D AD", True)


def test_cards_appear_as_they_are_typed_and_the_missing_are_named(player, entry):
    empty = entry.rows.grab().toImage()
    QTest.keyClicks(entry.focusWidget(), write_line(DEAL.cards[:-2]).lower())
    assert [slot.card for slot in entry.rows.slots] == list(DEAL.cards[:-2])
    assert entry.rows.grab().toImage() != empty
    assert "50 of 52 cards" in entry.status.text()
    assert left_in_the_pack(entry) == ["king of clubs", "4 of hearts"]

    QTest.keyClicks(entry.focusWidget(), ", king of clubs, 4h")
    assert "All 52 cards" in entry.status.text()
    QTest.keyClick(entry.windowHandle(), Qt.Key.Key_Return, CONTROL)
    assert player.table.game == Game(CLASSIC, DEAL.cards)


def test_a_repeat_is_marked_in_both_places_and_stops_the_start(player, entry):
    paste(entry, "🂡 7d as 5c")
    assert [mark for _, mark in shown(entry)] == [Mark.REPEATED, Mark.NONE] * 2
    press(entry, "Play")
    assert entry.status.text() == "A♠ is repeated: at word 1 and again at word 3."
    assert entry.text.textCursor().selectedText() == "as"
    assert (entry.isVisible(), player.table.game.deal) == (True, 1)


def test_a_word_is_called_wrong_only_once_it_is_finished(qtbot, player, monkeypatch):
    monkeypatch.setattr(deal_entry, "_PAUSE_MS", 20)
    entry = opened(player, "Enter a deal")
    for letter in "7d ace of spad":
        entry.text.insertPlainText(letter)
        assert Mark.WRONG not in [mark for _, mark in shown(entry)]
    qtbot.waitUntil(lambda: shown(entry)[-1] == ("ace of spad", Mark.WRONG))
    assert "“ace of spad” (word 2) is not a card" in entry.status.text()


def test_the_players_text_stays_text_and_a_title_is_pointed_out(entry):
    paste(entry, "<b>Monday</b>\n7d ad")
    assert "Passed over: “<b>Monday</b>”" in entry.status.text()
    assert entry.status.textFormat() is Qt.TextFormat.PlainText


def test_the_rules_and_the_target_are_chosen(player, entry):
    paste(entry, write_line(DEAL.cards))
    pick(entry.rules, "Short")
    assert [mark for _, mark in shown(entry)] == [Mark.NONE] * 18 + [Mark.FADED] * 34
    assert not entry.target.isVisible()
    pick(entry.rules, "Revenge")
    assert entry.target.findText("7♦") < 0
    pick(entry.target, "2♣")
    press(entry, "Play")
    assert (player.table.rules.name, str(player.table.rules.target)) == ("revenge", "2C")


def test_a_whole_game_file_may_be_pasted(player, entry):
    paste(entry, write_game(wander(DEAL, 3)))
    assert len(entry.rows.slots) == 52
    press(entry, "Play")
    assert player.table.game == wander(DEAL, 3)


def test_a_shared_line_opens_as_it_does_when_pasted_at_the_table(player):
    entry = opened(player, "Enter a deal")
    paste(entry, "Accordion #617 (classic) 52→1 ×3")
    press(entry, "Play")
    assert player.session.play.to_beat.tries == 3
    entry = opened(player, "Enter a deal")
    QTest.keyClick(entry.focusWidget(), Qt.Key.Key_A, CONTROL)
    paste(entry, "Accordion puzzle #7")
    press(entry, "Play")
    assert player.stage.scene.puzzle_number == 7
