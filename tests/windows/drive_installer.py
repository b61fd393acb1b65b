"""The installer and the game that it installs, under Wine. Run by `dev.py wine drive`.

The tests share one PC, on which an older version has been played. The last one uninstalls.
"""

import json
import shutil
import sqlite3
import struct
import time
from contextlib import closing

import pytest
from pypdf import PdfReader

import wine
from accordion_qt import __version__
from installer import build_installer
from project import DIST, ROOT
from tests.windows.pc import PATIENCE, new_pc, wait_for

INSTALLER = DIST / f"accordion-{__version__}-windows-setup.exe"
RELEASED = ROOT / "tests/storage/format-1"
LISTING = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Accordion"
SETTINGS = r"HKCU\Software\accordion"
WINDOWED, CONSOLE = 2, 3


def files_under(folder):
    files = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def games_in(database):
    with closing(sqlite3.connect(f"{database.as_uri()}?immutable=1", uri=True)) as connection:
        return connection.execute("SELECT count(*) FROM games").fetchone()[0]


def subsystem(program):
    data = program.read_bytes()
    (header,) = struct.unpack_from("<I", data, 0x3C)
    return struct.unpack_from("<H", data, header + 92)[0]


def install_an_older_version(pc, folder):
    """The same installer, around a program that has a file which this version has not."""
    dropped = folder / "accordion/_internal/accordion_qt/dropped.txt"
    dropped.parent.mkdir(parents=True)
    dropped.touch()
    (folder / "accordion/accordion.exe").write_text("older")
    older = build_installer(folder / "accordion", pc.drive, wine.ICONS, "0.0.1")
    pc.output(older, "/S")
    assert (pc.program / dropped.relative_to(folder / "accordion")).exists()
    shutil.copytree(RELEASED / "home", pc.games, ignore=shutil.ignore_patterns("*.ini"))
    pc.output("reg", "add", rf"{SETTINGS}\accordion", "/v", "kept", "/d", "yes")


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """Installed through its pages, the last of which starts the game."""
    assert INSTALLER.exists(), "run 'python3 packaging/dev.py wine bundle' first"
    with new_pc() as pc:
        install_an_older_version(pc, tmp_path_factory.mktemp("older"))
        setup = pc.launch(pc.drive / shutil.copy(INSTALLER, pc.drive / "setup.exe"))
        pc.wait_for_window("Accordion Setup")

        def press_on():
            if "Setup" in pc.title():
                pc.keys("Return")
            time.sleep(1)
            return setup.poll() is not None

        wait_for(press_on, "the installer")
        assert setup.returncode == 0
        pc.wait_for_window("Accordion$")
        pc.quit_game()
        yield pc


@pytest.fixture
def pc(installed):
    yield installed
    installed.end_programs()
    assert [log.read_text() for log in installed.games.glob("errors.log")] == []


def test_it_replaces_an_older_version_and_keeps_the_players_things(pc):
    installed = files_under(pc.program)
    del installed["uninstall.exe"]
    assert installed.keys() == files_under(wine.APP).keys()
    assert installed == files_under(wine.APP)
    assert __version__ in pc.registry(LISTING)
    assert games_in(pc.games / "games.sqlite3") >= games_in(RELEASED / "home/games.sqlite3") > 0
    assert "kept=yes" in (pc.games / "settings.ini").read_text()


def test_it_needs_no_administrator(pc):
    assert b'level="asInvoker"' in INSTALLER.read_bytes()
    assert "accordion" not in pc.registry(r"HKLM\Software\Microsoft\Windows").lower()
    assert not list(pc.drive.glob("Program*/**/[Aa]ccordion*"))


def test_nothing_that_stands_in_for_windows_is_shipped(pc):
    shipped = {file.name.lower() for file in pc.program.rglob("*.dll")}
    assert shipped & {file.name for file in (wine.FOLDER / "stand-ins").iterdir()} == set()


