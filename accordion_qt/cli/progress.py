"""A batch's output: the answers, a progress bar that keeps out of their way, and a summary."""

import shutil
import sys
import time
from collections import Counter

from accordion_qt.solver.answers import Verdict

_BAR_WIDTH = 24
_REDRAW_SECONDS = 0.1


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


class Progress:
    """The bar goes to standard error, and only if that is a terminal."""

    def __init__(self) -> None:
        self.visible = sys.stderr.isatty()
        self.total: int | None = None
        self.verdicts: Counter[Verdict] = Counter()
        self.bad_lines = 0
        self._shares_screen = self.visible and sys.stdout.isatty()
        self._done = 0
        self._began = self._drawn_at = time.monotonic()
        self._drawn = ""

    def answer(self, verdict: Verdict, text: str) -> None:
        self.verdicts[verdict] += 1
        if self._shares_screen:
            self.erase()
        sys.stdout.write(text + "\n")
        sys.stdout.flush()

    def remark(self, text: str) -> None:
        self.erase()
        print(f"accordion: {text}", file=sys.stderr)

    def advance(self) -> None:
        self._done += 1
        if not self._drawn or time.monotonic() - self._drawn_at > _REDRAW_SECONDS:
            self.draw()

    def draw(self) -> None:
        if self.visible:
            self._drawn_at = time.monotonic()
            # A bar that wrapped could not be drawn over.
            width = shutil.get_terminal_size().columns - 1
            self._drawn = self._bar().ljust(len(self._drawn))[:width]
            print(f"\r{self._drawn}", end="", file=sys.stderr, flush=True)

    def erase(self) -> None:
        if self._drawn:
            print(f"\r{' ' * len(self._drawn)}\r", end="", file=sys.stderr, flush=True)
            self._drawn = ""

    def summarise(self) -> None:
        positions, seconds = self.verdicts.total(), self._seconds()
        parts = [f"{self.verdicts[verdict]:,} {verdict.value}" for verdict in Verdict]
        if self.bad_lines:
            parts.append(counted(self.bad_lines, "bad line"))
        rate = positions / seconds
        speed = f"in {seconds:,.1f} s ({rate:,.{0 if rate >= 10 else 1}f} a second)"
        print(f"{counted(positions, 'position')} {speed}: {', '.join(parts)}", file=sys.stderr)

    def _bar(self) -> str:
        if not self.total:
            return f"{self._done:,} done"
        share = min(self._done / self.total, 1)
        bar = ("#" * int(share * _BAR_WIDTH)).ljust(_BAR_WIDTH, "-")
        text = f"[{bar}] {int(share * 100):3}%  {self._done:,} of {self.total:,}"
        if not share:
            return text
        minutes, seconds = divmod(round(self._seconds() * (1 - share) / share), 60)
        return f"{text}, {minutes}:{seconds:02} left"

    def _seconds(self) -> float:
        return max(time.monotonic() - self._began, 1e-6)
