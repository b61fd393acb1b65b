"""Do the grades track difficulty? `python -m tests.benchmarks.solver_grades [RULES]`

Each deal is played by a model player who shares no code with the solver, and prefers other moves.
"""

import argparse
import statistics
from functools import cache
from random import Random

from accordion_qt.core.game import Game
from accordion_qt.core.variants import VARIANTS
from accordion_qt.method.answers import Grade
from accordion_qt.method.grades import grade_deal
from accordion_qt.solver.deadline import Deadline
from tests.benchmarks.solver_variants import Z

TRIES = 5
PILES_SEEN_THROUGH = 12


def moves(line):
    return [
        (at, at - step)
        for at in range(len(line))
        for step in (1, 3)
        if at >= step and line[at].matches(line[at - step])
    ]


def after(line, source, target):
    return (*line[:target], line[source], *line[target + 1 : source], *line[source + 1 :])


def wins(line, goal, dice):
    """Keep the sweepers near the end and uncovered, and keep moves open."""

    @cache
    def can_finish(line):
        return len(line) <= goal or any(can_finish(after(line, *move)) for move in moves(line))

    def worth(line):
        places = [at for at, card in enumerate(line) if card.rank is sweepers]
        strays = sum(len(line) - at for at in places)
        return 2 * len(line) * len(places) - 2 * strays + len(moves(line)) + 3 * dice.random()

    ranks = sorted({card.rank for card in line})
    sweepers = max(ranks, key=lambda rank: sum(at for at, c in enumerate(line) if c.rank is rank))
    while len(line) > PILES_SEEN_THROUGH and (choices := moves(line)):
        line = max((after(line, *move) for move in choices), key=worth)
    return can_finish(line)


def main():
    names = [
        name for name, rules in VARIANTS.items() if not (rules.precedence or rules.needs_target)
    ]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="?", default=names[0], choices=names)
    parser.add_argument("--deals", type=int, default=300, help="how many, from deal 1")
    options = parser.parse_args()
    rules, dice = VARIANTS[options.rules], Random(1)
    shares = {grade: [] for grade in Grade}
    for number in range(1, options.deals + 1):
        game = Game.numbered(number, rules)
        if grading := grade_deal(game, Deadline()):
            won = sum(wins(game.cards, rules.winning_piles, dice) for _ in range(TRIES))
            shares[grading.grade].append(won / TRIES)
    for grade, won in shares.items():
        if len(won) < 2:
            continue
        reach = Z * statistics.stdev(won) / len(won) ** 0.5
        print(f"{grade.value}: {len(won)} deals, won {statistics.mean(won):.1%} ± {reach:.1%}")


if __name__ == "__main__":
    main()
