"""Puts new games on the table, with the solver's help where a deal must be found."""

import random
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal

from accordion_qt.core.cards import Card
from accordion_qt.core.deals import random_deal_number
from accordion_qt.core.game import Game
from accordion_qt.core.rules import Rules
from accordion_qt.core.tree import Tree
from accordion_qt.core.variants import CLASSIC
from accordion_qt.method.answers import Grade
from accordion_qt.play import clock
from accordion_qt.play.honours import catch_up
from accordion_qt.play.options import UNCHOSEN, Options
from accordion_qt.play.progress import Progress
from accordion_qt.play.session import Session
from accordion_qt.play.waiting import Waiter, Waiting
from accordion_qt.solver.answers import Puzzle
from accordion_qt.worker.questions import FindDeal, LadderDeal, MakeDrill, MakePuzzle, PickTarget

if TYPE_CHECKING:
    from accordion_qt.course.practice import Mistake
    from accordion_qt.method.drills import Drill


class NewDeal(NamedTuple):
    """A shuffled deal: by default of the same step or rules, and the grade last asked for."""

    rules: Rules | None = None
    grade: Grade | None = None


class Dealer(QObject):
    fell_short = Signal(object)
    """The `NewDeal` that was not found in time, whole, so that it can be asked for again."""

    def __init__(
        self, session: Session, progress: Progress, options: Options, waiter: Waiter
    ) -> None:
        super().__init__()
        self._session, self._options, self._waiter = session, options, waiter
        self._progress = progress

    @property
    def rules_in_play(self) -> Rules:
        return self._session.table.rules.with_target(None)

    def usual_grade(self, rules: Rules) -> Grade | None:
        """The one last asked for. Failing that, Gentle until a first unaided win."""
        if self._options.grade == UNCHOSEN and rules == CLASSIC:
            if not self._progress.has_won_alone:
                catch_up(self._session, self._progress)
            return None if self._progress.has_won_alone else Grade.GENTLE
        return {each.value: each for each in Grade}.get(self._options.grade)

    def start(self, start: Game | Tree, no_undo: bool = False) -> None:
        """If the rules need a card to end on top and none is named, one that can is picked."""
        game = start.game if isinstance(start, Tree) else start

        def start_with(target: Card | None) -> None:
            self._session.start(game.with_target(target or game.cards[-1]), no_undo=no_undo)

        if game.rules.needs_target and game.rules.target is None:
            self._waiter.ask(PickTarget(game), start_with, Waiting.SHUFFLING)
        else:
            self._session.start(start, no_undo=no_undo)

    def shuffle(self, order: NewDeal) -> None:
        def found(game: Game | None) -> None:
            if game is None:
                self.fell_short.emit(order)
            else:
                self._session.start(game, no_undo=self._options.no_undo)

        if order.rules is None and self._session.step:
            self.climb(self._session.step)
            return
        rules = order.rules or self.rules_in_play
        grade = order.grade or self.usual_grade(rules)
        only_won = rules.often_lost and not self._options.any_deal
        if only_won or grade or rules.needs_target:
            self._waiter.ask(FindDeal(rules, grade, only_won, _seed()), found, Waiting.SHUFFLING)
        else:
            found(Game.numbered(random_deal_number(), rules))

    def climb(self, step: int) -> None:
        start = partial(self._session.start, step=step)
        self._waiter.ask(LadderDeal(step, _seed()), start, Waiting.SHUFFLING)

    def deal_of_the_day(self) -> None:
        self._session.play_day(clock.local_now().date())

    def make_puzzle(self, is_failed: bool, then: Callable[[Puzzle], None]) -> None:
        """One that was failed, or else the one that waits, or else a new one."""
        practice = self._progress.practice
        cards = next(iter(practice.puzzles_to_try(is_failed)), ())
        self._waiter.ask(MakePuzzle(practice.puzzle_level, _seed(), cards), then, Waiting.SHUFFLING)

    def make_drill(self, position: "Mistake | str", then: Callable[["Drill"], None]) -> None:
        if isinstance(position, str):
            self._waiter.ask(MakeDrill(position, _seed()), then, Waiting.THINKING)
        else:
            then(position.drill.varied(random.Random()))


def _seed() -> int:
    return random.getrandbits(60)
