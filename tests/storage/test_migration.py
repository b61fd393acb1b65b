"""Each format-N/home was written by a release. It opens whole, however the migration is cut."""

import csv
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from accordion_qt.app import build_services
from accordion_qt.cli.main import main
from accordion_qt.core.cards import Rank
from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.course.daily import Day, Standing
from accordion_qt.storage import games
from accordion_qt.storage.connections import FILE_NAME, backups_of
from accordion_qt.storage.database import Database
from accordion_qt.storage.facts import Kind
from accordion_qt.storage.history import Filter, reset
from tests.support.days import set_clock
from tests.support.faults import read_only
from tests.support.games import wander

HOMES = {number: Path(__file__).parent / f"format-{number}" / "home" for number in (1, 2, 3)}
KILLED_AT = """
import os, sqlite3, sys
from pathlib import Path
from accordion_qt.storage.database import Database

def connect(name, connect=sqlite3.connect, **options):
    connection = connect(name, **options)
    if "games.sqlite3?mode=rwc" in name:
        connection.execute("PRAGMA cache_size = 1")  # so that half the work is on the disk
        connection.set_trace_callback(lambda sql: sys.argv[2] in sql and os.kill(os.getpid(), 9))
    return connection

sqlite3.connect = connect
Database(Path(sys.argv[1])).change()
"""


def query(path, statement):
    """Of a copy, with its log."""
    with TemporaryDirectory() as folder:
        for file in path.parent.glob(f"{path.name}*"):
            shutil.copy(file, folder)
        with closing(sqlite3.connect(Path(folder, path.name))) as file:
            return file.execute(statement).fetchall()


def rows(path):
    """All that format 1 knew of each game, but for the clock and which was on the table last."""
    columns = """id, cleared, rules, rules_version, target, deal, practice, played, result, piles,
        aided, cursor, cards, moves, sweepers"""
    return set(query(path, f"SELECT {columns} FROM games"))


def migrated(home):
    with closing(Database(home)) as database:
        assert games.last_left(database).deal == "617"
        database.check()
        assert database.problem is None
    return database


def opens_whole(release):
    services, old = build_services(None), HOMES[release] / FILE_NAME
    store, options = services.store, services.options
    with closing(services.session) as session:
        session.after_first_paint()
        store.database.check()
        store.report()
        assert (store.warning, store.notices) == ("", [])
        assert (options.theme, options.four_colours, options.clock) == ("dark", True, True)
        assert store.known(Kind.LESSON_STEP) == {"neighbour": 0, "jump": 1}
        assert store.known(Kind.LESSON_FINISHED) == {"neighbour": 0}
        assert store.known(Kind.PUZZLE_LEVEL) == {"": 2}
        assert (session.table.game.deal, session.table.game.cursor) == (617, 8)
        tries = "game + guest, moves FROM lines" if release == 3 else "id, best_moves FROM games"
        for game_id, moves in query(old, f"SELECT {tries}"):
            assert games.holds(store.database, games.whole(store.database, game_id)[0], [moves])
    new = store.database.path
    assert rows(old) <= rows(new)
    assert sorted(new.parent.glob(f"{FILE_NAME}*")) == [new]
    for table in ("facts WHERE kind NOT IN ('revision', 'zone')", "decisions")[: release - 1]:
        assert {*query(old, f"SELECT * FROM {table}")} <= {*query(new, f"SELECT * FROM {table}")}


@pytest.mark.skipif(sys.platform == "win32", reason="the zone cannot be set")
@pytest.mark.parametrize("release", HOMES)
def test_it_opens_whole_and_every_row_of_its_export_is_unchanged(
    home, release, capsys, monkeypatch
):
    shutil.copytree(HOMES[release], home)
    opens_whole(release)
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "UTC")
        time.tzset()
        assert main(["history"]) == 0
    time.tzset()
    then = list(csv.DictReader(HOMES[release].with_name("history.csv").read_text().splitlines()))
    now = list(csv.DictReader(capsys.readouterr().out.splitlines()))
    assert {row.pop("spare") for row in now} == {""}
    added = [(row["deal"], row["counted"]) for row in now if row not in then]
    assert [row for row in now if row in then] == then
    assert added == [("#617", "no")] * (release == 3)


def test_a_friends_tries_become_a_game_of_their_own(home, begin):
    shutil.copytree(HOMES[3], home)
    session, deal = begin(), Game.numbered(617, CLASSIC)
    tree = session.table.tree
    assert ([end.piles for end in tree.tries], tree.sweepers) == ([32, 44], Rank.JACK)
    assert ([node.depth for node in tree.bookmarks], session.play.is_helped) == ([20], False)
    own, friends = games.on_deal(session.store.database, deal)
    session.resume(friends.id)
    theirs = [wander(deal, seed=seed).moves for seed in (8, 9)]
    assert ({end.moves for end in session.table.tree.tries}, session.play.is_own) == (
        {*theirs},
        False,
    )
    session.resume(own.id)
    assert session.play.is_helped


