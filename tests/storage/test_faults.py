"""A damaged, newer, read-only, locked or full database loses nothing and stops no play."""

import os
import random
import shutil
import sqlite3
import sys
from contextlib import closing

import pytest

from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC
from accordion_qt.storage import database, lookups, schema
from accordion_qt.storage.connections import backups_of, log_of, open_for_play
from accordion_qt.storage.csv_export import export_csv
from accordion_qt.storage.history import Filter, Order, game_ids, reset
from tests.support.faults import no_room, read_only
from tests.support.games import finished, play, wander

GAME = wander(Game.numbered(617, CLASSIC), 12)
OTHER = wander(Game.numbered(618, CLASSIC), 4)
PAGE = 4096
FORMAT = len(schema.MIGRATIONS)


@pytest.fixture
def path(begin, home):
    """A closed database of 41 games, backed up, with four moves of `GAME` left on the table."""
    session = begin(GAME.following(()))
    for number in range(1, 41):
        session.store.database.store(finished(number, 9))
    play(session.table, GAME.moves[:4])
    session.close()
    return session.store.database.path


def after(count):
    return GAME.following(GAME.moves[:count])


def games(session):
    return len(game_ids(session.store.database, Filter(), Order.DATE, True))


def set_aside(home):
    return list(home.glob("damaged-*.sqlite3"))


def run_sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def make_newer(path):
    """In one commit, as a migration is: half of it would be damage."""
    with closing(sqlite3.connect(path)) as file:
        file.executescript(
            f"""BEGIN IMMEDIATE; DROP VIEW format; CREATE VIEW format AS SELECT {FORMAT + 1};
            PRAGMA user_version = {FORMAT + 1}; COMMIT"""
        )


def overwrite(path, start, data):
    with path.open("r+b") as file:
        file.seek(start)
        file.write(data)


def settle(qtbot, session):
    qtbot.waitUntil(lambda: not session.store.database.needs_attention)


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr("accordion_qt.play.store._RETRY_MS", 10)
    monkeypatch.setattr(database, "_PAUSE_SECONDS", 0)


