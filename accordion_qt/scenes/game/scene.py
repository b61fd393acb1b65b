"""The player's own game: the one that is stored and counted."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from accordion_qt.core.cards import Card
from accordion_qt.core.moves import Move
from accordion_qt.core.rules import Outcome
from accordion_qt.method.answers import Grading
from accordion_qt.method.grades import grade_deal
from accordion_qt.scenes.dead_end import DeadEnd, dead_end
from accordion_qt.scenes.game import standing, sweepers
from accordion_qt.scenes.game.coach import Coach
from accordion_qt.scenes.game.finish import Finisher
from accordion_qt.scenes.game.going_back import GoingBack, way_back_words
from accordion_qt.scenes.hints import Hints
from accordion_qt.scenes.navigator import Navigator
from accordion_qt.scenes.next_stop import meet_dead_end
from accordion_qt.scenes.scene import Scene
from accordion_qt.scenes.showing import (
    Command,
    Commands,
    Marks,
    Message,
    Offer,
    Tone,
    View,
)
from accordion_qt.words import sentences, translate
from accordion_qt.words.game import game_title

if TYPE_CHECKING:
    from accordion_qt.play.awards import Awards

_HELP = (Command.HINT, Command.REVIEW, Command.BACK_TO_WINNABLE, Command.WATCH_SOLVER)


class GameScene(Scene):
    def __init__(self, navigator: Navigator) -> None:
        self._session, self._options = navigator.services.session, navigator.services.options
        super().__init__(self._session.table, navigator)
        self._hints, self._coach, self._going_back = Hints(self), Coach(self), GoingBack(self)
        self._finisher = Finisher(self.table, self._options, self)
        self._is_new_player = not self.services.progress.has_won_in_full
        self._awards: Awards | None = None
        """Of the win that has just been made, until the player plays on."""

    def describe(self) -> View:
        session, tree, game = self._session, self.table.tree, self.table.game
        commands, grading, options = self._commands(), self._grading(), self._options
        marks = Marks(sweepers=tree.sweepers, tried=tree.tried, shows_movable=self._is_new_player)
        timeline = self._coach.timeline() if self._is_coached else []
        if timeline and options.judge_moves:
            marks = marks._replace(keeps_win=self._coach.keeps_win())
        triumph = None
        if game.outcome is Outcome.WON:
            from accordion_qt.play.awards import Awards
            from accordion_qt.scenes.game import result

            offers = self._offers(commands, Command.REVIEW)
            if self._awards or not game.legal_moves:
                triumph = result.card(session, self._awards or Awards(), grading)
            if triumph and game.legal_moves:
                offers = (Offer(translate("Game", "Play on"), partial(self.on_picked, None)),)
            message = result.message(self, offers)
        elif end := dead_end(game, options.show_splits):
            message, marks = self._way_out(end, commands), marks._replace(groups=end.groups)
        elif self._finisher.is_offered:
            message = self._finisher.offer()
        elif timeline:
            message = self._coach.message(timeline)
            if message.tone is Tone.BAD and timeline[0].is_winnable is not False:
                message = message._replace(offers=self._offers(commands, Command.BACK_TO_WINNABLE))
        else:
            message = self._in_play(commands)
        return View(
            translate("Path", "%n card(s)", None, len(game.cards))
            if session.play.step
            else game_title(game),
            message,
            standing.figures(session, self.piles_figure(), grading, options),
            marks,
            commands,
            winnable={at: verdict.is_winnable for at, verdict in enumerate(timeline)},
            triumph=triumph,
        )

    def seek(self, depth: int) -> None:
        if self._session.play.no_undo:
            self.say(Message(translate("Game", "This game has no Undo")))
        else:
            super().seek(depth)

    def on_moved(self, move: Move) -> None:
        self._options.lessons_offered = True
        game = self.table.game
        self._awards = None
        if game.outcome is Outcome.WON:
            from accordion_qt.play.awards import award_win

            if not game.rules.is_won(game.positions[game.cursor - 1]):
                self._awards = award_win(self._session, self.services.progress)
                self.updated.emit()
            if self._awards or not game.legal_moves:
                self.celebrated.emit()
        elif self._session.play.step and dead_end(game, self._options.show_splits):
            meet_dead_end(self.services.progress)

    def on_picked(self, card: Card | None) -> None:
        if self.table.game.legal_moves:  # The cards come back from under the result.
            self._awards = None
        super().on_picked(card)

    @property
    def _is_coached(self) -> bool:
        """The Coach stays on from deal to deal, but never makes one a deal with help unasked."""
        play = self._session.play
        return self._options.coach and (play.is_helped or play.is_won)

    def _grading(self) -> Grading | None:
        if self._session.play.step or self.table.game.is_practice:
            return None
        return self.services.analysis.prepare(grade_deal, self.table.tree.deal)

    def _commands(self) -> Commands:
        game, commands = self.table.game, self.table_commands()
        if self._session.play.no_undo:
            commands = {each: act for each, act in commands.items() if each is Command.TURN_UP}
        else:
            commands |= self._going_back.commands()
            if game.cursor and game.outcome is not Outcome.WON:
                commands[Command.BACK_TO_WINNABLE] = self._coach.back_to_winnable
        commands[Command.COACH] = self._switch_coach
        if self._session.can_take_back and not self._session.play.step:
            commands[Command.UNDO] = self._session.take_back
        if game.moves:
            commands[Command.TRIES] = self.navigator.show_tries
        if game.cursor:
            commands[Command.REVIEW] = self.navigator.review
        if game.legal_moves:
            commands[Command.HINT] = self._hints.ask
        if game.outcome is Outcome.PLAYING:
            commands[Command.WATCH_SOLVER] = self._coach.watch_solver
        if sweepers.can_choose(game):
            commands[Command.SWEEPERS] = partial(sweepers.choose, self)
        if self._finisher.is_offered or self._finisher.has_forced_move:
            commands[Command.FINISH] = self._finisher.start
        for each in commands.keys() & _HELP:
            commands[each] = partial(self._with_help, commands[each])
        return commands

    def _with_help(self, act: Callable[[], object]) -> None:
        self._session.mark_helped()
        act()

    def _switch_coach(self) -> None:
        self._options.coach = not self._is_coached
        if self._options.coach:
            self._session.mark_helped()
        self.say(None)

    def _offers(self, commands: Commands, *wanted: Command) -> tuple[Offer, ...]:
        """Buttons for those of these commands that can be given just now."""
        labels = {
            Command.UNDO: translate("Game", "Undo"),
            Command.GO_BACK: way_back_words(self.table.tree) if Command.GO_BACK in wanted else "",
            Command.BACK_TO_WINNABLE: translate("Game", "Back to where I could win"),
            Command.REVIEW: translate("Game", "Review the game"),
            Command.FINISH: translate("Game", "Play forced moves"),
            Command.SWEEPERS: translate("Game", "Choose sweepers"),
        }
        would_help = not self._session.play.is_won
        return tuple(
            Offer(labels[each], commands[each], gives_help=each in _HELP and would_help)
            for each in wanted
            if each in commands
        )

    def _in_play(self, commands: Commands) -> Message:
        game, options = self.table.game, self._options
        if not (options.lessons_offered or game.moves or self._session.play.to_beat):
            return self._welcome()
        if options.warn_of_sweepers and (
            remark := sweepers.covered(game, self.table.tree.sweepers)
        ):
            return remark._replace(offers=self._offers(commands, Command.UNDO))
        offers = self._offers(commands, Command.FINISH)
        if not (self._is_new_player or game.moves or self.table.tree.sweepers):
            offers += self._offers(commands, Command.SWEEPERS)  # The ladder chose them till now.
        return standing.aim(self._session)._replace(offers=offers)

    def _way_out(self, end: DeadEnd, commands: Commands) -> Message:
        """On the path the main button leads to a win. Elsewhere Enter must never take help."""
        play, game, message = self._session.play, self.table.game, end.message
        another = Offer(translate("Game", "New deal"), self.services.dealer.shuffle)
        if not game.cursor:
            return message._replace(offers=(another._replace(is_main=True),))
        if play.no_undo:
            again = Offer(
                translate("Review", "Try this deal again"), self._session.play_again, True
            )
            return message._replace(
                offers=(again, *self._offers(commands, Command.REVIEW), another)
            )
        blind, helped = self._offers(commands, Command.GO_BACK, Command.BACK_TO_WINNABLE)
        if game.legal_moves:
            undo = Offer(translate("Game", "Undo"), partial(self.table.seek, end.before))
            offers = [undo, blind, helped]
        else:
            offers = [blind, helped, *self._offers(commands, Command.REVIEW), another]
        main = helped if play.step else offers[0]
        offers = [main._replace(is_main=True), *(each for each in offers if each is not main)]
        detail = message.detail
        if not self.table.tree.tries[1:]:
            lesson = translate("Game", "Most wins take more than one try, so go back.")
            detail = sentences(detail, lesson)
        return message._replace(detail=detail, offers=tuple(offers))

    def _welcome(self) -> Message:
        def decline() -> None:
            self._options.lessons_offered = True

        start = Offer(translate("Game", "Start the lessons"), self.navigator.go_on, is_main=True)
        return Message(
            translate("Game", "New to Accordion?"),
            translate("Game", "Short lessons and small deals lead you to a win with all 52 cards."),
            Tone.HINT,
            (start, Offer(translate("Game", "No, thanks"), decline)),
        )
