"""What the window says and does fits the deck, the rules and the place that the player is at."""

import pytest
from PySide6.QtCore import Qt

from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.words.cards import move_label
from tests.support.player import line

DEAL = Game.numbered(617, CLASSIC)


def leftmost(game):
    while game.legal_moves:
        game = game.after(game.legal_moves[0])
    return game


def test_the_graph_the_panel_and_the_timeline_give_the_losing_move_one_number(launch):
    game = leftmost(DEAL)
    player = launch(game)
    move = move_label(game.moves[24])
    assert player.window.timeline.step_words(25) == f"Move 25: {move}"
    player.act("Review the game")
    player.wait_for(f"Move 25 lost the deal: {move}")
    assert player.window.graph.step_words(25).startswith(f"Move 25: {move}")


def test_in_one_tap_play_every_quick_click_on_the_stock_turns_a_card(launch):
    player = launch(Game.numbered(617, VARIANTS["gradual"]))
    player.options.one_tap = True
    for _ in range(3):
        player.double_click("stock")
    assert player.table.game.cursor == 6


@pytest.mark.parametrize("four_colours", [False, True])
def test_a_refusal_speaks_of_colour_only_where_the_cards_share_one(launch, four_colours):
    player = launch(line("5D 9H 9S"))
    player.options.four_colours = four_colours
    player.drag("9H", "5D")
    assert "not allowed" in player.message
    assert ("colour" in player.message) != four_colours


def test_the_panel_speaks_of_a_pile_in_hand_only_when_it_has_no_move(launch):
    player = launch(line("5H 9C 2D 5D 9D"))
    usual = player.message
    player.click("5D")
    assert player.message == usual
    player.key(Qt.Key.Key_Escape)
    player.click("9C")
    assert "9♣ has no match one or three places to its left." in player.message


def test_a_typed_line_has_its_timeline_before_any_move(launch):
    image = launch(line("5D 9H 9S")).window.timeline.grab().toImage()
    assert len({image.pixel(x, image.height() // 2 + 2) for x in range(image.width())}) > 2
