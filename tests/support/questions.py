"""Questions that make the solver's worker wait, fail or die when a test wants it to."""

import os
import time


def waiting(begun, release, deadline):
    """Makes one file when it begins, and goes on until the other, if any, exists."""
    begun.touch()
    while not (release and release.exists()):
        deadline.clock()
        time.sleep(0.005)
    return "done"


def dying(deadline):
    os._exit(1)


def faulty(deadline):
    return 1 / 0
