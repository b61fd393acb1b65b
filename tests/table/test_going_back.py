"""Dead ends, the tries at a deal, bookmarks, and an honest score, through the window."""

import re

import pytest
from accordion_qt.scenes.requests import TryAgain
from accordion_qt.worker.questions import Judge
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from accordion_qt.art.icons import Icon
from accordion_qt.core.cards import Rank
from accordion_qt.core.game import Game
from accordion_qt.core.moves import plain_moves
from accordion_qt.core.rules import Outcome
from accordion_qt.core.tree import Tree
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.method.answers import Grade
from accordion_qt.method.choice import Choice
from accordion_qt.method.par import par
from accordion_qt.scenes.next_stop import next_stop
from accordion_qt.storage.history import Filter
from accordion_qt.storage.statistics import gather
from tests.support.player import CONTROL, LEFT, PLAIN, line

Key = Qt.Key


def play_by_the_method(player):
    while player.table.game.outcome is Outcome.PLAYING:
        tree, sweepers = player.table.tree, player.stage.scene.sweepers
        player.play(
            [Choice(CLASSIC, tree.game.position, sweepers, tried=frozenset(tree.tried)).move]
        )


@pytest.fixture
def stuck(launch):
    player = launch(Game.numbered(1069, CLASSIC))
    player.options.reduced_motion = True
    play_by_the_method(player)
    return player


def open_tries(player):
    player.key(Key.Key_T)
    return QApplication.activeModalWidget()


def test_the_panels_offers_and_the_habits_win_a_deal_that_the_first_try_loses(launch):
    player, taken = launch(Game.numbered(1039, CLASSIC)), []
    player.options.reduced_motion = True
    play_by_the_method(player)
    while player.table.game.outcome is not Outcome.WON and len(taken) < 9:
        taken.append(player.offers[0])
        player.press(taken[-1])
        play_by_the_method(player)
    assert taken == [
        *(f"Go back to {piles} piles" for piles in (12, 16, 20)),
        "Try the sevens as sweepers",
    ]
    assert "You won at try 5, after 4 take-backs" in player.message
    assert player.session.record.is_won
    assert not player.session.is_aided


def test_a_move_that_was_tried_is_shown_with_how_far_it_led(stuck):
    stuck.key(Key.Key_Return)
    assert "You tried 2♣ onto 2♦ here, and reached 4 piles" in stuck.message
    assert [(tag.icon, tag.text) for tag in stuck.highlight("2C").tags] == [(Icon.FLAG, "4")]
    assert len(stuck.board.arrows) == 1


def test_the_timeline_grows_a_branch_that_leads_back_to_the_other_try(stuck):
    first = stuck.table.game
    assert stuck.window.lanes is None
    stuck.key(Key.Key_G)
    stuck.drag("2D", "QD")
    lanes = stuck.window.lanes
    QTest.mouseClick(lanes, LEFT, PLAIN, lanes.spot(0, first.cursor).toPoint())
    assert stuck.table.game == first


def test_the_larger_view_goes_to_a_try_by_keys_and_outlasts_the_window(stuck, launch):
    first = stuck.table.game
    stuck.key(Key.Key_G)
    stuck.drag("2D", "QD")
    stuck.window.close()
    player = launch()
    view = open_tries(player).view
    QTest.keyClick(view, Key.Key_Up)
    spoken = view.currentIndex().data(Qt.ItemDataRole.AccessibleTextRole)
    assert spoken == "Try 1 reached 4 piles. Sweepers: threes."
    QTest.keyClick(view, Key.Key_Return)
    assert player.table.game == first


