"""Two histories, each played on from one start, are the same whichever takes in the other."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from accordion_qt.core.attempt import Result
from accordion_qt.core.cards import plain_line
from accordion_qt.core.game import Game
from accordion_qt.core.moves import write_moves
from accordion_qt.core.variants import CLASSIC
from accordion_qt.play.progress import Progress
from accordion_qt.play.session import Session
from accordion_qt.play.store import Store
from accordion_qt.storage import copies, lookups
from accordion_qt.storage.database import FILE_NAME, Database
from accordion_qt.storage.history import Filter, Order, game_ids, reset
from accordion_qt.storage.merge import merge
from tests.support.games import easy_win, opening, play, wander

DEAL, WIN = Game.numbered(617, CLASSIC), easy_win()
SHORT = Game.typed(plain_line("AS 2S 2H 3S 3H AH 2D"), CLASSIC)
DEEDS = ("move", "move", "move", "back", "deal", "resume", "hint", "mark", "level", "reset")
sittings = st.lists(st.tuples(st.sampled_from(DEEDS), st.integers(0, 20)), max_size=12)


def sit(home, game=None):
    return closing(Session(Store(home), game))


def do(session, deeds):
    database = session.store.database
    for deed, number in deeds:
        table = session.table
        if deed == "move":
            play(table, wander(table.game, 1 + number % 4, number).moves[table.game.cursor :])
        elif deed == "back":
            table.seek(number % (table.game.cursor + 1))
        elif deed == "deal":
            session.start(SHORT if number % 2 else DEAL)
        elif deed == "resume":
            session.save()
            ids = sorted(game_ids(database, Filter(), Order.DATE, False))
            session.resume(ids[number % len(ids)])
        elif deed == "hint":
            session.mark_aided()
        elif deed == "mark":
            tree = table.tree
            session.amend(tree.of(tree.game, tree.tries, None, [tree.place]))
        elif deed == "level":
            Progress(session.store).puzzle_level = number
            Progress(session.store).reach(f"milestone {number % 2}")
        else:
            reset(database, Filter(), False, ())


def take(source, home, **options):
    with (
        TemporaryDirectory() as folder,
        closing(sqlite3.connect(home / FILE_NAME, uri=True)) as file,
    ):
        return merge(copies.whole(source / FILE_NAME, Path(folder)), file, **options)


def contents(home):
    with closing(Database(home)) as database:
        ids = sorted(game_ids(database, Filter(), Order.DATE, False))
        return {
            "trees": {
                each: lookups.tree_of(database, lookups.find(database, each)) for each in ids
            },
            "games": database.read("SELECT * FROM games ORDER BY id"),
            "decisions": database.read("SELECT * FROM decisions"),
            "facts": sorted(database.read("SELECT * FROM facts WHERE kind != 'revision'")),
        }


def forked(folder, game=DEAL, deeds=()):
    with sit(folder / "one", game) as session:
        do(session, deeds)
    return folder / "one", shutil.copytree(folder / "one", folder / "two")


@settings(max_examples=25, phases=[Phase.generate])  # Shrinking takes minutes.
@given(st.sampled_from([DEAL, SHORT]), sittings, sittings, sittings)
def test_either_order_gives_the_same_and_twice_is_once(tmp_path_factory, game, first, here, there):
    one, two = forked(folder := tmp_path_factory.mktemp("homes"), game, first)
    for home, deeds in ((one, here), (two, there)):
        with sit(home) as session:
            do(session, deeds)
    before, was_one = [contents(one), contents(two)], shutil.copytree(one, folder / "was")

    assert take(two, one, is_trial=True) == take(two, one)
    take(was_one, two)
    both = contents(one)
    assert both == contents(two)
    for source in (two, was_one):
        assert not take(source, one).is_news
        assert contents(one) == both
    for side in before:
        for game_id, tree in side["trees"].items():
            assert all(both["trees"][game_id].has(each.route) for each in tree.tries)
            assert set(tree.bookmarks) <= set(both["trees"][game_id].bookmarks)
        assert {row[:3] for row in side["decisions"]} <= {row[:3] for row in both["decisions"]}
    with sit(one) as session:  # Its backups, from before the merge, are not thought to hold more.
        session.after_first_paint()
        session.store.database.await_backup()
        session.save()
        assert session.store.notices == []


def test_a_game_played_on_both_is_one_game_with_both_tries(tmp_path):
    one, two = forked(tmp_path, deeds=[("move", 2)])
    routes = []
    for seed, home in enumerate((one, two)):
        with sit(home) as session:
            do(session, [("move", 3 + 4 * seed)])
            routes.append(write_moves(session.table.game.moves))
    assert take(two, one)[:3] == (0, 1, 0)
    with sit(one) as session:
        assert {each.route for each in session.table.tree.tries} == set(routes)
        assert write_moves(session.table.game.moves) == routes[1]
        assert (session.attempt.tries, session.attempt.takebacks) == (2, 1)


def test_a_win_outlasts_later_play_elsewhere(tmp_path):
    one, two = forked(tmp_path, opening(WIN))
    with sit(one) as session:
        play(session.table, WIN.moves)
    with sit(two) as session:
        do(session, [("hint", 0), ("move", 3)])
    take(one, two)
    with sit(two) as session:
        assert (session.attempt.result, session.is_aided) == (Result.WON, False)


def test_an_import_neither_erases_nor_brings_back_what_was_erased(tmp_path):
    one, two = forked(tmp_path, deeds=[("move", 1)])
    with closing(Database(one)) as database:
        assert reset(database, Filter(), True, ())
    assert take(two, one)[:3] == (0, 0, 1)
    take(one, two)
    assert [len(contents(home)["games"]) for home in (one, two)] == [0, 1]


def test_a_merge_that_is_stopped_changes_nothing(tmp_path):
    def stop(done, total):
        if done == total:
            raise InterruptedError

    one, two = forked(tmp_path)
    with sit(two, SHORT) as session:
        do(session, [("move", 1), ("level", 3)])
    before = contents(one)
    with pytest.raises(InterruptedError):
        take(two, one, report=stop)
    assert contents(one) == before
