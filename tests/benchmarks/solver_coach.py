"""How long the window waits for the solver: from asking its client to hearing the answer.

python -m tests.benchmarks.solver_coach [games] [cancel] [dealing]
"""

import statistics
import time
from functools import cache
from random import Random

from PySide6.QtCore import QCoreApplication, QEventLoop, QTimer

from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.method.advice import advise
from accordion_qt.method.answers import Grade
from accordion_qt.method.choice import choose_sweepers
from accordion_qt.method.deal_finder import find_deal, pick_target
from accordion_qt.method.review import judge_moves
from accordion_qt.play.solver_client import SolverClient
from accordion_qt.solver.search import best_ranks, solve
from tests.benchmarks.solver_speed import percentile, run_parts
from tests.support.brute_force import ENDLESS, position_of

GAMES = 30
TRIVIAL = solve, CLASSIC, position_of("5D 5H")


@cache
def client():
    started = SolverClient()
    started.start()
    return started


def ask(times, function, *arguments):
    loop, answers, began = QEventLoop(), [], time.perf_counter()
    client().ask(function, arguments, lambda each: (answers.append(each), loop.quit()), loop.quit)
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
            sweepers = choose_sweepers(CLASSIC, position)
            if has_sweepers:
                sweepers = dice.choice(best_ranks(position.tops)[:3])
            while moves := CLASSIC.legal_moves(position):
                advice = ask(hints, advise, CLASSIC, position, sweepers, plan)
                ask(judgings, judge_moves, CLASSIC, position)
                move = advice.move if dice.random() < obeys else dice.choice(moves)
                position, plan = CLASSIC.play(position, move), advice.plan
        report(f"hint, for a player who {player}", hints)
        report("  all moves judged", judgings)


def cancel():
    """From cancelling a long search, at any stage, to the answer of the question behind it."""
    times = []
    for milliseconds in [*range(10, 300, 10), *range(400, 4000, 400)]:
        number, loop = client().ask(solve, ENDLESS, print), QEventLoop()
        QTimer.singleShot(milliseconds, loop.quit)
        loop.exec()
        client().withdraw(number)
        ask(times, *TRIVIAL)
    report("cancelling", times)


def dealing():
    for rules in VARIANTS.values():
        for grade in (None, *Grade):
            times = []
            found = [ask(times, find_deal, rules, grade, True, seed) for seed in range(20)]
            name = f"{rules.name}, {grade.value if grade else 'any'} won deal"
            report(f"{name} ({found.count(None)} not found)", times)
        if rules.needs_target:
            times = []
            found = [ask(times, pick_target, Game.numbered(n, rules)) for n in range(1, 201)]
            report(f"{rules.name}, a target ({found.count(None)} not found)", times)


if __name__ == "__main__":
    app = QCoreApplication()
    ask([], *TRIVIAL)
    try:
        run_parts(__doc__, games, cancel, dealing)
    finally:
        client().stop()
