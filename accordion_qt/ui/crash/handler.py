"""Catch what nothing else did. This module is on the start-up path, so the rest waits."""

import sys
import threading
from pathlib import Path
from types import TracebackType


def install_crash_handler(log_folder: Path) -> None:
    """Log each unexpected error and show it, and let play go on."""
    seen: set[tuple[object, ...]] = set()

    def handle(
        kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        from traceback import walk_tb

        from accordion_qt.ui.crash.error_dialog import report

        # A fault in painting comes back with every frame, and once is enough.
        fault = (kind, *[(frame.f_code, line) for frame, line in walk_tb(trace)][-1:])
        if fault not in seen:
            seen.add(fault)
            sys.__excepthook__(kind, error, trace)
            report(error, log_folder)

    def handle_in_thread(failure: threading.ExceptHookArgs) -> None:
        if isinstance(failure.exc_value, Exception):
            handle(failure.exc_type, failure.exc_value, failure.exc_traceback)

    sys.excepthook = handle
    threading.excepthook = handle_in_thread


def report_failure_to_start(error: Exception, log_folder: Path) -> None:
    from accordion_qt.ui.crash.error_dialog import report

    report(error, log_folder, is_fatal=True)
