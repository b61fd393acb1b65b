"""The record of unexpected errors. It is for whoever mends them, so it is in English."""

import getpass
import os
import platform
import re
import sys
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import qVersion
from PySide6.QtGui import QGuiApplication

from accordion_qt import __version__

LARGEST_LOG = 256 * 1024


def describe(error: BaseException) -> str:
    """Fit to be posted in public."""
    return (
        f"Accordion {__version__}, {datetime.now().astimezone():%Y-%m-%d %H:%M:%S %z}\n"
        f"Python {platform.python_version()}, Qt {qVersion()} ({QGuiApplication.platformName()}), "
        f"{platform.system()} {platform.release()}\n"
    ) + _anonymous("".join(traceback.format_exception(error)))


def write_log(folder: Path, details: str) -> Path | None:
    """Add to the log and return its path, or None when it cannot be written."""
    log = folder / "errors.log"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if log.exists() and log.stat().st_size > LARGEST_LOG:
            log.replace(folder / "errors.log.1")
        with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
            print(details, file=file)
    except OSError:
        return None
    return log


def _anonymous(text: str) -> str:
    """With code named from its package on, and without the user's name in any other path."""
    roots = [str(Path(__file__).parents[3]), *filter(os.path.isabs, sys.path)]
    for root in sorted(roots, key=len, reverse=True):
        text = text.replace(root + os.sep, "")
    names = []
    with suppress(RuntimeError, KeyError, OSError, ImportError):  # A user may have no name.
        names.append(Path.home().name)
        names.append(getpass.getuser())
    for name in filter(None, names):
        text = re.sub(rf"(?i)(?<![^\W_]){re.escape(name)}(?![^\W_])", "USER", text)
    return text
