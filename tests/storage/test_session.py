"""Resuming, best results, the clock and two windows, on a real database."""

import sqlite3
import threading
from functools import partial
from random import Random

import pytest

from accordion_qt.core.game import Game
from accordion_qt.core.rules import Outcome
from accordion_qt.core.tree import Tree
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.play import clock
from accordion_qt.play.session import Session
from accordion_qt.play.store import Store
from accordion_qt.storage.history import Filter, Order, game_ids
from accordion_qt.storage.locks import OpenElsewhere
from tests.support.games import easy_win, opening, play, wander

DEAL = Game.numbered(617, CLASSIC)
OTHER = Game.numbered(99999999999999999999, CLASSIC)


def history(session):
    return game_ids(session.store.database, Filter(), Order.DATE, False)


@pytest.mark.parametrize("name", VARIANTS)
def test_a_launch_resumes_with_undo_and_redo(begin, name):
    game = easy_win(VARIANTS[name])
    first = begin(opening(game))
    play(first.table, game.moves[:9])
    first.table.seek(4)
    first.close()

    second = begin()
    assert second.id == first.id
    assert second.table.game == game.following(game.moves[:9]).at(4)
    second.table.undo()
    assert second.table.position == game.positions[3]
    second.table.seek(9)
    assert second.table.position == game.positions[9]


def test_a_deal_that_was_only_looked_at_comes_back_too(begin):
    begin(OTHER).close()
    assert begin().table.game == OTHER


def test_a_disk_that_stalls_does_not_hold_up_the_move(qapp, begin, monkeypatch):
    is_ready = threading.Event()

    class StallingDisk(sqlite3.Connection):
        def commit(self):
            assert is_ready.wait(10)
            super().commit()

    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=StallingDisk))
    is_ready.set()
    session = begin(deal := Game.numbered(617, CLASSIC))
    assert not session.store.has_unsaved_play
    is_ready.clear()
    play(session.table, (game := wander(deal, 1)).moves)
    qapp.processEvents()
    is_ready.set()
    session.close()
    assert begin().table.game == game


def test_nothing_is_created_before_the_first_paint(qapp, home):
    session = Session(Store(home), Tree(DEAL))
    assert not session.store.database.path.exists()
    session.close()
    assert session.store.database.path.exists()


def test_another_deal_leaves_the_first_to_be_taken_up(begin):
    session = begin(DEAL)
    play(session.table, wander(DEAL, 6).moves)
    first = session.id
    session.start(OTHER)
    session.start(DEAL)
    assert session.table.game == DEAL
    session.resume(first)
    assert session.table.game == wander(DEAL, 6)
    assert len(history(session)) == 3


def test_looking_at_a_deal_again_adds_nothing_to_the_history(begin):
    session = begin(DEAL)
    for game in (DEAL, OTHER, DEAL, OTHER):
        session.start(game)
    assert len(history(session)) == 2


def test_the_best_line_outlives_playing_on_and_a_relaunch(begin):
    session, best = begin(DEAL), wander(DEAL, 12)
    play(session.table, best.moves)
    session.table.restart()
    play(session.table, wander(DEAL, 3, seed=5).moves)
    assert session.table.game.moves != best.moves
    session.close()

    session = begin()
    assert session.best == 40
    session.table.visit(session.table.tree.best)
    assert session.table.game == best
    assert len(session.table.tree.tries) == 2
    assert not session.play.is_helped
    assert not session.is_new_best


def test_visiting_the_best_try_keeps_what_there_is_to_redo(begin):
    game = wander(Game.numbered(1, VARIANTS["gradual"]), 9)
    session = begin(opening(game))
    play(session.table, game.moves)
    session.table.restart()
    session.table.visit(session.table.tree.best)
    assert session.table.game.moves == game.moves
    assert session.table.position.piles_left == game.position.piles_left


