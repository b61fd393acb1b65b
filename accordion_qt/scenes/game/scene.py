"""The player's own game: the one that is stored and counted."""

from collections.abc import Callable, Mapping
from functools import cached_property, partial

from accordion_qt.core.cards import Rank
from accordion_qt.core.game import Game
from accordion_qt.core.moves import Merge, Move
from accordion_qt.core.rules import Outcome
from accordion_qt.core.tree import Tree
from accordion_qt.core.variants import CLASSIC
from accordion_qt.method.answers import Grade, Grading
from accordion_qt.method.going_back import is_badly_signposted
from accordion_qt.method.habits import has_model_player, method_fits
from accordion_qt.play.analysis import Analysis
from accordion_qt.play.options import UNCHOSEN, Options
from accordion_qt.play.progress import Progress
from accordion_qt.play.session import Session
from accordion_qt.scenes.game import standing, sweepers
from accordion_qt.scenes.game.aid import aid_notice
from accordion_qt.scenes.game.coach import Coach
from accordion_qt.scenes.game.endings import Endings
from accordion_qt.scenes.game.finish import Finisher
from accordion_qt.scenes.game.habit_list import habit_list
from accordion_qt.scenes.game.returns import Returns
from accordion_qt.scenes.game.triumph import triumph, win_words
from accordion_qt.scenes.shared.hints import HintedScene
from accordion_qt.scenes.shared.requests import (
    Learn,
    NewDeal,
    Onward,
    ShowReview,
    Watch,
)
from accordion_qt.scenes.shared.scene import Command, Possible
from accordion_qt.scenes.shared.showing import (
    Figure,
    Marks,
    Message,
    Note,
    Offer,
    Teaching,
    Tone,
    Triumph,
)
from accordion_qt.solver.answers import Verdict
from accordion_qt.words import sentences, translate
from accordion_qt.words.game import game_title, held_words, how_to_play
from accordion_qt.words.grades import eased_words
from accordion_qt.words.tries import tried_words
from accordion_qt.worker.questions import GradeDeal


