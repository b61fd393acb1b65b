"""Progress is kept as games are: across launches, between windows, and while saving fails."""

from datetime import date, timedelta

import pytest

from accordion_qt.core.cards import plain_line
from accordion_qt.core.game import Game
from accordion_qt.core.moves import Origin
from accordion_qt.core.variants import CLASSIC
from accordion_qt.course.lessons import lessons
from accordion_qt.method.choice import Choice, choose_sweepers
from accordion_qt.method.habits import Habit
from accordion_qt.play.progress import Progress
from accordion_qt.storage.habits import FIRST_TRY, Keeping, by_week, of_game
from accordion_qt.storage.history import Filter, reset
from accordion_qt.storage.statistics import gather
from tests.support.faults import read_only
from tests.support.games import easy_win, opening, play, wander

DEAL = Game.numbered(617, CLASSIC)
SHORT = wander(Game.typed(plain_line("AS 2S 3S"), CLASSIC))
PUZZLES = plain_line("AS 2S"), plain_line("AH 2H")


def solve(progress, cards):
    progress.practice.solve_puzzle(cards, is_clean=True)
    progress.practice.puzzle_level += 1


def test_progress_outlives_the_window_and_its_database(qtbot, begin):
    progress, (first, second, *_) = Progress((session := begin()).store), lessons()
    with qtbot.waitSignal(progress.changed):
        progress.pass_step(first, len(first.steps) - 1)
    progress.pass_step(second, 0)
    solve(progress, PUZZLES[0])
    progress.clear_step(1)
    progress.skip_to(4)
    assert progress.reach("first win")
    session.close()
    session.store.database.path.unlink()

    progress = Progress(begin().store)
    assert (progress.next_lesson(lessons()), progress.step(second)) == (second, 1)
    assert (progress.practice.puzzle_level, progress.practice.puzzles_solved) == (1, 1)
    assert (progress.is_cleared(1), progress.is_cleared(3), progress.open_step) == (True, False, 4)
    assert not progress.reach("first win")


def test_two_windows_add_to_one_progress(begin):
    windows = Progress(begin().store), Progress(begin().store)
    for progress, cards in zip(windows, PUZZLES, strict=True):
        solve(progress, cards)
    assert [(each.practice.puzzle_level, each.practice.puzzles_solved) for each in windows] == [
        (2, 2)
    ] * 2


def test_a_level_falls_though_the_clock_has_been_put_back(begin, monkeypatch):
    progress = Progress(begin().store)
    progress.practice.puzzle_level = 5
    monkeypatch.setattr("time.time_ns", lambda: 0)
    progress.practice.puzzle_level = 4
    assert progress.practice.puzzle_level == 4


def test_progress_made_while_saving_fails_is_saved_later(qtbot, begin, home, monkeypatch):
    monkeypatch.setattr("accordion_qt.play.store._RETRY_MS", 10)
    begin(DEAL).close()
    with read_only(home, *home.rglob("*")):
        progress = Progress((session := begin()).store)
        assert not session.store.has_unsaved_play
        solve(progress, PUZZLES[0])
        assert (progress.practice.puzzle_level, session.store.has_unsaved_play) == (1, True)
    qtbot.waitUntil(lambda: not session.store.warning)
    assert Progress(begin().store).practice.puzzles_solved == 1


@pytest.mark.parametrize("game", [SHORT, easy_win()], ids=["short", "whole pack"])
def test_a_ladder_game_stays_one_and_is_in_no_other_figures(qtbot, begin, game):
    session = begin(DEAL)
    session.start(opening(game), step=3)
    play(session.table, game.moves[:1])
    session.close()
    progress = Progress((session := begin()).store)
    with qtbot.waitSignal(progress.changed):
        play(session.table, game.moves[1:])
    session.start(opening(game))
    assert (session.step, session.record.practice) == (3, False)
    play(session.table, game.moves)
    assert reset(session.store.database, Filter("classic"), True, ())
    assert (progress.ladder_wins(3), progress.ladder_wins(2)) == (1, 0)
    assert gather(session.store.database, Filter("classic")).games == 0
    session.start(DEAL)
    assert session.step is None


def test_an_aided_win_climbs_no_ladder(begin):
    progress = Progress((session := begin()).store)
    session.start(opening(SHORT), step=1)
    session.mark_aided()
    play(session.table, SHORT.moves)
    assert progress.ladder_wins(1) == 0


def test_habits_are_counted_once_for_each_position(begin):
    start = DEAL.position
    line = Choice(CLASSIC, start, sweepers := choose_sweepers(CLASSIC, start)).line()
    play((session := begin(DEAL)).table, line)
    kept = of_game(session.store.database, session.record)
    assert kept
    assert all(each.kept == each.at_stake > 0 for each in kept.values())
    session.table.restart()
    play(session.table, line)
    session.table.restart()
    covering = next(move for move in DEAL.merges if move.target.rank is sweepers)
    session.table.play(covering)
    assert of_game(session.store.database, session.record) == kept

    session.start(DEAL)
    session.table.play(covering)
    session.close()
    monday = date.today() - timedelta(days=3)
    weeks = by_week(begin().store.database, monday, 2)
    spare = kept[Habit.SPARE.value].plus(Keeping(0, 1))
    assert weeks[monday].pop(FIRST_TRY).at_stake
    assert weeks == {monday - timedelta(7): {}, monday: kept | {Habit.SPARE.value: spare}}


@pytest.mark.parametrize("origin", Origin)
def test_only_the_players_own_moves_are_judged_by_the_habits(begin, origin):
    session = begin(DEAL)
    if origin is Origin.HINT:
        session.table.note_hint()
    session.table.play(DEAL.merges[0], Origin.PLAYER if origin is Origin.HINT else origin)
    assert session.table.origin is origin
    assert bool(of_game(session.store.database, session.record)) == (origin is Origin.PLAYER)
