"""How games are counted: each case is a line of docs/history.md."""

import csv
import time
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from accordion_qt.core.cards import plain_line
from accordion_qt.core.deals import read_deal_number
from accordion_qt.core.game import Game
from accordion_qt.core.tree import Tree
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.formats.history_csv import write_history
from accordion_qt.storage.database import Database
from accordion_qt.storage.history import Filter, Order, entries, game_ids, reset
from accordion_qt.storage.statistics import gather
from tests.support.games import easy_win, finished, opening, play, wander

DEAL = Game.numbered(617, CLASSIC)
WIN = easy_win()


def counts(session, rules="classic", target=""):
    session.store.database.wait_for_commit()
    found = gather(session.store.database, Filter(rules, target))
    return found.games, found.wins, found.helped_wins


def exported(session):
    text = write_history(entries(session.store.database, Filter())).decode()
    return {read_deal_number(row["deal"]): row for row in csv.DictReader(text.splitlines())}


def test_undo_redo_restart_and_resume_count_a_win_once(begin):
    session = begin(opening(WIN))
    play(session.table, WIN.moves)
    session.table.undo()
    session.table.redo()
    session.table.restart()
    play(session.table, WIN.moves)
    session.table.restart()
    play(session.table, wander(opening(WIN), seed=3).moves)
    session.close()
    assert counts(begin()) == (1, 1, 0)


def test_a_deal_that_was_only_looked_at_is_no_loss(begin):
    session = begin(DEAL)
    session.mark_helped()
    session.start(opening(WIN))
    assert counts(session) == (0, 0, 0)


def test_a_game_counts_once_it_stalls_or_is_left(begin):
    session = begin(DEAL)
    play(session.table, wander(DEAL).moves)
    assert counts(session) == (1, 0, 0)
    session.table.undo()
    assert counts(session) == counts(begin()) == (0, 0, 0)
    session.start(opening(WIN))
    assert counts(session) == (1, 0, 0)


def test_a_game_that_was_left_and_won_later_is_one_win(begin):
    session = begin(opening(WIN))
    play(session.table, WIN.moves[:5])
    left = session.id
    session.start(DEAL)
    session.resume(left)
    play(session.table, WIN.moves[5:])
    assert counts(session) == (1, 1, 0)


@pytest.mark.parametrize(("hint_at", "aided"), [(0, 1), (50, 1), (51, 0)])
def test_help_before_the_win_marks_it(begin, hint_at, aided):
    session = begin(opening(WIN))
    play(session.table, WIN.moves[:hint_at])
    session.mark_helped()
    session.close()
    session = begin()
    play(session.table, WIN.moves[hint_at:])
    assert counts(session) == (1, 1, aided)


def test_help_stays_with_a_deal_that_is_not_on_the_table_and_outlasts_an_erasure(begin):
    session = begin(DEAL)
    session.mark_helped(WIN)
    assert not session.play.is_helped
    assert reset(session.store.database, Filter(), True)
    session.start(opening(WIN))
    play(session.table, WIN.moves)
    assert counts(session) == (1, 1, 1)


def test_a_win_never_gets_worse_and_playing_again_counts_on(begin):
    session = begin(opening(WIN))
    play(session.table, WIN.moves)
    first, won = session.id, session.play
    session.play_again()
    session.mark_helped()
    play(session.table, WIN.moves)
    assert (session.play.is_helped, session.play.tries, session.play.spare) == (True, 2, 51)
    session.resume(first)
    assert (session.play, won.spare, counts(session)) == (won, 0, (2, 2, 1))


def test_a_wrong_clock_does_not_reorder_what_came_after(begin, monkeypatch):
    session, now = begin(DEAL), time.time_ns()
    with monkeypatch.context() as patch:
        patch.setattr(time, "time_ns", lambda: now + 365 * 86400 * 10**9)
        play(session.table, wander(DEAL).moves)
    for _ in range(2):
        session.start(opening(WIN))
        play(session.table, WIN.moves)
    assert gather(session.store.database, Filter("classic")).streak == 2


def test_a_short_typed_line_is_practice(begin):
    game = wander(Game.typed(plain_line("AS 2S 3S"), CLASSIC))
    session = begin(opening(game))
    play(session.table, game.moves)
    assert (session.best, counts(session)) == (1, (0, 0, 0))


def test_another_players_win_is_not_counted_however_it_is_played(begin):
    session = begin(WIN)
    session.table.restart()
    session.table.seek(51)
    assert (session.best, counts(session)) == (None, (0, 0, 0))
    session.table.undo()
    play(session.table, WIN.moves[-1:])
    assert (session.best, counts(session)) == (None, (0, 0, 0))


