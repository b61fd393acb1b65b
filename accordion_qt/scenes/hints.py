"""The hint, for any scene: a move that keeps the win, and why another would not."""

from collections.abc import Mapping
from functools import partial

from accordion_qt.core.cards import Rank
from accordion_qt.core.moves import Move
from accordion_qt.core.position import Position
from accordion_qt.core.rules import Rules
from accordion_qt.method.advice import Plan, advise, advise_seeing_all
from accordion_qt.method.answers import Advice, Term
from accordion_qt.method.choice import sweepers_in
from accordion_qt.method.review import judge_moves
from accordion_qt.scenes.next_stop import terms_met
from accordion_qt.scenes.scene import Aside, Scene
from accordion_qt.scenes.showing import Message, Tone
from accordion_qt.solver.answers import Verdict
from accordion_qt.words import translate
from accordion_qt.words.advice import advice_words, hint_headline


class Hints:
    def __init__(self, scene: Scene, sees_stock: bool = False) -> None:
        self._scene, self._table, self._analysis = scene, scene.table, scene.services.analysis
        self._advise = advise_seeing_all if sees_stock else advise
        self._plan: Plan = ()
        """That of the last hint, which may save the next a search."""
        scene.listen(scene.table.moved, self._prepare_next)

    def ask(self) -> None:
        """Asking again goes through the other moves that keep the win, never to one that loses."""
        table, aside = self._table, self._scene.aside
        if aside and aside.pointed and aside.message.tone is Tone.HINT and not table.position.stock:
            show = partial(self._show_another, aside.pointed[0])
            self._analysis.ask(show, judge_moves, table.rules, table.position)
        else:
            self._analysis.ask(self._show, self._advise, *self._question())

    def _question(self) -> tuple[Rules, Position, Rank | None, Plan]:
        game = self._table.game
        return game.rules, game.position, sweepers_in(game, self._table.tree.sweepers), self._plan

    def _prepare_next(self) -> None:
        if self._plan:  # Whoever has had one hint is likely to want the next.
            self._analysis.prepare(self._advise, *self._question())

    def _show(self, advice: Advice) -> None:
        if advice.move is None:
            return
        self._plan, terms = advice.plan, terms_met(self._scene.services.progress)
        if self._table.tree.sweepers is None:  # The player could not see them.
            terms -= {Term.SWEEPER, Term.HABIT}
        is_lost, pitfall = advice.verdict is Verdict.LOST, advice.pitfall(terms)
        headline = hint_headline(advice.move, self._table.position, is_lost)
        message = Message(headline, advice_words(advice, terms), Tone.BAD if is_lost else Tone.HINT)
        rival, cards = (pitfall.move, pitfall.cards) if pitfall else (None, ())
        self._scene.say(Aside(message, (advice.move,), rival, cards))

    def _show_another(self, shown: Move, verdicts: Mapping[Move, Verdict]) -> None:
        keeping = [m for m in verdicts if m == shown or verdicts[m] is Verdict.WINNABLE]
        if (move := keeping[keeping.index(shown) - 1]) != shown:  # From the right, leftwards.
            headline = hint_headline(move, self._table.position)
            detail = translate("Advice", "This move keeps the win too.")
            self._scene.say(Aside(Message(headline, detail, Tone.HINT), (move,)))
