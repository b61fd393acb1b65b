"""From a first launch to the top of the ladder, through the real window."""

import pytest
from accordion_qt.scenes.requests import Climb
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPolygonF, QTransform
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC
from accordion_qt.course.lessons import lessons
from accordion_qt.method.choice import Choice, choose_sweepers
from accordion_qt.ui.board.finale import fan_out
from tests.guide.test_lessons import SCRIPTS, choose, follow, open_list
from tests.support.games import easy_win, play, wander
from tests.support.player import line


def by_the_habits(game):
    return Choice(CLASSIC, game.position, choose_sweepers(CLASSIC, game.positions[0])).line()


def dealt(player, act):
    table = player.session.table
    act()
    player.wait_until(lambda: player.session.table is not table)


def climb(player, step):
    dealt(player, lambda: player.stage.grant(Climb(step)))


def next_thing(player):
    dialog, _ = open_list(player)
    name = dialog.focusWidget().accessibleName()
    dialog.close()
    player.window.activateWindow()
    player.wait_until(player.window.isActiveWindow)
    return name


def test_the_main_button_leads_from_a_first_launch_to_a_cleared_step(launch):
    player = launch(is_newcomer=True)
    player.press("Start the lessons")
    for lesson in lessons():
        follow(player, SCRIPTS[lesson.name])
        player.key(Qt.Key.Key_Return)
    player.wait_for("Step 1: fold 12 cards")
    player.press("Choose sweepers")
    player.play(by_the_habits(player.table.game))
    assert "Win 1 more deal unaided" in player.message
    assert player.board.finale.triumph.title == ""
    dealt(player, lambda: player.key(Qt.Key.Key_Return))
    player.play(by_the_habits(player.table.game))
    assert "Step 1 cleared!" in player.message
    assert player.board.finale.triumph[:2] == ("Step 1 cleared", "1")
    assert set(player.services.progress.milestones) == {"rules", "guided"}, (
        "a short pack is no full win"
    )
    assert next_thing(player) == "Next: Step 2 of the ladder, 16 cards"
    dealt(player, lambda: player.key(Qt.Key.Key_Return))
    assert (player.figures["Ladder step"], player.figures["Piles"]) == ("2/7", "16")


def test_an_aided_win_clears_nothing_and_says_why(launch):
    player = launch()
    climb(player, 1)
    player.key(Qt.Key.Key_H)
    player.wait_until(lambda: "Show the move" in player.offers)
    assert not player.stage.scene.view().marks.pointed
    player.hint()
    player.play(by_the_habits(player.table.game))
    assert "Only unaided wins clear a step" in player.message
    assert player.figures["Wins"] == "0/2"


def test_skipping_ahead_then_a_loss_leads_to_the_review_and_a_retry(launch):
    player = launch()
    dealt(player, lambda: choose(player, "Skip ahead: Step 6 of the ladder, 44 cards"))
    opening = player.table.game
    play(player.table, wander(opening).moves)
    player.press("Review the game")
    player.wait_until(lambda: not player.stage.is_at_own_game)
    while "Try this deal again" not in player.offers:
        player.press(player.offers[0])
    player.press("Try this deal again")
    assert (player.table.game, player.session.step) == (opening, 6)
    dealt(player, lambda: player.key(Qt.Key.Key_F2))
    assert player.session.step == 6
    assert player.table.game.cards != opening.cards
    assert next_thing(player).startswith("Next: Step 6")


def test_a_returning_learner_opens_on_their_game_with_the_way_on(launch):
    player = launch(Game.numbered(617, CLASSIC))
    player.services.progress.pass_step(lessons()[0], len(lessons()[0].steps) - 1)
    player.window.close()
    player = launch()
    assert player.figures["Deal"] == "617"
    player.press("Continue learning")
    assert player.stage.scene.lesson == lessons()[1]


def test_each_first_has_its_moment_once(launch):
    player, titles = launch(), []
    for is_aided in (True, False, False):
        climb(player, 7)
        if is_aided:
            player.key(Qt.Key.Key_H)
        play(player.table, by_the_habits(player.table.game))
        titles.append(player.board.finale.triumph.title)
    assert titles == [
        "Your first full win",
        "Your first unaided win",
        "You have climbed the ladder",
    ]
    assert next_thing(player) == "Next: Read the signpost"
    for lesson in lessons()[-3:]:
        player.services.progress.pass_step(lesson, len(lesson.steps) - 1)
    assert next_thing(player) == "Next: The daily deal"
    dialog, _ = open_list(player)
    reached = [label.text() for label in dialog.findChildren(QLabel) if "reached" in label.text()]
    assert {"One pile", "By the book", "The top of the ladder"} <= {
        text.split(",")[0] for text in reached
    }


def test_a_win_from_before_there_were_milestones_is_not_called_the_first(launch):
    won = easy_win(CLASSIC)
    player = launch(won.following(()))
    player.stage.scene.leave()  # as the released version, which honours nothing
    play(player.table, won.moves)
    climb(player, 7)
    play(player.table, by_the_habits(player.table.game))
    assert "first" not in player.message
    assert "unaided" in player.services.progress.milestones


def test_a_finished_daily_deal_offers_its_result(launch):
    player = launch()
    player.act("Deal of the day")
    play(player.table, wander(player.table.game).moves)
    player.press("Copy result")
    assert QApplication.clipboard().text() in player.message


@pytest.mark.parametrize("key", [Qt.Key.Key_X, Qt.Key.Key_M, Qt.Key.Key_Left])
def test_any_key_ends_the_finale_and_leaves_the_fan(launch, key):
    player = launch(line("5H 5D"))
    player.drag("5D", "5H")
    for share in (0.3, 0.7):  # the bellows, then the fan
        player.board.celebration.setCurrentTime(round(player.board.celebration.duration() * share))
        player.window.repaint()
    QTest.keyClick(player.board, key)
    assert player.board.celebration.done == 1
    assert player.board.finale
    player.press("Undo")
    assert player.board.finale is None


@pytest.mark.parametrize("count", [2, 12, 18, 44, 52])
@pytest.mark.parametrize("size", [(620, 230), (650, 430), (1330, 420), (1880, 860)])
def test_the_fan_fits_and_covers_no_index(count, size):
    room = QRectF(0, 0, *size)
    fan = fan_out(count, room)

    def shape(spot, box):
        at, turn = spot
        onto = QTransform().translate(at.x(), at.y()).rotate(turn).scale(fan.width, fan.width)
        return onto.map(QPolygonF(box))

    cards = [shape(spot, QRectF(-0.5, 0, 1, 1.4)) for spot in fan.spots]
    assert all(room.adjusted(-1, -1, 1, 1).contains(card.boundingRect()) for card in cards)
    for place, spot in enumerate(fan.spots):
        index = shape(spot, QRectF(-0.45, 0.03, 0.88, 0.55))
        assert not any(index.intersects(above) for above in cards[place + 1 :])


def test_the_whole_path_is_in_view_without_scrolling(launch):
    dialog, _ = open_list(launch())
    QApplication.processEvents()
    assert dialog.tabs.widget(0).verticalScrollBar().maximum() == 0
