"""The bound on a search's time."""

import time
from collections.abc import Callable

TIME_LIMIT = 10.0

Clock = Callable[[], float]
"""Seconds. A search reads it often, so a clock can also cancel the search, by raising."""


class OutOfTime(Exception):
    pass


class Deadline:
    def __init__(self, seconds: float = TIME_LIMIT, clock: Clock = time.monotonic) -> None:
        self.clock = clock
        self._end = clock() + seconds

    def check(self) -> None:
        if self.clock() > self._end:
            raise OutOfTime