class GameScene(HintedScene):
    def __init__(
        self, session: Session, options: Options, analysis: Analysis, progress: Progress
    ) -> None:
        super().__init__(session.table, analysis)
        self._session, self._options, self._progress = session, options, progress
        self._triumph, self._seen = Triumph(), self.table.game
        self._finisher = Finisher(self.table, options, self)
        self._coach = Coach(session.table, analysis, self)
        self._returns, self._endings = Returns(session, self), Endings(session, progress, self)
        self._grade = GradeDeal(self.table.game.following(()))
        self._marked, self.nudges_first = session.sweepers, bool(session.step)
        self._choosing: tuple[Note, ...] = ()
        self._warned_of: Merge | None = None
        self._told_of: Command | None = None
        self.listen(self._coach.said, self.tell)
        self.listen(self._coach.requested, self.requested.emit)
        self.listen(options.changed, self._follow)
        self.listen(session.updated, self._follow_sweepers)
        self.listen(analysis.learned, self.updated.emit)

    @property
    def sweepers(self) -> Rank | None:
        return super().sweepers if self._marked is None else self._marked

    @property
    def grading(self) -> Grading | None:
        return self.analysis.known(self._grade)

    def describe(self) -> Message:
        game, held = self.table.game, held_words(self.table.game, self.held)
        if game.outcome is Outcome.WON:
            words = win_words(self._session, self._progress, self._triumph, self.grading)
            return Message(*words, Tone.WON, self._endings.after_win())
        if game.outcome is not Outcome.PLAYING:
            back = self._returns.offer()
            return standing.ended(self._session, self._endings.after_loss(back), bool(back))
        if self._finisher.is_offered:
            return self._finisher.offer(held)
        news = sweepers.news(game, self._marked)
        note = held or tried_words(self.table.tree)
        if self._is_coached:
            message = self._coach.verdict_message(
                self.sweepers, note or (news.detail if news else self._legend())
            )
        elif self._options.coach:
            off = Offer(translate("Aid", "Turn it off"), self._switch_coach)
            return self._notice(Command.COACH, self._start_coaching, off)
        elif not (self._options.lessons_offered or game.moves or self._session.record.to_beat):
            return self._welcome(held)
        elif self._is_eased:
            return self._eased(held)
        elif news and not self.table.tree.tried:
            message = news._replace(detail=held or news.detail)
        else:
            message = standing.in_play(self._session, note)
        offers = self._offers_in_play()
        if news and is_badly_signposted(game, self._marked) and (back := self._returns.offer()):
            offers = (back._replace(is_main=False), *offers)
        return message._replace(offers=offers)

    def title(self) -> str:
        if step := self._session.step:
            return translate("Game", "Ladder, step {step}").format(step=step)
        return game_title(self.table.game)

    def triumph(self) -> Triumph | None:
        return self._triumph if self.table.game.is_folded_up else None

    def figures(self) -> list[Figure]:
        return standing.figures(
            self._session, self._progress, super().figures(), self.grading, self._options.clock
        )

    def teaching(self) -> Teaching | None:
        is_shown = self._options.show_habits and method_fits(self.table.rules)
        return self._habit_list if is_shown else None

    def tries(self) -> Tree:
        return self.table.tree

    def seek(self, cursor: int) -> None:
        if self._returns.are_barred:
            self.tell(Message(translate("Game", "This game has no Undo")))
        else:
            super().seek(cursor)

    def visit(self, route: str) -> None:
        if not self._returns.are_barred:
            super().visit(route)

    def marks(self) -> Marks:
        marks = super().marks()._replace(sweepers=self._marked, tried=self.table.tree.tried)
        if self._is_coached and self._options.judge_moves:
            marks = marks._replace(keeps_win=self._coach.keeps_win())
        return marks._replace(evidence=self._choosing) if self._choosing else marks

    def winnable(self) -> Mapping[int, bool | None]:
        return self._coach.winnable() if self._is_coached else {}

    def commands(self) -> Possible:
        game, coach, commands = self.table.game, self._coach, super().commands()
        del commands[Command.LEAVE]
        commands |= {
            Command.COACH: self._switch_coach,
            Command.JUDGE_MOVES: self._switch_judging,
            Command.GRADE: coach.grade,
        }
        if self._finisher.is_offered or self._finisher.has_forced_move:
            commands[Command.FINISH] = self._finisher.start
        if game.cursor:
            commands[Command.REVIEW] = self._review
        if game.cursor and game.outcome is not Outcome.WON:
            commands[Command.REWIND] = coach.back_to_winnable
        if game.outcome is Outcome.PLAYING:
            commands[Command.WATCH_SOLVER] = partial(coach.watch_solver, self.sweepers)
            if sweepers.can_choose(game):
                commands[Command.CHOOSE_SWEEPERS] = self._choose_sweepers
        for aid in commands.keys() & {
            Command.HINT,
            Command.NUDGE,
            Command.REWIND,
            Command.WATCH_SOLVER,
        }:
            commands[aid] = partial(self._ask_for, aid, partial(self._aid, commands[aid]))
        if game.cursor and game.outcome is Outcome.PLAYING:
            commands[Command.REVIEW] = partial(self._ask_for, Command.REVIEW, self._review)
        commands = self._returns.commands(commands)
        if self._session.can_take_back:
            commands[Command.UNDO] = self._session.take_back
        return commands

    def say(self, message: Message | None, pointing: tuple[Move, ...] = ()) -> None:
        self._choosing, self._warned_of, self._told_of = (), None, None
        super().say(message, pointing)

    def permits(self, merge: Merge) -> bool:
        if merge == self._warned_of or merge in self._pointed or not self._options.warn_of_sweepers:
            return True
        anyway = Offer(translate("Game", "Cover it anyway"), partial(self.table.play, merge))
        if warning := sweepers.warning(self.table.game, merge, self._marked, anyway):
            self.say(warning)
            self._warned_of = merge
        return warning is None

    def on_helped(self) -> None:
        self.table.note_hint()
        if self._marked is None and sweepers.can_choose(self.table.game):
            self._session.mark_sweepers(self.sweepers)

    def step_through(self, game: Game) -> None:
        self.requested.emit(Watch(game, habits_of=self.sweepers))

    def on_changed(self) -> None:
        self._choosing, self._warned_of, self._told_of = (), None, None
        self._triumph, self._seen = Triumph(), self.table.game
        super().on_changed()
        self._consult()

    def on_moved(self, move: Move) -> None:
        self._options.lessons_offered = True
        game = self.table.game
        newly_won = game.outcome is Outcome.WON and not game.rules.is_won(
            game.positions[game.cursor - 1]
        )
        if newly_won:
            self._triumph = triumph(self._session, self._progress)
            self.updated.emit()
        is_over = not game.legal_moves
        if newly_won or (is_over and (self._session.is_new_best or game.is_folded_up)):
            self.celebrated.emit()

    def enter(self) -> None:
        self._consult()

    @cached_property
    def _habit_list(self) -> Teaching:
        return habit_list(self._progress.habits_lately())

    @property
    def _is_eased(self) -> bool:
        """A Gentle deal that is still untouched, for a player who gets them without asking."""
        is_gentle = self.grading is not None and self.grading.grade is Grade.GENTLE
        is_fresh = not (self.table.game.moves or self._session.day or self._session.record.to_beat)
        is_usual = self._options.grade == UNCHOSEN and self.table.rules == CLASSIC
        return is_gentle and is_fresh and is_usual and not self._progress.has_won_alone

    def _legend(self) -> str:
        if not (marks := self.marks()).keeps_win:
            return ""
        if marks.usual_verdict:
            return translate("Coach", "Every move keeps the win, unless it is marked.")
        return translate("Coach", "Only the moves with a tick are known to keep the win.")

    @property
    def _may_aid(self) -> bool:
        """With no more said: the game is aided already, or the player has asked not to be told."""
        session = self._session
        return session.is_aided or session.record.is_won or not self._options.warn_of_aid

    @property
    def _is_coached(self) -> bool:
        return self._options.coach and self._may_aid

    def _ask_for(self, command: Command, act: Callable[[], object]) -> None:
        """The first time, only say that it marks the game. Asking again goes ahead."""
        if self._may_aid or self._told_of is command:
            act()
        else:
            not_now = Offer(translate("Aid", "Not now"), partial(self.say, None))
            self.say(self._notice(command, act, not_now))
            self._told_of = command

    def _notice(self, command: Command, act: Callable[[], object], refusal: Offer) -> Message:
        def always() -> None:
            self._options.warn_of_aid = False
            act()

        once = Offer(translate("Aid", "Go ahead"), act, is_main=True)
        return aid_notice(command, (once, Offer(translate("Aid", "Always allow"), always), refusal))

    def _aid(self, act: Callable[[], object]) -> None:
        self._session.mark_aided()
        if self._told_of:
            self.say(None)
        act()

    def _start_coaching(self) -> None:
        self._session.mark_aided()
        self._follow()

    def _switch_coach(self) -> None:
        self._options.coach = not self._options.coach
        self.say(None)

    def _switch_judging(self) -> None:
        self._options.judge_moves = not self._options.judge_moves
        self._options.coach |= self._options.judge_moves
        self.say(None)

    def _choose_sweepers(self) -> None:
        self._session.mark_sweepers(super().sweepers)
        message, notes = sweepers.chosen(self.table.game)
        self.tell(message)
        self._choosing = notes
        self.updated.emit()

    def _review(self) -> None:
        game = self.table.game
        self._session.mark_reviewed()
        self.requested.emit(ShowReview(game.following(game.played), self.sweepers, self.table.tree))

    def _consult(self) -> None:
        if has_model_player(self.table.rules) and not (
            self._session.step or self.table.game.is_practice
        ):
            self.analysis.prepare(self._grade)
        if self._is_coached:
            self._session.mark_aided()
            self._coach.study(self.sweepers)

    def _follow(self) -> None:
        self._consult()
        self.updated.emit()

    def _follow_sweepers(self) -> None:
        if self._marked is not self._session.sweepers:
            self._marked = self._session.sweepers
            self._consult()
            self.say(None)  # A hint or a warning spoke of the old ones.
        elif self._seen is self.table.game:  # Otherwise `on_changed` is about to follow.
            self.updated.emit()

    def _welcome(self, held: str) -> Message:
        def decline() -> None:
            self._options.lessons_offered = True

        return Message(
            translate("Game", "New to Accordion?"),
            held
            or translate(
                "Game",
                "Short lessons and a ladder of small deals lead to a full win. Or just play.",
            ),
            Tone.HINT,
            (
                self.offer(translate("Game", "Start the lessons"), Learn(), is_main=True),
                Offer(translate("Game", "No, thanks"), decline),
            ),
        )

    def _eased(self, held: str) -> Message:
        def any_deal() -> None:
            self._options.grade = ""
            self.requested.emit(NewDeal())

        headline = translate("Game", "A Gentle deal: the habits alone win it")
        detail = held or sentences(how_to_play(self.table.game), eased_words())
        offers = (*self._offers_in_play()[-1:], Offer(translate("Game", "Any deal"), any_deal))
        return Message(headline, detail, offers=offers)

    def _offers_in_play(self) -> tuple[Offer, ...]:
        game = self.table.game
        verdict = self._coach.verdict if self._is_coached else None
        if verdict is Verdict.LOST:
            if not game.cursor or self.analysis.was_never_winnable(game):
                return ()
            back = translate("Game", "Back to the last winnable position")
            rewind = self.commands().get(Command.REWIND)
            return self._endings.review(), *([Offer(back, rewind)] if rewind else [])
        offers = []
        if self._finisher.has_forced_move:
            offers.append(Offer(translate("Game", "Play forced moves"), self._finisher.start))
        if not game.moves and not self._session.step and self._progress.is_on_the_way:
            offers.append(self.offer(translate("Game", "Continue learning"), Onward()))
        is_early = game.cursor < sweepers.MOVES_OFFERED
        if self._marked is None and is_early and sweepers.can_choose(game):
            offers.append(Offer(translate("Game", "Choose sweepers"), self._choose_sweepers))
        return tuple(offers)
