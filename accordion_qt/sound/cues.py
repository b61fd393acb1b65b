"""What the window asks the sound process for."""

from enum import Enum
from typing import NamedTuple

NO_DEVICE = b"no device"
"""All that the sound process ever answers."""


class Sound(Enum):
    """Each value names a file in `resources/sounds`, which `packaging/sounds.py` makes."""

    PICK_UP = "pick_up"
    LAND = "land"
    JUMP = "jump"
    REFUSE = "refuse"
    SHUFFLE = "shuffle"
    UNDO = "undo"
    DEAD_END = "dead_end"
    WIN = "win"


class Cue(NamedTuple):
    sound: Sound
    volume: float
    time: float

    def line(self) -> bytes:
        return f"{self.sound.value} {self.volume} {self.time}\n".encode()

    @classmethod
    def read(cls, line: bytes) -> "Cue":
        name, volume, time = line.decode().split()
        return cls(Sound(name), float(volume), float(time))
