"""The one thing that the player is waiting for, which can always be given up."""

from collections.abc import Callable
from enum import Enum, auto
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from accordion_qt.play.solver_client import SolverClient, Ticket
from accordion_qt.worker.questions import Question

T = TypeVar("T")

# Most answers come sooner, and a message that only flashes is worse than none.
_PATIENCE_MS = 200


class Waiting(Enum):
    THINKING = auto()
    SHUFFLING = auto()


class Waiter(QObject):
    changed = Signal()
    failed = Signal()
    """What the player was waiting for will get no answer."""

    def __init__(self, solver: SolverClient) -> None:
        super().__init__()
        self._solver = solver
        self._ticket: Ticket | None = None
        self.waiting: Waiting | None = None
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._patience.timeout.connect(self.changed)

    @property
    def shown(self) -> Waiting | None:
        return None if self._patience.isActive() else self.waiting

    def ask(self, question: Question[T], then: Callable[[T], object], waiting: Waiting) -> None:
        """It takes the place of any earlier wait."""

        def answered(answer: T) -> None:
            self.cancel()
            then(answer)

        self.cancel()
        self._ticket = self._solver.ask(question, answered, urgent=True, failed=self._fail)
        self.waiting = waiting
        if waiting is Waiting.THINKING:
            self._patience.start()
        self.changed.emit()

    def cancel(self) -> None:
        if self._ticket is not None:
            self._ticket.cancel()
            self._ticket = self.waiting = None
            self._patience.stop()
            self.changed.emit()

    def _fail(self) -> None:
        self.cancel()
        self.failed.emit()
