"""Questions that make the solver's worker wait, fail or die when a test wants it to."""

import os
import time
from dataclasses import dataclass
from pathlib import Path

from accordion_qt.worker.questions import Question


@dataclass(frozen=True)
class Waiting(Question):
    """Makes one file when it begins, and goes on until the other exists."""

    begun: Path
    release: Path | None = None

    def answer(self, clock):
        self.begun.touch()
        while not (self.release and self.release.exists()):
            clock()
            time.sleep(0.005)
        return "done"


class Dying(Question):
    def answer(self, clock):
        os._exit(1)


class Faulty(Question):
    def answer(self, clock):
        return 1 / 0
