"""Whichever file is damaged or missing, at most moves of the game in progress are lost."""

import random
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC
from accordion_qt.storage import lookups
from accordion_qt.storage.connections import backups_of, log_of, uri_of
from accordion_qt.storage.database import FILE_NAME, Database
from accordion_qt.storage.facts import Fact, Kind
from accordion_qt.storage.history import Filter, reset
from accordion_qt.storage.record import Record
from accordion_qt.storage.schema import COLUMNS
from accordion_qt.storage.syncer import read_mark
from accordion_qt.words.saving import recovery_words
from tests.support.faults import HARM
from tests.support.games import finished, wander

LOG, LATEST, EARLIER = f"{FILE_NAME}-wal", "backups/latest.sqlite3", "backups/earlier.sqlite3"
FILES = (FILE_NAME, LOG, f"{FILE_NAME}-shm", LATEST, EARLIER, "revision")
OLD, RECENT, LAST = range(1, 13), range(13, 17), 17
MISSING = "Your last moves may be missing."


def add(database, deals):
    for deal in deals:
        database.store(finished(deal, 9), [Fact(Kind.MILESTONE, str(deal))])


def attend(database):
    """As the window does each second. It backs up if that is due."""
    database.attend()
    database.await_backup()


def killed(database, folder):
    """The folder as a kill would leave it, once the last commit has reached the disk."""
    [(revision,)] = database.read("SELECT weight FROM facts WHERE kind = 'revision'")
    while read_mark(database.path) < revision:
        time.sleep(0.001)
    return shutil.copytree(database.folder, folder)


def launched(folder):
    """Opened, checked, mended and closed, as by a window. Returns what the player is told."""
    with closing(Database(folder)) as database:
        lookups.last_left(database)
        database.note(())
        database.back_up()
        database.await_backup()
        if database.attend():
            database.note(())
        assert database.trouble is None
        return " ".join(map(recovery_words, database.recoveries))


def held(path):
    """The deals whose game replays and whose progress is there."""
    with closing(sqlite3.connect(path)) as file:
        assert file.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        games = [Record(*row).game() for row in file.execute(f"SELECT {COLUMNS} FROM games")]
        names = {name for (name,) in file.execute("SELECT name FROM facts")}
    return sorted(game.deal for game in games if str(game.deal) in names)


@pytest.fixture(scope="module")
def crashes(tmp_path_factory):
    """`OLD` is in the file, `RECENT` in the log and the latest backup, `LAST` in the log alone."""
    folder = tmp_path_factory.mktemp("crashes")
    with closing(Database(folder / "home")) as database:
        add(database, OLD)
    with closing(Database(folder / "home")) as database:
        add(database, RECENT)
        attend(database)
        killed(database, folder / "backed up")
        add(database, [LAST])
        killed(database, folder / "played on")
    return folder


@pytest.fixture
def crashed(crashes, home):
    return shutil.copytree(crashes / "backed up", home)


@pytest.fixture
def played_on(crashes, home):
    return shutil.copytree(crashes / "played on", home)


@pytest.mark.parametrize("harm", HARM)
@pytest.mark.parametrize("name", FILES)
def test_each_file_in_turn(played_on, name, harm):
    HARM[harm](played_on / name, random.Random(name))
    told = launched(played_on)
    assert launched(played_on) == ""
    kept = held(played_on / FILE_NAME)
    assert kept == held(played_on / LATEST)
    if name in (FILE_NAME, LOG):
        assert kept == [*OLD, *RECENT, LAST] or (kept == [*OLD, *RECENT] and MISSING in told)
    else:
        assert (kept, told) == ([*OLD, *RECENT, LAST], "")


def test_an_unharmed_crash_needs_no_notice(played_on):
    assert (launched(played_on), held(played_on / FILE_NAME)) == ("", [*OLD, *RECENT, LAST])


@pytest.mark.parametrize("name", [FILE_NAME, LOG])
def test_no_loss_is_told_when_the_backup_has_everything(crashed, name):
    HARM["noise"](crashed / name, random.Random(1))
    told = launched(crashed)
    assert ("was restored" in told, MISSING in told) == (True, False)
    assert held(crashed / FILE_NAME) == [*OLD, *RECENT]


def test_a_damaged_log_is_set_aside_untouched(played_on):
    HARM["beheaded"](played_on / LOG, None)
    damaged = (played_on / LOG).read_bytes()
    assert MISSING in launched(played_on)
    assert [file.read_bytes() for file in played_on.glob("damaged-*-wal")] == [damaged]


def test_leaving_a_game_backs_it_up(home):
    with closing(Database(home)) as database:
        database.store(finished(1, 9))
        assert not database.needs_attention
        database.store(finished(2, 9))
        attend(database)
        with closing(sqlite3.connect(home / LATEST)) as backup:
            assert backup.execute("SELECT count(*) FROM games").fetchone() == (2,)


