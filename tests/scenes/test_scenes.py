import subprocess
import sys

from accordion_qt.core.moves import plain_moves
from tests.support.player import line

GAME = line("5D 5C 9C")
WIN = plain_moves("5C>5D 9C>5C")


def test_no_scene_loads_a_widget():
    ask = """
import importlib, pkgutil, sys, accordion_qt.scenes as scenes
for found in pkgutil.walk_packages(scenes.__path__, "accordion_qt.scenes."):
    importlib.import_module(found.name)
print("accordion_qt.scenes.game.coach" in sys.modules, "PySide6.QtWidgets" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", ask], text=True) == "True False\n"


def test_only_what_can_be_done_is_live(launch):
    player = launch(GAME)

    def live():
        entries = ("Undo", "Redo", "Hint", "Review the game", "Go back", "Return to a bookmark")
        return {entry for entry in entries if player.action(entry).isEnabled()}

    assert live() == {"Hint"}
    player.play(WIN[:1])
    assert live() == {"Undo", "Hint", "Review the game", "Go back"}
    player.act("Undo")
    assert live() == {"Redo", "Hint"}
    player.stage.watch(GAME.following(WIN).at(0))
    assert live() == {"Redo"}


def test_an_example_hints_and_can_be_tried_again_and_leaves_the_game_alone(launch):
    player = launch(own := line("2H 3H 9S"))
    player.stage.try_example(GAME, "An example")
    player.play([player.hint(), WIN[1]])
    assert "That is a win" in player.message
    player.press("Try it again")
    assert player.table.game == GAME
    player.press("Back to my game")
    assert player.table.game == own
    assert not (player.session.play.is_helped or player.session.play.is_won)


def test_a_replay_steps_to_its_end_and_starts_again(launch):
    player = launch()
    player.stage.watch(GAME.following(WIN).at(0))
    player.press("Step")
    assert "Replay: 9♣ onto 5♣" in player.message
    player.press("Step")
    player.press("Watch it again")
    assert "Replay: 5♣ onto 5♦" in player.message
