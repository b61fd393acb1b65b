"""Every wait for the solver is shown the same way, and can be given up."""

import pytest
from PySide6.QtCore import Qt

from accordion_qt.core.game import Game
from accordion_qt.core.variants import VARIANTS


@pytest.mark.parametrize(("key", "way_out"), [(Qt.Key.Key_H, "Esc"), (Qt.Key.Key_F2, "Cancel")])
def test_a_wait_outlasts_picking_up_a_pile_and_can_be_given_up(launch, key, way_out):
    player = launch(game := Game.numbered(617, VARIANTS["short"]))
    player.services.solver.stop()
    player.key(key)
    player.wait_for("The solver is thinking…")
    player.click("AD")
    assert "The solver is thinking…" in player.message
    if way_out == "Esc":
        player.key(Qt.Key.Key_Escape)
    else:
        player.press("Cancel")
    player.services.solver.start()
    player.hear_the_solver_out()
    assert player.message.startswith("Fold the line")
    assert (player.table.game, player.offers) == (game, [])


def test_a_deal_that_is_not_found_in_time_can_be_tried_for_again(launch, monkeypatch):
    player = launch(game := Game.numbered(617, VARIANTS["short"]))
    with monkeypatch.context() as patch:
        patch.setattr(player.services.analysis, "ask", lambda then, *question: then(None))
        player.key(Qt.Key.Key_F2)
    assert "No such deal was found in time" in player.message
    player.press("Try again")
    player.wait_until(lambda: player.table.game != game)
    assert player.table.rules == game.rules
