"""The window's side of the solver's worker process. Nothing here waits for a search."""

from collections.abc import Callable
from itertools import count
from typing import Any, NamedTuple, TypeVar

from PySide6 import QtCore  # QProcess takes 5 ms to load, so it is named only when used.
from PySide6.QtCore import QObject, QTimer

from accordion_qt.worker import wire
from accordion_qt.worker.questions import Question

T = TypeVar("T")

_DEATHS_ALLOWED = 2
_RESTART_MS = 50


class Ticket:
    """A question that has been asked."""

    def __init__(self, cancel: Callable[[], None]) -> None:
        self._cancel = cancel

    def cancel(self) -> None:
        """Stop the search. Neither callback is called afterwards. Harmless once answered."""
        self._cancel()


class _Open(NamedTuple):
    ask: wire.Ask
    answered: Callable[[Any], None]
    failed: Callable[[], None] | None
    deaths: int = 0


class SolverClient(QObject):
    """Asks the worker, and starts another if it dies. Callbacks come from the event loop."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._numbers = count()
        self._open: dict[int, _Open] = {}
        self._started = False
        self._process: QtCore.QProcess | None = None
        self._received = bytearray()
        self._is_ready = False
        self._working_on: int | None = None
        self._restart = QTimer(self, singleShot=True, interval=_RESTART_MS)
        self._restart.timeout.connect(self._launch)

    def start(self) -> None:
        """Start the worker. Questions asked before this have been kept for it."""
        self._started = True
        self._launch()

    def stop(self) -> None:
        """End the worker, and drop all open questions."""
        self._started = False
        self._open.clear()
        self._restart.stop()
        if process := self._let_go():
            process.kill()
            process.waitForFinished(1000)  # Only the system's reaping of a killed process.

    def ask(
        self,
        question: Question[T],
        answered: Callable[[T], None],
        *,
        urgent: bool = False,
        failed: Callable[[], None] | None = None,
    ) -> Ticket:
        """Questions are answered in turn, but an urgent one interrupts any that is not."""
        ask = wire.Ask(next(self._numbers), question, urgent)
        self._open[ask.number] = _Open(ask, answered, failed)
        if self._process:
            self._send(ask)
        else:
            self._launch()
        return Ticket(lambda: self._cancel(ask.number))

    def _cancel(self, number: int) -> None:
        if self._open.pop(number, None):
            self._send(wire.Cancel(number))

    def _launch(self) -> None:
        if self._process or not self._started:
            return
        self._process = process = QtCore.QProcess(self)
        process.setProcessChannelMode(QtCore.QProcess.ProcessChannelMode.ForwardedErrorChannel)
        process.setWorkingDirectory(str(wire.worker_folder()))
        process.readyReadStandardOutput.connect(self._receive)
        process.stateChanged.connect(self._state_changed)
        program, *arguments = wire.worker_command()
        process.start(program, arguments)
        for question in self._open.values():
            self._send(question.ask)

    def _send(self, message: wire.Message) -> None:
        if self._process:
            self._process.write(wire.packed(message))

    def _receive(self) -> None:
        if self._process:
            self._received += self._process.readAllStandardOutput().data()
        try:
            while (message := wire.take_message(self._received)) is not None:
                self._hear(message)
        except Exception:
            # One callback's fault must not hold back the answers behind it.
            QTimer.singleShot(0, self, self._receive)
            raise

    def _hear(self, message: wire.Message) -> None:
        match message:
            case wire.Ready():
                self._is_ready = True
            case wire.Working(number):
                self._working_on = number
            case wire.Reply(number, _, str(error)):
                self._give_up(number, error)
            case wire.Reply(number, answer) if number in self._open:
                self._open.pop(number).answered(answer)

    def _state_changed(self, state: "QtCore.QProcess.ProcessState") -> None:
        if state is not QtCore.QProcess.ProcessState.NotRunning:
            return
        culprit, was_ready = self._working_on, self._is_ready
        self._let_go()
        # A worker that dies before taking up any question counts against them all.
        for number, question in self._open.items():
            if culprit in (None, number):
                self._open[number] = question._replace(deaths=question.deaths + 1)
        # Later, since a failure to start is reported from inside `ask`.
        QTimer.singleShot(0, self, self._drop_hopeless)
        if self._open or was_ready:
            self._restart.start()

    def _drop_hopeless(self) -> None:
        for number, question in list(self._open.items()):
            if question.deaths > _DEATHS_ALLOWED:
                self._send(wire.Cancel(number))
                self._give_up(number, "the worker keeps dying")

    def _give_up(self, number: int, cause: str) -> None:
        if question := self._open.pop(number, None):
            import logging  # Too slow to load for every start.

            logging.getLogger(__name__).warning(
                "No answer to %s: %s", type(question.ask.question).__name__, cause
            )
            if question.failed:
                question.failed()

    def _let_go(self) -> "QtCore.QProcess | None":
        process, self._process = self._process, None
        self._received.clear()
        self._is_ready, self._working_on = False, None
        if process:
            process.blockSignals(True)
            process.deleteLater()
        return process
