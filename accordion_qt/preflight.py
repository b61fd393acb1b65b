"""Why Qt cannot start. Left to itself it aborts, and blames libxcb-cursor0 whatever the cause.

`packaging/dev.py` reads the tables too, so importing this needs only the standard library.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

# Each library that Qt's wheel leaves to the system, with the Debian package that holds it.
BASE_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11.so.6": "libx11-6",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}
PLATFORM_LIBRARIES = {
    "xcb": {
        "libX11-xcb.so.1": "libx11-xcb1",
        "libxcb-cursor.so.0": "libxcb-cursor0",
        "libxcb-icccm.so.4": "libxcb-icccm4",
        "libxcb-image.so.0": "libxcb-image0",
        "libxcb-keysyms.so.1": "libxcb-keysyms1",
        "libxcb-randr.so.0": "libxcb-randr0",
        "libxcb-render-util.so.0": "libxcb-render-util0",
        "libxcb-render.so.0": "libxcb-render0",
        "libxcb-shape.so.0": "libxcb-shape0",
        "libxcb-shm.so.0": "libxcb-shm0",
        "libxcb-sync.so.1": "libxcb-sync1",
        "libxcb-util.so.1": "libxcb-util1",
        "libxcb-xfixes.so.0": "libxcb-xfixes0",
        "libxcb-xkb.so.1": "libxcb-xkb1",
        "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    },
    "wayland": {
        "libwayland-client.so.0": "libwayland-client0",
        "libwayland-cursor.so.0": "libwayland-cursor0",
    },
}
_DISPLAYS = {"DISPLAY": "xcb", "WAYLAND_DISPLAY": "wayland"}


def load_qt() -> None:
    """Ends the program with the cause, if that fails."""
    from accordion_qt.lean_import import import_pyside

    try:
        import_pyside()
    except ImportError as error:
        _give_up(_library_problem() or f"Qt cannot be loaded ({error}).")


@contextmanager
def opening_display() -> Iterator[None]:
    """Round the making of the application. Ends the program with the cause, if that fails."""
    from PySide6.QtCore import QtMsgType, qInstallMessageHandler

    def hear(kind: QtMsgType, context: object, text: str) -> None:
        if kind is QtMsgType.QtFatalMsg:
            _give_up(_library_problem() or _display_problem())

    qInstallMessageHandler(hear if sys.platform == "linux" else None)
    try:
        yield
    finally:
        qInstallMessageHandler(None)


def load_failure(library: str) -> str | None:
    """The system's reason for not loading a shared library; None when it loads."""
    import ctypes  # A start that goes well never needs it.

    try:
        ctypes.CDLL(library)
    except OSError as error:
        return str(error)
    return None


def _library_problem() -> str | None:
    libraries = dict(BASE_LIBRARIES) if sys.platform == "linux" else {}
    for variable in filter(os.environ.get, _DISPLAYS):
        libraries |= PLATFORM_LIBRARIES[_DISPLAYS[variable]]
    failures = {name: failure for name in libraries if (failure := load_failure(name))}
    # A library also fails to load for want of another, so go by the name in the failure.
    if missing := [name for name, failure in failures.items() if failure.startswith(name)]:
        return (
            f"this system lacks {', '.join(missing)}. On Debian or Ubuntu, run "
            f"'sudo apt-get install {' '.join(libraries[name] for name in missing)}'; "
            "elsewhere, install the packages that hold those files."
        )
    return next((f"a library is damaged ({each})." for each in failures.values()), None)


def _display_problem() -> str:
    names = filter(os.environ.get, (*_DISPLAYS, "QT_QPA_PLATFORM"))
    tried = ", ".join(f"{name} is {os.environ[name]!r}" for name in names)
    return (
        "there is no display to open a window on: "
        f"{tried or 'neither DISPLAY nor WAYLAND_DISPLAY is set'}. Run this from a desktop as the "
        "user who is logged in, or over 'ssh -X'. The commands in 'accordion --help' need none."
    )


def _give_up(cause: str) -> NoReturn:
    print(f"accordion: {cause}", file=sys.stderr, flush=True)
    os._exit(1)  # Qt would abort before an exception could get out.
