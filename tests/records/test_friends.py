"""A deal passed to a friend."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from accordion_qt.core.game import Game
from accordion_qt.core.score import Score
from accordion_qt.core.variants import CLASSIC, VARIANTS
from tests.records.hands import paste
from tests.support.player import CONTROL, card

DEAL = Game.numbered(617, CLASSIC)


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
    assert (player.table.game, player.session.play.to_beat) == (game, Score(51, 1))


def test_a_friends_result_on_the_deal_in_play_leaves_the_game_as_it_is(launch):
    player = launch(DEAL)
    player.drag("AD", "7D")
    before = player.session.id
    paste(player, "Accordion #617 (classic) 52→1 ×3")
    assert (player.session.id, player.table.game.cursor) == (before, 1)
    assert (player.session.play.to_beat, player.session.play.is_helped) == (Score(1, 3), False)
