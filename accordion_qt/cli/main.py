"""Choose the subcommand, and turn every failure into a line on standard error."""

import errno
import os
import sys
from importlib import import_module

from accordion_qt.cli.errors import CommandError, tell

# Each names a module here with `run(arguments) -> int`. Only the one asked for is imported.
SUBCOMMANDS = ("deal", "show", "solve", "hint", "review", "par", "practice", "puzzle", "guide")
OF_THE_HISTORY = ("history", "backup", "import")


def main(arguments: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    match arguments:
        case [] | ["--from-desktop"]:
            module = "cli.launch"
        case ["--sound-worker"]:  # The window starts the three workers. They are not public.
            module = "sound.device"
        case ["--deck-worker", *rest]:
            module, arguments = "art.deck_worker", rest
        case ["solve", "--worker"]:
            module = "cli.worker"
        case [name, *rest] if name in SUBCOMMANDS:
            module, arguments = f"cli.{name}", rest
        case [name, *_] if name in OF_THE_HISTORY:
            module = "cli.transfer"
        case _:
            module = "cli.window"
    try:
        status: int = import_module(f"accordion_qt.{module}").run(arguments)
        if sys.stdout is not None:
            sys.stdout.flush()
    except CommandError as error:
        return _fail(str(error), error.status)
    except KeyboardInterrupt:
        return _fail("interrupted", 1)
    except Exception as error:
        if _is_closed_pipe(error):
            # The reader has had enough, as `head` does. Python would complain again on exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 1
        return _fail(f"{type(error).__name__}: {error}", 1)
    return status


def _is_closed_pipe(error: Exception) -> bool:
    if sys.platform == "win32" and isinstance(error, OSError) and error.filename is None:
        return error.errno in (errno.EINVAL, errno.EPIPE)
    return isinstance(error, BrokenPipeError)


def _fail(cause: str, status: int) -> int:
    tell(cause)
    return status
