"""Choose the subcommand, and turn every failure into a line on standard error."""

import errno
import os
import sys
from importlib import import_module

from accordion_qt.cli.errors import CommandError, tell

# Each names a module here with `run(arguments) -> int`. Only the one asked for is imported.
SUBCOMMANDS = ("deal", "show", "solve", "hint", "review", "par", "practice", "guide")
OF_THE_HISTORY = ("history", "backup", "import")


def main(arguments: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    if arguments == ["--sound-worker"]:  # The window starts this. It is not public.
        from accordion_qt.sound.device import run

        run()
    name = "window"
    if arguments == ["solve", "--worker"]:
        name = "worker"
    elif arguments and arguments[0] in SUBCOMMANDS:
        name, *arguments = arguments
    elif arguments and arguments[0] in OF_THE_HISTORY:
        name = "transfer"
    try:
        status: int = import_module(f"accordion_qt.cli.{name}").run(arguments)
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
