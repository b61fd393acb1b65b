"""`accordion` alone, which is how it is nearly always started. It loads no parser or reader."""

import gc

from accordion_qt.preflight import load_qt


def run(arguments: list[str]) -> int:
    gc.disable()  # Start-up makes many objects and no garbage. The last chore turns it on again.
    load_qt()

    from accordion_qt import app

    return app.run(None, None)
