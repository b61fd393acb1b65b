"""A deal passed to a friend, a friend's game beside one's own, and a real pack."""

import pytest
from accordion_qt.worker.questions import Judge
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from accordion_qt.core.cards import Rank, write_line
from accordion_qt.core.game import Game
from accordion_qt.core.moves import plain_moves, write_moves
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.formats.game_file import write_game
from tests.support.player import CONTROL, LEFT, card, line

DEAL = Game.numbered(617, CLASSIC)


def paste(player, text):
    QGuiApplication.clipboard().setText(text)
    player.key(Qt.Key.Key_V, CONTROL)


def test_a_copied_deal_brings_up_the_same_puzzle_and_the_result_to_beat(launch):
    game = Game.numbered(617, VARIANTS["revenge"]).with_target(card("9C"))
    player = launch(game)
    player.drag("AD", "7D")
    player.key(Qt.Key.Key_C, CONTROL)
    text = QGuiApplication.clipboard().text()
    assert text == "Accordion #617 (revenge 9C) 52→51 ×1 · 51 piles left"
    player.start(Game.numbered(1, CLASSIC))
    paste(player, f"Sam, 18:42: “{text}”")
    assert "Your friend reached 51 piles" in player.message
    player.window.close()
    player = launch()
    assert (player.table.game, player.figures["Piles to beat"]) == (game, "51")


def test_a_friends_result_on_the_deal_in_play_leaves_the_game_as_it_is(launch):
    player = launch(DEAL)
    player.drag("AD", "7D")
    before = player.session.record.id
    paste(player, "Accordion #617 (classic) 52→1 ×3")
    assert (player.session.record.id, player.table.game.cursor) == (before, 1)
    assert (player.figures["Tries to beat"], player.session.is_aided) == ("3", False)


def test_a_friends_game_stands_beside_ones_own_and_does_not_count(launch):
    player = launch(DEAL)
    player.drag("AD", "7D")
    theirs = DEAL.following(Judge(CLASSIC, DEAL.position).answer().moves)
    paste(player, write_game(theirs))
    player.press("Put it beside my tries")
    rows = QApplication.activeModalWidget().view.tries.rows
    assert [row.section.title for row in rows] == ["", *["Your friend’s tries"] * 2]
    player.window.close()
    player = launch()
    assert [each.route for each in player.table.tree.guests] == [write_moves(theirs.moves)]
    assert (player.session.best, player.session.is_aided) == (51, False)


def enter(player, action="Enter a deal"):
    player.act(action)
    return QApplication.activeModalWidget()


def test_a_position_is_entered_with_its_sweepers_and_the_draft_is_kept(launch):
    player = launch(DEAL)
    entry = enter(player)
    QTest.keyClicks(entry.text, "KS KC 2H 8S AH QS 7H 7D 7C QH")
    QTest.keyClick(entry, Qt.Key.Key_Escape)
    entry = enter(player)
    QTest.keyClicks(entry.text, " 7S TS")
    entry.sweepers.setCurrentText("queens")
    QTest.mouseClick(entry.start, LEFT)
    assert (len(player.table.position.piles), player.stage.scene.sweepers) == (12, Rank.QUEEN)
    assert player.session.attempt.practice


@pytest.mark.parametrize(
    ("right", "kept"),
    [
        ("9C 4H JH 2S 5S", "JH>4H 5S>2S"),
        ("9C 4H QH 2S 3S", "QH>4H 3S>2S"),
        ("9C 4H JH 2S 3D", "JH>4H"),
    ],
)
def test_a_corrected_card_keeps_the_moves_that_are_still_legal(launch, right, kept):
    player = launch(line("9C 4H JH 2S 3S"))
    player.play(plain_moves("JH>4H 3S>2S"))
    player.key(Qt.Key.Key_K)
    entry = enter(player, "Correct a card")
    entry.text.selectAll()
    QTest.keyClicks(entry.text, right)
    QTest.mouseClick(entry.start, LEFT)
    assert (write_line(player.table.game.cards), player.table.tree.place) == (right, kept)
    assert player.table.tree.bookmarks == (kept,)
    assert not player.session.is_aided