def test_a_new_best_beats_an_earlier_line(begin):
    session = begin(DEAL)
    assert session.best is None
    play(session.table, wander(DEAL, 4).moves)
    assert (session.best, session.is_new_best) == (48, False)

    for seed, count in ((5, 4), (0, 5)):
        better = wander(DEAL, count + 1, seed)
        session.table.restart() if seed else session.start(DEAL)
        play(session.table, better.moves[:count])
        assert (session.best, session.is_new_best) == (52 - count, False)
        play(session.table, better.moves[count:])
        assert (session.best, session.is_new_best) == (51 - count, True)


def test_best_results_are_apart_by_variant_and_by_target(begin):
    revenge = VARIANTS["revenge"]
    one, other = (Game.numbered(617, revenge.with_target(card)) for card in DEAL.cards[-2:])
    session = begin(one)
    play(session.table, wander(one, 2).moves)
    for game in (other, DEAL, Game.numbered(617, VARIANTS["five-piles"])):
        session.start(game)
        assert session.best is None
    session.start(one)
    assert session.best == 50


def test_burying_the_target_is_no_better_result(begin):
    won = easy_win(VARIANTS["revenge"])
    lost = Game(won.rules.with_target(won.cards[-2]), won.cards, won.moves, 51)
    session = begin(opening(lost))
    play(session.table, lost.moves)
    assert session.table.game.outcome is Outcome.TARGET_COVERED
    assert session.best == 2


def test_the_clock_runs_only_in_an_active_window_and_stops_at_the_win(begin, monkeypatch):
    now = [0]
    monkeypatch.setattr(clock, "monotonic", lambda: now[0])
    game = easy_win()
    session = begin(opening(game))
    for active, seconds in ((True, 30), (False, 500), (True, 12)):
        session.set_active(active)
        now[0] += seconds
    assert session.seconds == 42
    session.close()

    session = begin()
    session.set_active(True)
    now[0] += 8
    play(session.table, game.moves)
    now[0] += 100
    assert session.seconds == 50


def test_a_second_window_starts_another_deal_and_neither_loses_a_move(begin):
    one = begin(DEAL)
    two = begin()
    assert two.id != one.id
    games = wander(DEAL, 8), wander(two.table.game, 8)
    for moves in zip(*(game.moves for game in games), strict=True):
        play(one.table, moves[:1])
        play(two.table, moves[1:])
    with pytest.raises(OpenElsewhere):
        two.resume(one.id)
    assert two.table.game == games[1]
    two.close()
    one.close()

    three = begin()
    assert three.table.game == games[0]
    three.resume(two.id)
    assert three.table.game == games[1]


def test_a_file_of_a_game_that_another_window_has_is_a_game_of_its_own(begin):
    one = begin(DEAL)
    play(one.table, wander(DEAL, 5).moves)
    two = begin(one.table.game)
    assert two.table.game == one.table.game
    assert (two.id != one.id, two.play.is_own) == (True, False)
    one.refresh()
    assert not one.play.is_helped


def test_random_steps_and_relaunches_lose_no_try_and_no_bookmark(begin):
    dice, session, reached, marks = Random(0), begin(DEAL), set(), []
    for _ in range(300):
        table, tree, roll = session.table, session.table.tree, dice.random()
        if roll < 0.6 and table.game.legal_moves:
            table.play(dice.choice(table.game.legal_moves[-3:]))
        elif roll < 0.85:
            table.seek(dice.randint(max(0, table.game.cursor - 8), len(table.game.moves)))
        elif roll < 0.9 and tree.tries:
            table.visit(dice.choice(dice.choice(tree.tries).path))
        elif roll < 0.96:
            tree.bookmarks = list(dict.fromkeys([*tree.bookmarks[-2:], tree.node]))
            marks = [node.moves for node in tree.bookmarks]
            session.amend()
        else:
            session.close()
            session = begin()
            again = session.table.tree
            assert [end.moves for end in again.tries] == [end.moves for end in tree.tries]
            assert ([node.moves for node in again.bookmarks], again.game) == (marks, tree.game)
        reached.add(session.table.tree.node.moves)
    assert all(map(session.table.tree.find, reached))
    assert len(session.table.tree.tries) > 10
