"""From a first launch to the top of the ladder, through the real window."""

from random import Random

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPolygonF, QTransform
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QMessageBox

from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC
from accordion_qt.course.ladder import kind_deals
from accordion_qt.course.lesson import Lesson
from accordion_qt.course.lessons import GOING_BACK, lesson_named, lessons
from accordion_qt.course.milestones import RETIRED, Milestone
from accordion_qt.method.answers import Grade, Term
from accordion_qt.method.grades import grade_won_deal
from accordion_qt.scenes.next_stop import terms_met
from accordion_qt.ui.board.finale import fan_out
from tests.support.games import wander
from tests.support.learner import Learner, win_deal
from tests.support.player import CONTROL, LEFT, PLAIN, line


def open_path(player):
    player.key(Qt.Key.Key_L, CONTROL)
    QApplication.processEvents()
    return player.window.page


def stops(page):
    return {button.accessibleName(): button for button in page.trail.buttons}


def choose(player, name):
    page = open_path(player)
    button = stops(page)[name]
    page.tabs.widget(0).ensureWidgetVisible(button)
    spot = button.mapTo(player.window, button.rect().center())
    QTest.mouseClick(player.window.windowHandle(), LEFT, PLAIN, spot)


def next_thing(player):
    return open_path(player).onward.accessibleName()


def finish(player, *names):
    for lesson in map(lesson_named, names):
        player.services.progress.pass_step(lesson, len(lesson.steps) - 1)


def test_a_newcomer_wins_52_cards_within_200_actions_and_1000_words(launch):
    player = launch(is_newcomer=True)
    assert grade_won_deal(player.table.game).grade is Grade.GENTLE
    learner, met = Learner(player), []
    for _ in learner.walk_to_a_full_win():
        game, is_deal = player.table.game, player.stage.is_at_own_game
        met.append(len(game.cards) if is_deal else player.stage.view.lesson)
        assert not is_deal or (player.stage.view.marks.sweepers is None) == (len(game.cards) < 20)
    assert list(dict.fromkeys(met)) == [
        *("Match the neighbour", "Jump three", "Close the line", "Plan", 12),
        *("Partners and links", "Sweepers", "Start from the right", 20, 36, 52),
    ]
    assert learner.actions <= 200
    assert learner.words <= 1000
    assert len(learner.terms) <= 6
    assert any(text.startswith("Your sweepers are") for text in learner.read)
    assert player.board.finale.triumph.title == "Your first full win"
    assert next_thing(player) == "Next: Look at two"
    finish(player, "narrow", "keep", "open", "sweep")
    assert next_thing(player) == "Next: The daily deal"
    reached = [each.text() for each in player.window.page.findChildren(QLabel)]
    assert any(text.startswith("One pile, reached") for text in reached)
    assert player.window.page.tabs.tabText(1).endswith(f"of {len(Milestone) - len(RETIRED)})")
    player.key(Qt.Key.Key_Return)
    player.press("Choose sweepers")
    assert player.stage.view.marks.sweepers


def test_a_dead_end_teaches_going_back_and_a_win_with_help_clears_the_step(launch):
    player = launch()
    choose(player, "Play: 12 cards")
    progress, opening = player.services.progress, player.table.game
    player.options.show_splits = False
    lost = next(game for seed in range(99) if (game := wander(opening, seed=seed)).score > 1)
    player.play(lost.moves)
    assert "go back" in player.message
    assert progress.is_finished(lesson_named(GOING_BACK))
    player.key(Qt.Key.Key_Return)
    player.wait_for("From here the deal can be won")
    while player.table.game.legal_moves:
        player.play([player.hint()])
    assert player.offers == ["Review the game", "Continue"]
    assert progress.is_cleared(1)
    player.key(Qt.Key.Key_Return)
    assert player.stage.view.lesson == "Partners and links"


def test_after_a_clean_win_the_main_button_skips_nothing(launch):
    player = launch()
    finish(player, "partners")
    choose(player, "Play: 12 cards")
    list(win_deal(player))
    assert player.offers[-2:] == ["Skip to 20 cards", "Continue"]
    player.key(Qt.Key.Key_Return)
    first = player.table.game
    player.key(Qt.Key.Key_F2)
    assert len(first.cards) == len(player.table.game.cards) == 16
    player.key(Qt.Key.Key_Z, CONTROL)
    assert player.table.game != first


def test_hints_gain_a_term_with_each_lesson(launch):
    player = launch()
    for name, terms in (("neighbour", set()), ("partners", {Term.LINK})):
        finish(player, name)
        assert terms_met(player.services.progress) == terms


def test_a_gentle_deal_comes_at_once_and_is_graded_gentle(launch):
    player = launch(Game.numbered(617, CLASSIC))
    player.options.grade = Grade.GENTLE.value
    player.key(Qt.Key.Key_F2)
    assert player.table.game.deal != 617
    assert grade_won_deal(player.table.game).grade is Grade.GENTLE


def test_a_step_repeats_no_deal_until_all_have_been_played(launch, monkeypatch):
    deals = list(kind_deals(1, Random(0)))[:3]
    monkeypatch.setattr("accordion_qt.play.dealer.kind_deals", lambda step, dice: iter(deals))
    player, dealt = launch(), []
    choose(player, "Play: 12 cards")
    for _ in range(4):
        dealt.append(player.table.game.following(()))
        player.play(player.table.game.merges[:1])
        player.key(Qt.Key.Key_F2)
    assert dealt == [*deals, deals[0]]


def test_every_stop_is_reached_by_keyboard_and_says_what_it_is(launch):
    player = launch()
    page, heard = open_path(player), []
    assert page.onward.hasFocus()
    while not page.trail.buttons[-1].hasFocus():
        player.key(Qt.Key.Key_Tab)
        heard.append(QApplication.focusWidget())
    assert heard[1:] == page.trail.buttons
    assert all(each.accessibleName() and each.accessibleDescription() for each in heard[1:])
    assert sum(isinstance(each.stop, Lesson) for each in heard[1:]) == len(lessons())
    player.key(Qt.Key.Key_Return)
    assert player.stage.view.lesson == lessons()[-1].title


def test_starting_afresh_clears_the_ticks_of_the_lessons_alone(launch):
    player = launch()
    finish(player, "neighbour", "jump")
    player.services.progress.clear_step(1)
    page = open_path(player)
    assert "Repeat: Jump three" in stops(page)
    page.afresh.click()
    box = player.window.findChild(QMessageBox)
    next(each for each in box.buttons() if each.text() == "Start afresh").click()
    assert player.stage.view.lesson == "Match the neighbour"
    assert player.services.progress.is_cleared(1)


@pytest.mark.parametrize("size", [(1366, 768), (640, 520)])
def test_the_path_fits_the_window_with_the_next_stop_in_view(launch, size):
    player = launch()
    player.resize(*size)
    finish(player, "partners", "gather", "rightmost")
    player.services.progress.clear_step(7)
    page = open_path(player)
    player.qtbot.wait(10)
    scroller, (following,) = page.tabs.widget(0), [b for b in page.trail.buttons if b.is_next]
    assert player.window.size().toTuple() == size
    assert following.visibleRegion().boundingRect() == following.rect()
    assert scroller.horizontalScrollBar().maximum() == 0
    assert size[1] < 768 or scroller.verticalScrollBar().maximum() == 0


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
