"""Backing up and importing, by the commands and in the window."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from PySide6.QtTest import QTest

from accordion_qt.cli.main import main
from accordion_qt.core.game import Game
from accordion_qt.core.moves import plain_moves, write_moves
from accordion_qt.core.tree import Tree
from accordion_qt.core.variants import CLASSIC
from accordion_qt.course.lessons import lessons
from accordion_qt.formats.history_csv import write_history
from accordion_qt.play.progress import Progress
from accordion_qt.play.session import Session
from accordion_qt.play.store import Store
from accordion_qt.puzzles.results import Results
from accordion_qt.storage.history import Filter, reset
from accordion_qt.storage.statistics import gather
from accordion_qt.ui.dialogs.transfer import BackupDialog, ImportDialog
from tests.support.faults import read_only
from tests.support.games import easy_win, opening, play, wander
from tests.support.player import LEFT

DEAL, WIN = Game.numbered(617, CLASSIC), easy_win()


def run(capsys, *arguments):
    status = main(list(map(str, arguments)))
    return status, *capsys.readouterr()


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def at(folder, game=None):
    return closing(Session(Store(folder), game and Tree(game)))


def imported(capsys, source):
    return json.loads(run(capsys, "import", source, "--json")[1])


@pytest.fixture
def other(tmp_path):
    """Another computer's folder, with one game."""
    with at(tmp_path / "other", DEAL) as session:
        play(session.table, plain_moves("AD>7D"))
    return tmp_path / "other"


@pytest.mark.parametrize("name", ["", "games.sqlite3", "backups/latest.sqlite3"])
@pytest.mark.parametrize("release", [1, 2, 3])
def test_a_history_of_any_release_imports_once_and_is_not_changed(
    capsys, tmp_path, begin, release, name
):
    old = shutil.copytree(Path(__file__).with_name(f"format-{release}") / "home", tmp_path / "old")
    before = files(old)
    with read_only(old, *old.rglob("*")):
        first, second = imported(capsys, old / name), imported(capsys, old / name)
    assert (first["added"] > 5, files(old)) == (True, before)
    assert second == {"added": 0, "updated": 0, "known": first["added"]}
    if "backups" not in name:  # The last move of formats 2 and 3 is only in the log.
        session = begin()
        assert (session.table.game.deal, session.table.game.cursor) == (617, 8)
        assert Progress(session.store).is_finished(lessons()[0])


@pytest.mark.parametrize(
    ("gone", "revision", "is_told"),
    [("", None, False), ("-wal", "1 1", False)]
    + [("-wal", revision, True) for revision in (None, "999 999", "9" * 30)],
)
def test_an_old_history_without_its_log_is_said_to_lack_moves(
    capsys, tmp_path, gone, revision, is_told
):
    old = shutil.copytree(Path(__file__).with_name("format-3") / "home", tmp_path / "old")
    if gone:
        (old / f"games.sqlite3{gone}").unlink()
    if revision:
        (old / "revision").write_text(revision)
    status, _, remark = run(capsys, "import", old)
    assert (status, "lacks the latest moves" in remark) == (0, is_told)
    assert run(capsys, "import", old / "backups" / "latest.sqlite3")[2] == ""


def test_the_window_says_so_before_it_imports(launch):
    player, alone = launch(DEAL), Path(__file__).with_name("format-1") / "games.sqlite3"
    dialog = ImportDialog(player.services, alone, player.window)
    dialog.open()
    player.wait_until(dialog.go.isVisible)
    assert "lacks the latest moves" in dialog.status.text()


def test_a_star_is_not_taken_away(capsys, home, other):
    for folder, toggles in ((home, 1), (other, 2)):
        with at(folder) as session:
            for _ in range(toggles):
                Results(session.store).toggle_pin("7")
    imported(capsys, other)
    with at(home) as session:
        assert Results(session.store).is_pinned("7")


