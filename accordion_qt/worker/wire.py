"""How a worker is started, and what passes over its standard input and output."""

import base64
import pickle
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

WORKER_FLAG = "--worker"


class Question(NamedTuple):
    """The worker calls the function with these arguments, and then a `Deadline`."""

    number: int
    function: Callable[..., Any]
    arguments: tuple[object, ...]
    is_urgent: bool = False


class Withdrawal(NamedTuple):
    number: int


class Reply(NamedTuple):
    number: int
    answer: Any
    error: str = ""


def worker_command() -> list[str]:
    """The program itself, frozen or not. Run it in `worker_folder()`."""
    program = [] if getattr(sys, "frozen", False) else ["-m", "accordion_qt"]
    return [sys.executable, *program, "solve", WORKER_FLAG]


def worker_folder() -> Path:
    """`python -m` imports from the current folder first, so that must be this package's own."""
    return Path(__file__).resolve().parents[2]


def packed(message: Question | Withdrawal | Reply) -> bytes:
    """As one line."""
    return base64.b64encode(pickle.dumps(message)) + b"\n"


def unpacked(line: bytes) -> Any:
    return pickle.loads(base64.b64decode(line))
