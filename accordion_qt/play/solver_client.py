"""The window's side of the solver's worker process. Nothing here waits for a search."""

from collections.abc import Callable
from itertools import count
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QProcess, QTimer

from accordion_qt.own_process import own_process, stop
from accordion_qt.worker import wire

_DEATHS_ALLOWED = 2
_RESTART_MS = 50


class _Open(NamedTuple):
    question: wire.Question
    answered: Callable[[Any], object]
    failed: Callable[[], object]
    deaths: int = 0


class SolverClient(QObject):
    """Asks the worker, and starts another if it dies. Callbacks come from the event loop."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._numbers = count(1)
        self._open: dict[int, _Open] = {}
        self._is_started = False
        self._process = process = own_process(self, "solve", "--worker")
        process.readyReadStandardOutput.connect(self._receive)
        process.stateChanged.connect(self._follow_state)
        self._restart = QTimer(self, singleShot=True, interval=_RESTART_MS)
        self._restart.timeout.connect(self._after_death)

    def start(self) -> None:
        """Start the worker. Questions asked before this have been kept for it."""
        self._is_started = True
        self._launch()

    def stop(self) -> None:
        """End the worker, and drop all open questions."""
        self._is_started = False
        self._open.clear()
        stop(self._process)

    def ask(
        self,
        function: Callable[..., Any],
        arguments: tuple[object, ...],
        answered: Callable[[Any], object],
        failed: Callable[[], object] = lambda: None,
        is_urgent: bool = False,
    ) -> int:
        """Returns the question's number. An urgent one interrupts any that is not."""
        question = wire.Question(next(self._numbers), function, arguments, is_urgent)
        self._launch()
        self._open[question.number] = _Open(question, answered, failed)
        self._send(question)
        return question.number

    def withdraw(self, number: int) -> None:
        """Stop the search. Neither callback is called afterwards. Harmless once answered."""
        if self._open.pop(number, None):
            self._send(wire.Withdrawal(number))

    @property
    def _is_running(self) -> bool:
        return self._process.state() is not QProcess.ProcessState.NotRunning

    def _launch(self) -> None:
        if self._is_started and not (self._is_running or self._restart.isActive()):
            self._process.start()
            for each in self._open.values():
                self._send(each.question)

    def _send(self, message: wire.Question | wire.Withdrawal) -> None:
        if self._is_running:
            self._process.write(wire.packed(message))

    def _receive(self) -> None:
        if self._process.canReadLine():
            # One at a time, so that a fault in a callback holds back no answer behind it.
            QTimer.singleShot(0, self, self._receive)
            number, answer, error = wire.unpacked(bytes(self._process.readLine().data()))
            if error:
                self._give_up(number, error)
            elif number in self._open:
                self._open.pop(number).answered(answer)

    def _follow_state(self) -> None:
        if not self._is_running:
            self._restart.start()

    def _after_death(self) -> None:
        """Only the question that was being answered is blamed."""
        if self._open:
            number = min(self._open, key=lambda n: (not self._open[n].question.is_urgent, n))
            deaths = self._open[number].deaths + 1
            self._open[number] = self._open[number]._replace(deaths=deaths)
            if deaths > _DEATHS_ALLOWED:
                self._give_up(number, "the worker keeps dying")
        if self._open:
            self._launch()

    def _give_up(self, number: int, cause: str) -> None:
        if each := self._open.pop(number, None):
            import logging  # Too slow to load for every start.

            name = each.question.function.__name__
            logging.getLogger(__name__).warning("No answer from %s: %s", name, cause)
            each.failed()
