"""The built app, played from another folder with an empty environment. Run by `dev.py drive`.

It is given only the display, a home, the accessibility bus through which it is watched, and a
print server that is not there, to keep it from this machine's.
"""

import json
import shutil
import subprocess
from pathlib import Path

import pytest
from pypdf import PdfReader

from accordion_qt import APP_ID, __version__
from deb import unpacked_size
from project import DIST, ROOT
from tests.support.desktop import PATIENCE, needs, running, wait_for, weston, x_desktop
from tests.support.null_sink import null_sink, recording
from tests.support.player import plain
from tests.support.screen_reader import screen_reader
from tests.table.test_own_deck import deck

# The title that each of these entries of the menus leads to.
WINDOWS = {
    **{name: f"^{name}" for name in ("Today", "Puzzles", "New deal", "History", "Statistics")},
    **{name: f"^{name}" for name in ("Preferences", "Open", "Enter a deal", "Back up everything")},
    **{name: f"^{name}" for name in ("Import", "Tries", "Mouse and keys", "About Accordion")},
    "Learn": "Your path",
    "Daily calendar": "Daily calendar",
    "Save as": "Save the game",
    "Print this deal": "Accordion: ",
    "Review the game": "Review",
    "Rulebook": "rulebook",
    "Print the guide": "table-side guide",
}


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    """Unpacked from the portable archive, in a folder with an awkward name."""
    archives = list(DIST.glob(f"accordion-{__version__}-linux-*.tar.gz"))
    assert archives, "run 'python3 packaging/dev.py bundle' first"
    folder = tmp_path_factory.mktemp("unpacked") / "my gämes"
    folder.mkdir()
    subprocess.run(["tar", "-xf", archives[0], "-C", folder], check=True)
    return folder / "accordion/accordion"


@pytest.fixture
def package():
    (file,) = DIST.glob("accordion_*.deb")
    return file


@pytest.fixture
def empty(tmp_path):
    return {"CUPS_SERVER": str(tmp_path / "no-cups.sock"), "ACCORDION_SILENT": "1"}


def output(*command, **options):
    answer = subprocess.run(command, capture_output=True, text=True, timeout=300, **options)
    assert answer.returncode == 0, answer.stdout + answer.stderr
    return answer.stdout


def workers_of(process):
    tasks = Path(f"/proc/{process.pid}/task").iterdir()
    return [child for task in tasks for child in (task / "children").read_text().split()]


def is_running(process_id):
    try:
        return "zombie" not in Path(f"/proc/{process_id}/status").read_text()
    except OSError:
        return False


def test_a_drag_a_hint_a_lesson_a_pdf_a_quit_and_a_resume(app, empty, tmp_path):
    with x_desktop() as desktop, screen_reader(desktop) as reader:
        empty |= {
            "DISPLAY": desktop.display,
            "HOME": str(tmp_path),
            "AT_SPI_BUS_ADDRESS": reader.bus,
        }
        with running([app, "--deal", "617"], env=empty, cwd=tmp_path) as game:
            reader.wait_for_window("Deal 617")
            with reader.hearing("ace of diamonds onto 7 of diamonds"):
                desktop.drag(reader.centre("Pile 2,"), reader.centre("Pile 1,"))

            with reader.hearing("Hint: "):
                desktop.xdotool("key", "h")
            with reader.hearing("can still be won"):  # Only a search can know.
                desktop.xdotool("key", "c")
            (worker,) = workers_of(game)
            assert Path(f"/proc/{worker}/exe").resolve() == app.resolve()
            assert "libQt6" not in Path(f"/proc/{worker}/maps").read_text()

            with reader.hearing("Match the neighbour", "focus"):
                desktop.xdotool("key", "c", "ctrl+l")
            with reader.hearing("The same suit"):
                desktop.xdotool("key", "Return")
            reader.wait_for_window("Lesson: ")
            with reader.hearing("That is the aim"):
                desktop.drag(reader.centre("jack of hearts,"), reader.centre("4 of hearts,"))

            desktop.xdotool("key", "ctrl+b")
            reader.wait_for_window("Deal 617")
            desktop.xdotool("key", "ctrl+p")
            reader.wait_for_window("table-side guide")
            with reader.hearing("File name", "focus"):
                desktop.xdotool("mousemove", *reader.centre("Save as PDF"), "click", 1)
            desktop.xdotool("type", "from the window")
            with reader.hearing("The line of piles", "focus"):
                desktop.xdotool("key", "Return")
            reader.find("Saved as PDF")
            page, _ = PdfReader(tmp_path / "from the window.pdf").pages
            assert "Compress" in page.extract_text()

            desktop.xdotool("key", "ctrl+q")
            assert game.wait(PATIENCE) == 0
            wait_for(lambda: not is_running(worker), "the worker to end")

        with running([app], env=empty, cwd=tmp_path):
            reader.wait_for_window("Deal 617")
            reader.find("Pile 1, ace of diamonds, 2 cards")
            with reader.hearing("Undone: ace of diamonds onto 7 of diamonds"):
                desktop.xdotool("key", "ctrl+z")
            with reader.hearing("Start solving", "focus"):
                desktop.xdotool("key", "ctrl+u")
            with reader.hearing("for full marks"):
                desktop.xdotool("key", "Return")
    assert any((tmp_path / ".local/share/accordion").iterdir())
    assert list(tmp_path.rglob("errors.log")) == []


