"""The sounds. A cue for the sound process is one line: a sound, its volume and the time."""

from enum import Enum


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
