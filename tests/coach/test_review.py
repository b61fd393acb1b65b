"""The review of a game, through the real window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from accordion_qt.core.game import Game
from accordion_qt.core.moves import write_moves
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.method.choice import Choice, choose_sweepers
from accordion_qt.ui.board.highlights import Ink
from accordion_qt.words.cards import move_label, spoken
from accordion_qt.words.method import habit_name
from accordion_qt.words.tries import nearest_words
from tests.support import tour
from tests.support.games import easy_win, play, wander
from tests.support.player import CONTROL


def open_review(player):
    player.press("Review the game")
    player.wait_until(lambda: not player.stage.is_at_own_game)


@pytest.fixture
def player(launch, stalled):
    """Has played the game to its stall, unaided, and opened its review."""
    player = launch(stalled.following(()))
    player.options.warn_of_aid = True
    play(player.table, stalled.moves)
    assert "playing on after a review is" in player.message
    open_review(player)
    return player


def go_to(player, at):
    graph = player.window.graph
    QTest.mouseClick(graph, Qt.MouseButton.LeftButton, pos=graph.step_rect(at).center().toPoint())


def test_one_click_opens_the_graph_with_the_losing_move(player, stalled, review):
    losing = move_label(stalled.moves[review.lost_at - 1])
    assert f"Move {review.lost_at} lost the deal: {losing}" in player.message
    graph = player.window.graph
    assert graph.isVisible()
    assert not player.window.timeline.isVisible()
    assert graph.graph.review.chances == review.chances
    assert f"{spoken(losing)}. Lost." in graph.accessibleDescription()
    player.press("Back to my game")
    assert player.window.timeline.isVisible()


def test_each_turning_point_asks_before_it_tells_and_it_ends_on_one_habit(player, stalled, review):
    sweepers = choose_sweepers(CLASSIC, stalled.positions[0])
    assert 1 < len(review.moments) <= 3
    for moment in sorted(review.moments):
        player.press(player.offers[0])
        assert "There was a better move" in player.message
        assert [arrow.ink for arrow in player.board.arrows] == [Ink.BAD]
        player.key(Qt.Key.Key_H)
        assert player.stage.scene.view().marks.evidence
        assert not player.stage.scene.view().marks.pointed
        player.key(Qt.Key.Key_H)
        tops = player.table.position.tops
        arrows = {(tops[a.source], tops[a.target]): a.ink for a in player.board.arrows}
        assert arrows == {moment.better: Ink.HINT, moment.move: Ink.BAD}
        assert moment.habit is None or habit_name(moment.habit) in player.message
        assert [player.highlight(top).is_sweeper for top in tops] == [
            top.rank is sweepers for top in tops
        ]
    player.press("What to work on")
    assert f"The habit to work on: {habit_name(review.work_on)}" in player.message
    player.press("Practise it")
    player.wait_for(f"{habit_name(review.work_on)}: make the best move")


def test_a_retry_accepts_every_good_move_and_no_other(player, stalled, review):
    for moment in review.moments:
        for move in CLASSIC.merges(stalled.positions[moment.at - 1]):
            go_to(player, moment.at - 1)
            player.play([move])
            assert player.message.startswith("Good") == (move in moment.good)
            assert ("Try again" in player.offers) == (move not in moment.good)
            assert player.action("Hint").isEnabled() == (move not in moment.good)
            if "breaks the habit" in player.message:
                sweepers = player.stage.scene.view().marks.sweepers
                assert (
                    Choice(CLASSIC, stalled.positions[moment.at - 1], sweepers).move in moment.good
                )


def test_the_game_and_its_record_are_untouched(player, stalled, review):
    record, moment = player.session.record, review.moments[0]
    go_to(player, moment.at - 1)
    player.play([moment.better])
    player.press("Play on as a new game")
    assert player.table.game.played == (*stalled.moves[: moment.at - 1], moment.better)
    assert player.session.record.id != record.id
    player.session.resume(record.id)
    assert player.table.game == stalled
    assert (player.session.record.result, player.session.is_aided) == (record.result, False)
    player.key(Qt.Key.Key_Z, CONTROL)
    assert player.session.is_aided


def test_the_deal_can_be_tried_again_unaided(player, stalled):
    while "Try this deal again" not in player.offers:
        player.press(player.offers[0])
    player.press("Try this deal again")
    assert (player.table.game, player.session.is_aided) == (stalled.following(()), False)


def test_a_game_that_can_still_be_won_is_gone_back_to_and_not_started_again(launch):
    player = launch(easy_win(CLASSIC).at(49))
    player.key(Qt.Key.Key_R)
    player.wait_for("Nothing is lost")
    while player.offers[0].endswith(("turning point", "the move", "to work on")):
        player.press(player.offers[0])
    assert "Try this deal again" not in player.offers
    assert [each.label for each in player.stage.view.message.offers if each.is_main] == [
        "Back to my game"
    ]


def test_a_won_game_is_reviewed_and_stays_an_unaided_win(launch):
    won = easy_win(CLASSIC)
    player = launch(won.following(()))
    play(player.table, won.moves)
    open_review(player)
    assert "You won in 51 moves" in player.message
    player.press("Back to my game")
    assert (player.session.record.is_won, player.session.is_aided) == (True, False)


def test_where_the_method_does_not_fit_no_chance_is_claimed(launch):
    player = launch(wander(Game.numbered(617, VARIANTS["gradual"])))
    open_review(player)
    player.window.repaint()
    assert "chance" not in (player.message + player.window.graph.accessibleDescription())
    assert "Chance" not in player.figures


def test_the_graph_shows_how_many_moves_kept_the_win(player, stalled, review):
    player.wait_until(lambda: player.window.graph.graph.turns)
    go_to(player, review.lost_at - 1)
    legal = len(CLASSIC.merges(stalled.positions[review.lost_at - 1]))
    kept = f"kept the win: {len(review.keeping)} of {legal}."
    assert kept in player.window.graph.step_words(review.lost_at - 1)


def test_the_ranks_are_compared_and_every_try_can_be_reviewed(launch):
    player = launch()
    player.start(tree := tour.tried(3))
    open_review(player)
    assert nearest_words(tree) in player.message
    player.press("Compare the ranks")
    assert player.message.count("%") == 13
    player.press("Review try 1")
    player.wait_until(lambda: write_moves(player.table.game.moves) == tree.tries[0].route)