@pytest.fixture
def entries(launch):
    """The keys that lead to each entry of the menus, by its name."""
    return {
        plain(entry.text()): (f"alt+{letter_of(title)}", letter_of(entry))
        for title in launch().window.menuBar().actions()
        for entry in title.menu().actions()
        if entry.text()
    }


def letter_of(action):
    return action.text().partition("&")[2][0].lower()


@pytest.mark.parametrize("release", [None, 1, 2, 3])
def test_every_menu_entry_in_a_new_home_and_in_each_releases(
    app, empty, tmp_path, entries, release
):
    home, printed = tmp_path / "theirs", tmp_path / "stderr"
    if release:
        shutil.copytree(ROOT / f"tests/storage/format-{release}/home", home)
    with x_desktop() as desktop, printed.open("w") as log:
        empty |= {"DISPLAY": desktop.display, "HOME": str(tmp_path), "LANG": "C.UTF-8"}
        with running([app], env=empty | {"ACCORDION_HOME": home}, cwd=tmp_path, stderr=log) as game:
            main = desktop.window("Deal 617" if release else "Accordion$")
            wait_for(lambda: workers_of(game), "the first paint")

            def is_back():
                desktop.xdotool("key", "Escape", "sleep", 0.1)
                return desktop.xdotool("getactivewindow") == main

            quitting = entries.pop("Quit")
            for name, keys in entries.items():
                # Many need a move to have been made.
                desktop.xdotool("key", "ctrl+b", "Home", "p", 1, 3, *keys, "sleep", 0.3)
                if name in WINDOWS:
                    desktop.window(WINDOWS[name])
                wait_for(is_back, f"{name} to close")
            desktop.xdotool("key", *quitting)
            assert game.wait(PATIENCE) == 0
    assert WINDOWS.keys() <= entries.keys()
    assert (printed.read_text(), list(home.glob("errors.log"))) == ("", [])


def test_it_follows_the_systems_language_and_restarts_in_another(app, empty, tmp_path):
    with x_desktop() as desktop, screen_reader(desktop) as reader:
        empty |= {
            "DISPLAY": desktop.display,
            "HOME": str(tmp_path),
            "AT_SPI_BUS_ADDRESS": reader.bus,
            "LANG": "C.UTF-8",
            "LANGUAGE": "de_AT",
        }
        with running([app, "--deal", "617"], env=empty, cwd=tmp_path) as game:
            reader.wait_for_window("Auslage 617")
            with reader.hearing("Karo-Ass auf Karo-7"):
                desktop.drag(reader.centre("Stapel 2,"), reader.centre("Stapel 1,"))
            desktop.xdotool("key", "ctrl+comma")
            reader.wait_for_window("Einstellungen")
            reader.find("Schließen")  # Qt's own word.
            x, y = reader.centre("Sprache", "label")
            desktop.xdotool("mousemove", x, y + 34, "click", 1, "sleep", 0.5, "key", "e", "Return")
            desktop.xdotool("mousemove", *reader.centre("Restart to apply"), "click", 1)
            assert game.wait(PATIENCE) == 0
        again = desktop.xdotool("getwindowpid", desktop.window("Deal 617"))
        desktop.xdotool("key", "ctrl+q")
        wait_for(lambda: not is_running(again), "the second start to end")