@pytest.mark.parametrize(
    ("number", "rules", "is_helped"),
    [(1, "classic", False), (3, "relaxed", True), (5, "five-piles", True), (6, "classic", True)],
)
def test_a_hint_a_review_and_a_pasted_game_stay_help_when_the_games_are_erased(
    home, begin, number, rules, is_helped
):
    shutil.copytree(HOMES[3], home)
    session = begin()
    assert reset(session.store.database, Filter(), erase=True)
    session.start(Game.numbered(number, VARIANTS[rules]))
    assert session.play.is_helped == is_helped


def test_a_best_line_becomes_a_try(home, begin):
    shutil.copytree(HOMES[2], home)
    assert [end.piles for end in begin().table.tree.tries] == [32, 43]
    assert not (home / "backups" / "settings.ini").exists()


def test_lessons_are_taken_over_where_there_was_no_history(home, begin):
    home.mkdir()
    shutil.copy(HOMES[1] / "settings.ini", home)
    assert begin().store.known(Kind.LESSON_FINISHED) == {"neighbour": 0}


def test_the_backup_comes_first_and_nothing_is_migrated_without_one(home):
    shutil.copytree(HOMES[1], home)
    with read_only(home / "backups"), closing(Database(home)) as database:
        assert games.last_left(database).deal == "617"
    assert query(database.path, "PRAGMA user_version") == [(1,)]
    shutil.rmtree(home / "backups")
    before = backups_of(migrated(home).path)[1]
    assert query(before, "PRAGMA user_version") == [(1,)]
    assert rows(before) == rows(HOMES[1] / FILE_NAME)


def test_games_on_a_dates_number_become_daily_games(home, begin, monkeypatch):
    shutil.copytree(HOMES[1], home)
    set_clock(monkeypatch, "2026-03-13T00:00")
    calendar = begin().store.calendar()
    assert [calendar.day(date(2026, 3, day)) for day in (1, 10, 11, 12)] == [
        Day(date(2026, 3, 1), Standing.PLAYED, is_late=True, piles=19),
        Day(date(2026, 3, 10), Standing.WON, piles=1),
        Day(date(2026, 3, 11), Standing.UNFINISHED),
        Day(date(2026, 3, 12), Standing.PLAYED, piles=5),
    ]
    assert (calendar.streak, calendar.last) == (3, date(2026, 3, 13))


@pytest.mark.parametrize(
    ("release", "since"),
    [
        (1, "UPDATE games SET moves = '', best_moves = '', cursor = 0, touched = touched + 1"),
        (3, "UPDATE facts SET value = 0, weight = weight + 1 WHERE kind = 'puzzle left'"),
        (3, "UPDATE games SET played = played + 1, touched = touched + 1 WHERE deal = '617'"),
    ],
)
def test_play_since_a_releases_last_backup_is_not_taken_for_damage(home, release, since):
    path = shutil.copytree(HOMES[release], home) / FILE_NAME
    with closing(sqlite3.connect(path)) as file, file:
        assert file.execute(since).rowcount
    assert migrated(home).recoveries == []


@pytest.mark.parametrize("harm", ["behind", "damaged", "gone"])
def test_a_history_that_came_to_harm_before_the_upgrade_is_mended(home, harm):
    path = shutil.copytree(HOMES[1], home) / FILE_NAME
    if harm == "behind":
        with closing(sqlite3.connect(path)) as file, file:
            file.execute("DELETE FROM games WHERE deal = '20260310'")
    elif harm == "damaged":
        path.write_bytes(bytes(100) + path.read_bytes()[100:])
    else:
        path.unlink()
    assert len(migrated(home).recoveries) == 1
    assert rows(path) == rows(HOMES[1] / FILE_NAME)
    assert query(path, "SELECT count(*) FROM facts WHERE kind = 'day played'") == [(4,)]


@pytest.mark.parametrize(("release", "statement"), [(1, "puzzle level"), (3, "DROP TABLE lines")])
def test_a_migration_that_is_killed_leaves_the_old_format_whole(home, release, statement):
    command = [sys.executable, "-c", KILLED_AT, shutil.copytree(HOMES[release], home), statement]
    ended = subprocess.run(command, cwd=Path(__file__).parents[2], check=False)
    assert ended.returncode == (9 if os.name == "nt" else -signal.SIGKILL)
    assert query(home / FILE_NAME, "PRAGMA user_version") == [(release,)]
    opens_whole(release)