def test_with_no_backup_games_are_read_on_both_sides_of_the_damage(home):
    with closing(Database(home)) as database:
        add(database, range(1, 61))
    shutil.rmtree(home / "backups")
    data = bytearray(database.path.read_bytes())
    data[data.rindex(finished(30, 9).cards.encode()) // 4096 * 4096] = 0xFF
    database.path.write_bytes(data)
    assert "no good backup" in launched(home)
    lost = set(range(1, 61)).difference(held(database.path))
    assert 30 in lost
    assert max(lost) - min(lost) < 20


def test_a_backup_that_turns_up_after_more_play_is_merged_and_not_replaced(crashed, tmp_path):
    late = shutil.move(crashed / "backups", tmp_path / "late")
    for name in (LOG, "revision"):
        (crashed / name).unlink()
    with closing(Database(crashed)) as database:
        add(database, range(30, 40))
    shutil.copytree(late, crashed / "backups", dirs_exist_ok=True)
    assert "10 later games" in launched(crashed)
    assert held(crashed / FILE_NAME) == [*OLD, *RECENT, *range(30, 40)]


def test_a_game_whose_moves_are_spoilt_comes_back_from_the_backup(crashed):
    with closing(sqlite3.connect(crashed / FILE_NAME)) as file, file:
        file.execute("UPDATE games SET moves = 'AS>AS' WHERE deal = '3'")
    assert "was restored" in launched(crashed)
    assert held(crashed / FILE_NAME) == [*OLD, *RECENT]


@pytest.mark.parametrize("lost", [(), (LOG,), (FILE_NAME, LOG), (FILE_NAME, LOG, LATEST)])
def test_erased_games_stay_erased(crashed, tmp_path, lost):
    old = (crashed / LATEST).read_bytes()
    with closing(Database(crashed)) as database:
        assert reset(database, Filter(deal="1"), True, ())
        database.await_backup()
        copy = killed(database, tmp_path / "copy")
    if LATEST not in lost:
        (copy / EARLIER).write_bytes(old)
    for name in lost:
        (copy / name).unlink()
    launched(copy)
    assert held(copy / FILE_NAME) == [*range(2, 10)]


def test_a_reset_is_not_taken_for_a_loss(crashed):
    with closing(Database(crashed)) as database:
        assert reset(database, Filter(), False, ())
    assert launched(crashed) == ""


def test_in_a_pause_the_log_is_folded_into_the_file(qtbot, home, tmp_path):
    with closing(Database(home)) as database:
        add(database, [1])
        qtbot.waitUntil(lambda: attend(database) or not database.needs_attention)
        copy = killed(database, tmp_path / "copy")
    (copy / LOG).unlink()
    assert (launched(copy), held(copy / FILE_NAME)) == ("", [1])


def test_a_network_drive_gets_no_log_and_two_windows_share_it(crashed):
    windows = [Database(crashed, is_remote=True) for _ in range(2)]
    for deal in range(30, 36):
        add(windows[deal % 2], [deal])
    assert not log_of(crashed / FILE_NAME).exists()
    assert (crashed / FILE_NAME).read_bytes()[18:20] == b"\1\1"
    for each in windows:
        assert (each.trouble, each.recoveries) == (None, [])
        each.close()
    assert held(crashed / LATEST) == [*OLD, *RECENT, *range(30, 36)]


def test_a_commit_cut_short_on_a_network_drive_is_rolled_back(home, tmp_path):
    with closing(Database(home, is_remote=True)) as database:
        add(database, OLD)
    with closing(sqlite3.connect(database.path)) as file:
        file.execute("PRAGMA cache_size = 1")
        file.execute("UPDATE games SET moves = hex(zeroblob(9000))")
        copy = shutil.copytree(home, tmp_path / "copy")
    assert (launched(copy), held(copy / FILE_NAME)) == ("", [*OLD])


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\server\share\my games"), "file:////server/share/my%20games"),
        (PureWindowsPath(r"C:\Users\Zoë\100%"), "file:///C:/Users/Zo%C3%AB/100%25"),
        (PurePosixPath("/home/a?b#c"), "file:///home/a%3Fb%23c"),
    ],
)
def test_a_path_is_given_to_sqlite_with_no_host(path, uri):
    assert uri_of(path) == uri


def test_sqlite_is_given_options_by_name_as_python_3_15_demands(home, monkeypatch):
    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda name, **options: connect(name, **options))
    with closing(Database(home)) as database:
        database.store(Record.of(game := wander(Game.numbered(617, CLASSIC), 3)))
        assert (lookups.last_left(database).game(), database.trouble) == (game, None)
    assert backups_of(database.path)[0].exists()
