"""A batch's output: the answers, a progress bar that keeps out of their way, and a summary."""

import sys
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterable
from enum import Enum
from typing import TypeVar

Item = TypeVar("Item")


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


class BatchReport:
    """The bar goes to standard error, and only if that is a terminal."""

    def __init__(self) -> None:
        self.outcomes: Counter[Enum] = Counter()
        self.bad_lines = 0
        self._began = time.monotonic()
        self._write: Callable[..., None] = print
        self._shares_screen = sys.stdout.isatty()

    def following(self, items: Iterable[Item], total: int | None) -> Iterable[Item]:
        if not sys.stderr.isatty():
            return items
        from tqdm import tqdm  # which takes as long to load as a hundred deals take to solve

        tqdm.set_lock(threading.RLock())  # Its own lock would start a process on macOS.
        self._write = tqdm.write
        return tqdm(items, total=total, unit="", leave=False, miniters=1, dynamic_ncols=True)

    def answer(self, outcome: Enum, text: str) -> None:
        self.outcomes[outcome] += 1
        (self._write if self._shares_screen else print)(text)
        sys.stdout.flush()

    def remark(self, text: str) -> None:
        self._write(f"accordion: {text}", file=sys.stderr)

    def sum_up(self) -> None:
        positions, seconds = self.outcomes.total(), time.monotonic() - self._began
        kinds = {type(outcome) for outcome in self.outcomes}
        parts = [f"{self.outcomes[each]:,} {each.value}" for kind in kinds for each in kind]
        if self.bad_lines:
            parts.append(counted(self.bad_lines, "bad line"))
        rate = positions / max(seconds, 1e-6)
        speed = f"in {seconds:,.1f} s ({rate:,.{0 if rate >= 10 else 1}f} a second)"
        print(f"{counted(positions, 'position')} {speed}: {', '.join(parts)}", file=sys.stderr)