DAMAGE = {
    "text": lambda path: path.write_bytes(b"not a database\n" * 500),
    "header": lambda path: overwrite(path, 0, bytes(100)),
    "schema": lambda path: overwrite(path, 100, b"\xff" * (PAGE - 100)),
    "cut short": lambda path: os.truncate(path, 3 * PAGE),
    "one byte": lambda path: os.truncate(path, 1),
    "emptied": lambda path: os.truncate(path, 0),
    "pages": lambda path: overwrite(path, PAGE, b"\xff" * (path.stat().st_size - PAGE)),
    "no table": lambda path: run_sql(path, "DROP TABLE games"),
    "no index": lambda path: run_sql(path, "DROP INDEX by_date"),
    "byte 18": lambda path: overwrite(path, 18, b"\x09"),
    "byte 60": lambda path: overwrite(path, 60, b"\x01"),
    "byte 63, later": lambda path: overwrite(path, 63, bytes([FORMAT + 1])),
    "byte 63, earlier": lambda path: overwrite(path, 63, b"\x01"),
    "function": lambda path: overwrite(path, 0, path.read_bytes().replace(b"substr(", b"substX(")),
    "check": lambda path: overwrite(path, 0, path.read_bytes().replace(b"1 AND 52", b"1 AND 12")),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_database_is_set_aside_and_the_backup_restored(begin, home, path, kind):
    DAMAGE[kind](path)
    damaged = path.read_bytes()
    session = begin()
    assert (session.table.game, games(session), session.store.warning) == (after(4), 41, "")
    [aside], [notice] = set_aside(home), session.store.notices
    assert aside.read_bytes() == damaged
    assert aside.name in notice
    assert "was restored" in notice


def test_damage_again_overwrites_no_earlier_file(begin, home, path):
    for junk in (b"first", b"second"):
        path.write_bytes(junk * 100)
        begin().close()
    assert {file.read_bytes()[:5] for file in set_aside(home)} == {b"first", b"secon"}


def test_a_missing_database_is_restored(begin, path):
    path.unlink()
    session = begin()
    assert session.table.game == after(4)
    assert "had gone" in session.store.notices[0]


def test_a_damaged_backup_is_passed_over(begin, path):
    begin().close()
    for file in (path, backups_of(path)[0]):
        DAMAGE["pages"](file)
    assert begin().table.game == after(4)


def test_with_no_backup_a_new_history_begins(begin, home, path):
    shutil.rmtree(home / "backups")
    DAMAGE["text"](path)
    session = begin()
    assert "no good backup" in session.store.notices[0]
    assert (games(session), session.store.warning, len(set_aside(home))) == (1, "", 1)


def test_hidden_damage_is_found_by_the_backup_and_later_play_is_salvaged(qtbot, begin, home, path):
    old = backups_of(path)[0].read_bytes()
    session = begin()
    play(session.table, GAME.moves[4:])
    session.start(OTHER)
    session.close()
    backups_of(path)[0].write_bytes(old)
    overwrite(path, path.read_bytes().index(finished(20, 9).cards.encode()) // PAGE * PAGE, b"\xff")

    session = begin()
    assert not session.store.notices
    settle(qtbot, session)
    assert "2 later games" in session.store.notices[0]
    assert (session.table.game, games(session)) == (OTHER, 42)
    session.start(GAME.following(()))
    assert session.best == 40


@pytest.mark.parametrize("seed", range(12))
def test_random_damage_never_stops_play(qtbot, begin, path, seed):
    pick = random.Random(seed)
    for _ in range(pick.choice((1, 5, 40))):
        start = pick.randrange(path.stat().st_size // PAGE) * PAGE + int(pick.random() ** 4 * PAGE)
        overwrite(path, start, pick.randbytes(pick.choice((1, 8))))
    session = begin()
    session.start(OTHER.following(()))
    play(session.table, OTHER.moves)
    settle(qtbot, session)
    session.close()
    assert begin().table.game == OTHER


def test_a_game_that_no_longer_replays_is_kept_and_passed_over(begin, home, path):
    shutil.rmtree(home / "backups")
    run_sql(path, "UPDATE games SET moves = 'AS>AS', cursor = 1 WHERE deal = '617'")
    session = begin()
    assert "damaged" in session.store.notices[0]
    assert (session.table.game.deal != 617, games(session)) == (True, 42)


def test_the_game_that_was_left_comes_back_whole_from_the_backup(begin, path):
    run_sql(path, "UPDATE games SET moves = 'AS>AS', cursor = 1 WHERE deal = '617'")
    session = begin()
    assert session.table.game == after(4)
    assert "was restored" in session.store.notices[0]


def test_a_row_of_the_wrong_types_stops_neither_play_nor_export(begin, path, tmp_path):
    run_sql(path, "UPDATE games SET seconds = '', rules = x'00' WHERE deal IN ('617', '3')")
    session = begin()
    assert session.table.game.deal != 617
    assert export_csv(session.store.database, Filter(), (), tmp_path / "games.csv") == 40


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be renamed")
def test_a_window_follows_when_another_replaces_the_file(qtbot, begin, home, path):
    one = begin()
    settle(qtbot, one)
    for file in home.glob("games.sqlite3*"):
        file.rename(home / f"moved-{file.name}")
    two = begin(OTHER)
    play(one.table, GAME.moves[4:])
    assert lookups.find(two.store.database, one.record.id).game() == GAME


def test_a_newer_database_is_left_untouched(begin, home, path):
    make_newer(path)
    files = [path, *(home / "backups").iterdir()]
    before = [file.read_bytes() for file in files]
    session = begin(OTHER.following(()))
    play(session.table, OTHER.moves)
    assert "newer" in session.store.warning
    assert (session.best, games(session)) == (48, 1)
    session.close()
    assert [file.read_bytes() for file in files] == before
    assert sorted(home.glob("*.sqlite3*")) == [path]


def test_no_two_formats_have_one_layout():
    """Or a later format would pass for an earlier one whose number is damaged."""
    layouts = {frozenset(schema._layout_after(schema.MIGRATIONS[:n])) for n in range(FORMAT + 1)}
    assert len(layouts) == FORMAT + 1


def test_a_window_stops_writing_once_a_newer_release_has_migrated(begin, path):
    session = begin()
    make_newer(path)
    play(session.table, GAME.moves[4:])
    assert "newer" in session.store.warning
    assert run_sql(path, "SELECT cursor FROM games WHERE deal = '617'") == [(4,)]


@pytest.mark.parametrize("fails", [False, True])
def test_a_migration_is_backed_up_and_is_all_or_nothing(begin, home, path, monkeypatch, fails):
    shutil.rmtree(home / "backups")
    column = "rules" if fails else "deal"
    step = ("CREATE TABLE notes (text)", f"CREATE UNIQUE INDEX one ON games ({column})")
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, step))
    session = database.Database(home)
    lookups.last_left(session)
    session.close()
    assert run_sql(backups_of(path)[0], "PRAGMA user_version") == [(FORMAT,)]
    assert run_sql(path, "PRAGMA user_version") == [(FORMAT + (not fails),)]
    assert bool(run_sql(path, "PRAGMA table_info(notes)")) is not fails
    assert run_sql(path, "SELECT count(*) FROM games") == [(41,)]


def plays_on_and_saves_later(qtbot, begin, fault, cause):
    with fault:
        session = begin()
        assert cause in session.store.warning
        assert (session.table.game, games(session)) == (after(4), 41)
        play(session.table, GAME.moves[4:])
        first = session.record.id
        session.start(OTHER)
        session.resume(first)
        assert (session.table.game, games(session)) == (GAME, 42)
        assert not reset(session.store.database, Filter(), True, ())
    with qtbot.waitSignal(session.store.updated):
        pass
    assert (session.store.warning, session.store.notices) == ("", [])
    assert run_sql(session.store.database.path, "SELECT deal, cursor FROM games ORDER BY touched")[
        -2:
    ] == [*(("618", 4), ("617", 12))]


def test_a_read_only_folder(qtbot, begin, home, path):
    plays_on_and_saves_later(qtbot, begin, read_only(home, *home.rglob("*")), "read-only")


def test_a_read_only_file(qtbot, begin, path):
    plays_on_and_saves_later(qtbot, begin, read_only(path), "read-only")


def test_a_file_that_was_once_read_only(begin, path):
    left_behind = path.with_name(path.name + "-shm")
    left_behind.write_bytes(bytes(32768))
    left_behind.chmod(0o444)
    with read_only():
        session = begin()
        play(session.table, GAME.moves[4:5])
        assert not session.store.warning


def test_a_disk_with_no_room_from_the_start(qtbot, begin, path):
    plays_on_and_saves_later(qtbot, begin, no_room(), "disk may be full")


def test_a_database_that_another_program_has_locked(qtbot, begin, path, monkeypatch):
    monkeypatch.setattr(database, "_PATIENCE_MS", 10)
    other = sqlite3.connect(path)
    other.execute("BEGIN IMMEDIATE")
    plays_on_and_saves_later(qtbot, begin, closing(other), "locked")


@pytest.mark.parametrize(
    "fault", [lambda home: read_only(home, *home.rglob("*")), lambda _: no_room()]
)
def test_moves_still_in_the_log_are_read_without_writing(begin, home, path, tmp_path, fault):
    session = begin()
    play(session.table, GAME.moves[4:])
    crashed = shutil.copytree(home, tmp_path / "crashed", ignore=shutil.ignore_patterns("backups"))
    assert log_of(crashed / path.name).stat().st_size
    with fault(crashed), closing(database.Database(crashed)) as copy:
        assert lookups.last_left(copy).game() == GAME


def test_a_disk_that_fills_during_play(qtbot, begin, path, monkeypatch):
    def with_no_more_pages(*arguments):
        connection = open_for_play(*arguments)
        connection.execute("PRAGMA max_page_count = 1")
        return connection

    with monkeypatch.context() as patch:
        patch.setattr(database, "open_for_play", with_no_more_pages)
        session = begin()
        for number in range(100, 140):
            session.start(wander(Game.numbered(number, CLASSIC), 9))
        assert "disk is full" in session.store.warning
    qtbot.waitUntil(lambda: not session.store.warning)
    assert run_sql(path, "SELECT count(*) FROM games") == [(81,)]


def test_a_folder_that_cannot_be_made(qtbot, begin, home):
    with read_only(home.parent):
        session = begin(GAME)
        assert "read-only" in session.store.warning
    qtbot.waitUntil(lambda: not session.store.warning)
    session.close()
    assert begin().table.game == GAME


def test_damage_on_a_full_disk_is_mended_when_there_is_room(qtbot, begin, home, path):
    DAMAGE["header"](path)
    with no_room():
        session = begin(OTHER)
        assert session.store.warning
        assert not set_aside(home)
    qtbot.waitUntil(lambda: not session.store.warning)
    assert (games(session), len(session.store.notices)) == (42, 1)


def test_two_windows_that_could_not_lock_one_game_each_keep_their_own(qtbot, begin, home, path):
    lines = GAME, wander(after(4), 8, seed=7)
    with read_only(home, *home.rglob("*")):
        windows = begin(), begin()
        for session, line in zip(windows, lines, strict=True):
            play(session.table, line.moves[4:])
    qtbot.waitUntil(lambda: not any(session.store.warning for session in windows))
    stored = [lookups.find(windows[0].store.database, each.record.id).game() for each in windows]
    assert stored == list(lines)


def test_each_move_is_sent_to_the_disk_and_the_log_stays_short(qtbot, begin, path, monkeypatch):
    session, synced = begin(), []
    settle(qtbot, session)
    monkeypatch.setattr(os, "fsync", lambda file: synced.append(os.fstat(file).st_ino))
    for step in range(200):
        if step % 20 == 0:
            settle(qtbot, session)
        synced.clear()
        session.table.seek(step % 2)
        if sys.platform != "darwin":
            qtbot.waitUntil(lambda: log_of(path).stat().st_ino in synced)
    assert log_of(path).stat().st_size < 2 << 20
