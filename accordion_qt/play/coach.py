"""What the solver has said about one table. Answers are filed by position, so none can go stale."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from accordion_qt.core.cards import Rank
from accordion_qt.core.game import Game
from accordion_qt.core.moves import Move
from accordion_qt.core.position import Position
from accordion_qt.play.solver_client import SolverClient, Ticket
from accordion_qt.play.table import Table
from accordion_qt.solver.answers import Advice, GameReview, Verdict
from accordion_qt.solver.questions import Advise, FewestPiles, Judge, JudgeMoves, Question, Review

T = TypeVar("T")

_MOST_POSITIONS = 4000


class Coach(QObject):
    learned = Signal()
    """More is known about the table's position, or about its timeline."""
    failed = Signal()
    """Something that the player asked for will get no answer."""

    def __init__(self, solver: SolverClient, table: Table, parent: QObject) -> None:
        super().__init__(parent)
        self._solver, self._table = solver, table
        self._tickets: dict[type, Ticket] = {}
        self._verdicts: dict[Position, Verdict] = {}
        self._fewest: dict[Position, int | None] = {}
        self._advice: tuple[Position, Rank | None, Advice] | None = None
        self._plan: tuple[Move, ...] = ()

    @property
    def verdict(self) -> Verdict | None:
        """None until the solver has answered."""
        game = self._table.game
        return self.timeline().get(game.cursor) or self._verdicts.get(game.position)

    @property
    def was_never_winnable(self) -> bool:
        return self._verdicts.get(self._table.game.positions[0]) is Verdict.LOST

    @property
    def fewest_piles(self) -> int | None:
        return self._fewest.get(self._table.position)

    @property
    def move_verdicts(self) -> Mapping[Move, Verdict] | None:
        """The verdict after each legal move, once all are in."""
        rules, position = self._table.rules, self._table.position
        moves = self._table.game.legal_moves
        if self.verdict is Verdict.LOST:
            return dict.fromkeys(moves, Verdict.LOST)
        try:
            return {move: self._verdicts[rules.play(position, move)] for move in moves}
        except KeyError:
            return None

    def timeline(self) -> dict[int, Verdict]:
        """All that leads to a winnable position is winnable; all that follows a lost one, lost."""
        known = [self._verdicts.get(position) for position in self._table.game.positions]
        wins = [at for at, verdict in enumerate(known) if verdict is Verdict.WINNABLE]
        first_loss = known.index(Verdict.LOST) if Verdict.LOST in known else len(known)
        return dict.fromkeys(range(max(wins, default=-1) + 1), Verdict.WINNABLE) | dict.fromkeys(
            range(first_loss, len(known)), Verdict.LOST
        )

    def stop(self) -> None:
        """Withdraw every open question: the table has changed, or is out of sight."""
        for ticket in self._tickets.values():
            ticket.cancel()
        self._tickets.clear()
        if len(self._verdicts) > _MOST_POSITIONS:
            self._verdicts.clear()

    def study(self) -> None:
        """Ask for the next thing that is missing. Call it again on `learned`."""
        game = self._table.game
        rules, position = game.rules, game.position
        if self.verdict is None:
            self._ask(
                Judge(rules, position),
                lambda solution: self._verdicts.update({position: solution.verdict}),
                otherwise=lambda: self._verdicts.update({position: Verdict.UNKNOWN}),
                urgent=True,
            )
        elif self.verdict is Verdict.LOST and position not in self._fewest:
            self._ask(
                FewestPiles(rules, position),
                lambda piles: self._fewest.update({position: piles}),
                otherwise=lambda: self._fewest.update({position: None}),
            )
        elif self.move_verdicts is None:
            # Wanted even when not shown: the next verdict is then there as the move is made.
            self.judge_moves(lambda: None, urgent=False)
        elif self._has_gaps(game):
            self._ask(Review(game), lambda review: self._file_review(game, review))

    def judge_moves(self, then: Callable[[], None], urgent: bool = True) -> None:
        rules, position = self._table.rules, self._table.position

        def file(verdicts: Mapping[Move, Verdict]) -> None:
            for move, verdict in verdicts.items():
                self._file(rules.play(position, move), verdict)
            then()

        if self.move_verdicts is not None:
            then()
        else:
            unknown = dict.fromkeys(self._table.game.legal_moves, Verdict.UNKNOWN)
            self._ask(JudgeMoves(rules, position), file, lambda: file(unknown), urgent, urgent)

    def advise(self, sweepers: Rank | None, then: Callable[[Advice], None] | None = None) -> None:
        """With no `then`, only get the hint ready."""
        position = self._table.position

        def file(advice: Advice) -> None:
            self._advice, self._plan = (position, sweepers, advice), advice.plan
            if not position.stock:
                self._file(position, advice.verdict)
            if then:
                then(advice)

        if self._advice and self._advice[:2] == (position, sweepers):
            file(self._advice[2])
        else:
            question = Advise(self._table.rules, position, sweepers, self._plan)
            asked = then is not None
            self._ask(question, file, self.failed.emit if asked else None, asked, asked)

    def review(self, then: Callable[[GameReview], None]) -> None:
        """Of the moves played so far."""
        game = self._table.game.following(self._table.game.played)

        def file(review: GameReview) -> None:
            self._file_review(game, review)
            then(review)

        self.request(Review(game), file)

    def request(self, question: Question[T], then: Callable[[T], None]) -> None:
        """For something that the player is waiting for."""
        self._ask(question, then, self.failed.emit, urgent=True, anew=True)

    def _has_gaps(self, game: Game) -> bool:
        timeline = self.timeline()
        return any(
            at not in timeline and position not in self._verdicts
            for at, position in enumerate(game.positions)
        )

    def _file(self, position: Position, verdict: Verdict) -> None:
        if verdict is not Verdict.UNKNOWN or position not in self._verdicts:
            self._verdicts[position] = verdict

    def _file_review(self, game: Game, review: GameReview) -> None:
        for position, verdict in zip(game.positions, review.verdicts, strict=True):
            self._file(position, verdict)

    def _ask(
        self,
        question: Question[T],
        answered: Callable[[T], None],
        otherwise: Callable[[], None] | None = None,
        urgent: bool = False,
        anew: bool = False,
    ) -> None:
        """One question of each kind is open at a time. `anew` replaces it."""
        kind = type(question)
        if kind in self._tickets:
            if not anew:
                return
            self._tickets[kind].cancel()

        def settle(hear: Callable[[], None]) -> None:
            del self._tickets[kind]
            hear()
            self.learned.emit()

        self._tickets[kind] = self._solver.ask(
            question,
            lambda answer: settle(lambda: answered(answer)),
            urgent=urgent,
            failed=otherwise and (lambda: settle(otherwise)),
        )
