"""A private PulseAudio server with no hardware behind it, and a recording of what it is sent."""

import subprocess
import tempfile
import threading
import time
from array import array
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.support.desktop import bare_environment, running, wait_for

RATE = 48_000


@contextmanager
def null_sink():
    """Yields the variables that lead a program to it."""
    with tempfile.TemporaryDirectory() as scratch:
        socket = Path(scratch, "socket")
        variables = {
            "PULSE_SERVER": f"unix:{socket}",
            "PULSE_COOKIE": f"{scratch}/cookie",
            "ACCORDION_SILENT": "",
        }
        command = ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no"]
        command += ["-L", f"module-null-sink rate={RATE} norewinds=1"]
        command += ["-L", "module-suspend-on-idle"]  # As on every desktop.
        command += ["-L", f"module-native-protocol-unix auth-anonymous=1 socket={socket}"]
        private = bare_environment(
            HOME=scratch,
            XDG_RUNTIME_DIR=scratch,
            DBUS_SESSION_BUS_ADDRESS=f"unix:path={scratch}/no-bus",
            DBUS_SYSTEM_BUS_ADDRESS=f"unix:path={scratch}/no-bus",
        )
        # In a session of its own, as on a desktop: Linux shares the CPU out by session.
        with running(command, env=private, stderr=subprocess.DEVNULL, start_new_session=True):
            wait_for(socket.exists, "PulseAudio")
            yield variables


class Recording:
    """Each piece is stamped as it arrives, so a delay that is measured includes the recorder's."""

    def __init__(self, stream):
        self._pieces = []
        threading.Thread(target=self._read, args=(stream,), daemon=True).start()
        wait_for(lambda: self._pieces, "the recorder")

    def _read(self, stream):
        with suppress(ValueError):  # The stream is closed when the recording ends.
            while piece := stream.read(RATE // 500 * 2):
                self._pieces.append((time.monotonic(), array("h", piece)))

    def since(self, moment, until=float("inf")):
        """The seconds until the silence broke, or None; and the samples from then to the last."""
        pieces = [piece for piece in self._pieces if moment <= piece[0] < until]
        delay = next((when - moment for when, samples in pieces if any(samples)), None)
        return delay, trimmed([sample for _, samples in pieces for sample in samples])


def trimmed(samples):
    heard = [place for place, sample in enumerate(samples) if sample]
    return list(samples[heard[0] : heard[-1] + 1]) if heard else []


@contextmanager
def recording(variables):
    command = ["parec", "-d", "null.monitor", "--format=s16ne", "--channels=1"]
    command += [f"--rate={RATE}", "--latency-msec=5"]
    with running(command, env=bare_environment(**variables), stdout=subprocess.PIPE) as parec:
        yield Recording(parec.stdout)
