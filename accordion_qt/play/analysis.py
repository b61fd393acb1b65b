"""Asking the solver, and all that it has said. Answers are filed by question, so none goes stale.

A question is a function and its arguments. The worker adds the last one, a `Deadline`.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar, TypeVarTuple

from PySide6.QtCore import QObject, QTimer, Signal

from accordion_qt.play.solver_client import SolverClient
from accordion_qt.solver.deadline import Deadline

T = TypeVar("T")
Ts = TypeVarTuple("Ts")
_Key = tuple[Callable[..., Any], tuple[object, ...]]

_MOST_ANSWERS = 400
# Most answers come sooner, and a message that only flashes is worse than none.
_PATIENCE_MS = 200


class Analysis(QObject):
    changed = Signal()
    """There is a new answer, or `is_slow` has changed."""
    failed = Signal()
    """What the player was waiting for will get no answer."""

    def __init__(self, solver: SolverClient) -> None:
        super().__init__()
        self._solver = solver
        self._answers: dict[_Key, Any] = {}
        self._prepared: dict[_Key, int] = {}
        self._awaited = 0
        """The number of the question that the player is waiting for, if any."""
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._patience.timeout.connect(self.changed)

    @property
    def is_slow(self) -> bool:
        return bool(self._awaited) and not self._patience.isActive()

    def ask(
        self, then: Callable[[T], object], function: Callable[[*Ts, Deadline], T], *arguments: *Ts
    ) -> None:
        """For the one thing that the player is waiting for. It replaces any earlier wait."""

        def answered(answer: T) -> None:
            self._answers[function, arguments] = answer
            self.stop_waiting()
            then(answer)

        self.stop_waiting()
        if (function, arguments) in self._answers:
            then(self._answers[function, arguments])
        else:
            self._awaited = self._solver.ask(function, arguments, answered, self._fail, True)
            self._patience.start()

    def prepare(self, function: Callable[[*Ts, Deadline], T], *arguments: *Ts) -> T | None:
        """The answer if it is known. Otherwise it is sought, and `changed` follows."""
        key = function, arguments
        if key not in self._answers and key not in self._prepared:
            self._prepared[key] = self._solver.ask(function, arguments, partial(self._file, key))
        return self._answers.get(key)

    def stop_waiting(self) -> None:
        was_slow = self.is_slow
        self._solver.withdraw(self._awaited)
        self._awaited = 0
        if was_slow:
            self.changed.emit()

    def stop(self) -> None:
        """Withdraw every question: the table has changed, or is out of sight."""
        while self._prepared:
            self._solver.withdraw(self._prepared.popitem()[1])
        for key in list(self._answers)[:-_MOST_ANSWERS]:
            del self._answers[key]
        self._solver.withdraw(self._awaited)
        self._awaited = 0

    def _file(self, key: _Key, answer: object) -> None:
        self._answers[key] = answer
        self.changed.emit()

    def _fail(self) -> None:
        self.stop_waiting()
        self.failed.emit()
