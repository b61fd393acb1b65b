"""A line of play that makes its own moves: the solver's finish, or a stored game."""

from PySide6.QtCore import QTimer

from accordion_qt.core.game import Game
from accordion_qt.core.moves import Merge, Move
from accordion_qt.core.tree import Tree
from accordion_qt.method.answers import Advice, Term
from accordion_qt.play.table import Table
from accordion_qt.scenes.navigator import Navigator
from accordion_qt.scenes.next_stop import terms_met
from accordion_qt.scenes.scene import Scene
from accordion_qt.scenes.showing import Figure, Marks, Message, Offer, View
from accordion_qt.words import sentences, translate
from accordion_qt.words.advice import advice_words
from accordion_qt.words.cards import move_label
from accordion_qt.words.game import stock_note
from accordion_qt.words.rules import rules_title

_STEP_MS = 1200
_SPEEDS = (("1×", 1), ("2×", 2), ("4×", 4), ("½×", 0.5))


class WatchScene(Scene):
    pause_at: int | None = None
    """After so many moves it waits for the player."""

    def __init__(self, game: Game, hints: tuple[Advice, ...], navigator: Navigator) -> None:
        super().__init__(Table(Tree(game)), navigator)
        self.table.is_locked = True
        self._first, self._speed = game.cursor, 0
        self._hints = dict(enumerate(hints, game.cursor))
        self._timer = QTimer(self, singleShot=True)
        self.listen(self._timer.timeout, self._advance)
        self.listen(self.table.model.settled, self._timer.stop)  # The player's own step pauses it.
        self._run()

    @property
    def _next_move(self) -> Move | None:
        game = self.table.game
        return next(iter(game.moves[game.cursor :]), None)

    def describe(self) -> View:
        game, move = self.table.game, self._next_move
        title = translate("Watch", "The solver") if self._hints else translate("Watch", "Replay")
        detail, marks = translate("Watch", "Your own game is untouched."), Marks()
        if move is None:
            piles = game.position.piles_left
            headline = translate("Watch", "{title}: finished, at %n pile(s)", None, piles)
            again = Offer(translate("Watch", "Watch it again"), self._again)
            offers: tuple[Offer, ...] = (again, self.back_offer(is_main=True))
        else:
            headline = translate("Watch", "{title}: {move}")
            marks, offers = Marks((move,)), self._controls()
        if hint := self._hints.get(game.cursor):
            terms = terms_met(self.services.progress) & {Term.LINK}
            detail = sentences(advice_words(hint, terms), stock_note(game))
            if pitfall := hint.pitfall(terms):
                marks = marks._replace(rival=pitfall.move, spotlight=pitfall.cards)
        headline = headline.format(title=title, move=move and move_label(move))
        figures = [
            Figure(rules_title(game.rules), translate("Scoreboard", "Rules")),
            self.piles_figure(),
        ]
        message = Message(headline, detail, offers=offers)
        return View(title, message, figures, marks, self.table_commands())

    def _controls(self) -> tuple[Offer, ...]:
        pause, play = translate("Watch", "Pause"), translate("Watch", "Play")
        speed = translate("Watch", "Speed {speed}").format(speed=_SPEEDS[self._speed][0])
        return (
            Offer(pause if self._timer.isActive() else play, self._toggle, is_main=True),
            Offer(translate("Watch", "Step"), self.table.redo),
            Offer(speed, self._change_speed),
            self.back_offer(),
        )

    def _run(self, is_asked: bool = False) -> None:
        if (move := self._next_move) and (is_asked or self.table.game.cursor != self.pause_at):
            # Turning up a card takes no thought to follow, and a reason takes time to read.
            pause = _STEP_MS * (2 if self._hints else 1) / (1 if isinstance(move, Merge) else 3)
            self._timer.start(round(pause / _SPEEDS[self._speed][1]))
        self.updated.emit()

    def _advance(self) -> None:
        self.table.redo()
        self._run()

    def _toggle(self) -> None:
        if self._timer.isActive():
            self._timer.stop()
            self.updated.emit()
        else:
            self._run(is_asked=True)

    def _change_speed(self) -> None:
        self._speed = (self._speed + 1) % len(_SPEEDS)
        self._run()

    def _again(self) -> None:
        self.table.seek(self._first)
        self._run()
