"""The process that answers questions, so that a search never holds up the window.

It ends when its standard input closes, which happens however its parent dies.
"""

import os
import signal
import sys
import threading
import time
from contextlib import suppress
from typing import IO, NoReturn

from accordion_qt.worker.wire import (
    Ask,
    Cancel,
    Message,
    Ready,
    Reply,
    Working,
    packed,
    read_message,
)


class Cancelled(Exception):
    pass


class Worker:
    """One thread listens while the main one searches."""

    def __init__(self, replies: IO[bytes]) -> None:
        self._replies = replies
        self._news = threading.Condition()
        self._waiting: list[Ask] = []
        self._wanted: set[int] = set()
        self._time_out = 0.0  # seconds spent on questions that interrupted others

    def hear(self, message: Message) -> None:
        with self._news:
            if isinstance(message, Ask):
                self._wanted.add(message.number)
                self._waiting.append(message)
                self._waiting.sort(key=lambda ask: not ask.urgent)
                self._news.notify()
            elif isinstance(message, Cancel):
                self._wanted.discard(message.number)

    def work(self) -> NoReturn:
        self._send(Ready())
        while True:
            with self._news:
                self._news.wait_for(lambda: self._waiting)
                ask = self._waiting.pop(0)
            self._answer(ask)

    def _answer(self, ask: Ask) -> None:
        if ask.number not in self._wanted:
            return
        self._send(Working(ask.number))
        try:
            self._send(Reply(ask.number, ask.question.answer(lambda: self._clock(ask))))
        except Cancelled:
            pass
        except Exception as error:
            self._send(Reply(ask.number, None, f"{type(error).__name__}: {error}"))
        self._wanted.discard(ask.number)

    def _clock(self, ask: Ask) -> float:
        """Searches read this often. Urgent questions are answered inside it, and it stands still
        meanwhile, so the interrupted search goes on with its work and its time intact.
        """
        while not ask.urgent and self._waiting and ask.number in self._wanted:
            with self._news:
                if not self._waiting[0].urgent:
                    break
                urgent = self._waiting.pop(0)
            began = time.monotonic()
            self._answer(urgent)
            self._time_out += time.monotonic() - began
            self._send(Working(ask.number))
        if ask.number not in self._wanted:
            raise Cancelled
        return time.monotonic() - self._time_out

    def _send(self, message: Message) -> None:
        data = packed(message)
        try:
            self._replies.write(data)
            self._replies.flush()
        except OSError:
            os._exit(0)


def serve() -> NoReturn:
    # Ctrl+C reaches a terminal's whole process group, but is for the parent to act on.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "linux":
        # A full share of the CPU, as the player may be waiting, but never ahead of the window.
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
    sys.setswitchinterval(0.001)  # The listener waits this long, several times, for each message.
    # By number, since a frozen app without a console may have no sys.stdin.
    questions, replies = os.fdopen(0, "rb"), os.fdopen(1, "wb")
    sys.stdout = sys.stderr
    worker = Worker(replies)

    def listen() -> None:
        try:
            while (message := read_message(questions)) is not None:
                worker.hear(message)
        finally:
            os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    # Load the searches now, so that the first hint need not wait for them.
    from accordion_qt.method import advice, moments, review  # noqa: F401
    from accordion_qt.solver import kernel_choice

    kernel_choice.search_class()
    worker.work()
