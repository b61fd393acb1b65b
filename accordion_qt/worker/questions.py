"""What the solver can be asked. A question is a frozen value that travels to the worker.

Each imports its search only when it is answered, so that asking costs the window nothing.
"""

import time
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeVar

from accordion_qt.core.cards import Card, Line, Rank
from accordion_qt.core.game import Game
from accordion_qt.core.moves import Move
from accordion_qt.core.position import Position
from accordion_qt.core.rules import Rules
from accordion_qt.method.answers import Advice, GameReview, Grade, Grading, Turn
from accordion_qt.solver.answers import Puzzle, Solution, Verdict
from accordion_qt.solver.deadline import TIME_LIMIT, Clock, Deadline

T = TypeVar("T", covariant=True)


if TYPE_CHECKING:
    from accordion_qt.method.drills import Drill


class Question(Protocol[T]):
    """Each is a named tuple, as a dozen dataclasses would add 12 ms to the window's start."""

    def answer(self, clock: Clock = time.monotonic) -> T:
        """Search, here and now. The window asks through `SolverClient` instead."""


class Judge(NamedTuple):
    """Can this position be won, and how? Looks at face-down cards."""

    rules: Rules
    position: Position
    time_limit: float = TIME_LIMIT

    def answer(self, clock: Clock = time.monotonic) -> Solution:
        from accordion_qt.solver.search import solve

        return solve(self.rules, self.position, Deadline(self.time_limit, clock))


class Advise(NamedTuple):
    """A hint. `plan` is the last advice's plan, with or without the moves made since."""

    rules: Rules
    position: Position
    sweepers: Rank | None = None
    plan: tuple[Move, ...] = ()

    def answer(self, clock: Clock = time.monotonic) -> Advice:
        from accordion_qt.method.advice import advise

        return advise(self.rules, self.position, self.sweepers, self.plan, Deadline(clock=clock))


class JudgeMoves(NamedTuple):
    """The verdict after each legal move."""

    rules: Rules
    position: Position

    def answer(self, clock: Clock = time.monotonic) -> dict[Move, Verdict]:
        from accordion_qt.method.review import judge_moves

        return judge_moves(self.rules, self.position, Deadline(clock=clock))


class FewestPiles(NamedTuple):
    """The fewest piles that can still be reached. None when time runs out."""

    rules: Rules
    position: Position

    def answer(self, clock: Clock = time.monotonic) -> int | None:
        from accordion_qt.solver.search import fewest_piles

        return fewest_piles(self.rules, self.position, Deadline(clock=clock))


class Review(NamedTuple):
    """Where was this game lost, and why? Without `sweepers`, those of the method are taken."""

    game: Game
    sweepers: Rank | None = None
    verdicts_only: bool = False
    tried: tuple[frozenset[Move], ...] = ()

    def answer(self, clock: Clock = time.monotonic) -> GameReview:
        from accordion_qt.method.moments import with_moments
        from accordion_qt.method.review import review

        found = review(self.game, lambda: Deadline(clock=clock))
        if self.verdicts_only:
            return found
        return with_moments(self.game, found, self.sweepers, clock, self.tried)


class CountTurns(NamedTuple):
    """How many moves kept the win, in each of a game's first `winnable` positions?"""

    game: Game
    winnable: int

    def answer(self, clock: Clock = time.monotonic) -> tuple[Turn, ...]:
        from accordion_qt.method.review import count_turns

        return count_turns(self.game, self.winnable, Deadline(clock=clock))


class Chance(NamedTuple):
    """How often does the method, with slips, win from here?"""

    rules: Rules
    position: Position
    sweepers: Rank | None

    def answer(self, clock: Clock = time.monotonic) -> float:
        from accordion_qt.method.model_player import chance

        return chance(self.rules, self.position, self.sweepers)


class WinningHints(NamedTuple):
    """Every hint from here to a win, or none if no win is found. Looks at face-down cards."""

    rules: Rules
    position: Position
    sweepers: Rank | None = None

    def answer(self, clock: Clock = time.monotonic) -> tuple[Advice, ...]:
        from accordion_qt.method.advice import winning_hints

        return winning_hints(self.rules, self.position, self.sweepers, Deadline(clock=clock))


class LadderDeal(NamedTuple):
    """A deal for a step of the ladder, from 1 to 7. The same seed gives the same deal."""

    step: int
    seed: int

    def answer(self, clock: Clock = time.monotonic) -> Game:
        from accordion_qt.method.deal_finder import ladder_deal

        return ladder_deal(self.step, self.seed, clock)


class GradeDeal(NamedTuple):
    """How hard is this game's opening? None unless the solver wins it."""

    game: Game

    def answer(self, clock: Clock = time.monotonic) -> Grading | None:
        from accordion_qt.method.grades import grade_deal

        return grade_deal(self.game, Deadline(clock=clock))


class FindDeal(NamedTuple):
    """A new numbered deal, with a target if the rules need one. None when time runs out."""

    rules: Rules
    grade: Grade | None
    only_won: bool
    seed: int

    def answer(self, clock: Clock = time.monotonic) -> Game | None:
        from accordion_qt.method.deal_finder import find_deal

        return find_deal(self.rules, self.grade, self.only_won, self.seed, Deadline(clock=clock))


class PickTarget(NamedTuple):
    """A card with which the solver has won this game's line."""

    game: Game

    def answer(self, clock: Clock = time.monotonic) -> Card | None:
        from accordion_qt.method.deal_finder import pick_target

        return pick_target(self.game, Deadline(clock=clock))


class MakePuzzle(NamedTuple):
    """An endgame under the classic rules. Levels count from 0. With `cards`, it is that one."""

    level: int
    seed: int
    cards: Line = ()

    def answer(self, clock: Clock = time.monotonic) -> Puzzle:
        from accordion_qt.solver.puzzles import make_puzzle, puzzle_of

        if self.cards:
            return puzzle_of(self.cards, clock)
        return make_puzzle(self.level, self.seed, clock)


class MakeDrill(NamedTuple):
    topic: str
    seed: int

    def answer(self, clock: Clock = time.monotonic) -> "Drill":
        from accordion_qt.method.drills import make_drill

        return make_drill(self.topic, self.seed, clock)