@needs("pulseaudio", "parec")
def test_it_makes_a_sound(app, empty, tmp_path):
    with x_desktop() as desktop, null_sink() as sink, recording(sink) as tape:
        empty |= sink | {"DISPLAY": desktop.display, "HOME": str(tmp_path)}
        with running([app, "--deal", "617"], env=empty, cwd=tmp_path):
            desktop.window("Deal 617")
            wait_for(
                lambda: desktop.xdotool("key", "1", "sleep", 0.3) or tape.since(0)[1], "a knock"
            )


@needs("weston")
def test_it_opens_on_wayland(app, tmp_path):
    protocol = tmp_path / "protocol.log"
    with x_desktop() as desktop, weston(desktop) as sockets, protocol.open("w") as log:
        variables = sockets | {
            "HOME": str(tmp_path),
            "WAYLAND_DEBUG": "client",
            "ACCORDION_SILENT": "1",
        }
        with running([app], env=variables, cwd=tmp_path, stderr=log):
            wait_for(lambda: ".enter(" in protocol.read_text(), "the window")
    assert f'set_app_id("{APP_ID}")' in protocol.read_text()


def test_the_subcommands_need_nothing_at_all(app, empty, tmp_path):
    def accordion(*arguments):
        options = {"capture_output": True, "text": True, "timeout": PATIENCE}
        answer = subprocess.run([app, *arguments], env=empty, cwd=tmp_path, **options)
        assert answer.returncode == 0 and "accordion:" not in answer.stderr, answer.stderr
        return answer.stdout

    assert accordion("--version") == f"accordion {__version__} (solver kernel: compiled)\n"
    answers = accordion("solve", "--deals", "1-200", "--jobs", "2", "--json").splitlines()
    assert [json.loads(answer)["verdict"] for answer in answers] == ["winnable"] * 200
    accordion("guide", "--pdf", "guide.pdf")
    assert len(PdfReader(tmp_path / "guide.pdf").pages) == 2


def test_it_draws_a_deck(app, empty, tmp_path):
    (tmp_path / "deck.svg").write_text(deck(), "utf-8")
    (tmp_path / "settings.ini").write_text(f"[options]\ndeck={tmp_path / 'deck.svg'}\n")
    with x_desktop() as desktop:
        empty |= {"DISPLAY": desktop.display, "ACCORDION_HOME": str(tmp_path)}
        with running([app, "--deal", "617"], env=empty, cwd=tmp_path):
            wait_for((tmp_path / "deck.cache").exists, "all 52 cards to be drawn")


def test_with_no_display_it_says_so(app):
    answer = subprocess.run([app], env={}, capture_output=True, text=True, timeout=PATIENCE)
    assert answer.returncode == 1 and "no display" in answer.stderr


def test_the_bundle_is_small(app):
    assert unpacked_size(app.parent) <= 120e6


@needs("dpkg-deb")
def test_the_deb_is_small_and_cannot_touch_a_players_games(package, tmp_path):
    assert package.stat().st_size <= 35e6
    output("dpkg-deb", "--raw-extract", package, tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {"DEBIAN", "usr"}
    assert {path.name for path in (tmp_path / "DEBIAN").iterdir()} == {"control", "md5sums"}
    assert "python" not in output("dpkg-deb", "--field", package, "Depends")
    assert len(list(tmp_path.rglob("licences/*.txt"))) == len(
        list(ROOT.glob("resources/licences/*"))
    )
    assert output(tmp_path / "usr/bin/accordion", "deal", "617", env={}).startswith("7D AD 5C")


@needs("lintian")
def test_lintian_finds_no_error(package):
    """But for the missing address, in a package that was built with none."""
    has_address = "@" in output("dpkg-deb", "--field", package, "Maintainer")
    excused = [] if has_address else ["--suppress-tags", "malformed-contact,no-changelog"]
    output("lintian", "--allow-root", "--fail-on", "error", *excused, package)


def test_a_second_run_of_dev_py_sets_nothing_up():
    command = [shutil.which("python3"), ROOT / "packaging/dev.py", "play", "deal", "617"]
    answer = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
    assert answer.stdout.startswith("7D AD 5C") and answer.stderr == ""