def test_help_on_a_deal_that_was_only_looked_at_is_no_game(capsys, home, tmp_path):
    with at(home, DEAL) as session:
        session.save()
    with at(other := shutil.copytree(home, tmp_path / "other")) as session:
        session.mark_helped()
    with at(home) as session:
        play(session.table, plain_moves("AD>7D"))
    assert imported(capsys, other) == {"added": 0, "updated": 0, "known": 0}


def test_help_that_is_imported_during_play_marks_the_win(capsys, begin, other):
    play((session := begin(opening(WIN))).table, WIN.moves[:-1])
    with at(other) as elsewhere:
        elsewhere.mark_helped(WIN)
    imported(capsys, other)
    play(session.table, WIN.moves[-1:])
    assert (session.play.is_won, session.play.is_helped) == (True, True)


def test_deals_that_were_only_looked_at_are_not_counted(capsys, other):
    with at(other) as session:
        session.save()
        for number in (1, 2, 3):
            session.start(Game.numbered(number, CLASSIC))
    assert (
        "New games: 1. Games with more play: 0. Already here: 0." in run(capsys, "import", other)[1]
    )


def test_a_reset_and_a_fresh_start_stay_where_they_were_made(capsys, tmp_path, home, monkeypatch):
    with at(home, opening(WIN)) as session:
        play(session.table, WIN.moves)
        Progress(session.store).pass_step(first := lessons()[0], len(first.steps) - 1)
    with monkeypatch.context() as patch:
        patch.setenv("ACCORDION_HOME", str(other := tmp_path / "other"))
        imported(capsys, home)
    with at(other) as session:
        assert reset(session.store.database, Filter(), erase=False)
        Progress(session.store).start_afresh(lessons())
    assert "progress" not in run(capsys, "import", other)[1]
    with at(home) as session:
        progress = Progress(session.store)
        assert (progress.is_finished(first), progress.is_afresh) == (True, False)
        assert gather(session.store.database, Filter("classic")).wins == 1


def test_erased_games_return_from_a_backup(capsys, tmp_path, home):
    with at(home, opening(WIN)) as session:
        play(session.table, WIN.moves)
        session.start(DEAL)
    run(capsys, "backup", backup := tmp_path / "backup")
    with at(home) as session:
        assert reset(session.store.database, Filter(), erase=True)
    assert run(capsys, "backup", backup)[0] == 2
    assert imported(capsys, backup)["added"] == 1
    with at(home) as session:
        assert gather(session.store.database, Filter("classic")).wins == 1


def test_a_backup_replaces_only_what_it_can_bring_back(capsys, tmp_path, home, other):
    theirs, letter, empty = (tmp_path / name for name in ("theirs", "letter", "empty"))
    shutil.copy(other / "games.sqlite3", theirs)
    letter.write_text("Dear Sam")
    empty.touch()
    for path, cause in ((theirs, "1 game that this computer lacks"), (letter, "no backup")):
        before = path.read_bytes()
        status, _, error = run(capsys, "backup", path)
        assert (status, cause in error, path.read_bytes()) == (2, True, before), error
    imported(capsys, theirs)
    with at(home) as session:
        play(session.table, wander(session.table.game, 3).moves[1:])
    for arguments in ([theirs], [empty], [letter, "--force"]):
        assert run(capsys, "backup", *arguments)[0] == 0
        assert arguments[0].read_bytes().startswith(b"SQLite")
    assert run(capsys, "backup", home / "games.sqlite3", "--force")[0] == 1


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")
def test_a_private_backup_stays_private(capsys, tmp_path):
    (backup := tmp_path / "backup").touch(0o600)
    assert (run(capsys, "backup", backup)[0], backup.stat().st_mode & 0o777) == (0, 0o600)


def test_the_guide_replaces_only_a_pdf_that_accordion_wrote(capsys, tmp_path):
    def write(*options):
        return run(capsys, "guide", "--pdf", path, *options)[0]

    (path := tmp_path / "guide.pdf").write_bytes(thesis := b"%PDF-1.4 Accordion 1.2.0 %%EOF")
    assert (write(), path.read_bytes()) == (2, thesis)
    assert (write("--force"), write()) == (0, 0)
    path.write_bytes(path.read_bytes() + b"a reader's notes\n%%EOF")
    assert write() == 2


