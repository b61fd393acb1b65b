"""What each command needs of a Linux system, and installing it on Debian or Ubuntu."""

import os
import shutil
import subprocess
import sys
import sysconfig
from importlib.util import find_spec
from pathlib import Path

from accordion_qt.preflight import BASE_LIBRARIES, PLATFORM_LIBRARIES, load_failure
from project import SetupError, run, say

# What is missing: a file or a program, with the Debian package that brings it.
Missing = dict[str, str]

_PYTHON = f"python{sys.version_info.major}.{sys.version_info.minor}"
_LIBRARIES = (
    BASE_LIBRARIES
    | PLATFORM_LIBRARIES["xcb"]
    | PLATFORM_LIBRARIES["wayland"]
    | {"libcups.so.2": "libcups2"}
)
_DESKTOP = {
    "Xvfb": "xvfb",
    "dbus-daemon": "dbus",
    "openbox": "openbox",
    "setxkbmap": "x11-xkb-utils",
    "xdotool": "xdotool",
    "xprop": "x11-utils",
}
_DESKTOP_ON_DEBIAN = {
    "/usr/lib/python3/dist-packages/pyatspi": "python3-pyatspi",
    "/usr/libexec/at-spi-bus-launcher": "at-spi2-core",
}
_FONTS_ON_DEBIAN = {
    "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf": "fonts-dejavu-core",
    "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc": "fonts-wqy-microhei",
}
_TO_DRIVE = {
    "appstreamcli": "appstream",
    "desktop-file-validate": "desktop-file-utils",
    "parec": "pulseaudio-utils",
    "pulseaudio": "pulseaudio",
    "update-mime-database": "shared-mime-info",
    "weston": "weston",
}


def is_debian() -> bool:
    return sys.platform == "linux" and all(map(shutil.which, ("apt-get", "dpkg")))


def compiler_needs() -> Missing:
    """What is missing for compiling the solver's kernel."""
    if sys.platform != "linux":
        return {} if _has_makers_compiler() else {"a C compiler": ""}
    headers = Path(sysconfig.get_path("include"), "Python.h")
    return _absent(
        {"gcc": "gcc", "/usr/include/stdio.h": "libc6-dev", str(headers): f"{_PYTHON}-dev"}
    )


def _has_makers_compiler() -> bool:
    """Apple's or Microsoft's. PATH does not tell: the one is always on it, the other never."""
    question = ["xcode-select", "--print-path"]
    if sys.platform == "win32":
        folder = Path(os.environ.get("PROGRAMFILES(X86)", ""), "Microsoft Visual Studio")
        question = [str(folder / "Installer/vswhere.exe"), "-products", "*", "-nologo"]
        question += ["-requires", "Microsoft.VisualStudio.Component.VC.Tools.x86.x64"]
    try:
        return bool(subprocess.run(question, capture_output=True).stdout.strip())
    except OSError:
        return False


def to_play() -> Missing:
    if sys.platform != "linux":
        return {}
    missing = {name: package for name, package in _LIBRARIES.items() if load_failure(name)}
    if find_spec("ensurepip") is None:
        missing["Python's venv module"] = f"{_PYTHON}-venv"
    return missing | compiler_needs()


def to_test() -> Missing:
    return to_play() | _absent(_FONTS_ON_DEBIAN if is_debian() else {})


def _to_test_on_a_desktop() -> Missing:
    return to_test() | _absent(_DESKTOP | (_DESKTOP_ON_DEBIAN if is_debian() else {}))


def to_drive() -> Missing:
    tools = _TO_DRIVE | ({"lintian": "lintian"} if is_debian() else {})
    return _to_test_on_a_desktop() | _absent(tools)


def to_hear_orca() -> Missing:
    if sys.platform != "linux":
        raise SetupError("Orca runs only on Linux")
    return _to_test_on_a_desktop() | _absent({"orca": "orca", "pgrep": "procps"})


def to_bundle() -> Missing:
    tools = {"objdump": "binutils", "patchelf": "patchelf", "strip": "binutils"}
    if is_debian():
        tools |= {"dpkg-shlibdeps": "dpkg-dev", "xz": "xz-utils"}
    return to_play() | _absent(tools)


def to_run_wine() -> Missing:
    if sys.platform != "linux":
        raise SetupError("Wine is run from Linux. On Windows, run 'test' and 'bundle'")
    tools = {"makensis": "nsis", "wine": "wine", "x86_64-w64-mingw32-gcc": "gcc-mingw-w64-x86-64"}
    return _to_test_on_a_desktop() | _absent(tools)


def install(missing: Missing) -> None:
    packages = sorted(set(missing.values()))
    if not is_debian():
        raise SetupError(
            f"this system lacks {', '.join(missing)}. Install them with its package manager; "
            f"Debian calls the packages {' '.join(packages)}"
        )
    by_hand = f"as root, run 'apt-get install {' '.join(packages)}'"
    sudo = [] if _is_root() else ["sudo"]
    if sudo and not shutil.which("sudo"):
        raise SetupError(f"system packages are missing, and so is sudo: {by_hand}")
    say(f"installing system packages{' with sudo' if sudo else ''}: {' '.join(packages)}")
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    apt += ["-o", "DPkg::Lock::Timeout=300", "-o", "Dpkg::Use-Pty=0"]
    try:
        run([*apt, "update"], "the package lists could not all be fetched")
    except SetupError as error:
        say(f"{error}; trying those at hand")  # One dead source need not stop the others.
    run(
        [*apt, "install", "--yes", "--no-install-recommends", *packages],
        f"the system packages could not be installed: {by_hand}",
    )


def _is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def _absent(needs: Missing) -> Missing:
    """Those of the programs and absolute paths that are not there."""
    if sys.platform != "linux":
        return {}
    return {
        name: package
        for name, package in needs.items()
        if not (Path(name).exists() if name.startswith("/") else shutil.which(name))
    }
