"""The review of a game, through the real window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from accordion_qt.core.moves import plain_moves
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.scenes.showing import Tone
from accordion_qt.solver.search import solve
from accordion_qt.words.cards import move_label
from tests.support.brute_force import can_win
from tests.support.games import play
from tests.support.player import LEFT, line


def open_review(player):
    player.key(Qt.Key.Key_R)
    player.wait_until(lambda: not player.stage.is_at_own_game)


def try_move(player, move):
    player.play([move])
    player.wait_until(lambda: player.stage.view.message.tone is not Tone.UNSURE)


def go_to(player, at):
    graph = player.window.graph
    QTest.mouseClick(graph, LEFT, pos=graph.step_rect(at).center().toPoint())


@pytest.fixture
def player(launch, stalled):
    """Has played the game to its stall with no help, and opened its review."""
    player = launch(stalled.following(()))
    play(player.table, stalled.moves)
    open_review(player)
    return player


def test_a_loss_opens_on_the_move_that_lost_as_a_position_to_solve(player, stalled, review):
    at, losing = review.lost_at - 1, stalled.moves[review.lost_at - 1]
    assert player.table.position == stalled.positions[at]
    assert f"Move {at + 1} lost the deal: {move_label(losing)}" in player.message
    assert (player.stage.view.marks.rival, player.stage.view.marks.pointed) == (losing, ())
    assert player.window.graph.isVisible() and not player.window.timeline.isVisible()
    for move in set(player.table.game.merges) - {losing}:
        try_move(player, move)
        assert player.message.startswith("Good") == (move in review.keeping)
        assert "habit" not in player.message
        go_to(player, at)
    player.press("Show the move")
    player.wait_until(lambda: player.stage.view.marks.pointed)
    assert player.stage.view.marks.pointed[0] in review.keeping
    player.press("Back to my game")
    assert player.table.game == stalled
    assert player.window.timeline.isVisible()


def test_playing_on_from_a_better_move_is_another_try_with_help(player, stalled, review):
    try_move(player, review.keeping[0])
    player.press("Play on from here")
    assert player.stage.is_at_own_game
    assert player.table.game.played == (*stalled.moves[: review.lost_at - 1], review.keeping[0])
    assert player.table.tree.tries[0].moves == stalled.moves
    assert player.session.play.is_helped


def test_a_deal_tried_again_after_its_review_is_one_with_help(player, stalled):
    player.press("Try this deal again")
    assert (player.table.game.cards, player.table.game.cursor) == (stalled.cards, 0)
    assert player.session.play.is_helped


def test_a_win_opens_on_the_only_winning_moves_that_were_found(launch):
    game = line("4S 5C 2C 7C 2D 6H 7D 4D AD AH")
    won = game.following(solve(CLASSIC, game.position).moves)
    keeping = [
        [can_win(CLASSIC, CLASSIC.play(position, move)) for move in CLASSIC.merges(position)]
        for position in won.positions[:-1]
    ]
    finds = [at for at, moves in enumerate(keeping) if sum(moves) == 1 < len(moves)]
    player = launch(game)
    play(player.table, won.moves)
    open_review(player)
    assert f"You found the only winning move {len(finds)} times" in player.message
    for at in finds:
        player.press(player.offers[0])
        assert player.stage.view.marks.pointed == (won.moves[at],)
        assert f"Moves that kept the win: 1 of {len(keeping[at])}." in player.message
    assert player.offers == ["Back to my game"]
    player.press("Back to my game")
    assert player.session.play.is_won and not player.session.play.is_helped


def test_a_game_that_can_still_be_won_is_gone_back_to(launch):
    player = launch(line("5D 9D 9S 5S"))
    player.drag("9S", "9D")
    open_review(player)
    assert "Nothing is lost" in player.message
    assert player.offers == ["Back to my game"]


def test_a_move_tried_in_a_line_that_has_split_is_not_said_to_be_the_last(launch):
    player = launch(line("KS 2H 3H 4H 5H"))
    player.drag("3H", "2H")
    open_review(player)
    go_to(player, 0)
    try_move(player, plain_moves("5H>4H")[0])
    assert player.message.endswith("no way leads to a win.")


def test_the_move_that_is_shown_keeps_the_win_even_with_cards_face_down(launch):
    game = line("3S 5C 2S 3H 5D AS 5H 4C 5S 4H 2C", VARIANTS["idle-year"])
    moves = plain_moves("deal deal deal 3H>3S deal deal deal deal deal 5S>AS 5S>5D 5S>2S")
    player = launch(game.following(moves))
    open_review(player)
    player.press("Show the move")
    player.wait_until(lambda: player.stage.view.marks.pointed)
    (shown,) = player.stage.view.marks.pointed
    assert can_win(game.rules, game.rules.play(player.table.position, shown))


def test_a_review_with_no_bars_leaves_their_room_to_the_cards(launch, stalled):
    player = launch(stalled.following(()))
    play(player.table, stalled.moves[:2])
    open_review(player)
    assert player.window.graph.sizeHint().height() == player.window.timeline.sizeHint().height()
