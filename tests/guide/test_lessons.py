"""The lessons, played in the real window, wrong turns and all."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea

from accordion_qt.core.game import Game
from accordion_qt.core.moves import plain_move, plain_moves
from accordion_qt.core.variants import CLASSIC
from accordion_qt.course.lessons import lesson_named, lessons
from accordion_qt.guide.texts import cards_named
from accordion_qt.play.places import open_settings
from tests.guide.claims import moves, winning
from tests.support.learner import solve_step


@pytest.fixture
def player(launch):
    return launch(Game.numbered(617, CLASSIC))


def start(player, name, number=0):
    lesson = lesson_named(name)
    if number:
        player.services.progress.pass_step(lesson, number - 1)
    player.stage.learn(lesson)
    return lesson.steps[number]


@pytest.mark.parametrize("name", [lesson.name for lesson in lessons()])
def test_a_winning_first_move_stands_and_any_other_is_taken_back(player, name, monkeypatch):
    monkeypatch.setattr("accordion_qt.scenes.challenge._TIME_TO_SEE_MS", 0)
    for number, step in enumerate(lesson_named(name).steps):
        opening = step.game.positions[0].tops
        for move in moves(opening):
            if not number:
                player.services.progress.start_afresh(lessons())
            start(player, name, number)
            for _ in step.game.moves:
                player.press("Undo")
            with player.qtbot.waitSignal(player.table.moved):
                player.play([move])
            if move in winning(opening):
                assert (player.table.game.played, player.stage.view.marks.rival) == ((move,), None)
                continue
            player.wait_until(lambda: player.table.position.tops == opening)  # noqa: B023
            marks = player.stage.view.marks
            assert marks.rival == move
            assert marks.spotlight and set(marks.spotlight) <= set(opening)
        list(solve_step(player))
    assert "Lesson finished" in player.message
    assert player.services.progress.is_finished(lesson_named(name))


def test_the_rules_lessons_announce_no_split_and_later_ones_show_it(player):
    start(player, "close")
    player.drag("7S", "4S")
    assert player.message.startswith("That move loses At best it leaves")
    assert not player.stage.view.marks.groups
    start(player, "partners", 1)
    player.drag("3C", "9C")
    assert player.message == "That splits the line It cuts off K♥, 9♥. Try another move."
    assert len(player.stage.view.marks.groups) == 2


@pytest.mark.parametrize(
    ("name", "number", "before", "tried", "words"),
    [
        ("neighbour", 0, "", "4H>JH", "only move left. Take J♥ to 4♥"),
        ("neighbour", 1, "", "5H>QD", "Colour is not a match"),
        ("neighbour", 1, "", "5D>QD", "two places away"),
        ("jump", 1, "", "4D>7D", "Count the places"),
        ("plan", 1, "8S>7S 8D>8S", "5S>8D", "8♠ is buried"),
    ],
)
def test_a_move_against_the_rules_is_told_why(player, name, number, before, tried, words):
    start(player, name, number)
    player.play(plain_moves(f"{before} {tried}"))
    assert words in player.message
    assert player.table.game.cursor == len(before.split())


def test_playing_on_in_a_lost_position_is_told_to_go_back(player):
    start(player, "back")
    player.play(player.table.game.merges[:1])
    assert player.message == "The win was lost before that move Undo goes back."


def test_hints_and_keys_alone_finish_a_lesson(player):
    start(player, "plan")
    while "Lesson finished" not in player.message:
        if player.table.is_locked:
            player.key(Qt.Key.Key_Return)
        source, target = map(player.table.position.tops.index, player.hint())
        assert not any(term in player.message for term in ("link", "sweeper", "split"))
        player.key(Qt.Key.Key_Home)
        for _ in range(source):
            player.key(Qt.Key.Key_Right)
        player.key(Qt.Key.Key_1 if source - target == 1 else Qt.Key.Key_3)
    assert list(player.services.progress.milestones) == ["rules"]


def test_a_lesson_leaves_the_game_untouched(player):
    player.play(plain_moves("AD>7D 5S>3S"))
    player.press("Undo")
    before = player.table.game
    start(player, "plan")
    assert player.hint() == plain_move("7S>7C")
    player.stage.show_game()
    assert player.table.game == before
    assert not player.session.play.is_helped


def test_progress_outlasts_the_window(launch):
    player = launch()
    start(player, "neighbour")
    player.drag("JH", "4H")
    player.window.close()
    player = launch()
    player.stage.go_on()
    assert player.figures["Step"] == "2/2"


@pytest.mark.parametrize(("stored", "step"), [("x", 1), (-1, 1), (1, 2), (3, 1)])
def test_a_lesson_of_the_first_release_keeps_its_tick_and_opens_on_a_step(launch, stored, step):
    settings = open_settings()
    settings.setValue("lessons/gather/finished", True)
    settings.setValue("lessons/gather/step", stored)
    settings.sync()
    player = launch()
    assert [each.name for each in lessons() if player.services.progress.is_finished(each)] == [
        "gather"
    ]
    start(player, "gather")
    assert player.figures["Step"] == f"{step}/2"


@pytest.mark.parametrize("size", [(1366, 740), (640, 520)])
def test_every_step_outlines_the_cards_that_it_names_and_is_read_without_scrolling(player, size):
    player.resize(*size)
    window, places = player.window, set()
    for lesson in lessons():
        for number in range(len(lesson.steps)):
            step = start(player, lesson.name, number)
            player.qtbot.wait(1)
            assert player.stage.view.marks.spotlight == cards_named(step.prompt)
            page = window.panel.findChild(QScrollArea)
            assert page.verticalScrollBar().maximum() == 0, (lesson.name, number)
            places.add(player.board.geometry().getRect())
    assert len(places) == 1
