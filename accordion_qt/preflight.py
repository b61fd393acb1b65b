"""Find out, before Qt is loaded, whether it can start.

When it cannot, Qt aborts the process and blames libxcb-cursor0 whatever the cause. Every library
loaded here is one that Qt is about to load anyway, so the check costs next to nothing.
`packaging/dev.py` reads the tables too, so this module needs only the standard library.
"""

import ctypes
import os
import sys
from pathlib import Path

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


def window_problem() -> str | None:
    """Why no window can be opened, and what to do about it; None when one can."""
    if sys.platform != "linux":
        return None
    problems = []
    for platform in _platforms():
        problem = _library_problem(platform) or _display_problem(platform)
        if problem is None:
            return None
        problems.append(problem)
    return " Also, ".join(dict.fromkeys(problems)) or (
        "there is no display to open a window on: neither DISPLAY nor WAYLAND_DISPLAY is set. "
        "Run this from a desktop, or over 'ssh -X'. The commands in 'accordion --help' need none."
    )


def offscreen_problem() -> str | None:
    """Why Qt cannot draw even without a display, as it does for a PDF; None when it can."""
    return _library_problem("offscreen") if sys.platform == "linux" else None


def load_failure(library: str) -> str | None:
    """The system's reason for not loading a shared library; None when it loads."""
    try:
        ctypes.CDLL(library)
    except OSError as error:
        return str(error)
    return None


def _platforms() -> list[str]:
    """The platform plugins that Qt will try, in its order."""
    if chosen := os.environ.get("QT_QPA_PLATFORM"):
        names = [entry.partition(":")[0].lower() for entry in chosen.split(";") if entry]
        return ["wayland" if name.startswith("wayland") else name for name in names]
    platforms = []
    if os.environ.get("WAYLAND_DISPLAY") or os.environ.get("XDG_SESSION_TYPE") == "wayland":
        platforms.append("wayland")
    if os.environ.get("DISPLAY"):
        platforms.append("xcb")
    return platforms


def _plugin_folder() -> Path | None:
    """None for a distribution's own PySide6, whose package manager has seen to its libraries."""
    folders = (Path(entry, "PySide6/Qt/plugins/platforms") for entry in sys.path)
    return next((folder for folder in folders if folder.is_dir()), None)


def _library_problem(platform: str) -> str | None:
    folder = _plugin_folder()
    if folder is None:
        return None
    # Older wheels call the Wayland plugin libqwayland-generic.so.
    plugins = (folder / f"libq{platform}{ending}.so" for ending in ("", "-generic"))
    plugin = next((path for path in plugins if path.is_file()), None)
    if plugin is None:
        return f"Qt has no platform called {platform!r}. Unset QT_QPA_PLATFORM."
    failure = load_failure(str(plugin))
    if failure is None:
        return None
    libraries = BASE_LIBRARIES | PLATFORM_LIBRARIES.get(platform, {})
    # A library also fails to load for want of another, so go by the name in the failure.
    missing = [name for name in libraries if (load_failure(name) or "").startswith(name)]
    if not missing:
        return f"Qt cannot be loaded ({failure}). Install or repair the library named there."
    return (
        f"this system lacks {', '.join(missing)}. On Debian or Ubuntu, run "
        f"'sudo apt-get install {' '.join(libraries[name] for name in missing)}'; "
        "elsewhere, install the packages that hold those files."
    )


def _display_problem(platform: str) -> str | None:
    if platform == "xcb":
        display = os.environ.get("DISPLAY")
        if not display:
            return "QT_QPA_PLATFORM asks for X11, but DISPLAY is not set. Unset QT_QPA_PLATFORM."
        if not _x_server_answers():
            return (
                f"the X display {display!r} does not answer, or does not admit this user. "
                "Run this from a desktop as the user who is logged in, or correct DISPLAY."
            )
    if platform == "wayland" and not _compositor_answers():
        return (
            f"the Wayland display {os.environ.get('WAYLAND_DISPLAY', 'wayland-0')!r} does not "
            "answer. Run this from a desktop, or correct WAYLAND_DISPLAY and XDG_RUNTIME_DIR."
        )
    return None


def _x_server_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    # Left open: a bare X server resets when its last client leaves, and would turn Qt away.
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    return not xcb.xcb_connection_has_error(connection)


def _compositor_answers() -> bool:
    if "WAYLAND_SOCKET" in os.environ:
        return True  # An inherited connection can be used only once, so it is left for Qt.
    wayland = ctypes.CDLL("libwayland-client.so.0")
    wayland.wl_display_connect.restype = ctypes.c_void_p
    connection = wayland.wl_display_connect(None)
    if connection:
        wayland.wl_display_disconnect(ctypes.c_void_p(connection))
    return bool(connection)
