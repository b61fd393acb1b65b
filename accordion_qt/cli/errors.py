"""How a command fails: one line that names the cause, and an exit status."""

import sys


class CommandError(Exception):
    status = 1


class BadInput(CommandError):
    status = 2


def tell(text: str) -> None:
    if sys.stderr is not None:  # or it would be printed among the results
        print(f"accordion: {text}", file=sys.stderr)


def shown_name(name: str) -> str:
    """A file's name, quoted if it would be unseen or would break the line."""
    return name if name and name.isprintable() else repr(name)


def not_replaced(name: str, why: str) -> BadInput:
    return BadInput(f"{shown_name(name)} is left as it is. {why} --force replaces it.")
