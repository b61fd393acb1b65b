"""The real program, on a real X server, played with a real pointer."""

import csv
import subprocess

import pytest

from accordion_qt.solver.search import solve
from tests.support.desktop import ACCORDION, needs, running, wait_for, x_desktop
from tests.support.player import line

CARDS = "4S 5C 2C 7C 2D 6H 7D 4D AD AH"


@pytest.mark.slow
@needs("Xvfb", "xdotool", "openbox")
def test_a_deal_is_won_by_dragging_under_x(launch, tmp_path, monkeypatch):
    # A window of the same size in this process says where each pile lies.
    twin, file = launch(line(CARDS)), tmp_path / "real" / "games.sqlite3"
    with x_desktop("1600x1000") as desktop:
        environment = desktop.environment(ACCORDION_HOME=str(tmp_path / "real"))
        command = [*ACCORDION, "--cards", CARDS]
        with running(command, env=environment, stderr=subprocess.PIPE) as app:
            window = desktop.window("Typed deal")
            wait_for(file.exists, "the first save")
            for move in solve(twin.table.rules, twin.table.position).moves:
                steps = []
                for card, button in zip(move, ("mousedown", "mouseup"), strict=True):
                    spot = twin.point(card)
                    steps += ["mousemove", "--window", window, spot.x(), spot.y(), button, 1]
                twin.table.play(move)
                before = file.read_bytes()
                desktop.xdotool(*steps)
                wait_for(lambda before=before: file.read_bytes() != before, f"{move} to be saved")
            desktop.xdotool("key", "ctrl+q")
            assert app.wait(30) == 0
            assert b"Traceback" not in app.stderr.read()
    monkeypatch.setenv("ACCORDION_HOME", str(tmp_path / "real"))
    (row,) = csv.DictReader(
        subprocess.check_output([*ACCORDION, "history"], text=True).splitlines()
    )
    assert (row["result"], row["moves"]) == ("won", "9")
