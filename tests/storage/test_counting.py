"""How games are counted: each case is a line of docs/history.md."""

import csv

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from accordion_qt.core.cards import plain_line
from accordion_qt.core.deals import read_deal_number
from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.storage.claims import open_games
from accordion_qt.storage.csv_export import export_csv
from accordion_qt.storage.database import Database
from accordion_qt.storage.history import Filter, Order, game_ids, reset
from accordion_qt.storage.record import Daily
from accordion_qt.storage.statistics import gather
from tests.support.games import easy_win, finished, opening, play, wander

DEAL = Game.numbered(617, CLASSIC)
WIN = easy_win()


def counts(session, rules="classic", target=""):
    found = gather(
        session.store.database, Filter(rules, target), open_games(session.store.database.folder)
    )
    return found.games, found.wins, found.aided_wins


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
    session.mark_aided()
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
    left = session.record.id
    session.start(DEAL)
    session.resume(left)
    play(session.table, WIN.moves[5:])
    assert counts(session) == (1, 1, 0)


@pytest.mark.parametrize(("hint_at", "aided"), [(0, 1), (50, 1), (51, 0)])
def test_help_before_the_win_marks_it_as_aided(begin, hint_at, aided):
    session = begin(opening(WIN))
    play(session.table, WIN.moves[:hint_at])
    session.mark_aided()
    session.close()
    session = begin()
    play(session.table, WIN.moves[hint_at:])
    assert counts(session) == (1, 1, aided)


def test_a_review_makes_a_game_aided_only_if_it_goes_on(begin):
    session = begin(opening(WIN))
    play(session.table, WIN.moves[:50])
    session.mark_reviewed()
    session.close()
    session = begin()
    assert not session.is_aided
    play(session.table, WIN.moves[50:])
    assert counts(session) == (1, 1, 1)


def test_a_short_typed_line_is_practice(begin):
    game = wander(Game.typed(plain_line("AS 2S 3S"), CLASSIC))
    session = begin(opening(game))
    play(session.table, game.moves)
    assert (session.best, counts(session)) == (1, (0, 0, 0))


def test_another_players_win_is_not_counted_by_opening_or_redoing_it(begin):
    session = begin(WIN)
    session.table.restart()
    session.table.seek(51)
    assert (session.best, counts(session)) == (None, (0, 0, 0))
    session.table.undo()
    play(session.table, WIN.moves[-1:])
    assert counts(session) == (1, 1, 1)


def test_opening_ones_own_saved_game_does_not_count_it_again(begin):
    session = begin(opening(WIN))
    play(session.table, WIN.moves[:50])
    saved = session.table.game
    play(session.table, WIN.moves[50:])
    session.start(DEAL)
    session.start(saved)
    assert session.table.position == saved.position
    play(session.table, WIN.moves[50:])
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
    assert reset(session.store.database, Filter("classic"), erase, {session.record.id})
    assert (counts(session), counts(session, "short")) == ((0, 0, 0), (1, 1, 0))
    assert len(game_ids(session.store.database, Filter(), Order.DATE, True)) == kept
    play(session.table, WIN.moves[5:])
    assert counts(session) == (1, 1, 0)

    reset(session.store.database, Filter("classic"), erase, {session.record.id})
    session.table.undo()
    play(session.table, WIN.moves[-1:])
    assert counts(session) == (0, 0, 0)


@settings(max_examples=15)
@given(st.lists(st.tuples(st.sampled_from([1, 1, 2, 17, 52]), st.booleans()), max_size=70))
def test_the_figures_agree_with_a_plain_count(tmp_path_factory, endings):
    database = Database(tmp_path_factory.mktemp("history"))
    for number, (piles, aided) in reversed(list(enumerate(endings, 1))):
        database.store(finished(number, piles, aided=aided))
    found = gather(database, Filter("classic"))
    database.close()

    streak = longest = 0
    for piles, _ in endings:
        streak = streak + 1 if piles == 1 else 0
        longest = max(longest, streak)
    left = [piles for piles, _ in endings]
    assert (found.games, found.wins) == (len(left), left.count(1))
    assert found.aided_wins == endings.count((1, True))
    assert (found.streak, found.longest_streak) == (streak, longest)
    assert found.histogram == {piles: left.count(piles) for piles in left}
    assert [(each.piles, each.is_aided) for each in found.recent] == endings[-30:]
    assert sum(each.mean_piles * each.games for each in found.trend) == pytest.approx(sum(left))
    assert sum(each.wins for each in found.trend) == found.wins


def test_an_export_names_ladder_and_daily_games(begin, tmp_path):
    database = begin(DEAL).store.database
    database.store(finished(1, 9, step=3))
    database.store(finished(20260314, 9, daily=Daily.LATE))
    export_csv(database, Filter(), (), path := tmp_path / "games.csv")
    with path.open(newline="") as file:
        keys = ("ladder_step", "daily", "late", "counted")
        rows = {row["deal"]: [row[key] for key in keys] for row in csv.DictReader(file)}
    assert rows["#1"] == ["3", "", "no", "no"]
    assert rows["#20260314"] == ["", "2026-03-14", "yes", "yes"]


def test_a_spreadsheet_gets_no_number_to_round_and_no_formula(begin, tmp_path):
    session = begin(DEAL)
    play(session.table, wander(DEAL, 2).moves)
    session.store.database.store(finished(10**20 - 1, 1, aided=True, seconds=61.4))
    session.store.database.store(finished(2, 9, cards="=1+1", target=' @a,"b"'))
    path = tmp_path / "games.csv"
    assert export_csv(session.store.database, Filter(), {session.record.id}, path) == 3

    with path.open(newline="") as file:
        rows = {read_deal_number(row["deal"]): row for row in csv.DictReader(file)}
    won = rows[10**20 - 1]
    assert won["deal"] == "#99999999999999999999"
    assert [won[key] for key in ("result", "piles", "aided", "seconds", "counted")] == [
        *("won", "1", "yes", "61", "yes")
    ]
    assert (rows[2]["cards"], rows[2]["target"]) == ("'=1+1", '\' @a,"b"')
    assert (rows[617]["result"], rows[617]["counted"]) == ("unfinished", "no")
