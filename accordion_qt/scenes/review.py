"""A game's chances move by move, its costliest moments, and the habit to work on.

It has a table of its own, so trying a moment again costs the player's game nothing.
"""

from functools import partial

from accordion_qt.core.moves import Merge, Move
from accordion_qt.core.rules import Outcome
from accordion_qt.method.answers import GameReview, Moment, Turn
from accordion_qt.method.choice import method_fits, sweepers_in
from accordion_qt.method.habits import Habit
from accordion_qt.method.moments import Tried, choices_in
from accordion_qt.play.analysis import Analysis
from accordion_qt.play.table import Table
from accordion_qt.scenes.shared.evidence import notes_for
from accordion_qt.scenes.shared.requests import PlayOn, Practise, ShowReview, TryAgain
from accordion_qt.scenes.shared.scene import Command, Possible, Scene
from accordion_qt.scenes.shared.showing import Figure, Graph, Marks, Message, Offer, Tone
from accordion_qt.scenes.shared.stages import Hint, nudge
from accordion_qt.solver.answers import Verdict
from accordion_qt.words import review as words
from accordion_qt.words import sentences, stopped, translate
from accordion_qt.words.advice import moment_words
from accordion_qt.words.cards import move_label
from accordion_qt.words.chances import percent
from accordion_qt.words.tries import nearest_words
from accordion_qt.worker.questions import CountTurns


