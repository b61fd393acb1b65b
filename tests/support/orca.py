"""The real Orca, on a test's own display and bus. What it says is read from its log."""

import os
import pty
import re
import threading
import time
from contextlib import contextmanager, suppress

from tests.support.desktop import running, wait_for

_SPEECH = re.compile(r"SPEECH OUTPUT: '(.*?)'\s*(?:voice=\w+\s*)?(?:\{|$)")


class Orca:
    def __init__(self, desktop):
        self._desktop = desktop
        self.said = []
        self.transcript = []
        self._busy_at = time.monotonic()

    def follow(self, log):
        with suppress(OSError):  # How a terminal ends.
            for entry in log:
                self._busy_at = time.monotonic()
                if found := _SPEECH.search(entry):
                    self.said.append(found[1])
                    self.transcript.append(f"    {found[1]}")

    def press(self, *keys, hearing):
        """All that Orca says of these keys."""
        start = len(self.said)
        with self.hearing(" ".join(map(str, keys)), hearing):
            for key in keys:
                # At a machine's pace Orca falls behind, and then drops events.
                self.wait_for_quiet()
                self._desktop.xdotool("key", key)
                self._busy_at = time.monotonic()
        return " ".join(self.said[start:])

    @contextmanager
    def hearing(self, deed, words):
        """Afterwards, these words must come exactly once."""
        start = len(self.said)
        self.transcript.append(deed)
        yield
        wait_for(lambda: words in " ".join(self.said[start:]), f"Orca to say {words!r}")
        self.wait_for_quiet()
        heard = " ".join(self.said[start:])
        assert heard.count(words) == 1, heard

    def wait_for_quiet(self):
        wait_for(lambda: time.monotonic() - self._busy_at > 0.4, "Orca to finish")


@contextmanager
def orca(desktop, reader, folder):
    # It is given no speech server, so it makes no sound, and a home of its own for its settings.
    variables = reader.variables | {
        "HOME": str(folder),
        "LANGUAGE": "en",
        "PYTHONPATH": "",
        "SPEECHD_ADDRESS": f"unix_socket:{folder}/no-speech",
        "SPEECHD_CMD": "/bin/false",
    }
    # Orca buffers its log, unless that is a terminal.
    ours, theirs = pty.openpty()
    command = ["orca", "--disable", "braille", "--debug-file", os.ttyname(theirs)]
    listener = Orca(desktop)
    with os.fdopen(ours, errors="replace") as log:
        follower = threading.Thread(target=listener.follow, args=[log])
        follower.start()
        try:
            with running(command, env=variables) as process:
                wait_for(lambda: listener.said or process.poll() is not None, "Orca to start")
                assert process.poll() is None, "Orca did not start, and has said why above"
                yield listener
        finally:
            os.close(theirs)
            follower.join()
            print("\n" + "\n".join(listener.transcript))
