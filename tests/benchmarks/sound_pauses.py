"""Whether every sound is heard, and heard whole, in a private null sink. Linux only.

.venv/bin/python -m tests.benchmarks.sound_pauses [pauses] [busy]

`pauses` plays 20 sounds, each after 8 s in which PulseAudio has suspended the sink. The recorder
would keep it awake, so it starts only as each sound does, and hears the rest of the long chord.
`busy` plays three chords beside eight busy processes, and looks for gaps in them.
"""

import os
import subprocess
import sys
import time
from itertools import groupby

from PySide6.QtCore import QCoreApplication
from PySide6.QtTest import QTest

from accordion_qt.sound.cues import Sound
from accordion_qt.sound.speaker import Speaker
from tests.support.null_sink import RATE, null_sink, recording
from tests.support.processes import busy_processes

SOUNDS, PAUSE_MS = 20, 8000


def pauses(speaker, sink):
    heard = suspended = 0
    for _ in range(SOUNDS):
        QTest.qWait(PAUSE_MS)
        suspended += b"SUSPENDED" in subprocess.check_output(["pactl", "list", "short", "sinks"])
        speaker.play(Sound.WIN, 1)
        QTest.qWait(100)
        with recording(sink) as tape:
            QTest.qWait(1500)
            heard += tape.since(0)[0] is not None
    print(f"{heard} of {SOUNDS} heard after pauses; the sink was suspended before {suspended}")
    return heard == suspended == SOUNDS


def busy(speaker, sink):
    gaps = []
    with recording(sink) as tape, busy_processes(8):
        for _ in range(3):
            moment = time.monotonic()
            speaker.play(Sound.WIN, 1)
            QCoreApplication.processEvents()
            time.sleep(2.5)  # qWait would keep the recorder's thread from running.
            samples = tape.since(moment)[1]
            assert len(samples) > RATE, "a chord was missing or cut"
            runs = (len(list(run)) for is_heard, run in groupby(samples, bool) if not is_heard)
            # The fading tail itself rounds to silence for a millisecond.
            gaps += [run * 1000 // RATE for run in runs if run > RATE // 500]
    print(f"gaps beside eight busy processes, in ms: {gaps or 'none'}")
    return not gaps


if __name__ == "__main__":
    with null_sink() as variables:
        os.environ.update(variables)
        app, player = QCoreApplication(), Speaker()
        player.open()
        QTest.qWait(2000)
        parts = [part for part in (pauses, busy) if part.__name__ in sys.argv or not sys.argv[1:]]
        passed = [part(player, variables) for part in parts]
        player.close()
    sys.exit(not all(passed))