def test_opening_ones_own_saved_game_does_not_count_it_again(begin):
    session = begin(opening(WIN))
    play(session.table, WIN.moves[:50])
    saved = session.table.game
    play(session.table, WIN.moves[50:])
    session.start(DEAL)
    session.open(Tree(saved))
    assert (session.table.game, session.play.is_own) == (WIN, True)
    assert counts(session) == (1, 1, 0)


def test_each_variant_has_its_own_statistics(begin):
    session = begin()
    for done, (name, rules) in enumerate(VARIANTS.items(), 1):
        game = easy_win(rules)
        session.start(opening(game))
        assert counts(session, name) == (0, 0, 0)
        play(session.table, game.moves)
        assert (counts(session, name), counts(session, "")) == ((1, 1, 0), (done, done, 0))
    assert counts(session, "revenge", "AS") == (1, 1, 0)
    assert counts(session, "revenge", "KS") == (0, 0, 0)


@pytest.mark.parametrize(("erase", "kept"), [(False, 3), (True, 2)])
def test_a_reset_spares_other_variants_and_the_game_in_progress(begin, erase, kept):
    session = begin(opening(WIN))
    session.store.database.store(finished(1, 9))
    session.store.database.store(finished(2, 1, VARIANTS["short"]))
    play(session.table, WIN.moves[:5])
    assert reset(session.store.database, Filter("classic"), erase)
    assert (counts(session), counts(session, "short")) == ((0, 0, 0), (1, 1, 0))
    assert len(game_ids(session.store.database, Filter(), Order.DATE, True)) == kept
    play(session.table, WIN.moves[5:])
    assert counts(session) == (1, 1, 0)

    reset(session.store.database, Filter("classic"), erase)
    session.table.undo()
    play(session.table, WIN.moves[-1:])
    assert counts(session) == (0, 0, 0)


@settings(max_examples=10)
@given(st.lists(st.tuples(st.sampled_from([1, 1, 2, 52]), st.booleans(), st.integers(0, 1))))
def test_the_figures_agree_with_a_plain_count(tmp_path_factory, endings):
    database = Database(tmp_path_factory.mktemp("history"))
    for number, (piles, is_helped, takebacks) in enumerate(endings, 1):
        database.store(finished(number, piles, is_helped=is_helped, takebacks=takebacks))
    found = gather(database, Filter("classic"))
    database.close()

    streak = longest = 0
    for piles, *_ in endings:
        streak = streak + 1 if piles == 1 else 0
        longest = max(longest, streak)
    wins = [ending for ending in endings if ending[0] == 1]
    assert (found.games, found.wins) == (len(endings), len(wins))
    assert found.helped_wins == sum(is_helped for _, is_helped, _ in wins)
    assert (found.streak, found.longest_streak) == (streak, longest)
    clean = sum(not takebacks for *_, takebacks in wins)
    assert found.first_try == (pytest.approx(clean / len(endings)) if endings else None)
    assert [(each.piles, each.is_helped, each.takebacks) for each in found.latest] == endings


def test_an_export_names_ladder_and_daily_games(begin):
    store = (session := begin(DEAL)).store
    store.keep(finished(1, 9, step=3))
    store.keep(finished(20260314, 1, day=date(2026, 3, 14), is_late=True, spare=4))
    keys = ("ladder_step", "daily", "late", "counted", "spare")
    rows = {deal: [row[key] for key in keys] for deal, row in exported(session).items()}
    assert rows[1] == ["3", "", "no", "no", ""]
    assert rows[20260314] == ["", "2026-03-14", "yes", "yes", "4"]


def test_a_spreadsheet_gets_no_number_to_round_and_no_formula(begin):
    session, odd = begin(DEAL), finished(2, 9)
    play(session.table, wander(DEAL, 2).moves)
    session.store.keep(finished(10**20 - 1, 1, seconds=61.4, is_helped=True))
    session.store.keep(odd._replace(record=odd.record._replace(cards="=1+1", target=' @a,"b"')))
    rows = exported(session)
    won = [rows[10**20 - 1][key] for key in ("deal", "result", "aided", "seconds", "counted")]
    assert won == ["#99999999999999999999", "won", "yes", "61", "yes"]
    assert (rows[2]["cards"], rows[2]["target"]) == ("'=1+1", '\' @a,"b"')
    assert (rows[617]["result"], rows[617]["counted"]) == ("unfinished", "no")
