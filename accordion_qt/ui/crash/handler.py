"""Catch what nothing else did. This module is on the start-up path, so the rest waits."""

import sys
import threading
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QCoreApplication


def install_crash_handler(log_folder: Path) -> None:
    """Log each unexpected error and show it, and let play go on."""
    seen: set[tuple[object, ...]] = set()

    def handle(
        kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        app = QCoreApplication.instance()
        if app is not None and issubclass(kind, KeyboardInterrupt):
            app.quit()
            return
        # A fault in painting comes back with every frame, and once is enough.
        fault = (kind, *_origin(trace))
        if fault in seen:
            return
        seen.add(fault)
        sys.__excepthook__(kind, error, trace)
        _report(error, log_folder)

    def handle_in_thread(failure: threading.ExceptHookArgs) -> None:
        if isinstance(failure.exc_value, Exception):
            handle(failure.exc_type, failure.exc_value, failure.exc_traceback)

    sys.excepthook = handle
    threading.excepthook = handle_in_thread


def report_failure_to_start(error: Exception, log_folder: Path) -> None:
    _report(error, log_folder, is_fatal=True)


def _report(error: BaseException, log_folder: Path, is_fatal: bool = False) -> None:
    from accordion_qt.ui.crash.error_dialog import report

    report(error, log_folder, is_fatal)


def _origin(trace: TracebackType | None) -> tuple[object, ...]:
    while trace is not None and trace.tb_next is not None:
        trace = trace.tb_next
    return () if trace is None else (trace.tb_frame.f_code, trace.tb_lineno)
