"""A player's PC, played by Wine: a new prefix with no Python in it, on a desktop of its own."""

import json
import os
import re
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from unittest import mock

import wine
from tests.support.desktop import x_desktop

PATIENCE = 180
QUIET = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


def wait_for(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.2)
    return value


class PC:
    def __init__(self, prefix, desktop):
        self.prefix, self.desktop = prefix, desktop
        self.drive = prefix / "drive_c"
        (user,) = (path for path in (self.drive / "users").iterdir() if path.name != "Public")
        self.documents = user / "Documents"
        self.games = user / "AppData/Local/accordion"
        self.program = user / "AppData/Local/Programs/Accordion"
        self.start_menu = user / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs"
        self._started = []

    def _wine(self, command, folder=None, **variables):
        words = [self.path(word) if isinstance(word, Path) else word for word in command]
        return {
            "args": ["wine", *words],
            "cwd": folder or self.documents,
            "env": wine.variables(self.prefix) | variables,
        }

    def path(self, path):
        return wine.windows_path(path, self.prefix)

    def run(self, *command, typed=b"", **options):
        options = self._wine(command, **options)
        return subprocess.run(**options, input=typed, capture_output=True, timeout=PATIENCE)

    def output(self, *command, **options):
        answer = self.run(*command, **options)
        assert answer.returncode == 0, answer.stdout + answer.stderr
        return answer.stdout.decode(errors="replace").strip()

    def accordion(self, *arguments, **options):
        return self.output(self.program / "accordion.com", *arguments, **options)

    def launch(self, *command, **options):
        self._started.append(subprocess.Popen(**self._wine(command, **options), **QUIET))
        return self._started[-1]

    def double_click(self, file):
        self.launch("start", file)

    def registry(self, key):
        """The key and all below it, as `reg` prints them. Empty when there is none."""
        answer = self.run("reg", "query", key, "/s")
        return "" if answer.returncode else answer.stdout.decode(errors="replace")

    def merge_classes(self):
        """Windows lays the user's file types over the machine's. Wine 8 leaves that undone."""
        self.output("reg", "copy", r"HKCU\Software\Classes", "HKCR", "/s", "/f")

    def running_games(self):
        """How many processes the game has. Wine's `tasklist` lists nothing."""
        count = 0
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                if (process / "comm").read_text() == "accordion.exe\n":
                    count += str(self.program) in (process / "maps").read_text()
        return count

    def title(self):
        return self.desktop.xdotool("getactivewindow", "getwindowname")

    def wait_for_window(self, title):
        wait_for(lambda: re.search(title, self.title()), f"a window called {title!r}")

    def keys(self, *keys):
        self.desktop.xdotool("key", "--delay", 200, *keys)

    def save_as(self, name):
        """Fill in the system's file dialog."""
        self.wait_for_window("^Save")
        time.sleep(2)
        self.keys("End", "shift+Home")
        self.desktop.xdotool("type", "--delay", 50, self.path(self.documents / name))
        self.keys("Return")
        wait_for((self.documents / name).exists, name)
        # Wine does not always hand the focus back.
        self.desktop.xdotool("search", "--onlyvisible", "--name", "Accordion$", "windowactivate")
        self.wait_for_window("Accordion$")
        return self.documents / name

    def quit_game(self):
        self.keys("alt+F4")
        wait_for(lambda: not self.running_games(), "the game and its worker to end")

    def rehearse(self, *arguments):
        """Run rehearsal.py from the source, on this screen and with these fonts."""
        lent = self.prefix / "dosdevices/s:"
        lent.symlink_to(wine.DRIVE)
        try:
            printed = self.output(
                r"S:\python\python.exe",
                *("-m", "tests.windows.rehearsal", *arguments),
                folder=wine.CHECKOUT,
                WINEPATH=r"S:\python\Library\bin",
                PYTHONPATH=r"S:\accordion\.venv\Lib\site-packages",
                PYTHONPYCACHEPREFIX=r"S:\bytecode",
                ACCORDION_HOME=r"C:\rehearsal",
            )
        finally:
            lent.unlink()
        return json.loads(printed)

    def end_programs(self):
        self.run("taskkill", "/f", "/im", "accordion.exe")
        while self._started:
            process = self._started.pop()
            process.kill()
            process.wait()


@contextmanager
def new_pc():
    with (
        tempfile.TemporaryDirectory(dir=wine.FOLDER) as folder,
        x_desktop() as desktop,
        mock.patch.dict(os.environ, DISPLAY=desktop.display),
        wine.booted(Path(folder)),
    ):
        wine.add_stand_ins(Path(folder))
        yield PC(Path(folder), desktop)
