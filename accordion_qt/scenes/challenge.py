"""A position to solve, and the one scene that plays it: a lesson's step, an example, a puzzle."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QTimer

from accordion_qt.core.game import Game
from accordion_qt.core.moves import Move
from accordion_qt.core.rules import Outcome, Refusal
from accordion_qt.core.tree import Tree
from accordion_qt.play.table import Table
from accordion_qt.scenes.dead_end import dead_end
from accordion_qt.scenes.hints import Hints
from accordion_qt.scenes.navigator import Navigator, Page
from accordion_qt.scenes.scene import Aside, Scene
from accordion_qt.scenes.showing import (
    Command,
    Figure,
    Marks,
    Message,
    Offer,
    Tone,
    View,
)
from accordion_qt.words import translate
from accordion_qt.words.game import how_to_play
from accordion_qt.words.lesson import refusal_answer, refusal_headline

_TIME_TO_SEE_MS = 1400


class Challenge(NamedTuple):
    tree: Tree
    """It begins at the position on its table."""
    title: str
    prompt: Message
    solved: Callable[[], Message]
    """Called once, when the goal is met. It notes any progress, and says what comes next."""
    is_met: Callable[[Game], bool] = lambda game: game.outcome is Outcome.WON
    judge: Callable[[Game], Aside | None] = lambda game: None
    """Its objection to the move just made. That move is shown, and then taken back."""
    helped: Callable[[], object] = lambda: None
    marks: Marks = Marks()
    """Its arrows and outlines are for the first position alone."""
    figures: Callable[[], Iterable[Figure]] = tuple
    lesson: str = ""
    """Its title, if this is a step of one."""
    columns: int | None = None
    shows_splits: bool = True
    door: Page = Page.LEARN


class ChallengeScene(Scene):
    def __init__(self, challenge: Challenge, navigator: Navigator) -> None:
        super().__init__(Table(challenge.tree), navigator)
        self.challenge, self.columns, self.door = challenge, challenge.columns, challenge.door
        self._start, self._hints = challenge.tree.node, Hints(self)
        self._solved: Message | None = None
        self._pause = QTimer(self, singleShot=True, interval=_TIME_TO_SEE_MS)
        self.listen(self._pause.timeout, self._take_back)

    def describe(self) -> View:
        challenge, tree = self.challenge, self.table.tree
        message = self._solved or challenge.prompt
        marks = challenge.marks._replace(sweepers=tree.sweepers)
        if self._solved or tree.node is not self._start:
            marks = marks._replace(pointed=(), rival=None, spotlight=())
        if not challenge.lesson:
            marks = marks._replace(tried=tree.tried)
        shows_splits = challenge.shows_splits and self.services.options.show_splits
        if not self._solved and (end := dead_end(tree.game, shows_splits)):
            undo = Offer(translate("Game", "Undo"), partial(self.seek, end.before), is_main=True)
            others = (offer._replace(is_main=False) for offer in message.offers)
            offers = () if self.table.is_locked else (undo, *others)
            message, marks = end.message._replace(offers=offers), marks._replace(groups=end.groups)
        commands = {} if self.table.is_locked else self.table_commands()
        if tree.game.legal_moves and not self.table.is_locked:
            commands[Command.HINT] = self._hint
        figures = [*challenge.figures(), self.piles_figure()]
        return View(challenge.title, message, figures, marks, commands, challenge.lesson)

    def seek(self, depth: int) -> None:
        if self.table.is_locked:
            self.updated.emit()  # which puts the timeline back
        else:
            super().seek(depth)

    def on_moved(self, move: Move) -> None:
        game = self.table.game
        if self.challenge.is_met(game):
            self.table.is_locked = True  # So Enter goes on.
            self._solved = self.challenge.solved()
            self.say(None)
            if self._solved.tone is Tone.WON:
                self.celebrated.emit()
        elif objection := self.challenge.judge(game):
            self.table.is_locked = True
            self._pause.start()
            self.say(objection)

    def on_refused(self, refusal: Refusal) -> None:
        answer = refusal_answer(refusal, self.table.game)
        self.say(Message(refusal_headline(refusal), answer, Tone.WARNING))

    def _take_back(self) -> None:
        """The objection stays, to be read beside the position as it was."""
        objection, self.table.is_locked = self.aside, False
        self.table.undo()
        self.say(objection)

    def _hint(self) -> None:
        self.challenge.helped()
        self._hints.ask()


def example(game: Game, title: str, columns: int | None, navigator: Navigator) -> Challenge:
    """A position from the rulebook, to play as the player likes."""
    back = Offer(translate("Scene", "Back to my game"), navigator.show_game)
    again = Offer(
        translate("Trial", "Try it again"), partial(navigator.try_example, game, title, columns)
    )
    offers = (again, back._replace(is_main=True))
    won = Message(title, translate("Trial", "That is a win."), Tone.WON, offers)
    prompt = Message(title, how_to_play(game), offers=(back,))
    return Challenge(Tree(game), title, prompt, lambda: won, columns=columns, shows_splits=False)
