"""What passes over the worker's standard input and output."""

import base64
import pickle
from collections.abc import Callable
from typing import Any, NamedTuple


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


def packed(message: Question | Withdrawal | Reply) -> bytes:
    """As one line."""
    return base64.b64encode(pickle.dumps(message)) + b"\n"


def unpacked(line: bytes) -> Any:
    return pickle.loads(base64.b64decode(line))