@pytest.mark.parametrize("command", ["history", "backup", "import"])
def test_a_command_recovers_a_damaged_history_or_says_so(capsys, tmp_path, home, other, command):
    shutil.copytree(other, home)
    with (home / "games.sqlite3").open("r+b") as file:
        file.seek(4096)
        file.write(bytes(4096))
    argument = {"history": [], "backup": [tmp_path / "out"], "import": [other]}[command]
    with read_only(home, *home.rglob("*")):
        status, _, error = run(capsys, command, *argument)
    assert (status, "damaged" in error or "readonly" in error) == (1, True), error
    status, _, error = run(capsys, command, *argument)
    assert (status, "was damaged" in error) == (0, True), error
    assert "#617" in run(capsys, "history")[1]


def test_a_command_words_its_plurals(home, other):
    shutil.copytree(other, home, ignore=shutil.ignore_patterns("backups"))
    with closing(sqlite3.connect(home / "games.sqlite3")) as file:
        file.execute("DROP INDEX by_touch")
    command = [sys.executable, "-m", "accordion_qt", "history"]
    assert "1 later game could" in subprocess.run(command, capture_output=True, text=True).stderr


def test_a_game_played_on_both_computers_keeps_both_tries(
    capsys, tmp_path, home, other, launch, monkeypatch
):
    run(capsys, "import", other)
    player = launch()
    player.drag("5S", "3S")
    player.window.close()
    assert run(capsys, "backup", tmp_path / "all")[0] == 0
    monkeypatch.setenv("ACCORDION_HOME", str(other))
    player = launch()
    player.press("Undo")
    player.drag("5S", "3S")
    dialog = ImportDialog(player.services, tmp_path / "all", player.window)
    dialog.open()
    player.wait_until(dialog.go.isVisible)
    assert "New games: 0. Games with more play: 1." in dialog.status.text()
    QTest.mouseClick(dialog.go, LEFT)
    player.wait_until(lambda: "Imported" in dialog.status.text())
    dialog.reject()
    assert {write_moves(each.moves) for each in player.table.tree.tries} == {"AD>7D 5S>3S", "5S>3S"}


def test_the_window_asks_before_replacing_a_backup_that_holds_more(capsys, launch, other):
    player = launch(Game.numbered(1, CLASSIC))
    player.drag("2D", "JD")
    dialog = BackupDialog(player.services, out := other / "games.sqlite3", player.window)
    dialog.open()
    player.wait_until(dialog.go.isVisible)
    assert "It holds 1 game that this computer lacks." in dialog.status.text()
    assert not dialog.go.hasFocus()
    QTest.mouseClick(dialog.go, LEFT)
    player.wait_until(lambda: "All your games" in dialog.status.text())
    assert imported(capsys, out) == {"added": 0, "updated": 0, "known": 1}


def newer(path):
    with closing(sqlite3.connect(path)) as file:
        file.executescript("CREATE TABLE later (x); PRAGMA user_version = 99")


def foreign(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as file:
        file.executescript("CREATE TABLE recipes (x)")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
        (lambda path: path.write_bytes(write_history([])), "holds no moves"),
        (lambda path: path.write_text("5D 5C 9C"), "no Accordion backup"),
        (foreign, "no Accordion backup"),
        (newer, "newer Accordion"),
        (Path.unlink, "cannot be read"),
    ],
)
def test_a_bad_file_is_refused_by_its_cause_and_changes_nothing(
    capsys, tmp_path, home, spoil, cause
):
    run(capsys, "backup", path := tmp_path / "backup")
    spoil(path)
    before = files(home)
    status, _, error = run(capsys, "import", path)
    assert (status, cause in error) == (2, True), error
    assert files(home) == before
