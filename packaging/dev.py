#!/usr/bin/env python3
"""Play, test or bundle Accordion from a checkout, setting up whatever is missing.

play [ARGS]            run `accordion ARGS`
test [PYTEST ARGS]     run the linter, the type checker and all but the slow tests
bundle [--portable]    build the app, its archive, and its .deb or installer in dist/
drive                  the slow tests: real desktops, the built app, an install from source
orca                   have Orca speak each door, and print what it says
wheel [PYTHON...]      build this system's wheel in dist/, and try it on each Python
wine [STEP [ARGS]]     test, bundle and drive the Windows app under Wine, or take one step
translations [LANG]    start a translation, or bring them all up to date
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 (nothing else has checked yet)
    sys.exit("dev.py: Accordion needs Python 3.11 or later, and this is " + sys.version.split()[0])

import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

# The app's table of system libraries is read from the checkout, before anything is installed.
sys.path.append(str(Path(__file__).resolve().parent.parent))

import environment
import system_packages
from project import ROOT, SetupError, say

CHECKS = (("ruff", "check"), ("ruff", "format", "--check"), ("mypy",), ("lint-imports",))


def play(arguments: list[str]) -> int:
    environment.prepare(system_packages.to_play, insist=False)
    command = [environment.tool("accordion"), *arguments]
    if sys.platform != "win32":
        os.execv(command[0], command)
    return subprocess.call(command)


def test(arguments: list[str]) -> int:
    environment.prepare(system_packages.to_test, extras=("test",))
    # Hundreds of Pythons are started, and each would otherwise compile the app anew.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    pytest = [environment.tool("pytest"), "-n", "auto", "--dist", "worksteal"]
    pytest += ["-m", "not slow", *arguments]
    with ThreadPoolExecutor(1) as beside:
        checks = beside.map(_check, CHECKS)
        say("pytest, with the linter and the type checker beside it")
        failed = ["pytest"] if subprocess.call(pytest, cwd=ROOT) else []
        for check, done in zip(CHECKS, checks, strict=True):
            say(f"{' '.join(check)}: {'failed' if done.returncode else 'passed'}")
            if done.returncode:
                sys.stdout.buffer.write(done.stdout)
                sys.stdout.flush()
                failed.append(" ".join(check[:2]))
    if failed:
        say("failed: " + ", ".join(failed))
    return 1 if failed else 0


def _check(check: tuple[str, ...]) -> subprocess.CompletedProcess[bytes]:
    command = [environment.tool(check[0]), *check[1:]]
    return subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)


def bundle(arguments: list[str]) -> int:
    environment.prepare(system_packages.to_bundle, extras=("bundle",))
    return _script("bundle.py", arguments)


def drive(arguments: list[str]) -> int:
    environment.prepare(system_packages.to_drive, extras=("test",))
    pytest = [environment.tool("pytest"), *arguments]
    # `test` leaves out the first two by their names. Of the last it skips what it lacks.
    files = [f"tests/packaging/drive_{name}.py" for name in ("bundle", "install")]
    runs = (["-m", "slow", "-n", "auto"], [*files, "tests/packaging/test_desktop_files.py"])
    return max(abs(subprocess.call([*pytest, *run], cwd=ROOT)) for run in runs)


def orca(arguments: list[str]) -> int:
    environment.prepare(system_packages.to_hear_orca, extras=("test",))
    command = [environment.tool("pytest"), "-s", "tests/access/hear_orca.py", *arguments]
    return subprocess.call(command, cwd=ROOT)


def wheel(arguments: list[str]) -> int:
    environment.prepare(system_packages.to_play, extras=("wheel",))
    return _script("wheels.py", arguments)


def wine(arguments: list[str]) -> int:
    environment.prepare(system_packages.to_run_wine, extras=("test",))
    return _script("under_wine.py", arguments)


def translations(arguments: list[str]) -> int:
    environment.prepare(system_packages.to_play, insist=False)
    return _script("linguist.py", arguments)


def _script(name: str, arguments: list[str]) -> int:
    return subprocess.call([environment.tool("python"), ROOT / "packaging" / name, *arguments])


def main(arguments: list[str]) -> int:
    every = (play, test, bundle, drive, orca, wheel, wine, translations)
    commands = {command.__name__: command for command in every}
    if arguments[:1] in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    if not arguments or arguments[0] not in commands:
        say(f"name a command: {', '.join(commands)} (see --help)")
        return 2
    try:
        return commands[arguments[0]](arguments[1:])
    except (SetupError, OSError) as error:
        say(str(error))
    except KeyboardInterrupt:
        say("interrupted; run the same command again to go on")
    return 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
