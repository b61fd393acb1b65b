"""Finding a deal to order, and a card that can end on top."""

import zlib
from contextlib import suppress
from random import Random

from accordion_qt.core.cards import Card
from accordion_qt.core.deals import LAST_RANDOM_DEAL
from accordion_qt.core.game import Game
from accordion_qt.core.rules import Rules, possible_targets
from accordion_qt.method.answers import Grade
from accordion_qt.method.grades import grade_won_deal, may_have_grade
from accordion_qt.solver.answers import Verdict
from accordion_qt.solver.codes import encode
from accordion_qt.solver.deadline import Deadline, OutOfTime
from accordion_qt.solver.search import Solver, solve

# There is always another deal or card to try, so none is given long.
_ROUNDS = 6
_TARGETS_TRIED = 8


def find_deal(
    rules: Rules, grade: Grade | None, only_won: bool, seed: int, deadline: Deadline
) -> Game | None:
    """A random numbered deal. Only a won deal has a grade. None when time runs out."""
    dice = Random(seed)
    with suppress(OutOfTime):
        while True:
            deadline.check()
            game = Game.numbered(dice.randint(1, LAST_RANDOM_DEAL), rules)
            if rules.needs_target and rules.target is None:
                # The card that its number gives, so that the number alone brings the game back.
                if (target := _quickly_won_target(game, deadline)) is None:
                    continue
                game = game.with_target(target)
            elif rules.target is not None and rules.target not in possible_targets(game.cards):
                continue
            if grade is None and not only_won:
                return game
            if grade is not None and not may_have_grade(game, grade):
                continue
            if _is_won(game, deadline) and (grade is None or grade_won_deal(game).grade is grade):
                return game
    return None


def pick_target(game: Game, deadline: Deadline) -> Card | None:
    """A card with which the solver has won this line: always the same one for the same line."""
    if card := _quickly_won_target(game, deadline):
        return card
    # A line that is hard to win at all: take the card that any win leaves on top.
    rules, opening = game.rules.with_target(None), game.positions[0]
    last = rules.replay(opening, solve(rules, opening, deadline).moves)
    return last.tops[0] if rules.is_won(last) else None


def _quickly_won_target(game: Game, deadline: Deadline) -> Card | None:
    cards = list(possible_targets(game.cards))
    Random(zlib.crc32(encode(game.cards))).shuffle(cards)
    won = (card for card in cards[:_TARGETS_TRIED] if _is_won(game.with_target(card), deadline))
    return next(won, None)


def _is_won(game: Game, deadline: Deadline) -> bool:
    solution = Solver(game.rules, deadline).solve(game.positions[0], _ROUNDS)
    return solution.verdict is Verdict.WINNABLE
