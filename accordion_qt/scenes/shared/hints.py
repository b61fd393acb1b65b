"""A scene in which the player makes the moves, and hints explain them."""

from collections.abc import Mapping, Sequence
from functools import partial

from accordion_qt.core.cards import Rank
from accordion_qt.core.game import Game
from accordion_qt.core.moves import Move
from accordion_qt.method.answers import Advice
from accordion_qt.method.choice import Choice, choose_sweepers
from accordion_qt.method.habits import method_fits
from accordion_qt.method.reasons import explain
from accordion_qt.play.analysis import Analysis
from accordion_qt.play.table import Table
from accordion_qt.scenes.shared.evidence import hint_marks
from accordion_qt.scenes.shared.scene import Command, Possible, Scene
from accordion_qt.scenes.shared.showing import Marks, Message, Offer, Tone
from accordion_qt.solver.answers import Verdict
from accordion_qt.words import translate
from accordion_qt.words.advice import advice_words, hint_headline
from accordion_qt.worker.questions import Advise, JudgeMoves


class HintedScene(Scene):
    nudges_first = False
    """Where the player is learning, the first press of Hint is the nudge."""

    def __init__(self, table: Table, analysis: Analysis) -> None:
        super().__init__(table)
        self.analysis = analysis
        self._plan: tuple[Move, ...] = ()
        self._first: Advice | None = None
        """The first hint in this position, from which pressing again leads to others."""
        self._is_nudged = False
        self._headline, self._evidence = "", Marks()

    @property
    def sweepers(self) -> Rank | None:
        """Those that hints speak of."""
        return choose_sweepers(self.table.rules, self.table.game.positions[0])

    def marks(self) -> Marks:
        is_on_show = self._aside is not None and self._aside.headline == self._headline
        return self._evidence if is_on_show or self._pointed else Marks()

    def commands(self) -> Possible:
        commands = super().commands()
        if Command.HINT in commands:
            commands[Command.NUDGE] = self.nudge
        return commands

    def nudge(self) -> None:
        self.on_helped()
        self.analysis.ask(self._question(), self._show_nudge)

    def hint(self) -> None:
        if self.nudges_first and not self._is_nudged:
            self.nudge()
            return
        self.on_helped()
        if self._first is None or not self._pointed:
            self.analysis.ask(self._question(), self._show_first)
        elif self._first.verdict is Verdict.WINNABLE and not self.table.position.stock:
            self.analysis.ask(JudgeMoves(self.table.rules, self.table.position), self._show_another)
        else:
            self._show_another(None)

    def step_through(self, game: Game) -> None:
        """Show the moves after the game's cursor, with which the habits lose."""
        self.table.load(game)
        headline = translate("Advice", "Where the habits lead")
        self.tell(Message(headline, translate("Advice", "Redo steps through their moves.")))

    def on_helped(self) -> None:
        """The player has asked for a hint."""

    def on_changed(self) -> None:
        self._is_nudged = False
        self.analysis.stop()
        if self._plan:  # Whoever has had one hint is likely to want the next.
            self.analysis.prepare(self._question())

    def leave(self) -> None:
        super().leave()
        self.analysis.stop()

    def _question(self) -> Advise:
        return Advise(self.table.rules, self.table.position, self.sweepers, self._plan)

    def _choice(self) -> Choice:
        return Choice(self.table.rules, self.table.position, self.sweepers)

    def _show_nudge(self, advice: Advice) -> None:
        from accordion_qt.scenes.shared.stages import nudge

        assert advice.move is not None
        self._is_nudged = True
        message, marks = nudge(self._choice(), advice.move)
        if advice.verdict is Verdict.LOST:
            headline = translate("Advice", "No move wins from here")
            message = message._replace(headline=headline, tone=Tone.BAD)
        offer = Offer(translate("Advice", "Show the move"), self.hint)
        self._tell(message._replace(offers=(offer,)), marks)

    def _show_first(self, advice: Advice) -> None:
        self._first, self._plan = advice, advice.plan
        self._show(advice)

    def _show_another(self, verdicts: Mapping[Move, Verdict] | None) -> None:
        """Pressing again never leads from a move that wins to one that does not."""
        first, game = self._first, self.table.game
        assert first is not None
        moves = game.legal_moves
        if verdicts is not None:
            moves = tuple(m for m in moves if m == first.move or verdicts[m] is Verdict.WINNABLE)
        move = self._next_of(self._best_first(moves))
        if move == first.move:
            self._show(first)
        else:
            self._show(explain(game.rules, game.position, (move,), first.verdict, first.sweepers))

    def _best_first(self, moves: Sequence[Move]) -> Sequence[Move]:
        """By how many of the habits each one keeps, and then from the right."""
        if not method_fits(self.table.rules):
            return moves[::-1]
        left = self._choice().left_by.values()
        return sorted(moves, key=lambda move: sum(move in kept for kept in left))[::-1]

    def _show(self, advice: Advice) -> None:
        if advice.move is None:
            return
        game, is_lost = self.table.game, advice.verdict is Verdict.LOST
        headline = hint_headline(advice.move, game.position, is_lost)
        message = Message(headline, advice_words(advice), Tone.BAD if is_lost else Tone.HINT)
        if advice.refutation:
            lost = game.following(game.played + advice.refutation.moves).at(game.cursor)
            show = Offer(translate("Advice", "Show why"), partial(self.step_through, lost))
            message = message._replace(offers=(show,))
        self._tell(message, hint_marks(advice))

    def _tell(self, message: Message, marks: Marks) -> None:
        self._headline, self._evidence = message.headline, marks
        self.tell(message, marks.pointed)
