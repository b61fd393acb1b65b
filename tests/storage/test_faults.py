"""A damaged, newer, read-only, locked or full database loses nothing and stops no play."""

import os
import random
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from accordion_qt.core.game import Game
from accordion_qt.core.tree import Tree
from accordion_qt.core.variants import CLASSIC
from accordion_qt.play.session import Session
from accordion_qt.play.store import Store
from accordion_qt.storage import database, schema
from accordion_qt.storage.connections import backups_of, uri_of
from accordion_qt.storage.facts import Fact, Kind
from accordion_qt.storage.games import whole
from accordion_qt.storage.history import Filter, Order, entries, game_ids, reset
from tests.support.faults import HARM, no_room, read_only
from tests.support.games import finished, opening, play, wander

GAME = wander(Game.numbered(617, CLASSIC), 12)
OTHER = wander(Game.numbered(618, CLASSIC), 4)
PAGE = 4096
FORMAT = schema.FORMAT

pytestmark = pytest.mark.usefixtures("short_pauses")


@pytest.fixture(scope="module")
def model_home(tmp_path_factory):
    with closing(database.Database(tmp_path_factory.mktemp("model"))) as history:
        history.change(lambda file: [finished(number, 9).write(file) for number in range(1, 41)])
    with closing(Session(Store(history.folder), Tree(opening(GAME)))) as session:
        play(session.table, GAME.moves[:4])
    return history.folder


@pytest.fixture
def path(model_home, home):
    """A closed database of 41 games, backed up, with four moves of `GAME` left on the table."""
    return shutil.copytree(model_home, home) / "games.sqlite3"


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


def checked(session):
    """As the window does in its first pause."""
    session.store.database.check()
    session.store.report()
    return session


def play_other(session):
    session.start(opening(OTHER))
    play(session.table, OTHER.moves)


