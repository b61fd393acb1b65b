"""Every wait for the solver is shown the same way, and can be given up."""

import pytest
from accordion_qt.scenes.requests import NewDeal
from PySide6.QtCore import Qt

from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC
from accordion_qt.method.answers import Grade


@pytest.fixture
def player(launch):
    """With a solver that never answers."""
    player = launch(Game.numbered(617, CLASSIC))
    player.services.solver.stop()
    return player


@pytest.mark.parametrize("way_out", ["Esc", "Cancel"])
@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("Hint", "thinking…"),
        ("How hard is this deal?", "thinking…"),
        ("A round of practice", "The solver is thinking…"),
    ],
)
def test_a_wait_outlasts_picking_up_a_pile_and_can_be_cancelled(player, entry, words, way_out):
    player.act(entry)
    player.wait_for(words)
    player.click("AD")
    assert words in player.message
    if way_out == "Esc":
        player.key(Qt.Key.Key_Escape)
    else:
        player.press("Cancel")
    assert "…" not in player.message
    assert player.services.waiter.waiting is None


def test_try_again_asks_for_the_same_grade(player, monkeypatch):
    asked = []

    def find_nothing(question, then, waiting):
        asked.append(question.grade)
        then(None)

    monkeypatch.setattr(player.services.waiter, "ask", find_nothing)
    player.stage.grant(NewDeal(CLASSIC, Grade.HARD))
    player.press("Try again")
    assert asked == [Grade.HARD, Grade.HARD]