def test_par_stands_beside_the_players_tries_only_once_the_game_is_given_away(stuck):
    stuck.wake_solver()
    stuck.wait_until(lambda: "Classic" in stuck.figures)  # The grade, and so par, is known.
    dialog = open_tries(stuck)
    assert len(dialog.view.tries.rows) == 1
    QTest.keyClick(dialog, Key.Key_Escape)
    stuck.window.activateWindow()
    stuck.wait_until(stuck.window.isActiveWindow)
    stuck.press("Review the game")
    stuck.wait_until(lambda: not stuck.stage.is_at_own_game)
    stuck.press("Back to my game")
    view = open_tries(stuck).view
    stuck.wait_until(lambda: len(view.tries.rows) == 4)
    QTest.keyClick(view, Key.Key_End)
    QTest.keyClick(view, Key.Key_Return)
    assert "The method’s tries: 2♦ onto Q♦" in stuck.message
    stuck.press("Back to my game")
    assert not stuck.session.is_aided
    stuck.press("Go back to 12 piles")
    assert stuck.session.is_aided


def test_bookmarks_are_set_and_returned_to_across_tries(launch):
    player = launch(Game.numbered(617, CLASSIC))
    player.drag("AD", "7D")
    player.key(Key.Key_K)
    assert player.window.timeline.bookmarks == [1]
    player.press("Undo")
    player.drag("5S", "3S")
    assert player.window.timeline.bookmarks == []
    player.key(Key.Key_J)
    assert player.table.tree.place == "AD>7D"
    player.key(Key.Key_K)
    assert player.table.tree.bookmarks == ()


def test_the_wheel_over_the_timeline_steps_through_the_moves(stuck):
    timeline, end = stuck.window.timeline, stuck.table.game.cursor
    spot = QPointF(timeline.mapTo(stuck.window, timeline.rect().center()))
    for turn, back in ((120, 1), (60, 1), (60, 2), (-120, 1)):
        QTest.wheelEvent(stuck.window.windowHandle(), spot, QPoint(0, turn))
        assert stuck.table.game.cursor == end - back


def test_a_win_with_no_take_back_is_clean_and_a_second_game_on_the_deal_is_not(launch):
    player = launch(game := Game.numbered(1008, CLASSIC))
    player.options.reduced_motion = True
    play_by_the_method(player)
    assert "A clean win" in player.message
    player.start(game)
    play_by_the_method(player)
    assert "after 1 take-back" in player.message
    found = gather(player.services.store.database, Filter("classic"))
    assert (found.wins, found.first_try) == (2, (1, 2))


def test_a_game_with_no_undo_has_no_way_back_also_after_a_restart(launch):
    player = launch()
    player.act("New deal")
    dialog = QApplication.activeModalWidget()
    QTest.keyClicks(dialog.number, "617")
    QTest.keyClick(dialog.no_undo, Key.Key_Space)
    QTest.keyClick(dialog.number, Key.Key_Return)
    player.wait_until(lambda: not isValid(dialog))
    player.window.activateWindow()
    player.wait_until(player.window.isActiveWindow)
    player.drag("AD", "7D")
    assert (player.table.game.cursor, player.figures["Undo"]) == (1, "Off")
    player.window.close()
    player = launch()
    assert (player.table.game.cursor, player.figures["Undo"]) == (1, "Off")
    for key in (Key.Key_G, Key.Key_J):
        player.key(key)
    player.key(Key.Key_Z, CONTROL)
    player.key(Key.Key_R, CONTROL)
    timeline = player.window.timeline
    QTest.mouseClick(timeline, LEFT, PLAIN, timeline.step_rect(0).center().toPoint())
    assert (player.table.game.cursor, timeline.value()) == (1, 1)
    assert player.figures["Undo"] == "Off"


def test_the_signpost_is_read_at_twenty_piles(launch):
    game = Game.numbered(1127, CLASSIC)
    moves = Choice(CLASSIC, game.position, Rank.ACE).line()
    player = launch()
    player.start(Tree(game.following(moves[:31]), sweepers=Rank.ACE))
    player.play([moves[31]])
    assert "is bad Stranded behind the last sweeper: 4♥, 5♠, 3♦, 10♣." in player.message


