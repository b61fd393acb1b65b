"""A scene in which the player makes the moves, and hints explain them."""

from collections.abc import Mapping, Sequence

from accordion_qt.core.cards import Rank
from accordion_qt.core.moves import Move
from accordion_qt.method.answers import Advice
from accordion_qt.method.choice import Choice, choose_sweepers
from accordion_qt.method.habits import method_fits
from accordion_qt.method.reasons import explain
from accordion_qt.play.analysis import Analysis
from accordion_qt.play.table import Table
from accordion_qt.scenes.shared.evidence import hint_marks
from accordion_qt.scenes.shared.scene import Scene
from accordion_qt.scenes.shared.showing import Marks, Message, Tone
from accordion_qt.solver.answers import Verdict
from accordion_qt.words.advice import advice_words, hint_headline
from accordion_qt.worker.questions import Advise, JudgeMoves


class HintedScene(Scene):
    def __init__(self, table: Table, analysis: Analysis) -> None:
        super().__init__(table)
        self.analysis = analysis
        self._plan: tuple[Move, ...] = ()
        self._first: Advice | None = None
        """The first hint in this position, from which pressing again leads to others."""
        self._evidence = Marks()

    @property
    def sweepers(self) -> Rank | None:
        """Those that hints speak of."""
        return choose_sweepers(self.table.rules, self.table.game.positions[0])

    def marks(self) -> Marks:
        return self._evidence if self._pointed else Marks()

    def hint(self) -> None:
        self.on_helped()
        if self._first is None or not self._pointed:
            self.analysis.ask(self._question(), self._show_first)
        elif self._first.verdict is Verdict.WINNABLE and not self.table.position.stock:
            self.analysis.ask(JudgeMoves(self.table.rules, self.table.position), self._show_another)
        else:
            self._show_another(None)

    def on_helped(self) -> None:
        """The player has asked for a hint."""

    def on_changed(self) -> None:
        self.analysis.stop()
        if self._plan:  # Whoever has had one hint is likely to want the next.
            self.analysis.prepare(self._question())

    def leave(self) -> None:
        super().leave()
        self.analysis.stop()

    def _question(self) -> Advise:
        return Advise(self.table.rules, self.table.position, self.sweepers, self._plan)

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
        left = Choice(self.table.rules, self.table.position, self.sweepers).left_by.values()
        return sorted(moves, key=lambda move: sum(move in kept for kept in left))[::-1]

    def _show(self, advice: Advice) -> None:
        self._evidence = hint_marks(advice)
        if advice.move is not None:
            tone = Tone.BAD if advice.verdict is Verdict.LOST else Tone.HINT
            self.tell(Message(hint_headline(advice), advice_words(advice), tone), (advice.move,))
