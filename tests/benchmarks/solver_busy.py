"""How long a review takes in the window's worker, alone and beside eight busy processes.

.venv/bin/python -m tests.benchmarks.solver_busy

The games are deals 617 to 619, with the leftmost move always made. It fails above ten times.
"""

import sys
import time

from PySide6.QtCore import QCoreApplication, QEventLoop

from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC
from accordion_qt.method.review import judge_turns
from accordion_qt.play.solver_client import SolverClient
from tests.support.processes import busy_processes


def leftmost(number):
    game = Game.numbered(number, CLASSIC)
    while game.legal_moves:
        game = game.after(game.legal_moves[0])
    return game


def seconds(games):
    """In a new worker, which remembers nothing, once it has answered a first question."""
    client, loop, taken = SolverClient(), QEventLoop(), []
    client.start()
    for game in (Game.numbered(1, CLASSIC), *games):
        began = time.monotonic()
        client.ask(judge_turns, (game,), lambda _: loop.quit(), lambda: loop.exit(1), True)
        assert loop.exec() == 0
        taken.append(time.monotonic() - began)
    client.stop()
    return taken[1:]


if __name__ == "__main__":
    app, played = QCoreApplication(), [leftmost(number) for number in (617, 618, 619)]
    quiet = seconds(played)
    with busy_processes(8):
        pairs = list(zip(quiet, seconds(played), strict=True))
    for alone, beside in pairs:
        print(f"{alone:.2f} s alone, {beside:.2f} s beside them: {beside / alone:.1f} times")
    sys.exit(any(beside > 10 * alone for alone, beside in pairs))
