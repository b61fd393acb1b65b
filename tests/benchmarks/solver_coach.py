"""How long the window waits for the solver: from asking its client to hearing the answer.

python -m tests.benchmarks.solver_coach [games] [cancel] [dealing] [puzzles]
"""

import statistics
import time
from functools import cache
from random import Random

from accordion_qt.worker.questions import (
    Advise,
    FindDeal,
    Judge,
    JudgeMoves,
    MakePuzzle,
    PickTarget,
)
from PySide6.QtCore import QCoreApplication, QEventLoop, QTimer

from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.method.answers import Grade
from accordion_qt.play.solver_client import SolverClient
from accordion_qt.solver.search import best_ranks
from tests.benchmarks.solver_speed import percentile, run_parts
from tests.support.brute_force import ENDLESS, position_of

GAMES = 30
TRIVIAL = Judge(CLASSIC, position_of("5D 5H"))


@cache
def client():
    started = SolverClient()
    started.start()
    return started


def ask(question, times):
    loop, answers, began = QEventLoop(), [], time.perf_counter()
    client().ask(question, lambda answer: (answers.append(answer), loop.quit()), failed=loop.quit)
    loop.exec()
    times.append(1000 * (time.perf_counter() - began))
    return answers[0]


def report(name, times):
    print(
        f"{name}: median {statistics.median(times):.1f} ms, 95% within "
        f"{percentile(times, 0.95):.1f} ms, slowest {max(times):.0f} ms, of {len(times):,}"
    )


def games():
    """Both questions at every move, with nothing worked out beforehand."""
    for player, obeys, has_sweepers in (
        ("follows the hint", 1, False),
        ("has own sweepers, takes every other hint", 0.5, True),
        ("moves at random", 0, False),
    ):
        dice, hints, judgings = Random(1), [], []
        for number in range(1, GAMES + 1):
            position, plan = Game.numbered(number, CLASSIC).position, ()
            sweepers = dice.choice(best_ranks(position.tops)[:3]) if has_sweepers else None
            while moves := CLASSIC.legal_moves(position):
                advice = ask(Advise(CLASSIC, position, sweepers, plan), hints)
                ask(JudgeMoves(CLASSIC, position), judgings)
                move = advice.move if dice.random() < obeys else dice.choice(moves)
                position, plan = CLASSIC.play(position, move), advice.plan
        report(f"hint, for a player who {player}", hints)
        report("  all moves judged", judgings)


def cancel():
    """From cancelling a long search, at any stage, to the answer of the question behind it."""
    times = []
    for milliseconds in [*range(10, 300, 10), *range(400, 4000, 400)]:
        ticket, loop = client().ask(ENDLESS, print), QEventLoop()
        QTimer.singleShot(milliseconds, loop.quit)
        loop.exec()
        ticket.cancel()
        ask(TRIVIAL, times)
    report("cancelling", times)


def dealing():
    for rules in VARIANTS.values():
        for grade in (None, *Grade):
            times = []
            found = [ask(FindDeal(rules, grade, True, seed), times) for seed in range(20)]
            name = f"{rules.name}, {grade.value if grade else 'any'} won deal"
            report(f"{name} ({found.count(None)} not found)", times)
        if rules.needs_target:
            times = []
            found = [ask(PickTarget(Game.numbered(n, rules)), times) for n in range(1, 201)]
            report(f"{rules.name}, a target ({found.count(None)} not found)", times)


def puzzles():
    for level in (0, 6, 12, 18, 30):
        times = []
        for seed in range(20):
            ask(MakePuzzle(level, seed), times)
        report(f"puzzle of level {level}", times)


if __name__ == "__main__":
    app = QCoreApplication()
    ask(TRIVIAL, [])
    try:
        run_parts(__doc__, games, cancel, dealing, puzzles)
    finally:
        client().stop()
