"""`accordion solve --worker`: the window's solver. It is not public, and loads no reader."""

from accordion_qt.worker.serving import serve


def run(arguments: list[str]) -> int:
    serve()
