"""What the path costs a newcomer, and how kind its deals are.

python -m tests.benchmarks.path [window] [model] [steps]
"""

import os
import statistics
import tempfile
import time
from itertools import groupby
from random import Random

from accordion_qt.core.deals import LADDER_CARDS
from accordion_qt.core.partners import split
from accordion_qt.core.variants import CLASSIC
from accordion_qt.course.ladder import LAST_STEP, kind_deals
from accordion_qt.course.lessons import GOING_BACK, lessons
from accordion_qt.method.choice import Choice, choose_sweepers
from accordion_qt.method.model_player import roll_dice, two_rule_player
from accordion_qt.solver.answers import Verdict
from accordion_qt.solver.deadline import Deadline
from accordion_qt.solver.search import solve
from tests.benchmarks.solver_speed import percentile, run_parts


def window():
    """Drives the real window from a first launch to a full win, and prints all that it says."""
    os.environ.update(ACCORDION_LANGUAGE="en", ACCORDION_SILENT="1")
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from accordion_qt.app import open_window
    from accordion_qt.words.catalogue import install_translations
    from tests.support.learner import Learner
    from tests.support.player import Player

    install_translations(QApplication(["accordion", "-platform", "offscreen"]))
    with tempfile.TemporaryDirectory() as os.environ["ACCORDION_HOME"]:
        main = open_window(None, None)
        main.showNormal()
        main.resize(1366, 768)
        QTest.qWaitForWindowActive(main)
        learner = Learner(Player(None, main))
        details = []
        main.stage.updated.connect(lambda: details.append(main.stage.view.message.detail))
        for _ in learner.walk_to_a_full_win():
            QApplication.processEvents()
        main.quit_anyway()
    print(*learner.read, sep="\n")
    print(f"\n{learner.actions} actions, {learner.words} words, terms: {', '.join(learner.terms)}")
    passing = [text for text, _ in groupby(details) if text not in learner.read]
    print(f"{len(' '.join(passing).split())} more words show only while a pile is in hand")


def can_win(position):
    return solve(CLASSIC, position, Deadline()).verdict is Verdict.WINNABLE


def pick(position, sweepers, lost, dice):
    """By the two rules, with a slip in five. It avoids splits, and moves shown to lose."""
    choice = Choice(CLASSIC, position, sweepers)
    moves = [move for move in choice.merges if (position.tops, move) not in lost]
    after = {move: CLASSIC.play(position, move) for move in moves}
    if len(position.piles) <= 4:
        moves = [move for move in moves if can_win(after[move])] or moves
    moves = [move for move in moves if not split(CLASSIC, after[move])] or moves
    moves = [move for move in moves if not choice.is_working(move.target)] or moves
    if dice.randrange(5):
        moves = [move for move in moves if move.source == moves[-1].source]
    return dice.choice(moves)


def lesson_actions(step, dice):
    """A move that loses is taken back for the player."""
    position, lost, actions = step.game.position, set(), 1
    while len(position.piles) > step.until:
        move, actions = pick(position, step.sweepers, lost, dice), actions + 1
        if can_win(after := CLASSIC.play(position, move)):
            position = after
        else:
            lost.add((position.tops, move))
    return actions


def deal_actions(game, dice):
    """At a dead end it presses the main button, back to the last position that could be won."""
    sweepers, lost, actions = choose_sweepers(CLASSIC, game.position), set(), 1
    while not CLASSIC.is_won(game.position):
        actions += 1
        if game.legal_moves and not split(CLASSIC, game.position):
            game = game.after(pick(game.position, sweepers, lost, dice))
            continue
        while not can_win(game.position):
            game = game.at(game.cursor - 1)
        lost.add((game.position.tops, game.moves[game.cursor]))
    return actions, not lost


def model(paths=200):
    """A model player takes every lesson that is offered, and skips a size after a clean win."""
    taught = [each for each in lessons() if each.before <= LAST_STEP and each.name != GOING_BACK]
    totals = []
    for dice in map(Random, range(paths)):
        actions = sum(lesson_actions(step, dice) for lesson in taught for step in lesson.steps)
        step = 1
        while step <= LAST_STEP:
            made, is_clean = deal_actions(next(kind_deals(step, dice)), dice)
            actions, step = actions + made, step + 1 + (is_clean and step + 1 < LAST_STEP)
        totals.append(actions)
    print(
        f"{len(totals)} paths reached a full win: median {statistics.median(totals):.0f} "
        f"actions, the worst tenth {percentile(totals, 0.9)} or more, the most {max(totals)}"
    )


def steps(games=2000):
    """The deals were chosen with the dice of seeds 0 to 2, and each is played here with its own."""
    for step, cards in LADDER_CARDS.items():
        began = time.process_time()
        next(kind_deals(step, Random()))
        dealt_in = 1000 * (time.process_time() - began)
        rates = [
            two_rule_player(CLASSIC, game.position).wins(roll_dice(seed, games)) / games
            for seed, game in enumerate(kind_deals(step, Random(0)), 1000)
        ]
        print(
            f"step {step}, {cards} cards: {len(rates)} deals, won {statistics.mean(rates):.1%}, "
            f"the least {min(rates):.1%}, {sum(rate < 0.5 for rate in rates)} under half; "
            f"dealt in {dealt_in:.1f} ms"
        )


if __name__ == "__main__":
    run_parts(__doc__, window, model, steps)
