"""Backing up and importing, by the commands and in the window."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from PySide6.QtTest import QTest

from accordion_qt.cli.main import main
from accordion_qt.core.game import Game
from accordion_qt.core.moves import plain_moves
from accordion_qt.core.variants import CLASSIC
from accordion_qt.formats.history_csv import write_history
from accordion_qt.play.places import data_folder
from accordion_qt.storage.database import Database
from accordion_qt.storage.facts import Kind
from accordion_qt.storage.progress import known
from accordion_qt.storage.transfer import checked_copy, take_in
from accordion_qt.ui.dialogs.transfer import BackupDialog, ImportDialog
from tests.support.player import LEFT


def run(capsys, *arguments):
    status = main(list(map(str, arguments)))
    return status, *capsys.readouterr()


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def play_at(monkeypatch, launch, folder, number, moves):
    monkeypatch.setenv("ACCORDION_HOME", str(folder))
    player = launch(Game.numbered(number, CLASSIC))
    player.play(plain_moves(moves))
    return player


@pytest.fixture
def other(tmp_path, home, launch, monkeypatch):
    """Another computer's folder, with one game."""
    play_at(monkeypatch, launch, tmp_path / "other", 617, "AD>7D").window.close()
    monkeypatch.setenv("ACCORDION_HOME", str(home))
    return tmp_path / "other"


@pytest.mark.parametrize("release", [1, 2, 3])
def test_a_home_of_any_release_imports_once_and_is_not_changed(capsys, tmp_path, other, release):
    if release < 3:
        shutil.copytree(
            Path(__file__).with_name(f"format-{release}") / "home", other := tmp_path / "old"
        )
    for path in (*other.rglob("*"), other):
        path.chmod(0o555)
    before = files(other)
    first, second = (json.loads(run(capsys, "import", other, "--json")[1]) for _ in range(2))
    assert first["added"] > 0
    assert second == {"added": 0, "updated": 0, "known": first["added"]}
    assert files(other) == before
    assert len(run(capsys, "history")[1].splitlines()) == 1 + first["added"]
    if release < 3:
        with closing(Database(data_folder())) as database:
            assert known(database, Kind.LESSON_FINISHED)


def test_a_game_played_on_both_computers_keeps_both_tries(
    capsys, tmp_path, home, other, launch, monkeypatch
):
    run(capsys, "import", other)
    player = launch()
    player.drag("5S", "3S")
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
    assert {each.route for each in player.table.tree.tries} == {"AD>7D 5S>3S", "5S>3S"}


def test_the_window_backs_up_everything(capsys, tmp_path, launch):
    player = launch(Game.numbered(617, CLASSIC))
    player.drag("AD", "7D")
    dialog = BackupDialog(player.services, tmp_path / "all.sqlite3", player.window)
    player.wait_until(lambda: "All your games" in dialog.status.text())
    assert json.loads(run(capsys, "import", tmp_path / "all.sqlite3", "--json")[1])["known"] == 1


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
    status, _, error = run(capsys, "import", path)
    assert (status, cause in error) == (2, True), error
    assert not (home / "games.sqlite3").exists()


def test_an_import_that_is_stopped_half_way_adds_nothing(capsys, tmp_path, home, other):
    def stop(done, total):
        if done:
            raise KeyboardInterrupt

    with closing(Database(home)) as database:
        database.change()
        copy = checked_copy(other, database.path, tmp_path, tuple)
        with pytest.raises(KeyboardInterrupt):
            take_in(copy, database, False, stop)
        assert database.read("SELECT count(*) FROM games") == [(0,)]
