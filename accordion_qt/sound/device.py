"""The sound process. The device runs while there is something to hear, and a moment longer."""

import os
import sys
from array import array
from collections import deque
from collections.abc import Generator
from itertools import cycle
from operator import add
from queue import Empty, SimpleQueue
from threading import Thread
from time import monotonic
from types import ModuleType
from typing import NoReturn

from accordion_qt.paths import resource
from accordion_qt.sound.cues import NO_DEVICE, Cue, Sound

# miniaudio imports this for internet radio. It would bring in 10 MB of network code.
_stand_in = ModuleType("urllib.request")
_in_use = sys.modules.setdefault(_stand_in.__name__, _stand_in)
try:
    import miniaudio  # type: ignore[import-untyped]
finally:
    if _in_use is _stand_in:
        del sys.modules[_stand_in.__name__]

RATE = 48_000
LINGER = 2.0
"""Seconds from the last cue until the device stops: longer than any sound."""
STALE = 0.25
"""A sound this late would no longer belong to its move."""
_BUFFER_MS = 25
"""At 10 a busy machine can leave gaps, and at 40 a sound comes 60 ms after its move."""
_REPEAT = RATE // 25
"""A sound does not start again within so many frames, as it would when a game is rewound."""
_OFTEN_HEARD = (Sound.PICK_UP, Sound.LAND, Sound.JUMP)
_STRETCHES = (1, 1.04, 0.97, 1.015, 0.95, 1.06, 0.985)
"""Those come a little lower or higher each time, as no two cards fall alike."""


class Mixer:
    """`add` is for any thread. The rest runs in the device's own."""

    def __init__(self) -> None:
        self._takes = {sound: cycle(_takes(sound)) for sound in Sound}
        self._added: deque[Sound] = deque()

    def add(self, sound: Sound) -> None:
        self._added.append(sound)

    def stream(self, first: Sound) -> "Generator[array[float], int, None]":
        """Is sent a number of frames, and yields them."""
        self._added.clear()  # What a lost device never played.
        stream = self._mix(first)
        next(stream)
        return stream

    def _mix(self, first: Sound) -> "Generator[array[float], int, None]":
        playing, frames = [(first, next(self._takes[first]), 0)], array("f")
        while True:
            count = yield frames
            while self._added:
                added = self._added.popleft()
                if not any(sound is added and done < _REPEAT for sound, _, done in playing):
                    playing.append((added, next(self._takes[added]), 0))
            frames = array("f", bytes(4 * count))
            for _, samples, done in playing:
                part = samples[done : done + count]
                frames[: len(part)] = array("f", map(add, frames, part))
            playing = [
                (sound, samples, done + count)
                for sound, samples, done in playing
                if done + count < len(samples)
            ]


class Output:
    """The system's default device, if there is one."""

    def __init__(self) -> None:
        self._mixer = Mixer()
        self._device = _open()

    @property
    def is_running(self) -> bool:
        # When PulseAudio suspends a sink, miniaudio drops the stream but may claim to run.
        return bool(self._device and self._device.running and self._device.callback_generator)

    @property
    def has_device(self) -> bool:
        return self._device is not None

    def play(self, cue: Cue) -> None:
        if not self._try(cue):  # It may have been unplugged, or plugged in, since it was opened.
            self.close()
            self._device = _open()
            self._try(cue)

    def stop(self) -> None:
        try:
            if self._device:
                self._device.stop()
        except miniaudio.MiniaudioError:
            self.close()

    def close(self) -> None:
        if self._device:
            self._device.close()
        self._device = None

    def _try(self, cue: Cue) -> bool:
        if not self._device or monotonic() - cue.time > STALE:
            return self.has_device
        try:
            # Squared, so that equal steps of the slider sound about equal.
            self._device.set_master_volume(cue.volume**2)
            if self.is_running:
                self._mixer.add(cue.sound)
            for _ in range(2):  # The first start after a rest may only wake the sink.
                if not self.is_running:
                    self._device.stop()
                    self._device.start(self._mixer.stream(cue.sound))
        except miniaudio.MiniaudioError:
            return False
        return self.is_running


def serve(cues: SimpleQueue[Cue], output: Output) -> None:
    """Waits for one cue, and plays it or lets the device rest."""
    try:
        output.play(cues.get(timeout=LINGER if output.is_running else None))
    except Empty:
        output.stop()


def run() -> NoReturn:
    """Plays the cues on standard input. It ends with the window, even if the driver is stuck."""
    cues: SimpleQueue[Cue] = SimpleQueue()

    def listen() -> None:
        try:
            for line in os.fdopen(0, "rb"):
                cues.put(Cue.read(line))
        finally:
            os._exit(0)

    Thread(target=listen, daemon=True).start()
    output = Output()
    if not output.has_device:
        os.write(1, NO_DEVICE)
    while True:
        serve(cues, output)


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
