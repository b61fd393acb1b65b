"""How a worker is started, and what passes over its standard input and output."""

import struct
import sys
from pathlib import Path
from typing import IO, Any, NamedTuple

from accordion_qt.worker.questions import Question

WORKER_FLAG = "--worker"
_LENGTH = struct.Struct("<I")


class Ask(NamedTuple):
    number: int
    question: Question[Any]
    urgent: bool = False


class Cancel(NamedTuple):
    number: int


class Ready(NamedTuple):
    """The worker has started well, so another is worth starting if it dies."""


class Working(NamedTuple):
    """The worker has taken up this question, which is to blame if it now dies."""

    number: int


class Reply(NamedTuple):
    number: int
    answer: Any
    error: str | None = None


Message = Ask | Cancel | Ready | Working | Reply


def worker_command() -> list[str]:
    """The program itself, frozen or not. Run it in `worker_folder()`."""
    program = [] if getattr(sys, "frozen", False) else ["-m", "accordion_qt"]
    return [sys.executable, *program, "solve", WORKER_FLAG]


def worker_folder() -> Path:
    """`python -m` imports from the current folder first, so that must be this package's own."""
    return Path(__file__).resolve().parents[2]


def packed(message: Message) -> bytes:
    import pickle  # The window imports this module before its first paint.

    data = pickle.dumps(message, pickle.HIGHEST_PROTOCOL)
    return _LENGTH.pack(len(data)) + data


def take_message(received: bytearray) -> Message | None:
    """Remove and return the first message, once all of it has come."""
    if len(received) < _LENGTH.size:
        return None
    end = _LENGTH.size + _LENGTH.unpack_from(received)[0]
    if len(received) < end:
        return None
    import pickle

    message: Message = pickle.loads(received[_LENGTH.size : end])
    del received[:end]
    return message


def read_message(stream: IO[bytes]) -> Message | None:
    """Wait for a message. None when the other side has gone."""
    received = bytearray(stream.read(_LENGTH.size))
    if len(received) == _LENGTH.size:
        received += stream.read(_LENGTH.unpack(received)[0])
    return take_message(received)
