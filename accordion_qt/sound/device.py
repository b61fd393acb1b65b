"""The sound process. The device runs while there is something to hear, and a moment longer."""

import os
import sys
from array import array
from collections import deque
from collections.abc import Generator, Iterator
from contextlib import suppress
from itertools import cycle, islice, zip_longest
from queue import Empty, SimpleQueue
from threading import Thread
from time import monotonic
from types import ModuleType
from typing import NoReturn

from accordion_qt.paths import resource
from accordion_qt.sound.cues import Sound

# miniaudio imports this for internet radio. It would bring in 10 MB of network code.
sys.modules.setdefault("urllib.request", ModuleType("urllib.request"))
import miniaudio  # type: ignore[import-untyped]  # noqa: E402

RATE = 48_000
LINGER = 2.0
"""Seconds from the last cue until the device stops: longer than any sound."""
_STALE = 0.25
"""A sound this late would no longer belong to its move."""
_REPEAT = 0.04
"""A sound does not start again so soon, as it would when a game is rewound."""
_BUFFER_MS = 25
"""At 10 a busy machine can leave gaps, and at 40 a sound comes 60 ms after its move."""
_OFTEN_HEARD = (Sound.PICK_UP, Sound.LAND, Sound.JUMP)
_STRETCHES = (1, 1.04, 0.97, 1.015, 0.95, 1.06, 0.985)
"""Those come a little lower or higher each time, as no two cards fall alike."""


class Output:
    """The system's default device, if there is one."""

    def __init__(self) -> None:
        self.device = _open()
        self._takes = {sound: cycle(_takes(sound)) for sound in Sound}
        self._started = dict.fromkeys(Sound, 0.0)
        self._playing: deque[Iterator[float]] = deque(maxlen=16)

    def play(self, sound: Sound, volume: float, time: float) -> None:
        if monotonic() - time > _STALE or time - self._started[sound] < _REPEAT:
            return
        self._started[sound] = time
        self._playing.append(iter(next(self._takes[sound])))
        # The device may have been suspended, unplugged or plugged in since it was opened.
        if not self._start(volume):
            if self.device:
                self.device.close()
            self.device = _open()
            if not self._start(volume):
                self._playing.clear()

    def rest(self) -> None:
        self._playing.clear()
        with suppress(miniaudio.MiniaudioError):
            if self.device:
                self.device.stop()

    def _start(self, volume: float) -> bool:
        if not self.device:
            return False
        with suppress(miniaudio.MiniaudioError):
            # Squared, so that equal steps of the slider sound about equal.
            self.device.set_master_volume(volume**2)
            if not self.device.callback_generator:
                next(stream := self._mix())
                self.device.start(stream)
            # When PulseAudio suspends a sink, miniaudio drops the stream but may claim to run.
            return bool(self.device.callback_generator)
        return False

    def _mix(self) -> "Generator[array[float], int, None]":
        """The device's own thread sends this a number of frames, and is given them."""
        frames = array("f")
        while True:
            count = yield frames
            parts = [islice(samples, count) for samples in self._playing.copy()]
            frames = array("f", map(sum, zip_longest(*parts, fillvalue=0)))


def run(arguments: list[str]) -> NoReturn:
    """Plays the cues on standard input. It ends with the window, even if the driver is stuck."""
    cues: SimpleQueue[bytes] = SimpleQueue()

    def listen() -> None:
        for line in os.fdopen(0, "rb"):
            cues.put(line)
        os._exit(0)

    Thread(target=listen, daemon=True).start()
    output = Output()
    if not output.device:
        os.write(1, b"no device")
    while True:
        try:
            cue = cues.get(timeout=LINGER)
        except Empty:
            output.rest()
            cue = cues.get()
        name, volume, time = cue.decode().split()
        output.play(Sound(name), float(volume), float(time))


def _takes(sound: Sound) -> "list[array[float]]":
    file, form = resource("sounds", f"{sound.value}.wav").read_bytes(), miniaudio.SampleFormat
    stretches = _STRETCHES if sound in _OFTEN_HEARD else (1,)
    return [miniaudio.decode(file, form.FLOAT32, 1, round(RATE * by)).samples for by in stretches]


def _open() -> miniaudio.PlaybackDevice | None:
    backend = miniaudio.Backend
    # Left to itself, it would settle for a backend that plays into nothing.
    backends = [backend.WASAPI, backend.DSOUND, backend.COREAUDIO, backend.PULSEAUDIO, backend.ALSA]
    try:
        return miniaudio.PlaybackDevice(
            miniaudio.SampleFormat.FLOAT32,
            nchannels=1,
            sample_rate=RATE,
            buffersize_msec=_BUFFER_MS,
            backends=backends,
            app_name="Accordion",
        )
    except miniaudio.MiniaudioError:
        return None