DAMAGE = {
    "text": lambda path: path.write_bytes(b"not a database\n" * 500),
    "header": lambda path: overwrite(path, 0, bytes(100)),
    "schema": lambda path: overwrite(path, 100, b"\xff" * (PAGE - 100)),
    "cut short": lambda path: os.truncate(path, 3 * PAGE),
    "one byte": lambda path: os.truncate(path, 1),
    "emptied": lambda path: os.truncate(path, 0),
    "pages": lambda path: overwrite(path, PAGE, b"\xff" * (path.stat().st_size - PAGE)),
    "no table": lambda path: run_sql(path, "DROP TABLE games"),
    "no index": lambda path: run_sql(path, "DROP INDEX by_sequence"),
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


def test_hidden_damage_is_found_in_a_pause_and_later_play_is_salvaged(qtbot, begin, home, path):
    old = backups_of(path)[0].read_bytes()
    play((session := begin()).table, GAME.moves[4:])
    play_other(session)
    session.close()
    backups_of(path)[0].write_bytes(old)
    at = path.read_bytes().index(finished(20, 9).record.cards.encode())
    overwrite(path, at // PAGE * PAGE, b"\xff")

    session = begin()
    assert not session.store.notices
    qtbot.waitUntil(lambda: bool(session.store.notices))
    assert "2 later games" in session.store.notices[0]
    assert (session.table.game, games(session)) == (OTHER, 42)
    session.start(opening(GAME))
    assert session.best == 40


@pytest.mark.parametrize("harm", HARM)
@pytest.mark.parametrize("name", ["games", "backups/latest"])
def test_harm_to_one_file_loses_nothing(begin, model_home, home, path, name, harm):
    deals = "SELECT id, cards, moves, result FROM games"
    HARM[harm](home / f"{name}.sqlite3", random.Random(harm))
    play_other(session := checked(begin()))
    assert name == "games" or not session.store.notices
    session.close()
    session = checked(begin())
    assert (session.table.game, session.store.notices) == (OTHER, [])
    assert run_sql(path, deals)[:-1] == run_sql(model_home / path.name, deals)


@pytest.mark.parametrize("has_backup", [True, False])
def test_a_game_whose_id_was_altered_is_not_a_second_game(begin, home, path, has_backup):
    [(game_id,)] = run_sql(path, "SELECT id FROM games WHERE deal = '20'")
    # A row begins with its id, which takes nine bytes.
    key = bytes([*(0x80 | game_id >> shift & 0x7F for shift in range(57, 7, -7)), game_id & 0xFF])
    overwrite(path, path.read_bytes().rindex(key) + 8, bytes([~game_id & 0xFF]))
    if not has_backup:
        shutil.rmtree(home / "backups")
    assert "damaged" in checked(begin()).store.notices[0]
    assert run_sql(path, "SELECT id FROM games WHERE deal = '20'") == [(game_id,)] * has_backup


def test_a_fact_that_was_altered_is_no_progress(begin, path):
    (session := begin()).store.note([Fact(Kind.DAY_WON, "20260310", 3, 3)])
    session.close()
    overwrite(path, path.read_bytes().index(b"day won20260310"), b"day won20260311")
    assert checked(begin()).store.known(Kind.DAY_WON) == {"20260310": 3}


@pytest.mark.parametrize(
    "loss",
    [
        "DELETE FROM games WHERE deal = '3'",
        "UPDATE games SET moves = 'AS>AS' WHERE deal = '3'",
        "UPDATE games SET rules_version = '1.0.8' WHERE deal = '3'",
        "UPDATE tries SET moves = 'AS>AS' WHERE game = (SELECT id FROM games WHERE deal = '3')",
    ],
)
def test_a_loss_that_sqlite_cannot_see_is_told_and_mended(begin, path, loss):
    [(game_id,)] = run_sql(path, "SELECT id FROM games WHERE deal = '3'")
    run_sql(path, loss)
    session = checked(begin())
    assert "was restored" in session.store.notices[0]
    assert whole(session.store.database, game_id)[1].game.cursor == 3


def test_a_large_history_is_as_safe_as_a_small_one(begin, path):
    run_sql(path, "UPDATE games SET habits = zeroblob(33 << 20) WHERE deal = '3'")
    checked(begin()).close()
    play_other(session := begin())
    session.close()
    path.unlink()
    assert begin().table.game == OTHER


def test_with_no_backup_games_are_read_on_both_sides_of_the_damage(begin, home, path):
    shutil.rmtree(home / "backups")
    at = path.read_bytes().rindex(finished(20, 9).record.cards.encode())
    overwrite(path, at // PAGE * PAGE, b"\xff")
    assert "no good backup" in checked(session := begin()).store.notices[0]
    assert 20 < games(session) < 41


def test_a_recovery_keeps_a_reset_and_an_erasure(begin, path):
    old, history = backups_of(path)[0].read_bytes(), (session := begin()).store.database
    assert reset(history, Filter(deal="1"), erase=True) and reset(history, Filter(deal="2"), False)
    session.close()
    assert [run_sql(each, "SELECT count(*) FROM games") for each in backups_of(path)] == [
        [(30,)]
    ] * 2
    backups_of(path)[0].write_bytes(old)
    DAMAGE["no index"](path)
    assert games(begin()) == 30
    assert run_sql(path, "SELECT sum(cleared) FROM games") == [(11,)]


def test_a_commit_that_was_cut_short_is_rolled_back(begin, home, path, tmp_path):
    with closing(sqlite3.connect(path)) as file:
        file.execute("PRAGMA cache_size = 1")
        file.execute("UPDATE games SET moves = hex(zeroblob(9000))")
        copy = shutil.copytree(home, tmp_path / "copy")
    shutil.copytree(copy, home, dirs_exist_ok=True)
    session = checked(begin())
    assert (session.table.game, session.store.notices) == (after(4), [])


@pytest.mark.parametrize(
    "fault", ["moves = 'AS>AS', cursor = 1", "cards = '', moves = '', cursor = 0"]
)
def test_a_game_that_no_longer_replays_is_kept_and_passed_over(begin, home, path, fault):
    """Release 1.2.0 could store a game of no cards."""
    shutil.rmtree(home / "backups")
    run_sql(path, f"UPDATE games SET {fault} WHERE deal = '617'")
    run_sql(path, "DELETE FROM tries WHERE game = (SELECT id FROM games WHERE deal = '617')")
    session = begin()
    assert "damaged" in session.store.notices[0]
    assert (session.table.game.deal != 617, games(session)) == (True, 42)


def test_the_game_that_was_left_comes_back_whole_from_the_backup(begin, path):
    run_sql(path, "UPDATE games SET moves = 'AS>AS', cursor = 1 WHERE deal = '617'")
    session = begin()
    assert session.table.game == after(4)
    assert "was restored" in session.store.notices[0]


def test_a_row_of_the_wrong_types_stops_neither_play_nor_export(begin, home, path):
    shutil.rmtree(home / "backups")
    run_sql(path, "UPDATE games SET seconds = '', rules = x'00' WHERE deal IN ('617', '3')")
    session = begin()
    assert session.table.game.deal != 617
    assert len(list(entries(session.store.database, Filter()))) == 40


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be renamed")
def test_a_window_follows_when_another_replaces_the_file(begin, home, path):
    one = checked(begin())
    for file in home.glob("games.sqlite3*"):
        file.rename(home / f"moved-{file.name}")
    two = begin(OTHER)
    play(one.table, GAME.moves[4:])
    assert not one.store.has_unsaved_play
    assert whole(two.store.database, one.id)[1].game == GAME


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
    layouts = {frozenset(schema._layout_of(n)) for n in range(FORMAT + 1)}
    assert len(layouts) == FORMAT + 1


def test_a_window_stops_writing_once_a_newer_release_has_migrated(begin, path):
    session = checked(begin())
    make_newer(path)
    play(session.table, GAME.moves[4:])
    assert "newer" in session.store.warning
    assert run_sql(path, "SELECT cursor FROM games WHERE deal = '617'") == [(4,)]


def plays_on_and_saves_later(qtbot, begin, fault, cause):
    with fault:
        session = begin()
        qtbot.waitUntil(lambda: cause in session.store.warning)
        assert (session.table.game, games(session)) == (after(4), 41)
        play(session.table, GAME.moves[4:])
        first = session.id
        play_other(session)
        session.resume(first)
        assert (session.table.game, games(session)) == (GAME, 42)
        assert not reset(session.store.database, Filter(), True)
    qtbot.waitUntil(lambda: not session.store.warning)
    assert session.store.notices == []
    assert run_sql(session.store.database.path, "SELECT deal, cursor FROM games ORDER BY touched")[
        -2:
    ] == [*(("618", 4), ("617", 12))]


def test_a_read_only_folder(qtbot, begin, home, path):
    plays_on_and_saves_later(qtbot, begin, read_only(home, *home.rglob("*")), "read-only")


def test_a_read_only_file(qtbot, begin, path):
    plays_on_and_saves_later(qtbot, begin, read_only(path), "read-only")


def test_a_disk_with_no_room_from_the_start(qtbot, begin, path):
    plays_on_and_saves_later(qtbot, begin, no_room(), "disk may be full")


def test_a_database_that_another_program_has_locked(qtbot, begin, path, monkeypatch):
    monkeypatch.setattr(database, "_PATIENCE_MS", 10)
    other = sqlite3.connect(path)
    other.execute("BEGIN IMMEDIATE")
    plays_on_and_saves_later(qtbot, begin, closing(other), "locked")


def test_a_disk_that_fills_during_play(qtbot, begin, path):
    session = checked(begin())
    with no_room(path.stat().st_size):
        for number in range(100, 140):
            session.open(Tree(wander(Game.numbered(number, CLASSIC), 9)))
        assert "may be full" in session.store.warning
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


def test_two_windows_that_could_not_lock_one_game_both_add_to_it(qtbot, begin, home, path):
    lines = GAME, wander(after(4), 8, seed=7)
    with read_only(home, *home.rglob("*")):
        windows = begin(), begin()
        for session, line in zip(windows, lines, strict=True):
            play(session.table, line.moves[4:])
    qtbot.waitUntil(lambda: not any(session.store.warning for session in windows))
    _, tree = whole(windows[0].store.database, windows[0].id)
    assert {end.moves for end in tree.tries} == {line.moves for line in lines}


@pytest.mark.parametrize(
    ("name", "uri"),
    [
        (PureWindowsPath(r"\\server\share\my games"), "file:////server/share/my%20games"),
        (PureWindowsPath(r"C:\Users\Zoë\100%"), "file:///C:/Users/Zo%C3%AB/100%25"),
        (PurePosixPath("/home/a?b#c"), "file:///home/a%3Fb%23c"),
    ],
)
def test_a_path_is_given_to_sqlite_with_no_host(name, uri):
    assert uri_of(name) == uri
