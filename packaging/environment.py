"""The virtual environment in `.venv`, brought up to date with the least work.

A stamp inside it records what each step was last done for. When nothing has changed no step
runs, so a second run starts at once and needs no network.
"""

import hashlib
import json
import sys
import tomllib
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import system_packages
from project import ROOT, SetupError, run, say

VENV = ROOT / ".venv"
_STAMP = VENV / "accordion-stamp.json"


def tool(name: str) -> str:
    if sys.platform == "win32":
        return str(VENV / "Scripts" / f"{name}.exe")
    return str(VENV / "bin" / name)


def prepare(
    find_missing: Callable[[], system_packages.Missing],
    extras: Iterable[str] = (),
    insist: bool = True,
) -> None:
    """Install what is missing. Unless told to `insist`, try the system's packages only once."""
    stamp = _read_stamp()
    missing = find_missing()
    if missing and (insist or sorted(missing) != stamp.get("done_without")):
        try:
            system_packages.install(missing)
        except SetupError as error:
            if insist:
                raise
            # Perhaps only printing or the solver's speed will suffer. If it is more, the app says.
            say(f"{error}. Going on without them")
        missing = find_missing()

    home = [str(ROOT), sys.platform]
    if stamp.get("home", home) != home or not Path(tool("pip")).exists() or not _has_python():
        say(f"making a virtual environment in {VENV}")
        run(
            [sys.executable, "-m", "venv", "--clear", VENV],
            "the virtual environment could not be made: the reason is above",
        )
        stamp = {}
    stamp |= {"home": home, "done_without": sorted(missing)}

    wanted = requirements(extras)
    if not wanted <= set(stamp.get("requirements", ())):
        say("installing Python packages")
        failure = "the Python packages could not be installed. Is the network up?"
        _pip(["--no-compile", *sorted(wanted)], failure)  # Few of their modules are ever loaded.
        known = requirements(_pyproject()["project"]["optional-dependencies"])
        stamp["requirements"] = sorted(wanted | (known & set(stamp.get("requirements", ()))))
        _write_stamp(stamp)

    if stamp.get("build") != _build_state():
        say("building the solver's kernel")
        # The build's own requirements are in the environment, so this needs no network.
        _pip(
            ["--no-index", "--no-deps", "--no-build-isolation", "--editable", str(ROOT)],
            "Accordion could not be installed in the virtual environment: the reason is above",
        )
        stamp["build"] = _build_state()
    _write_stamp(stamp)


def _has_python() -> bool:
    """False too when the link is left dangling by an upgrade of the system's Python."""
    return Path(tool("python")).exists()


def _pip(arguments: list[str], failure: str) -> None:
    pip = [tool("python"), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    run([*pip, *arguments], failure)


def _pyproject() -> dict[str, Any]:
    return tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))


def requirements(extras: Iterable[str]) -> set[str]:
    pyproject = _pyproject()
    project = pyproject["project"]
    wanted = {"editables", *pyproject["build-system"]["requires"], *project["dependencies"]}
    return wanted.union(*(project["optional-dependencies"][extra] for extra in extras))


def _build_state() -> str:
    """Changes with what the build reads, with what it made, and when a compiler arrives."""
    sources = [ROOT / "pyproject.toml", ROOT / "packaging" / "kernel_hook.py"]
    for types in ROOT.glob("accordion_qt/*/*.pxd"):
        sources += types, types.with_suffix(".py")
    digest = hashlib.sha256()
    for source in sorted(sources):
        digest.update(source.read_bytes())
    built = sorted(
        path.name for path in ROOT.glob("accordion_qt/*/*") if path.suffix in (".so", ".pyd")
    )
    digest.update(repr((built, system_packages.compiler_needs())).encode())
    return digest.hexdigest()


def _read_stamp() -> dict[str, Any]:
    try:
        return dict(json.loads(_STAMP.read_text(encoding="utf-8")))
    except (OSError, ValueError, TypeError):
        return {}


def _write_stamp(stamp: dict[str, Any]) -> None:
    if stamp != _read_stamp():
        _STAMP.write_text(json.dumps(stamp, indent=1), encoding="utf-8")
