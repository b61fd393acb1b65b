"""How well the method plays, and what is built on it. Times are CPU time, in this process.

python -m tests.benchmarks.solver_method [wins] [par] [hints] [sentences] [reviews]
"""

import statistics
import time
from collections import Counter
from random import Random

from accordion_qt.core.cards import Rank
from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.method.advice import advise
from accordion_qt.method.answers import Term
from accordion_qt.method.choice import Choice, choose_sweepers
from accordion_qt.method.habits import method_fits
from accordion_qt.method.model_player import ModelPlayer, roll_dice
from accordion_qt.method.par import par as play_par
from accordion_qt.method.review import judge_turns
from accordion_qt.solver.answers import Verdict
from accordion_qt.solver.deadline import Deadline
from accordion_qt.solver.search import solve
from tests.benchmarks.solver_speed import percentile, run_parts
from tests.benchmarks.solver_variants import wilson
from tests.support.said import checked

# The method was shaped on other shuffles, which have no numbers.
FRESH_DEALS = range(1_000_001, 1_010_001)


def timed(times, function, *arguments):
    began = time.process_time()
    answer = function(*arguments, Deadline(clock=time.process_time))
    times.append(1000 * (time.process_time() - began))
    return answer


def spread(times):
    return (
        f"median {statistics.median(times):.1f} ms, 95% within {percentile(times, 0.95):.1f} ms, "
        f"slowest {max(times):.0f} ms, of {len(times):,}"
    )


def wins():
    """One game of each deal."""
    openings = [Game.numbered(number, CLASSIC).position for number in FRESH_DEALS]

    def report(name, rules=CLASSIC, sweepers=lambda: None, slips=False, reads=8):
        won = sum(
            ModelPlayer(rules, opening, sweepers(), reads).wins(roll_dice(seed, 1), slips)
            for seed, opening in enumerate(openings)
        )
        low, high = wilson(won, len(openings))
        print(f"{name}: {won / len(openings):.1%} ({low:.1%} to {high:.1%})")

    report("the method")
    report("with one slip in five", slips=True)
    report("reading nothing", reads=1)
    report("reading 5 piles, with one slip in five", slips=True, reads=5)
    dice = Random(1)
    report("with sweepers of a random rank", sweepers=lambda: dice.choice(list(Rank)))
    for rules in VARIANTS.values():
        if method_fits(rules) and rules is not CLASSIC and not rules.often_lost:
            report(f"under {rules.name}", rules)


def par():
    """Deals won by going back, by the moves made in all."""
    played = [play_par(Game.numbered(number, CLASSIC)) for number in FRESH_DEALS]
    won = [each for each in played if each.won]
    for most in (51, 100, 150, 200, 300, 400):
        print(f"within {most} moves: {sum(each.made <= most for each in won) / len(played):.1%}")
    print(f"a win's median try is {statistics.median(len(each.tries) for each in won)}")


def hints(deals=300):
    """Following them, with the reason that each gives to a player who has met every term."""
    reasons, times, won, winnable = Counter(), [], 0, 0
    for number in FRESH_DEALS[:deals]:
        position, plan = Game.numbered(number, CLASSIC).position, ()
        sweepers = choose_sweepers(CLASSIC, position)
        winnable += solve(CLASSIC, position).verdict is Verdict.WINNABLE
        while (hint := timed(times, advise, CLASSIC, position, sweepers, plan)).move:
            pitfall = hint.pitfall(set(Term))
            reasons[pitfall.harm if pitfall else hint.reason] += 1
            position, plan = CLASSIC.play(position, hint.move), hint.plan
        won += CLASSIC.is_won(position)
    print(f"following the hints won {won} of {winnable} winnable deals; a hint: {spread(times)}")
    for reason, count in reasons.most_common():
        print(f"  {reason}: {count / reasons.total():.1%}")


def sentences(deals=60):
    """Every reason that a hint could give, in games with slips, against a checker of its own."""
    found = [untrue for number in FRESH_DEALS[:deals] for _, untrue in checked(number)]
    print(f"{len(found):,} reasons; untrue: {list(filter(None, found))}")


def reviews(deals=40):
    """And the hints at every move of the same games, each without an earlier one to go on."""
    for slips in (0.2, 1):
        dice, times, hint_times = Random(1), [], []
        for number in FRESH_DEALS[:deals]:
            game = Game.numbered(number, CLASSIC)
            sweepers = choose_sweepers(CLASSIC, game.position)
            while move := Choice(CLASSIC, game.position, sweepers).move:
                timed(hint_times, advise, CLASSIC, game.position, sweepers, ())
                game = game.after(dice.choice(game.merges) if dice.random() < slips else move)
            timed(times, judge_turns, game)
        print(f"with {slips:.0%} of moves at random")
        print(f"  a review: {spread(times)}\n  a hint: {spread(hint_times)}")


if __name__ == "__main__":
    run_parts(__doc__, wins, par, hints, sentences, reviews)
