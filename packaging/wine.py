"""A Windows to build and test in, made with Wine under `build/wine`. Each part is made once.

It holds conda-forge's Python for Windows and a copy of the checkout, where `dev.py` runs as it
does on Windows. It has no compiler, so the kernels are compiled from outside, by MinGW.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Thread
from zlib import crc32

from environment import requirements
from kernel_hook import STABLE_ABI, kernels, translate_to_c
from project import BUILD, ROOT, SetupError, run, say

FOLDER = BUILD / "wine"
PREFIX = FOLDER / "prefix"
DRIVE = PREFIX / "drive_c"
CHECKOUT = DRIVE / "accordion"
PYTHON = DRIVE / "python"
VENV_PYTHON = CHECKOUT / ".venv" / "Scripts" / "python.exe"
APP = CHECKOUT / "dist" / "accordion"
ICONS = CHECKOUT / "build" / "icons"
_WHEELS = DRIVE / "wheels"
_SYSTEM = DRIVE / "windows" / "system32"
_FONTS = ("/usr/share/fonts/truetype/dejavu", "/usr/share/fonts/truetype/wqy")
_MINGW = "x86_64-w64-mingw32-"
_ICU = "78"
# pip judges a requirement's conditions by the system that it runs on, and would leave these out.
_ONLY_ON_WINDOWS = ("colorama", "pefile", "pywin32-ctypes", "tzdata")
# They would offer downloads, add to this desktop's menus, open its devices, or wait after a crash.
_SWITCHED_OFF = ("mscoree", "mshtml", "winemenubuilder.exe", "winebus.sys", "winedbg.exe")
_EXTRAS = ("test", "bundle")
_SET_UP = (
    "import sys; sys.path.append('packaging'); import environment; "
    f"environment.prepare(dict, {_EXTRAS})"
)
_NOT_SOURCE = ("build", "dist", ".git", ".venv", ".*_cache", ".hypothesis", "__pycache__", "*.so")


def windows_path(path: Path, prefix: Path = PREFIX) -> str:
    return "C:\\" + "\\".join(path.relative_to(prefix / "drive_c").parts)


def variables(prefix: Path = PREFIX) -> dict[str, str]:
    """Little of this system's, so that Wine finds neither its Python nor the user's folders."""
    return {name: os.environ[name] for name in ("PATH", "DISPLAY") if name in os.environ} | {
        "HOME": str(FOLDER / "home"),
        "USER": "player",
        "ACCORDION_SILENT": "1",
        "CUPS_SERVER": str(FOLDER / "no-cups.sock"),
        "DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={FOLDER / 'no-bus.sock'}",
        "LANG": "C.UTF-8",
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": ",".join(_SWITCHED_OFF) + "=;mscms=n",
    }


def python(*arguments: str, program: Path = PYTHON / "python.exe") -> int:
    """Run Windows' Python in the copy of the checkout, and return its exit status."""
    settings = {
        "WINEPATH": windows_path(PYTHON / "Library" / "bin"),
        "PIP_NO_INDEX": "1",
        "PIP_FIND_LINKS": windows_path(_WHEELS),
        "PYTHONPYCACHEPREFIX": "C:\\bytecode",  # It outlasts each new copy of the checkout.
        "PYTHONUNBUFFERED": "1",
    }
    command = ["wine", windows_path(program), *arguments]
    # Python under Wine cannot write straight to a Linux file or terminal. Nor can the end of its
    # pipe be waited for, as Wine's desktop inherits it.
    reading, writing = os.pipe()
    relay = Thread(target=_relay, args=[reading], daemon=True)
    relay.start()
    try:
        return subprocess.call(
            command,
            cwd=CHECKOUT,
            env=variables() | settings,
            stdin=subprocess.DEVNULL,
            stdout=writing,
            stderr=writing,
        )
    finally:
        os.close(writing)
        relay.join(2)


def _relay(pipe: int) -> None:
    while printed := os.read(pipe, 4096):
        os.write(sys.stdout.fileno(), printed)
    os.close(pipe)


@contextmanager
def booted(prefix: Path = PREFIX) -> Iterator[None]:
    """Wine's own processes are started apart, as they would hold open the pipe of the first
    program. Afterwards all that runs in this prefix is ended."""
    (FOLDER / "home").mkdir(parents=True, exist_ok=True)
    prefix.mkdir(parents=True, exist_ok=True)
    if subprocess.call(
        ["wineserver", "--persistent"],
        env=variables(prefix),
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    ):
        raise SetupError(
            "another run is using Wine. If none is, end what it left behind: "
            f"WINEPREFIX={prefix} wineserver --kill"
        )
    try:
        _quietly(prefix, "wine", "wineboot")
        _quietly(prefix, "wine", "winecfg", "-v", "win10")
        # Wine links a drive to the whole of this machine, and Documents and the like to the home.
        (prefix / "dosdevices" / "z:").unlink(missing_ok=True)
        for link in filter(Path.is_symlink, list(prefix.glob("drive_c/users/player/*"))):
            link.unlink()
            link.mkdir()
        yield
    finally:
        subprocess.call(["wineserver", "--kill"], env=variables(prefix))
        subprocess.call(["wineserver", "--wait"], env=variables(prefix))


