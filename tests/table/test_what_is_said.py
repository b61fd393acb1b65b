"""What the window says and does fits the deck, the rules and the place that the player is at."""

import pytest
from accordion_qt.scenes.requests import Learn
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.course.lessons import lessons
from accordion_qt.words.cards import move_label
from tests.support.games import easy_win, play, wander
from tests.support.player import LEFT, line

DEAL = Game.numbered(617, CLASSIC)


def leftmost(game):
    while game.legal_moves:
        game = game.after(game.legal_moves[0])
    return game


def review(player):
    player.act("Review the game")
    player.wait_until(lambda: not player.stage.is_at_own_game)


def test_the_graph_the_panel_and_the_timeline_give_the_losing_move_one_number(launch):
    game = leftmost(DEAL)
    player = launch(game)
    move = move_label(game.moves[24])
    assert player.window.timeline.step_words(25) == f"Move 25: {move}"
    review(player)
    graph = player.window.graph
    QTest.mouseClick(graph, LEFT, pos=graph.cross().toPoint())
    assert graph.step_words(graph.value()).startswith(f"Move 25: {move}")
    assert "ove 25" in player.message and move in player.message
    assert player.figures["Move"] == "25"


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


def test_a_typed_line_has_its_timeline_before_any_move(launch):
    image = launch(line("5D 9H 9S")).window.timeline.grab().toImage()
    assert len({image.pixel(x, image.height() // 2 + 2) for x in range(image.width())}) > 2


@pytest.mark.parametrize("name", ["relaxed", "skidoo"])
def test_nothing_is_said_of_a_method_that_does_not_fit(launch, name):
    game = wander(Game.numbered(617, VARIANTS[name]))
    player = launch(game.following(()))
    play(player.table, game.moves)
    player.act("How hard is this deal?")
    player.wait_for("Difficulty")
    said = [player.message]
    review(player)
    while not player.stage.is_at_own_game and len(said) < 9:
        said.append(" ".join([player.message, *player.offers]))
        player.window.panel.take_main_offer()
    assert len(set(said)) == len(said) > 2
    assert not [each for each in said if "habit" in each or "method" in each or "work on" in each]


@pytest.mark.parametrize("key", [Qt.Key.Key_H, Qt.Key.Key_C])
def test_enter_answers_the_notice_about_aids(launch, key):
    player = launch(DEAL)
    player.options.warn_of_aid = True
    player.key(key)
    assert not player.session.is_aided
    player.key(Qt.Key.Key_Return)
    assert (player.session.is_aided, player.board.hand.held) == (True, None)


def test_a_hint_takes_the_cursor_to_the_card_that_a_lesson_asks_for(launch):
    player, picked = launch(DEAL), 0
    for lesson in lessons():
        for number in range(len(lesson.steps)):
            player.services.progress.pass_step(lesson, (number - 1) % len(lesson.steps))
            player.stage.grant(Learn(lesson))
            if hasattr(scene := player.stage.scene, "take"):
                player.key(Qt.Key.Key_H)
                player.key(Qt.Key.Key_H)
                cursor = player.table.model.top(player.board.currentIndex().row())
                assert cursor in scene.view().marks.spotlight
                picked += 1
    assert picked


def test_a_friends_won_game_is_said_not_to_count(launch):
    player = launch(easy_win(CLASSIC))
    assert "not counted" in player.message
    assert "counts as a win" not in player.message
