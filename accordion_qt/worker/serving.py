"""The process that answers questions, so that a search never holds up the window.

It ends when its standard input closes, which happens however its parent dies.
"""

import os
import signal
import sys
import threading
import time
from contextlib import suppress
from queue import PriorityQueue
from typing import IO, NoReturn

from accordion_qt.solver.deadline import Deadline
from accordion_qt.solver.kernel_choice import search_class
from accordion_qt.worker.wire import Question, Reply, packed, unpacked


class Withdrawn(Exception):
    """Raised inside a search, by its clock."""


class Worker:
    """One thread listens while the main one searches."""

    def __init__(self, replies: IO[bytes]) -> None:
        self._replies = replies
        self._waiting: PriorityQueue[tuple[bool, Question]] = PriorityQueue()
        self._wanted: dict[int, Question] = {}
        self._interruptions = 0.0  # in seconds

    def listen(self, questions: IO[bytes]) -> NoReturn:
        try:
            for message in map(unpacked, questions):
                if isinstance(message, Question):
                    self._wanted[message.number] = message
                    self._waiting.put((not message.is_urgent, message))
                else:
                    self._wanted.pop(message.number, None)
        finally:
            os._exit(0)

    def answer_next(self) -> None:
        _, question = self._waiting.get()
        try:
            deadline = Deadline(clock=lambda: self._clock(question))
            reply = Reply(question.number, question.function(*question.arguments, deadline))
        except Withdrawn:
            return
        except Exception as error:
            reply = Reply(question.number, None, f"{type(error).__name__}: {error}")
        self._wanted.pop(question.number, None)
        with suppress(OSError):  # The window has gone, and the listener is about to notice.
            self._replies.write(packed(reply))
            self._replies.flush()

    def _clock(self, question: Question) -> float:
        """Searches read this often. Urgent questions are answered inside it, and it stands still
        meanwhile, so the interrupted search goes on with its work and its time intact.
        """
        while not question.is_urgent and self._has_urgent():
            began = time.monotonic()
            self.answer_next()
            self._interruptions += time.monotonic() - began
        if question.number not in self._wanted:
            raise Withdrawn
        return time.monotonic() - self._interruptions

    def _has_urgent(self) -> bool:
        return any(first.is_urgent for _, first in self._waiting.queue[:1])


def serve() -> NoReturn:
    # Ctrl+C reaches a terminal's whole process group, but is for the parent to act on.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "linux":
        # A full share of the CPU, as the player may be waiting, but never ahead of the window.
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
    sys.setswitchinterval(0.001)  # The listener waits this long, several times, for each message.
    # By number, since a frozen app without a console may have no sys.stdin.
    questions, worker = os.fdopen(0, "rb"), Worker(os.fdopen(1, "wb"))
    sys.stdout = sys.stderr
    # Load the searches now, so that the first hint need not wait for them.
    from accordion_qt.method import advice, review  # noqa: F401

    search_class()
    threading.Thread(target=worker.listen, args=[questions], daemon=True).start()
    while True:
        worker.answer_next()
