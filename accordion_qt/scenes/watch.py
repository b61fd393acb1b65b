"""A line of play that makes its own moves: the solver's finish, or a stored game."""

from functools import partial

from PySide6.QtCore import QTimer

from accordion_qt.core.moves import Merge, Move
from accordion_qt.method.answers import Advice
from accordion_qt.method.choice import Choice
from accordion_qt.play.table import Table
from accordion_qt.scenes.shared.evidence import hint_marks
from accordion_qt.scenes.shared.requests import Watch
from accordion_qt.scenes.shared.scene import Scene
from accordion_qt.scenes.shared.showing import Figure, Marks, Message, Offer, Tone
from accordion_qt.words import sentences, translate
from accordion_qt.words.advice import advice_words
from accordion_qt.words.cards import move_label
from accordion_qt.words.habits_at_work import why
from accordion_qt.words.rules import rules_title

_STEP_MS = 1200
_SPEEDS = (("1×", 1), ("2×", 2), ("4×", 4), ("½×", 0.5))


class WatchScene(Scene):
    def __init__(self, request: Watch) -> None:
        game, self._hints, self._habits_of, sweepers, self._title = request
        self._sweepers = self._habits_of if sweepers is None else sweepers
        super().__init__(Table(game))
        self.table.is_locked = True
        self._first, self._speed = game.cursor, 0
        self._is_own_step = False
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._advance)

    @property
    def _next_move(self) -> Move | None:
        game = self.table.game
        return game.moves[game.cursor] if game.cursor < len(game.moves) else None

    @property
    def _hint(self) -> Advice | None:
        return dict(enumerate(self._hints, self._first)).get(self.table.game.cursor)

    def describe(self) -> Message:
        game, move = self.table.game, self._next_move
        note = translate("Watch", "Your own game is untouched.")
        if self._hints:
            note = translate(
                "Watch", "This is the solver’s win, not yours. Your game is untouched."
            )
            if game.positions[self._first].stock:
                note = sentences(note, translate("Watch", "It has looked at the face-down cards."))
        if self._habits_of is not None:
            return self._habits_step(Choice(game.rules, game.position, self._habits_of))
        if move is None:
            headline = translate(
                "Watch", "{title}: finished, at %n pile(s)", None, game.position.piles_left
            )
            again = Offer(translate("Watch", "Watch it again"), self._again)
            offers = (again, self.back_offer(is_main=True))
            return Message(headline.format(title=self.title()), note, Tone.PLAIN, offers)
        toggle = (
            translate("Watch", "Pause") if self._timer.isActive() else translate("Watch", "Play")
        )
        speed = translate("Watch", "Speed {speed}").format(speed=_SPEEDS[self._speed][0])
        return Message(
            translate("Watch", "{title}: {move}").format(title=self.title(), move=move_label(move)),
            advice_words(self._hint) if self._hint and game.cursor > self._first else note,
            Tone.PLAIN,
            (
                Offer(toggle, self._toggle, is_main=True),
                Offer(translate("Watch", "Step"), self.table.redo),
                Offer(speed, self._change_speed),
                self.back_offer(),
            ),
        )

    def title(self) -> str:
        if self._habits_of is not None:
            return translate("Watch", "Where the habits lead")
        if self._hints:
            return translate("Watch", "The solver")
        return self._title or translate("Watch", "Replay")

    def figures(self) -> list[Figure]:
        rules = Figure(rules_title(self.table.rules), translate("Scoreboard", "Rules"))
        return [rules, *super().figures()]

    def marks(self) -> Marks:
        move = self._next_move
        if self._hint:
            return hint_marks(self._hint)
        return Marks((move,) if move else (), sweepers=self._sweepers)

    def on_changed(self) -> None:
        if self._next_move is None or not self._is_own_step:
            self._timer.stop()
        elif self._timer.isActive():
            self._run()

    def enter(self) -> None:
        if self._habits_of is None:
            self._toggle()

    def leave(self) -> None:
        super().leave()
        self._timer.stop()

    def _habits_step(self, choice: Choice) -> Message:
        if choice.move is None:
            piles = choice.position.piles_left
            headline = translate("Watch", "A dead end, at %n pile(s)", None, piles)
            detail = translate("Watch", "Your own game is untouched.")
            return Message(headline, detail, Tone.BAD, (self.back_offer(is_main=True),))
        headline = translate("Watch", "The habits play {move}").format(move=move_label(choice.move))
        end = partial(self.table.seek, len(self.table.game.moves))
        offers = (
            Offer(translate("Watch", "Step"), self.table.redo, is_main=True),
            Offer(translate("Watch", "Go to the end"), end),
            self.back_offer(),
        )
        return Message(headline, why(choice), Tone.PLAIN, offers)

    def _run(self) -> None:
        # Turning up a card takes no thought to follow.
        pause = _STEP_MS if isinstance(self._next_move, Merge) else _STEP_MS / 3
        pause *= 2 if self._hints else 1  # Time to read why.
        self._timer.start(round(pause / _SPEEDS[self._speed][1]))

    def _advance(self) -> None:
        self._is_own_step = True
        self.table.redo()
        self._is_own_step = False

    def _toggle(self) -> None:
        if self._timer.isActive() or self._next_move is None:
            self._timer.stop()
        else:
            self._run()
        self.updated.emit()

    def _change_speed(self) -> None:
        self._speed = (self._speed + 1) % len(_SPEEDS)
        if self._timer.isActive():
            self._run()
        self.updated.emit()

    def _again(self) -> None:
        self.table.seek(self._first)
        self._toggle()
