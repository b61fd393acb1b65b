"""A scene in which the player makes the moves, and the solver gives the hints."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from accordion_qt.core.cards import Card, Rank
from accordion_qt.core.moves import Merge, Move
from accordion_qt.play.table import Table
from accordion_qt.ui.scenes.scene import Marks, Message, Scene, Tone
from accordion_qt.words import translate
from accordion_qt.words.cards import card_label, move_label

if TYPE_CHECKING:
    from accordion_qt.play.coach import Coach
    from accordion_qt.solver.answers import Advice
    from accordion_qt.ui.stage import Stage

# Most answers come sooner, and a message that only flashes is worse than none.
_PATIENCE_MS = 200


class CoachedScene(Scene):
    def __init__(self, stage: "Stage", table: Table) -> None:
        super().__init__(stage, table)
        self.held: Card | None = None
        self._coach: Coach | None = None
        self._hinted: Advice | None = None
        self._uses_hints = False
        self._hinted_sweepers: Rank | None = None
        """The rank that the hints speak of. It stays marked while the player follows them."""
        self._thinking = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._thinking.timeout.connect(self._say_thinking)

    @property
    def coach(self) -> "Coach":
        if self._coach is None:
            from accordion_qt.play.coach import Coach

            self._coach = Coach(self.stage.solver, self.table, self)
            self._coach.learned.connect(self.on_learned)
            self._coach.failed.connect(self.on_solver_failed)
        return self._coach

    @property
    def sweepers(self) -> Rank | None:
        return None

    def set_table(self, table: Table) -> None:
        self.leave()
        if self._coach is not None:
            self._coach.deleteLater()
        self._coach, self._hinted, self._uses_hints, self.held = None, None, False, None
        self._hinted_sweepers = None
        super().set_table(table)

    def marks(self) -> Marks:
        sweepers = self._hinted_sweepers if self.sweepers is None else self.sweepers
        return Marks(pointed=self._pointed, sweepers=sweepers)

    def say(self, message: Message | None, pointing: tuple[Move, ...] = ()) -> None:
        self._thinking.stop()
        super().say(message, pointing)

    def think(self) -> None:
        """The player is waiting for the solver, until the next thing is said."""
        self._thinking.start()

    def hint(self) -> None:
        if not self.table.game.legal_moves:
            return
        self._uses_hints = True
        self.on_helped()
        self.think()
        if self._hinted is None or not self._pointed:
            self.coach.advise(self.sweepers, self._show_advice)
        elif self.table.position.stock:
            self._show_another()
        else:
            self.coach.judge_moves(self._show_another)

    def hint_message(self, move: Move, reason: str) -> Message:
        headline = translate("Hint", "Hint: {move}").format(move=move_label(move))
        return Message(headline, reason, Tone.HINT)

    def held_words(self) -> str:
        """What the pile in hand can do; nothing when the hand is empty."""
        if self.held is None:
            return ""
        merges = self.table.game.merges
        targets = [card_label(target) for source, target in merges if source == self.held]
        words = (
            translate("Hint", "{card} has no match one or three places to its left."),
            translate("Hint", "{card} can go onto {first}."),
            translate("Hint", "{card} can go one left onto {first}, or three left onto {last}."),
        )[len(targets)]
        first, *_, last = [*targets, *targets] or ["", ""]
        position = self.table.position
        if any(pile[-1] == self.held for pile in position.piles if len(pile) > 1):
            words += " " + translate("Hint", "A right-click, or B, shows the cards under it.")
        return words.format(card=card_label(self.held), first=first, last=last)

    def on_helped(self) -> None:
        """The player has asked the solver for something."""

    def on_learned(self) -> None:
        """The coach knows more."""

    def on_changed(self) -> None:
        if self._hinted is None or self._hinted.move != self.table.game.last_move:
            self._hinted_sweepers = None
        self._hinted = None
        self._withdraw()
        if self._uses_hints and self.stage.scene is self:
            self.coach.advise(self.sweepers)

    def on_picked(self, card: Card | None) -> None:
        self.held = card
        if card is not None and not self._pointed:
            self._aside = None
        self.updated.emit()

    def leave(self) -> None:
        self._withdraw()
        self._forget_aside()

    def _withdraw(self) -> None:
        self._thinking.stop()
        if self._coach is not None:
            self._coach.stop()

    def _say_thinking(self) -> None:
        self.say(
            Message(translate("Hint", "The solver is thinking…"), "", Tone.UNSURE), self._pointed
        )

    def _show_advice(self, advice: "Advice") -> None:
        from accordion_qt.words.advice import advice_words

        self._hinted = advice
        if advice.card is not None and advice.card.rank is advice.sweepers:
            self._hinted_sweepers = advice.sweepers
        if advice.move is not None:
            self.tell(self.hint_message(advice.move, advice_words(advice)), (advice.move,))

    def _show_another(self) -> None:
        """Pressing again never leads from a move that wins to one that does not."""
        from accordion_qt.solver.answers import Verdict
        from accordion_qt.solver.reasons import explain
        from accordion_qt.words.advice import advice_words

        advice, position = self._hinted, self.table.position
        if advice is None:
            return
        moves = list(self.table.game.legal_moves)
        if advice.verdict is Verdict.WINNABLE and not position.stock:
            verdicts = self.coach.move_verdicts or {}
            moves = [m for m in moves if m == advice.move or verdicts.get(m) is Verdict.WINNABLE]
        move = self._next_of(moves)
        if move == advice.move:
            reason = advice_words(advice)
        elif isinstance(move, Merge):
            rules = self.table.rules
            reason = advice_words(
                explain(rules, position, (move,), advice.verdict, advice.sweepers)
            )
        else:
            reason = ""
        self.tell(self.hint_message(move, reason), (move,))
