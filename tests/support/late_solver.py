"""Starting a worker is half the cost of a test, so the windows of all tests share one."""

import atexit
import sys
import time
from functools import cache
from itertools import count

from PySide6.QtCore import QObject

from accordion_qt.method.grades import grade_deal
from accordion_qt.play.solver_client import SolverClient


@cache
def _client():
    client = SolverClient()
    client.start()
    atexit.register(client.stop)
    return client


class LateSolver(QObject):
    """One window's use of the real client and worker. The scoreboard's grade, which nearly no
    test looks at, waits for some other question or for `wake`.
    """

    _asked_at = 0.0

    def __init__(self):
        super().__init__()
        self._numbers, self._waiting, self._sent = count(1), {}, {}
        self._is_started = self._is_awake = False

    def start(self):
        self._is_started = True
        self._send()

    def wake(self):
        self._is_awake = True
        self._send()

    def stop(self):
        self._is_started = False
        for number in [*self._waiting, *self._sent]:
            self.withdraw(number)

    def ask(self, function, *arguments):
        self._waiting[number := next(self._numbers)] = function, *arguments
        self._is_awake |= function is not grade_deal
        self._send()
        return number

    def withdraw(self, number):
        self._waiting.pop(number, None)
        if number in self._sent:
            _client().withdraw(self._sent.pop(number))

    def _send(self):
        for number in list(self._waiting) if self._is_started and self._is_awake else ():
            self._sent[number] = self._fresh_client().ask(*self._waiting.pop(number))

    @classmethod
    def _fresh_client(cls):
        """Wine 8 ends a spare thread after five idle seconds. Qt may then read a pipe no more."""
        client, before, cls._asked_at = _client(), cls._asked_at, time.monotonic()
        if sys.platform == "win32" and cls._asked_at - before > 4 and not client._open:
            client.stop()
            client.start()
        return client
