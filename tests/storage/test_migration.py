"""Each format-N/home was written by a release. It opens whole, however the migration is cut."""

import os
import re
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import UTC, date, datetime
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from accordion_qt.app import build_services
from accordion_qt.core.cards import Rank
from accordion_qt.course.daily import Calendar, Day, Standing
from accordion_qt.course.lessons import lessons
from accordion_qt.storage import lookups
from accordion_qt.storage.connections import backups_of
from accordion_qt.storage.database import FILE_NAME, Database
from accordion_qt.storage.habits import by_week
from accordion_qt.storage.history import Filter
from accordion_qt.storage.progress import known
from accordion_qt.storage.statistics import gather
from tests.support.faults import read_only

HOMES = {number: Path(__file__).parent / f"format-{number}" / "home" for number in (1, 2)}
RELEASED = HOMES[1]
KILLED_AT = """
import os, sqlite3, sys
from pathlib import Path
from accordion_qt.storage.database import Database
from accordion_qt.storage.facts import Fact, Kind

def connect(name, connect=sqlite3.connect, **options):
    connection = connect(name, **options)
    if "games.sqlite3?mode=rwc" in name:
        connection.execute("PRAGMA cache_size = 1")  # so that half the work is on the disk
        connection.set_trace_callback(lambda sql: sys.argv[2] in sql and os.kill(os.getpid(), 9))
    return connection

sqlite3.connect = connect
Database(Path(sys.argv[1]), inherited=lambda: [Fact(Kind.PUZZLE_LEVEL, "", 99, 1)]).note(())
"""


@pytest.fixture
def released(home):
    return shutil.copytree(RELEASED, home)


def query(path, statement):
    """Of a copy, with its log."""
    with TemporaryDirectory() as folder:
        for file in path.parent.glob(f"{path.name}*"):
            shutil.copy(file, folder)
        with closing(sqlite3.connect(Path(folder, path.name))) as file:
            return file.execute(statement).fetchall()


def games(path, more=""):
    """All that format 1 knew of each, but for the clock and which was on the table last."""
    columns = """id, cleared, rules, rules_version, target, deal, practice, played, result, piles,
        aided, cursor, cards, moves, sweepers"""
    return query(path, f"SELECT {columns}{more} FROM games ORDER BY id")


def migrated(home):
    with closing(Database(home)) as database:
        assert lookups.last_left(database).deal == "617"
        database.note(())
        assert database.trouble is None
    return database


def opens_whole(release):
    services, old = build_services(None), HOMES[release] / FILE_NAME
    store, progress, options = services.store, services.progress, services.options
    with closing(services.session) as session:
        session.after_first_paint()
        assert (store.warning, store.notices) == ("", [])
        assert (options.theme, options.four_colours, options.clock) == ("dark", True, True)
        jump = progress.next_lesson(lessons())
        assert (jump.name, progress.step(jump), progress.practice.puzzle_level) == ("jump", 1, 2)
        assert (session.table.game.deal, session.table.game.cursor) == (617, 8)
        for game_id, best in query(old, "SELECT id, best_moves FROM games"):
            assert lookups.tree_of(store.database, lookups.find(store.database, game_id)).has(best)
    more = ", step, daily, habits, reviewed" * (release == 2)
    assert games(store.database.path, more) == games(old, more)
    if release == 2:
        facts = "SELECT * FROM facts WHERE kind NOT IN ('revision', 'zone')"
        assert sorted(query(store.database.path, facts)) == sorted(query(old, facts))


@pytest.mark.parametrize("release", HOMES)
def test_it_opens_whole(home, release):
    shutil.copytree(HOMES[release], home)
    opens_whole(release)


