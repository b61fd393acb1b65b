"""Puts new games on the table, with the solver's help where a deal must be found."""

import random
from functools import partial

from PySide6.QtCore import QObject, Signal

from accordion_qt.core.cards import Card
from accordion_qt.core.deals import random_deal_number
from accordion_qt.core.game import Game
from accordion_qt.core.rules import Rules
from accordion_qt.core.score import Score
from accordion_qt.core.tree import Tree
from accordion_qt.core.variants import CLASSIC
from accordion_qt.course.ladder import LAST_STEP, kind_deals
from accordion_qt.course.lessons import SWEEPERS, lesson_named
from accordion_qt.method.answers import Grade
from accordion_qt.method.choice import choose_sweepers
from accordion_qt.method.deal_finder import find_deal, pick_target
from accordion_qt.play import clock
from accordion_qt.play.analysis import Analysis
from accordion_qt.play.options import UNCHOSEN, Options
from accordion_qt.play.progress import Progress
from accordion_qt.play.session import Session
from accordion_qt.storage.games import on_deal


class Dealer(QObject):
    fell_short = Signal(object)
    """No such deal was found in time. It gives a function that tries again."""

    def __init__(
        self, session: Session, progress: Progress, options: Options, analysis: Analysis
    ) -> None:
        super().__init__()
        self._session, self._options, self._analysis = session, options, analysis
        self._progress = progress

    @property
    def rules_in_play(self) -> Rules:
        return self._session.table.rules.with_target(None)

    def usual_grade(self, rules: Rules) -> Grade | None:
        """The one last asked for. Failing that, Gentle until a first win without help."""
        if self._options.grade == UNCHOSEN and rules == CLASSIC:
            if not self._progress.has_won_alone:
                from accordion_qt.play.awards import catch_up

                catch_up(self._session, self._progress)
            return None if self._progress.has_won_alone else Grade.GENTLE
        return {each.value: each for each in Grade}.get(self._options.grade)

    def start(self, game: Game, no_undo: bool = False, to_beat: Score | None = None) -> None:
        """If the rules need a card to end on top and none is named, one that can is picked."""

        def start_with(target: Card | None) -> None:
            self.start(game.with_target(target or game.cards[-1]), no_undo, to_beat)

        if _lacks_target(game.rules):
            self._analysis.ask(start_with, pick_target, game)
        else:
            self._session.start(game, no_undo=no_undo, to_beat=to_beat)

    def open(self, tree: Tree, to_beat: Score | None = None) -> None:
        """A file, a paste or a typed line."""
        if _lacks_target(tree.deal.rules) and not tree.tries:
            self.start(tree.game, to_beat=to_beat)
        else:
            self._session.open(tree, to_beat)

    def shuffle(self, rules: Rules | None = None) -> None:
        """By default of the same step or rules, and of the grade last asked for."""

        def found(game: Game | None) -> None:
            if game is None:
                self.fell_short.emit(partial(self.shuffle, rules))
            else:
                self._session.start(game, no_undo=self._options.no_undo)

        if rules is None and self._session.play.step:
            self.climb(self._session.play.step)
            return
        rules = rules or self.rules_in_play
        grade, only_won = self.usual_grade(rules), rules.often_lost and not self._options.any_deal
        if rules == CLASSIC and grade is Grade.GENTLE:
            found(self._kind_deal(LAST_STEP))
        elif only_won or grade or rules.needs_target:
            self._analysis.ask(found, find_deal, rules, grade, only_won, random.getrandbits(60))
        else:
            found(Game.numbered(random_deal_number(), rules))

    def climb(self, step: int) -> None:
        """Whoever has met the sweepers finds them marked: those for which the deal is kind."""
        self._session.start(game := self._kind_deal(step), step=step)
        if self._progress.is_finished(lesson_named(SWEEPERS)):
            self._session.table.tree.sweepers = choose_sweepers(CLASSIC, game.position)
            self._session.amend()

    def deal_of_the_day(self) -> None:
        self._session.play_day(clock.local_now().date())

    def _kind_deal(self, step: int) -> Game:
        """One that the player has not had, while there is any."""
        dice, database = random.Random(), self._session.store.database
        unseen = (game for game in kind_deals(step, dice) if not on_deal(database, game))
        return next(unseen, None) or next(kind_deals(step, dice))


def _lacks_target(rules: Rules) -> bool:
    return rules.needs_target and rules.target is None
