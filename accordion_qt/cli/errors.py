"""How a command fails: one line that names the cause, and an exit status."""


class CommandError(Exception):
    status = 1


class BadInput(CommandError):
    status = 2