def prepare() -> None:
    """Bring the booted prefix up to date with the checkout."""
    _once("Python", "3.11", _add_python)
    _once("the libraries that Wine lacks", f"ICU {_ICU}, colours, random", _make_stand_ins)
    add_stand_ins(PREFIX)
    wanted = [*sorted(requirements(_EXTRAS)), *_ONLY_ON_WINDOWS]
    _once("the wheels", " ".join(wanted), lambda: _fetch_wheels(wanted))
    _copy_checkout()
    for module, source in kernels(ROOT).items():
        _add_kernel(module, source)
    if python("-c", _SET_UP):
        raise SetupError("the environment could not be made under Wine: the reason is above")


def add_stand_ins(prefix: Path) -> None:
    """They go among the system's own libraries, which PyInstaller leaves out of a bundle."""
    for library in (FOLDER / "stand-ins").glob("*.dll"):
        shutil.copy(library, prefix / _SYSTEM.relative_to(PREFIX))
    (fonts := prefix / "drive_c/windows/Fonts").mkdir(exist_ok=True)
    for font in (font for folder in _FONTS for font in Path(folder).glob("*.tt?")):
        shutil.copy(font, fonts / f"{font.stem}.ttf")  # Offscreen, Qt passes over a .ttc.


def _once(name: str, state: str, make: Callable[[], None]) -> None:
    stamp = PREFIX / f"made {name}"
    if not stamp.exists() or stamp.read_text() != state:
        say(f"setting up {name} for Windows")
        make()
        stamp.write_text(state)


def _quietly(prefix: Path, *command: str) -> None:
    nothing = subprocess.DEVNULL
    if subprocess.call(command, env=variables(prefix), stdout=nothing, stderr=nothing):
        raise SetupError(f"'{' '.join(command)}' failed for {prefix}")


def _from_conda_forge(folder: Path, *packages: str) -> None:
    if not shutil.which("micromamba"):
        raise SetupError("Python for Windows comes from conda-forge: put micromamba on the PATH")
    shutil.rmtree(folder, ignore_errors=True)
    create: list[str | Path] = ["micromamba", "create", "--quiet", "--yes", "--always-copy"]
    create += ["--platform=win-64", "--override-channels", "-c", "conda-forge", "-p", folder]
    run([*create, *packages], "the packages could not be fetched from conda-forge")


def _add_python() -> None:
    _from_conda_forge(PYTHON, "python=3.11")
    # Packages for any system land in Linux's layout, which would hide Lib from Windows.
    shutil.rmtree(PYTHON / "lib", ignore_errors=True)


def _make_stand_ins() -> None:
    """For what Wine 8 lacks: Qt needs ICU and colour profiles, and resvg random numbers."""
    folder = FOLDER / "stand-ins"
    folder.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        _from_conda_forge(scratch / "icu", "--no-deps", f"icu={_ICU}")
        for part in ("uc", "dt"):
            shutil.copy(scratch / f"icu/Library/bin/icu{part}{_ICU}.dll", folder)
        # Windows' ICU has the same functions, without the version in their names.
        listing = subprocess.check_output([f"{_MINGW}objdump", "-p", folder / f"icuuc{_ICU}.dll"])
        names = sorted(set(re.findall(rf"\] ([uU]\w+)_{_ICU}\n", listing.decode())))
        forwards = "".join(f"{name} = icuuc{_ICU}.{name}_{_ICU}\n" for name in names)
        (scratch / "icuuc.def").write_text(f"EXPORTS\n{forwards}")
        _link(folder / "icuuc.dll", scratch / "icuuc.def")
        (scratch / "random.def").write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
        _link(folder / "bcryptprimitives.dll", scratch / "random.def")
    _link(folder / "mscms.dll", ROOT / "packaging" / "windows" / "no_colour_profiles.c")


def _fetch_wheels(wanted: list[str]) -> None:
    download = [sys.executable, "-m", "pip", "download", "--quiet", "--only-binary=:all:"]
    download += ["--platform=win_amd64", "--python-version=3.11", f"--dest={_WHEELS}"]
    run([*download, *wanted], "the wheels for Windows could not be fetched")


def _copy_checkout() -> None:
    CHECKOUT.mkdir(exist_ok=True)
    left_out = shutil.ignore_patterns(*_NOT_SOURCE)
    names = {path.name for path in CHECKOUT.iterdir()}
    for path in (CHECKOUT / name for name in names - left_out(CHECKOUT, list(names))):
        shutil.rmtree(path) if path.is_dir() else path.unlink()
    shutil.copytree(ROOT, CHECKOUT, ignore=left_out, dirs_exist_ok=True)


def _add_kernel(module: str, source: Path) -> None:
    library = PREFIX / f"{module}.pyd"

    def compile_it() -> None:
        with tempfile.TemporaryDirectory() as scratch:
            code = translate_to_c(module, source, Path(scratch))
            options = ["-O3", "-DMS_WIN64", "-D" + "=".join(STABLE_ABI), f"-I{PYTHON / 'include'}"]
            _link(library, code, *options, PYTHON / "python3.dll")

    checksum = crc32(source.read_bytes() + source.with_suffix(".pxd").read_bytes())
    _once(source.name, str(checksum), compile_it)
    shutil.copy(library, CHECKOUT / source.parent.relative_to(ROOT))


def _link(library: Path, *inputs: str | Path) -> None:
    command = [f"{_MINGW}gcc", "-shared", "-static-libgcc", "-s", "-o", library, *inputs]
    run(command, f"{library.name} could not be built for Windows")