class ReviewScene(Scene):
    def __init__(
        self, request: ShowReview, tried: Tried, review: GameReview, analysis: Analysis
    ) -> None:
        super().__init__(Table(request.game))
        self._game, self._sweepers, self._tree, self._seen = request
        self._choices = choices_in(self._game, self._sweepers, tried)
        self._review, self._analysis = review, analysis
        self._moments = sorted(review.moments)
        self._is_toured = not self._moments
        self._hints = 0
        """Asked for at this turning point: the first is the nudge, the second tells."""
        self._hinted_at: Moment | None = None
        wins = [at for at, each in enumerate(review.verdicts[:-1], 1) if each is Verdict.WINNABLE]
        self._counting = CountTurns(self._game, max(wins, default=0))
        self.listen(analysis.learned, self.updated.emit)

    @property
    def _turns(self) -> tuple[Turn, ...]:
        return self._analysis.known(self._counting) or ()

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
        offers = (self._onward(), self.back_offer())
        if moment:
            return self._asking(moment)
        if game.cursor < self._game.cursor:
            headline = words.step_headline(self._game, game.cursor)
            turn = self._turns[game.cursor :][:1]
            detail = words.step_words(self._game, self._broken(game.cursor), *turn)
            return Message(headline, detail, Tone.PLAIN, offers)
        if self._is_toured:
            message = self._summary()
        else:
            message = Message(*words.overview(self._game, self._review), Tone.PLAIN, offers)
        return self._among_tries(message)

    def title(self) -> str:
        return translate("Review", "Review")

    def figures(self) -> list[Figure]:
        figures = super().figures()[:1]
        if self._cursor < self._game.cursor:
            figures.append(Figure(str(self._cursor + 1), translate("Scoreboard", "Move")))
        if lost_at := self._review.lost_at:
            figures.insert(0, Figure(str(lost_at), translate("Scoreboard", "Lost at move")))
        if (tree := self._tree) and tree.current and tree.tries[1:]:
            number = tree.tries.index(tree.current) + 1
            figures.insert(0, Figure(str(number), translate("Scoreboard", "Try")))
        if method_fits(self._game.rules):
            chance = percent(self._review.chances[self._cursor]) if self._fork is None else "–"
            figures.append(Figure(chance, translate("Scoreboard", "Chance")))
        return figures

    def marks(self) -> Marks:
        marks, moment = Marks(sweepers=self._sweepers), self._moment
        if moment is None or self._fork is not None:
            return marks
        marks = marks._replace(rival=moment.move if isinstance(moment.move, Merge) else None)
        if self._hints == 1:
            return marks._replace(evidence=self._nudge(moment).marks.evidence)
        if not self._hints:
            return marks
        return marks._replace(
            pointed=self._pointed or (moment.better,),
            evidence=notes_for(moment.evidence) if moment.evidence and not self._pointed else (),
        )

    def graph(self) -> Graph:
        moments = tuple(moment.at for moment in self._moments)
        has_chances = method_fits(self._game.rules)
        return Graph(self._game.at(self._cursor), self._review, moments, has_chances, self._turns)

    def seek(self, cursor: int) -> None:
        self.table.load(self._game.at(cursor))

    def commands(self) -> Possible:
        commands, moment, fork = super().commands(), self._moment, self._fork
        if moment and fork is not None and self.table.game.moves[fork] in moment.good:
            commands.pop(Command.HINT, None)  # There is nothing left to find.
        elif moment:
            commands[Command.HINT] = self.hint
            commands[Command.NUDGE] = partial(self._show_stage, 1)
        return commands

    def hint(self) -> None:
        """The nudge, the move, and then the other good moves. Elsewhere, the next turning point."""
        if (moment := self._moment) is None:
            self._onward().act()
        elif self._hints < 2 or self._fork is not None:
            self._show_stage(min(2, self._hints + 1))
        else:
            move = self._next_of(moment.good[1:] + moment.good[:1])
            detail = translate("Review", "This is one of the good moves here.")
            self.tell(Message(move_label(move), detail, Tone.HINT), (move,))

    def enter(self) -> None:
        self._analysis.prepare(self._counting)

    def leave(self) -> None:
        super().leave()
        self._analysis.stop()

    def on_changed(self) -> None:
        self._is_toured |= self._moment is not None
        if self._moment != self._hinted_at:
            self._hints = 0

    def on_moved(self, move: Move) -> None:
        at = self.table.game.cursor
        if self._fork is None and any(moment.at == at for moment in self._moments):
            headline = translate("Review", "That is the move that you made")
            detail = translate("Review", "Go back, and try another.")
            self.say(
                Message(headline, detail, Tone.WARNING, (self._again(at - 1), self._onward(False)))
            )

    def _show_stage(self, stage: int) -> None:
        self._hints, self._hinted_at = stage, self._moment
        if self._fork is not None:
            self.seek(self._cursor)
        self.say(None)

    def _nudge(self, moment: Moment) -> Hint:
        return nudge(self._choices[moment.at - 1], moment.better)

    def _asking(self, moment: Moment) -> Message:
        headline = words.moment_headline(moment, self._moments)
        if self._hints > 1:
            offers = (self._onward(), self.back_offer())
            return Message(headline, moment_words(moment), Tone.HINT, offers)
        detail = words.invitation(moment)
        if self._hints:
            hint = self._nudge(moment).message
            detail = sentences(stopped(hint.headline), hint.detail)
        tell = Offer(
            translate("Advice", "Show the move"), partial(self._show_stage, 2), is_main=True
        )
        return Message(headline, detail, Tone.HINT, (tell, self._onward(False), self.back_offer()))

    def _among_tries(self, message: Message) -> Message:
        """At the game's end, with the ways to its other tries and to the ranks."""
        tree, (*offers, last) = self._tree, message.offers
        if self._review.by_rank and not (self._is_toured and self._moments):
            offers.append(Offer(translate("Review", "Compare the ranks"), self._compare_ranks))
        if tree and tree.current and tree.tries[1:]:
            message = message._replace(
                detail=sentences(stopped(nearest_words(tree)), message.detail)
            )
            order = sorted(tree.tries, key=tree.piles)
            seen = self._seen + (order[self._seen % len(order)] == tree.current)
            following = order[seen % len(order)]
            there = tree.visiting(following.route)
            label = translate("Review", "Review try {number}")
            sweepers = sweepers_in(there.game, following.sweepers)
            request = ShowReview(there.game, sweepers, there, seen + 1)
            offers.append(self.offer(label.format(number=tree.tries.index(following) + 1), request))
        return message._replace(offers=(*offers, last))

    def _compare_ranks(self) -> None:
        self.tell(Message(*words.by_rank(self._review)))

    def _broken(self, cursor: int, move: Move | None = None) -> Habit | None:
        move, rules = move or self._game.moves[cursor], self._game.rules
        if not (method_fits(rules) and isinstance(move, Merge)):
            return None
        return self._choices[cursor].broken_by(move)

    def _retry(self, fork: int) -> Message:
        game, moment = self.table.game, self._moment
        move = game.moves[fork]
        if moment and move not in moment.good:
            # A habit is to blame only if keeping it would have helped.
            broken = self._broken(fork, move)
            is_to_blame = broken is not None and self._choices[fork].move in moment.good
            headline, detail = words.no_better(move, moment, broken if is_to_blame else None)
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
            offers.insert(0, self.offer(translate("Review", "Practise it"), Practise(habit.value)))
        return Message(headline, detail, Tone.GOOD if is_won else Tone.PLAIN, tuple(offers))

    def _again(self, cursor: int, is_main: bool = True) -> Offer:
        return Offer(translate("Review", "Try again"), partial(self.seek, cursor), is_main)

    def _onward(self, is_main: bool = True) -> Offer:
        cursor = self._cursor if self._is_toured else -1
        if later := [moment for moment in self._moments if moment.at - 1 > cursor]:
            first, following = (
                translate("Review", "First turning point"),
                translate("Review", "Next turning point"),
            )
            label = first if later[0] == self._moments[0] else following
            return Offer(label, partial(self.seek, later[0].at - 1), is_main)
        label = translate("Review", "What to work on")
        if not method_fits(self._game.rules):
            label = translate("Review", "Finish the review")
        return Offer(label, partial(self.seek, self._game.cursor), is_main)
