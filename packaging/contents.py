"""What goes into the bundle, and what PyInstaller would add that the app never uses."""

import re
import sys
from pathlib import Path, PurePosixPath

from accordion_qt.art.fonts import font_file
from kernel_hook import kernels
from project import ROOT, languages

# PyInstaller's entry for a file: its place in the bundle, its source and its kind.
Entry = tuple[str, str, str]

UNUSED_MODULES = [
    *("Cython", "cython", "pyximport", "setuptools", "pkg_resources", "distutils"),
    *("PySide6.QtNetwork", "PySide6.QtDBus", "PySide6.QtOpenGL"),
    *("ssl", "_ssl", "_hashlib", "_uuid", "bz2", "_bz2", "lzma", "_lzma", "readline"),
    *("tkinter", "unittest", "pydoc", "xmlrpc"),
]
FONT_STYLES = ("Regular", "Bold")

# Stock desktops lack some of these, and the portable archive has no package manager to ask.
CARRIED_LIBRARIES = re.compile(r"libxcb-(cursor|icccm|image|keysyms|render-util|util)\.so")

# Software OpenGL, and the C library that every Windows since 10 has.
_UNUSED_ON_WINDOWS = re.compile(r"(opengl32sw|ucrtbase|api-ms-win-.*)\.dll")
_PLUGINS = re.compile(
    r"platforms/(lib)?q(xcb|wayland|wayland-generic|offscreen|windows|cocoa)\."
    r"|platforminputcontexts/lib(compose|ibus)"
    r"|(platformthemes|printsupport|styles|wayland-decoration-client)/"
    r"|wayland-shell-integration/libxdg-shell"
)
_QT_LIBRARY = re.compile(r"(?:lib)?Qt6?([A-Z]\w+)(?:\.so|\.dll|\.framework|$)")
# Svg draws the title bar's buttons on Wayland.
_QT_LIBRARIES = {"Core", "DBus", "Gui", "PrintSupport", "Svg", "WaylandClient", "Widgets", "XcbQpa"}


def modules() -> list[str]:
    """Every module of the app, since many are imported only by name."""
    files = sorted((ROOT / "accordion_qt").rglob("*.py"))
    names = (".".join(file.relative_to(ROOT).with_suffix("").parts) for file in files)
    own = [name.removesuffix(".__init__") for name in names if not name.endswith("__main__")]
    compiled = [f"accordion_qt.{file.parent.name}.{name}" for name, file in kernels(ROOT).items()]
    # miniaudio's compiled half imports cffi's, where PyInstaller cannot see it.
    return [*own, *compiled, "font_source_serif_pro", "_cffi_backend"]


def data_files() -> list[tuple[str, str]]:
    files = [(Path(font_file(style)), "font_source_serif_pro/files") for style in FONT_STYLES]
    files += [
        (file, f"accordion_qt/{file.parent.relative_to(ROOT).as_posix()}")
        for file in (ROOT / "resources").rglob("*")
        if file.is_file() and file.suffix != ".ts"
    ]
    return [(str(file), folder) for file, folder in files]


def start_up_scripts(scripts: list[Entry]) -> list[Entry]:
    """Without the hooks that import, at every start, what few starts need."""
    slow = {"pyi_rth_inspect", "pyi_rth_pkgutil", "pyi_rth_multiprocessing"}
    if sys.platform == "linux":
        slow.add("pyi_rth_pyside6")  # It would load Qt into the solver's worker too.
    return [script for script in scripts if script[0] not in slow]


def prune(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if is_wanted(*entry)]


def is_wanted(place: str, source: str, kind: str, system: str = sys.platform) -> bool:
    path = PurePosixPath(place.replace("\\", "/"))
    if "PySide6" in path.parts and "plugins" in path.parts:
        return bool(_PLUGINS.match("/".join(path.parts[-2:])))
    if "PySide6" in path.parts and "translations" in path.parts:
        return path.name.startswith("qtbase_") and _is_translated(path.stem.split("_")[1])
    for part in path.parts:
        if library := _QT_LIBRARY.match(part):
            return library[1] in _QT_LIBRARIES
    if _UNUSED_ON_WINDOWS.fullmatch(path.name):
        return False
    if system == "linux" and kind == "BINARY" and len(path.parts) == 1:
        # The system's own libraries match its drivers and its fonts, and get its security fixes.
        from_system = source.startswith(("/lib", "/usr/lib"))
        is_python = path.name.startswith("libpython")
        return not from_system or is_python or bool(CARRIED_LIBRARIES.match(path.name))
    return True


def _is_translated(language: str) -> bool:
    return any(name.partition("_")[0] == language for name in languages())