def test_new_deals_are_gentle_until_another_choice_and_say_so(launch):
    player = launch(Game.numbered(617, CLASSIC), is_newcomer=True)
    player.press("No, thanks")
    player.key(Key.Key_F2)
    player.wait_for("New deals are Gentle until your first unaided win")
    assert player.figures["Classic"] == "Gentle"
    assert par(player.table.game).made == 51
    player.press("Any deal")
    assert player.services.dealer.usual_grade(CLASSIC) is None


def test_an_unaided_win_ends_the_gentle_deals_and_the_path_skips_what_it_proves(launch):
    player = launch(Game.numbered(1008, CLASSIC), is_newcomer=True)
    player.options.reduced_motion = True
    assert player.services.dealer.usual_grade(CLASSIC) is Grade.GENTLE
    play_by_the_method(player)
    assert player.services.dealer.usual_grade(CLASSIC) is None
    assert next_stop(player.services.progress).lesson.name == "signpost"


def test_the_list_of_habits_is_no_aid_and_fades_as_they_are_kept(launch):
    player = launch(Game.numbered(1008, CLASSIC))
    player.options.reduced_motion = True
    player.act("Show the habits")
    assert [point.is_faded for point in player.stage.scene.teaching().points] == [False] * 6
    play_by_the_method(player)
    assert not player.session.is_aided
    player.start(Game.numbered(617, CLASSIC))
    faded = {point.name: point.is_faded for point in player.stage.scene.teaching().points}
    assert faded["2. Look at two"]
    assert not faded["Read out the finish"]


def test_forced_moves_are_played_up_to_the_next_choice(launch):
    player = launch(Game.numbered(617, VARIANTS["idle-year"]))
    player.options.reduced_motion = True
    player.press("Play forced moves")
    player.wait_until(lambda: len(player.table.game.legal_moves) != 1)
    game = player.table.game
    assert game.cursor > 1
    assert all(len(game.rules.legal_moves(each)) == 1 for each in game.positions[:-1])


def test_the_review_blames_no_habit_for_passing_a_tried_move_by(launch):
    player = launch(Game.numbered(1127, CLASSIC))
    player.options.reduced_motion = True
    play_by_the_method(player)
    for _ in range(2):
        player.key(Key.Key_G)
        play_by_the_method(player)
    player.press("Review the game")
    player.wait_until(lambda: not player.stage.is_at_own_game)
    assert player.figures["Try"] == "3"
    said = [player.message]
    while "Try this deal again" not in player.offers:
        player.press(next(each for each in player.offers if re.search("turning|work on", each)))
        said.append(player.message)
    assert "No broken habit is to blame" in said[-1]


def test_a_bad_signpost_offers_other_sweepers(launch):
    player = launch(Game.numbered(1127, CLASSIC))
    player.key(Key.Key_S)
    first = player.table.tree.sweepers
    while len(player.table.position.piles) > 20:
        player.play([Choice(CLASSIC, player.table.position, first).move])
    assert "The signpost is bad" in player.message
    player.press(*player.offers)
    assert player.table.game.cursor == 0
    assert player.table.tree.sweepers != first


def test_a_move_that_joins_an_earlier_try_is_not_said_to_have_been_made_here(launch):
    player = launch(line("2C 3C 9H 5D 6D KS"))
    player.play(plain_moves("3C>2C 6D>5D"))
    player.press("Restart")
    assert "You tried 3♣ onto 2♣ here" in player.message
    player.drag("6D", "5D")
    assert "3♣ onto 2♣ joins an earlier try, which reached 4 piles" in player.message


def test_a_deal_tried_again_keeps_its_count_of_tries_and_its_lack_of_undo(launch):
    player = launch()
    player.services.dealer.start(line("5D 9D 9S 5S"), no_undo=True)
    for _ in range(2):
        player.drag("5S", "9S")
        player.play(player.table.game.legal_moves[:1])
        player.stage.grant(TryAgain())
    player.play(Judge(CLASSIC, player.table.position).answer().moves)
    assert (player.session.record.tries, player.figures["Undo"]) == (3, "Off")
