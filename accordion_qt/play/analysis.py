"""All that the solver has said, for every scene. It is filed by position, so none goes stale."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Signal

from accordion_qt.core.game import Game
from accordion_qt.core.moves import Move
from accordion_qt.core.position import Position
from accordion_qt.core.rules import Rules
from accordion_qt.play.solver_client import SolverClient, Ticket
from accordion_qt.play.waiting import Waiter, Waiting
from accordion_qt.solver.answers import Verdict
from accordion_qt.worker.questions import Advise, FewestPiles, Judge, JudgeMoves, Question, Review

T = TypeVar("T")
_Key = tuple[type, object]

KEEPS_WIN = {Verdict.WINNABLE: True, Verdict.LOST: False, Verdict.UNKNOWN: None}
_MOST_ANSWERS = 400


class Analysis(QObject):
    learned = Signal()

    def __init__(self, solver: SolverClient, waiter: Waiter) -> None:
        super().__init__()
        self._solver, self._waiter = solver, waiter
        self._answers: dict[_Key, Any] = {}
        self._verdicts: dict[Rules, dict[Position, Verdict]] = defaultdict(dict)
        self._tickets: dict[_Key, Ticket] = {}
        """Asked in the background since the last `stop`, answered or not."""
        self._studied: Game | None = None

    def known(self, question: Question[T]) -> T | None:
        return self._answers.get(_key(question))

    def verdict(self, game: Game) -> Verdict | None:
        """At the game's cursor. None until the solver has answered."""
        return self.timeline(game).get(game.cursor) or self._verdicts[game.rules].get(game.position)

    def was_never_winnable(self, game: Game) -> bool:
        return self._verdicts[game.rules].get(game.positions[0]) is Verdict.LOST

    def move_verdicts(self, game: Game) -> Mapping[Move, Verdict] | None:
        """The verdict after each legal move, once all are in."""
        if self.verdict(game) is Verdict.LOST:
            return dict.fromkeys(game.legal_moves, Verdict.LOST)
        return self.known(JudgeMoves(game.rules, game.position))

    def timeline(self, game: Game) -> dict[int, Verdict]:
        """All that leads to a winnable position is winnable; all that follows a lost one, lost."""
        known = list(map(self._verdicts[game.rules].get, game.positions))
        wins = [at for at, verdict in enumerate(known) if verdict is Verdict.WINNABLE]
        first_loss = known.index(Verdict.LOST) if Verdict.LOST in known else len(known)
        return dict.fromkeys(range(max(wins, default=-1) + 1), Verdict.WINNABLE) | dict.fromkeys(
            range(first_loss, len(known)), Verdict.LOST
        )

    def ask(self, question: Question[T], then: Callable[[T], object]) -> None:
        """For something that the player is waiting for."""

        def answered(answer: T) -> None:
            self._file(question, answer)
            then(answer)

        if _key(question) in self._answers:
            self._waiter.cancel()
            then(self._answers[_key(question)])
        else:
            self._waiter.ask(question, answered, Waiting.THINKING)

    def prepare(self, question: Question[Any], urgent: bool = False) -> None:
        """Have an answer ready, in case it is asked for."""
        if _key(question) not in self._answers and _key(question) not in self._tickets:
            answered, failed = partial(self._file, question), partial(self._give_up, question)
            self._tickets[_key(question)] = self._solver.ask(
                question, answered, urgent=urgent, failed=failed
            )

    def study(self, game: Game) -> None:
        """Find out all that the Coach could show of a game, one thing after another."""
        self._studied = game
        question = next((q for q in self._gaps(game) if _key(q) not in self._answers), None)
        if question is not None:
            self.prepare(question, urgent=isinstance(question, Judge))

    def stop(self) -> None:
        """Withdraw every question in the background: the table has changed, or is out of sight."""
        for ticket in self._tickets.values():
            ticket.cancel()
        self._tickets.clear()
        self._studied = None
        if len(self._answers) > _MOST_ANSWERS:
            self._answers.clear()
            self._verdicts.clear()

    def _gaps(self, game: Game) -> Iterator[Question[Any]]:
        verdict = self.verdict(game)
        if verdict is None:
            yield Judge(game.rules, game.position)
        elif verdict is Verdict.LOST:
            yield FewestPiles(game.rules, game.position)
        else:
            # Wanted even when not shown: the next verdict is then there as the move is made.
            yield JudgeMoves(game.rules, game.position)
        if len(self.timeline(game)) < len(game.positions):
            yield Review(game, verdicts_only=True)

    def _file(self, question: Question[Any], answer: Any) -> None:
        self._answers[_key(question)] = answer
        match question:
            case Judge(rules, position):
                self._note(rules, {position: answer.verdict})
            case Advise() if not question.position.stock:
                self._note(question.rules, {question.position: answer.verdict})
            case JudgeMoves(rules, position):
                self._note(rules, {rules.play(position, move): answer[move] for move in answer})
            case Review(game):
                self._note(game.rules, dict(zip(game.positions, answer.verdicts, strict=True)))
        if self._studied is not None:
            self.study(self._studied)
        self.learned.emit()

    def _give_up(self, question: Question[Any]) -> None:
        if isinstance(question, Judge):
            self._note(question.rules, {question.position: Verdict.UNKNOWN})
            self.learned.emit()

    def _note(self, rules: Rules, verdicts: Mapping[Position, Verdict]) -> None:
        known = self._verdicts[rules]
        for position, verdict in verdicts.items():
            if verdict is not Verdict.UNKNOWN or position not in known:
                known[position] = verdict


def _key(question: Question[Any]) -> _Key:
    """As tuples, two kinds of question about one position would be equal."""
    return type(question), question