def test_a_best_line_becomes_a_try_and_old_habit_counts_still_show(home, launch):
    shutil.copytree(HOMES[2], home)
    player = launch()
    tree = player.table.tree
    assert [tree.piles(each) for each in tree.tries] == [32, 43]
    assert (tree.sweepers, player.options.volume) == (Rank.JACK, 100)
    [week] = by_week(player.services.store.database, date(2026, 3, 9), 1).values()
    texts = " ".join(text for (text,) in query(HOMES[2] / FILE_NAME, "SELECT habits FROM games"))
    spare = [tuple(map(int, each)) for each in re.findall(r"spare (\d+) (\d+)", texts)]
    assert (week["spare"].kept, week["spare"].at_stake) == tuple(map(sum, zip(*spare, strict=True)))
    player.window.close()
    assert not (home / "backups" / "settings.ini").exists()


def test_lessons_are_taken_over_where_there_was_no_history(home, launch):
    home.mkdir()
    shutil.copy(RELEASED / "settings.ini", home)
    services = build_services(None)
    assert services.progress.practice.puzzle_level == 2
    services.session.close()
    assert launch().services.progress.practice.puzzle_level == 2


def test_every_game_is_kept_after_a_backup_and_an_erased_one_stays_erased(released):
    assert len(query(backups_of(released / FILE_NAME)[1], "SELECT 1 FROM games WHERE deal = '2'"))
    database = migrated(released)
    assert database.recoveries == migrated(released).recoveries == []
    assert games(database.path) == games(RELEASED / FILE_NAME)


def test_the_backup_comes_first(released):
    shutil.rmtree(released / "backups")
    before = backups_of(migrated(released).path)[1]
    assert query(before, "PRAGMA user_version") == [(1,)]
    assert games(before) == games(RELEASED / FILE_NAME)


def test_nothing_is_migrated_while_no_backup_can_be_made(released):
    with read_only(released / "backups"), closing(Database(released)) as database:
        assert lookups.last_left(database).deal == "617"
    assert query(database.path, "PRAGMA user_version") == [(1,)]


def test_games_on_a_dates_number_become_daily_games(released):
    with closing(Database(released)) as database:
        calendar = Calendar(partial(known, database), datetime(2026, 3, 13, tzinfo=UTC))
        assert gather(database, Filter("classic"))[:2] == (8, 2)
    assert [calendar.day(date(2026, 3, day)) for day in (1, 10, 11, 12)] == [
        Day(date(2026, 3, 1), Standing.PLAYED, is_late=True, piles=19),
        Day(date(2026, 3, 10), Standing.WON, piles=1),
        Day(date(2026, 3, 11), Standing.UNFINISHED),
        Day(date(2026, 3, 12), Standing.PLAYED, piles=5),
    ]
    assert (calendar.days_played, calendar.streak, calendar.last) == (4, 3, date(2026, 3, 13))


@pytest.mark.parametrize("harm", ["behind", "damaged", "gone"])
def test_a_history_that_came_to_harm_before_the_upgrade_is_mended(released, harm):
    path = released / FILE_NAME
    if harm == "behind":
        with closing(sqlite3.connect(path)) as file, file:
            file.execute("DELETE FROM games WHERE touched > 170")
    elif harm == "damaged":
        path.write_bytes(bytes(100) + path.read_bytes()[100:])
    else:
        path.unlink()
    assert len(migrated(released).recoveries) == 1
    assert games(path) == games(RELEASED / FILE_NAME)
    assert query(path, "SELECT count(*) FROM facts WHERE kind = 'day played'") == [(4,)]


@pytest.mark.parametrize(
    ("release", "statement"),
    [
        (1, "DROP INDEX"),
        (1, "puzzle level"),
        (2, "INSERT INTO lines"),
        (2, "CREATE INDEX by_touch"),
        (2, "user_version = 3"),
    ],
)
def test_a_migration_that_is_killed_leaves_the_old_format_whole(home, release, statement):
    command = [sys.executable, "-c", KILLED_AT, shutil.copytree(HOMES[release], home), statement]
    ended = subprocess.run(command, cwd=Path(__file__).parents[2], check=False)
    assert ended.returncode == (9 if os.name == "nt" else -signal.SIGKILL)
    assert query(home / FILE_NAME, "PRAGMA user_version") == [(release,)]
    opens_whole(release)
