"""Finding a deal to order, and a card that can end on top."""

import zlib
from contextlib import suppress
from dataclasses import replace
from random import Random

from accordion_qt.core.cards import Card
from accordion_qt.core.deals import LAST_RANDOM_DEAL
from accordion_qt.core.game import Game
from accordion_qt.core.rules import Rules, possible_targets
from accordion_qt.solver.answers import Grade, Verdict
from accordion_qt.solver.codes import encode
from accordion_qt.solver.deadline import Deadline, OutOfTime
from accordion_qt.solver.grades import grade_deal
from accordion_qt.solver.search import Solver

# There is always another deal or card to try, so none is given long.
_ROUNDS = 6


def find_deal(
    rules: Rules, grade: Grade | None, only_won: bool, seed: int, deadline: Deadline
) -> Game | None:
    """A random numbered deal. Only a won deal has a grade. None when time runs out."""
    dice = Random(seed)
    with suppress(OutOfTime):
        while True:
            deadline.check()
            game = Game.numbered(dice.randint(1, LAST_RANDOM_DEAL), rules)
            targets = possible_targets(game.cards)
            if rules.needs_target and rules.target is None:
                game = _with_target(game, dice.choice(targets))
            elif rules.target is not None and rules.target not in targets:
                continue
            if grade is None and not only_won:
                return game
            if _is_won(game, _ROUNDS, deadline) and (
                grade is None or grade_deal(game, deadline) is grade
            ):
                return game
    return None


def pick_target(game: Game, deadline: Deadline) -> Card | None:
    """A card with which the solver has won this line: always the same one for the same line."""
    cards = list(possible_targets(game.cards))
    Random(zlib.crc32(encode(game.cards))).shuffle(cards)
    for rounds in (_ROUNDS, None):
        for card in cards:
            if _is_won(_with_target(game, card), rounds, deadline):
                return card
    return None


def _with_target(game: Game, target: Card) -> Game:
    return replace(game, rules=game.rules.with_target(target), moves=(), cursor=0)


def _is_won(game: Game, rounds: int | None, deadline: Deadline) -> bool:
    return Solver(game.rules, deadline).solve(game.positions[0], rounds).verdict is Verdict.WINNABLE
