"""No line that the table says has split can be won: `python -m tests.benchmarks.solver_splits`.

Each variant gets an equal share of the positions. They are all those of random games, on lines of
6 to 11 cards (8 where piles move right) that are drawn from the lowest 3 to 13 ranks. The solver
itself prunes splits, so a brute force that prunes nothing judges them too.
"""

import argparse
import sys
from collections import Counter
from itertools import islice
from random import Random

from accordion_qt.core.cards import PACK
from accordion_qt.core.game import Game
from accordion_qt.core.variants import VARIANTS
from accordion_qt.scenes.dead_end import dead_end
from accordion_qt.solver.answers import Verdict
from accordion_qt.solver.search import solve
from tests.support.brute_force import can_win
from tests.support.games import wander


def games(rules):
    dice, longest = Random(rules.name), 8 if rules.moves_right else 11
    while True:
        cards = tuple(dice.sample(PACK[: 4 * dice.randint(3, 13)], dice.randint(6, longest)))
        played_by = rules.with_target(dice.choice(cards[2:])) if rules.needs_target else rules
        game = wander(Game(played_by, cards), seed=dice.random())
        yield from map(game.at, range(game.cursor + 1))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=100_000)
    share, total = -(-parser.parse_args().positions // len(VARIANTS)), Counter()
    for name, rules in VARIANTS.items():
        found = Counter(positions=share)
        for game in islice(games(rules), share):
            is_won = solve(game.rules, game.position).verdict is Verdict.WINNABLE
            found["winnable"] += is_won
            if (end := dead_end(game, shows_splits=True)) and end.groups:
                found["split"] += 1
                found["split and winnable"] += is_won or can_win(game.rules, game.position)
        print(name, dict(found), flush=True)
        total.update(found)
    print("in all", dict(total))
    sys.exit(bool(total["split and winnable"]))


if __name__ == "__main__":
    main()
