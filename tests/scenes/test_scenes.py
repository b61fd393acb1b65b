import subprocess
import sys

from accordion_qt.scenes.example import ExampleScene
from accordion_qt.scenes.puzzle import PuzzleScene
from accordion_qt.scenes.shared import requests
from accordion_qt.worker.questions import Judge, MakePuzzle, Review

from accordion_qt.core.moves import plain_move, plain_moves
from accordion_qt.course.lessons import lessons
from accordion_qt.scenes.game.scene import GameScene
from accordion_qt.scenes.lesson import lesson_scene
from accordion_qt.scenes.review import ReviewScene
from accordion_qt.scenes.scene import Command
from accordion_qt.scenes.watch import WatchScene
from tests.support.player import line

WIN = plain_moves("5C>5D 9C>5C")


def own_game(services, game):
    services.session.start(game)
    return GameScene(services.session, services.options, services.analysis, services.progress)


def test_no_scene_loads_a_widget():
    ask = """
import importlib, pkgutil, sys, accordion_qt.scenes as scenes
names = [found.name for found in pkgutil.iter_modules(scenes.__path__, "accordion_qt.scenes.")]
print(len([*map(importlib.import_module, names)]) > 6, "PySide6.QtWidgets" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", ask], text=True) == "True False\n"


def test_the_game_lists_only_what_can_be_done(services, seat):
    scene = seat(own_game(services, line("5D 5C 9C"))).scene
    assert {Command.UNDO, Command.LEAVE, Command.REVIEW}.isdisjoint(scene.commands())
    scene.table.play(WIN[0])
    scene.commands()[Command.UNDO]()
    assert Command.REDO in scene.commands()


def test_a_won_game_asks_for_a_replay_or_a_new_deal(services, seat):
    game = line("5D 5C 9C").following(WIN)
    audience = seat(own_game(services, game))
    audience.take("Watch it again")
    audience.take("New deal")
    assert audience.requests == [requests.Watch(game.at(0)), requests.NewDeal()]


def test_a_scene_that_has_left_hears_nothing_more(services, seat):
    scene = seat(own_game(services, line("5D 5C 9C"))).scene
    scene.leave()
    services.options.coach = True
    assert not services.session.is_aided


def test_a_trial_hints_and_can_be_tried_again(services, seat):
    game = line("5D 5C 9C")
    audience = seat(ExampleScene(requests.Try(game, "A trial"), services.analysis))
    audience.scene.commands()[Command.HINT]()
    audience.wait_for("Hint: 5♣ onto 5♦")
    for move in WIN:
        audience.scene.table.play(move)
    audience.take("Try it again")
    assert audience.scene.table.game == game


def test_a_replay_steps_and_offers_no_hint(qapp, seat):
    audience = seat(WatchScene(requests.Watch(line("5D 5C 9C").following(WIN).at(0))))
    assert Command.HINT not in audience.scene.commands()
    audience.take("Step")
    assert "Replay: 9♣ onto 5♣" in audience.words
    audience.take("Back to my game")
    assert isinstance(audience.requests[0], requests.Leave)


def test_a_clean_puzzle_raises_the_level(services, seat):
    puzzle = MakePuzzle(0, 1).answer()
    audience = seat(PuzzleScene(puzzle, services.progress.practice, services.analysis))
    table = audience.scene.table
    for move in Judge(table.rules, table.position).answer().moves:
        table.play(move)
    audience.take("Next puzzle")
    assert services.progress.practice.puzzle_level == 1
    assert isinstance(audience.requests[0], requests.NextPuzzle)


def test_a_lesson_asks_for_its_next_step(services, seat):
    lesson = lessons()[0]
    audience = seat(lesson_scene(lesson, services.progress))
    audience.scene.table.play(plain_move("JH>4H"))
    audience.take("Next step")
    assert audience.requests[0].lesson == lesson
    assert services.progress.step(lesson) == 1


def test_a_review_asks_to_play_on_from_a_good_move(services, seat):
    game = line("5D 9D 9S 5S").following(plain_moves("5S>9S"))
    review = Review(game).answer()
    audience = seat(ReviewScene(requests.ShowReview(game, None), (), review, services.analysis))
    audience.take("First turning point")
    audience.scene.table.play(review.keeping[0])
    audience.take("Play on as a new game")
    assert audience.requests[0].game.played == review.keeping[:1]
