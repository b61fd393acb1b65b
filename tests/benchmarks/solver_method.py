"""How well the method plays, and what is built on it. Times are CPU time, in this process.

python -m tests.benchmarks.solver_method [wins] [par] [signposts] [hints] [reviews] [ladder]
"""

import statistics
import time
from collections import Counter
from random import Random

from accordion_qt.method.going_back import SIGNPOST_PILES
from accordion_qt.worker.questions import Advise, Chance, Judge, LadderDeal, Review

from accordion_qt.core.cards import Rank
from accordion_qt.core.deals import LADDER_CARDS
from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.course.ladder import WINS_TO_CLEAR
from accordion_qt.method.answers import Reason
from accordion_qt.method.choice import Choice, choose_sweepers, method_fits
from accordion_qt.method.model_player import ModelPlayer, roll_dice
from accordion_qt.method.par import ParPlayer
from accordion_qt.solver.answers import Verdict
from tests.benchmarks.solver_speed import percentile, run_parts
from tests.benchmarks.solver_variants import wilson

# The method was shaped on other shuffles, which have no numbers.
FRESH_DEALS = range(1_000_001, 1_010_001)


def timed(question, times):
    began = time.process_time()
    answer = question.answer(time.process_time)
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
    for name, reads, slips in (("no slips", 8, None), ("reads 5, and slips", 5, Random(1))):
        times, won = [], []
        for number in FRESH_DEALS:
            began = time.process_time()
            played = ParPlayer(Game.numbered(number, CLASSIC), reads, slips).play()
            times.append(1000 * (time.process_time() - began))
            won += [played] * played.won
        shares = (
            f"{most}: {sum(each.made <= most for each in won) / len(times):.1%}"
            for most in (51, 100, 150, 200, 300, 400)
        )
        tries = statistics.median(len(each.tries) for each in won)
        print(f"{name}: {', '.join(shares)}; a win's median try is {tries}; {spread(times)}")


def signposts():
    """First tries that reach the signpost, by the cards stranded behind the last sweeper."""
    games, won = Counter(), Counter()
    for number in FRESH_DEALS:
        game = Game.numbered(number, CLASSIC)
        sweepers = choose_sweepers(CLASSIC, game.position)
        moves, is_won = ModelPlayer(CLASSIC, game.position).up_to_finish()
        if len(moves) >= (cursor := len(game.cards) - SIGNPOST_PILES):
            there = Choice(CLASSIC, CLASSIC.replay(game.position, moves[:cursor]), sweepers)
            games[count := min(len(there.stranded), 3)] += 1
            won[count] += is_won
    for count in sorted(games):
        print(f"{count} stranded: {won[count] / games[count]:.0%} of {games[count]:,} won")


def hints(deals=300):
    reasons, times, chances, won, winnable = Counter(), [], [], 0, 0
    for number in FRESH_DEALS[:deals]:
        position, plan = Game.numbered(number, CLASSIC).position, ()
        sweepers = choose_sweepers(CLASSIC, position)
        timed(Chance(CLASSIC, position, sweepers), chances)
        if Judge(CLASSIC, position).answer().verdict is Verdict.LOST:
            continue
        winnable += 1
        while (hint := timed(Advise(CLASSIC, position, sweepers, plan), times)).move:
            reasons["the method's move" if hint.move == hint.method_move else hint.reason.name] += 1
            if hint.reason is Reason.EXCEPTION:
                reasons["EXCEPTION, with a refutation"] += hint.refutation is not None
            position, plan = CLASSIC.play(position, hint.move), hint.plan
        won += CLASSIC.is_won(position)
    print(f"following the hints won {won} of {winnable} winnable deals")
    for name, count in reasons.most_common():
        print(f"  {name}: {count:,} ({count / (len(times) - winnable):.2%})")
    print(f"a hint: {spread(times)}\nthe chance of an opening: {spread(chances)}")


def reviews(deals=40):
    """And the hints at every move of the same games, each without an earlier one to go on."""
    for slips in (0.2, 1):
        dice, times, hint_times, with_habit = Random(1), [], [], 0
        for number in FRESH_DEALS[:deals]:
            game = Game.numbered(number, CLASSIC)
            choice, moves = (
                Choice(CLASSIC, game.position, choose_sweepers(CLASSIC, game.position)),
                [],
            )
            while choice.move:
                timed(Advise(CLASSIC, choice.position, choice.sweepers), hint_times)
                moves.append(dice.choice(choice.merges) if dice.random() < slips else choice.move)
                choice = choice.after(moves[-1])
            review = timed(Review(game.following(tuple(moves))), times)
            with_habit += any(moment.habit for moment in review.moments)
        print(f"with {slips:.0%} of moves at random, {with_habit} reviews have a habit's moment")
        print(f"  a review: {spread(times)}\n  a hint: {spread(hint_times)}")


def ladder(deals=200, tries=100, climbs=1000):
    """The deals were picked with the dice of seed 0, and are played here with others."""
    players = {}
    for step, cards in LADDER_CARDS.items():
        times = []
        games = [timed(LadderDeal(step, seed), times) for seed in range(deals)]
        players[step] = [ModelPlayer(CLASSIC, game.position) for game in games]
        won = sum(each.wins(roll_dice(seed, tries)) for seed, each in enumerate(players[step], 1))
        print(
            f"step {step}, {cards} cards: won {won / deals / tries:.1%}; dealt in {spread(times)}"
        )
    dice, played = Random(1), []
    for _ in range(climbs):
        played.append(0)
        for step in LADDER_CARDS:
            won = 0
            while won < WINS_TO_CLEAR:
                played[-1] += 1
                won += dice.choice(players[step]).wins(roll_dice(dice.getrandbits(60), 1))
    print(
        f"games to climb the ladder, a new deal each: median {statistics.median(played):.0f}, "
        f"mean {statistics.mean(played):.1f}, 95% within {percentile(played, 0.95)}"
    )


if __name__ == "__main__":
    run_parts(__doc__, wins, par, signposts, hints, reviews, ladder)
