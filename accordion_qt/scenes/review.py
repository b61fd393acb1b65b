"""A game's chances move by move, its costliest moments, and the habit to work on.

It has a table of its own, so trying a moment again costs the player's game nothing.
"""

from functools import partial

from accordion_qt.core.cards import Rank
from accordion_qt.core.game import Game
from accordion_qt.core.moves import Merge, Move
from accordion_qt.core.rules import Outcome
from accordion_qt.method.answers import GameReview, Moment
from accordion_qt.method.choice import Choice, method_fits
from accordion_qt.method.habits import Habit
from accordion_qt.play.table import Table
from accordion_qt.scenes.shared.evidence import notes_for
from accordion_qt.scenes.shared.requests import LearnHabit, PlayOn, TryAgain
from accordion_qt.scenes.shared.scene import Scene
from accordion_qt.scenes.shared.showing import Figure, Graph, Marks, Message, Offer, Tone
from accordion_qt.solver.answers import Verdict
from accordion_qt.words import review as words
from accordion_qt.words import translate
from accordion_qt.words.advice import moment_words
from accordion_qt.words.cards import move_label
from accordion_qt.words.chances import percent


class ReviewScene(Scene):
    def __init__(self, game: Game, sweepers: Rank | None, review: GameReview) -> None:
        super().__init__(Table(game))
        self._game, self._sweepers, self._review = game, sweepers, review
        self._moments = sorted(review.moments)
        self._is_toured = not self._moments

    @property
    def _fork(self) -> int | None:
        """How many of the game's moves were played before the player tried another."""
        played = self.table.game.played
        forks = (at for at, move in enumerate(played) if (move,) != self._game.moves[at : at + 1])
        return next(forks, None)

    @property
    def _cursor(self) -> int:
        return self.table.game.cursor if self._fork is None else self._fork

    @property
    def _moment(self) -> Moment | None:
        return next((moment for moment in self._moments if moment.at - 1 == self._cursor), None)

    def describe(self) -> Message:
        game, moment, fork = self.table.game, self._moment, self._fork
        if fork is not None:
            return self._retry(fork)
        if moment:
            headline = words.moment_headline(moment, self._moments)
            detail = f"{moment_words(moment)} {words.invitation()}"
            return Message(headline, detail, Tone.HINT, (self._onward(), self.back_offer()))
        if game.cursor < self._game.cursor:
            headline = words.step_headline(self._game, game.cursor)
            detail = words.step_words(self._game, game.cursor, self._broken(game.cursor))
        elif self._is_toured:
            return self._summary()
        else:
            headline, detail = words.overview(self._game, self._review)
        return Message(headline, detail, Tone.PLAIN, (self._onward(), self.back_offer()))

    def title(self) -> str:
        return translate("Review", "Review")

    def figures(self) -> list[Figure]:
        figures = super().figures()[:1]
        if self._cursor < self._game.cursor:
            figures.append(Figure(str(self._cursor + 1), translate("Scoreboard", "Move")))
        if lost_at := self._review.lost_at:
            figures.insert(0, Figure(str(lost_at), translate("Scoreboard", "Lost at move")))
        if method_fits(self._game.rules):
            chance = percent(self._review.chances[self._cursor]) if self._fork is None else "–"
            figures.append(Figure(chance, translate("Scoreboard", "Chance")))
        return figures

    def marks(self) -> Marks:
        marks, moment = Marks(sweepers=self._sweepers), self._moment
        if moment is None or self._fork is not None:
            return marks
        return marks._replace(
            pointed=self._pointed or (moment.better,),
            evidence=notes_for(moment.evidence) if moment.evidence and not self._pointed else (),
            rival=moment.move if isinstance(moment.move, Merge) else None,
        )

    def graph(self) -> Graph:
        moments = tuple(moment.at for moment in self._moments)
        has_chances = method_fits(self._game.rules)
        return Graph(self._game.at(self._cursor), self._review, moments, has_chances)

    def seek(self, cursor: int) -> None:
        self.table.load(self._game.at(cursor))

    def hint(self) -> None:
        """Goes through the moment's good moves, or else to the next moment."""
        if (moment := self._moment) is None:
            self._onward().act()
            return
        if self._fork is not None:
            self.seek(self._cursor)
        move = self._next_of(moment.good[1:] + moment.good[:1])
        detail = translate("Review", "This is one of the good moves here.")
        self.tell(Message(move_label(move), detail, Tone.HINT), (move,))

    def on_changed(self) -> None:
        self._is_toured |= self._moment is not None

    def on_moved(self, move: Move) -> None:
        at = self.table.game.cursor
        if self._fork is None and any(moment.at == at for moment in self._moments):
            headline = translate("Review", "That is the move that you made")
            detail = translate("Review", "Go back, and try another.")
            self.say(
                Message(headline, detail, Tone.WARNING, (self._again(at - 1), self._onward(False)))
            )

    def _broken(self, cursor: int, move: Move | None = None) -> Habit | None:
        move, rules = move or self._game.moves[cursor], self._game.rules
        if not (method_fits(rules) and isinstance(move, Merge)):
            return None
        return Choice(rules, self._game.positions[cursor], self._sweepers).broken_by(move)

    def _retry(self, fork: int) -> Message:
        game, moment = self.table.game, self._moment
        move = game.moves[fork]
        if moment and move not in moment.good:
            headline, detail = words.no_better(move, moment, self._broken(fork, move))
            offers = (self._again(fork), self._onward(False), self.back_offer())
            return Message(headline, detail, Tone.WARNING, offers)
        offers = (self._onward(), self._again(fork, False), self.back_offer())
        if game.outcome is Outcome.PLAYING:
            play_on = translate("Review", "Play on as a new game")
            offers = (offers[0], self.offer(play_on, PlayOn(game, self._sweepers)), offers[2])
        headline, detail = words.retried(move, moment, game)
        return Message(headline, detail, Tone.GOOD if moment else Tone.PLAIN, offers)

    def _summary(self) -> Message:
        habit, is_won = self._review.work_on, self._game.outcome is Outcome.WON
        headline, detail = words.summary(self._game, self._review)
        is_well = is_won or self._review.verdicts[-1] is Verdict.WINNABLE
        offers = [self.back_offer(is_main=is_well)]
        if not is_well:
            offers.insert(
                0, self.offer(translate("Review", "Try this deal again"), TryAgain(), True)
            )
        if habit:
            offers.insert(0, self.offer(translate("Review", "Practise it"), LearnHabit(habit)))
        return Message(headline, detail, Tone.GOOD if is_won else Tone.PLAIN, tuple(offers))

    def _again(self, cursor: int, is_main: bool = True) -> Offer:
        return Offer(translate("Review", "Try again"), partial(self.seek, cursor), is_main)

    def _onward(self, is_main: bool = True) -> Offer:
        cursor = self._cursor if self._is_toured else -1
        if later := [moment for moment in self._moments if moment.at - 1 > cursor]:
            first, following = (
                translate("Review", "First moment"),
                translate("Review", "Next moment"),
            )
            label = first if later[0] == self._moments[0] else following
            return Offer(label, partial(self.seek, later[0].at - 1), is_main)
        label = translate("Review", "What to work on")
        if not method_fits(self._game.rules):
            label = translate("Review", "Finish the review")
        return Offer(label, partial(self.seek, self._game.cursor), is_main)