def test_the_start_menu_opens_the_game_with_its_solver_and_no_console(pc):
    assert subsystem(pc.program / "accordion.exe") == WINDOWED
    pc.double_click(pc.start_menu / "Accordion.lnk")
    pc.wait_for_window("Accordion$")
    wait_for(lambda: pc.running_games() == 2, "the solver's worker")
    pc.quit_game()


def test_the_command_line(pc):
    assert subsystem(pc.program / "accordion.com") == CONSOLE
    version = pc.output("cmd", "/c", "accordion --version", folder=pc.program)
    assert version == f"accordion {__version__} (solver kernel: compiled)"
    answers = pc.accordion("solve", "--deals", "1-200", "--jobs", "2", "--json").splitlines()
    assert [json.loads(answer)["verdict"] for answer in answers] == ["winnable"] * 200
    assert pc.accordion("show", "-", typed="5♥ 5♦\r\n".encode()) == "5H 5D"
    refusal = pc.run(pc.program / "accordion.com", "show", "--cards", "5♥ 5♥")
    assert refusal.returncode == 2 and refusal.stderr.startswith(b"accordion: ")
    pc.accordion("guide", "--pdf", "Anleitung für 你.pdf")
    page = PdfReader(pc.documents / "Anleitung für 你.pdf").pages[0]
    assert "Accordion" in page.extract_text()


def test_a_deal_is_won_by_mouse_and_the_guide_is_saved(pc):
    moves = json.loads(pc.accordion("solve", "--deal", "617", "--json"))["moves"]
    script = pc.rehearse("617", *moves)
    # As in the rehearsal, this is a newcomer's first game.
    pc.launch(pc.program / "accordion.exe", "--deal", "617", ACCORDION_HOME=r"C:\newcomer")
    wait_for(lambda: pc.title() == script["title"], "the deal")
    time.sleep(3)
    pc.keys("ctrl+p")
    pc.wait_for_window("table-side guide")
    time.sleep(2)
    pc.keys("alt+s")
    page = PdfReader(pc.save_as("guide.pdf")).pages[0]
    assert "Accordion" in page.extract_text()

    for start, end, title in script["drags"]:
        time.sleep(0.7)  # The cards come to rest.
        pc.desktop.drag(start, end)
        wait_for(lambda title=title: pc.title() == title, title)
    pc.keys("ctrl+s")
    assert len(pc.accordion("show", pc.save_as("won.accordion")).split()) == 1
    pc.quit_game()
    assert not (pc.drive / "newcomer/errors.log").exists()


def test_a_saved_game_opens_on_a_double_click(pc):
    saved = pc.documents / "Oma's Spiel, Ärger & 纸牌.accordion"
    shutil.copy(RELEASED / "classic.accordion", saved)
    pc.merge_classes()
    pc.double_click(saved)
    pc.wait_for_window("Accordion$")
    time.sleep(3)
    pc.keys("ctrl+s")
    assert pc.accordion("show", pc.save_as("opened.accordion")) == pc.accordion("show", saved)
    pc.quit_game()


def test_a_running_game_is_not_replaced(pc):
    pc.launch(pc.program / "accordion.exe")
    pc.wait_for_window("Accordion$")
    before = files_under(pc.program)
    assert pc.launch(pc.drive / "setup.exe", "/S").wait(PATIENCE) == 2
    assert files_under(pc.program) == before
    pc.quit_game()


def test_uninstalling_leaves_the_games_and_nothing_else(pc):
    games, settings = files_under(pc.games), pc.registry(SETTINGS)
    pc.output(pc.program / "uninstall.exe", "/S")
    wait_for(lambda: not pc.registry(LISTING), "the uninstaller")
    assert not pc.program.exists() and not (pc.start_menu / "Accordion.lnk").exists()
    assert "accordion" not in pc.registry(r"HKCU\Software\Classes").lower()
    assert (files_under(pc.games), pc.registry(SETTINGS)) == (games, settings)
