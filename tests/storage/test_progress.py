"""Progress is kept as games are: across launches, between windows, and while saving fails."""

from datetime import date, timedelta

import pytest

from accordion_qt.core.cards import plain_line
from accordion_qt.core.game import Game
from accordion_qt.core.tree import Tree
from accordion_qt.core.variants import CLASSIC
from accordion_qt.course.lessons import lessons
from accordion_qt.course.milestones import Milestone
from accordion_qt.play.awards import award_win, catch_up
from accordion_qt.play.progress import Progress
from accordion_qt.storage.facts import Fact, Kind
from accordion_qt.storage.history import Filter, reset
from accordion_qt.storage.statistics import gather
from tests.support.days import set_clock
from tests.support.faults import read_only
from tests.support.games import easy_win, finished, opening, play, wander

DEAL, WIN = Game.numbered(617, CLASSIC), easy_win()
SHORT = wander(Game.typed(plain_line("AS 2S 3S"), CLASSIC))


def test_progress_outlives_the_window_and_its_database(qtbot, begin):
    progress, (first, second, *_) = Progress((session := begin()).store), lessons()
    with qtbot.waitSignal(progress.changed):
        progress.pass_step(first, len(first.steps) - 1)
    progress.clear_step(1)
    progress.skip_to(4)
    assert progress.reach({Milestone.DAILY})
    session.close()
    session.store.database.path.unlink()

    progress = Progress(begin().store)
    assert (progress.is_finished(first), progress.is_finished(second)) == (True, False)
    assert (progress.is_cleared(1), progress.is_cleared(3), progress.open_step) == (True, False, 4)
    assert not progress.reach({Milestone.DAILY})


def test_a_window_sees_anothers_progress_once_it_is_active(qtbot, begin):
    one, two = begin(), begin()
    here, there = Progress(one.store), Progress(two.store)
    assert not here.is_cleared(1)
    there.clear_step(1)
    one.set_active(True)
    qtbot.waitUntil(lambda: here.is_cleared(1))


def test_a_fact_is_replaced_though_the_clock_has_been_put_back(begin, monkeypatch):
    store = begin().store
    store.note([store.replacing(Kind.LESSON_STEP, "jump", 5)])
    monkeypatch.setattr("time.time_ns", lambda: 0)
    store.note([store.replacing(Kind.LESSON_STEP, "jump", 4)])
    assert store.known(Kind.LESSON_STEP) == {"jump": 4}


def test_progress_made_while_saving_fails_is_saved_later(qtbot, begin, home, short_pauses):
    begin(DEAL).close()
    with read_only(home, *home.rglob("*")):
        progress = Progress((session := begin()).store)
        assert not session.store.has_unsaved_play
        progress.clear_step(1)
        assert (progress.is_cleared(1), session.store.has_unsaved_play) == (True, True)
    qtbot.waitUntil(lambda: not session.store.warning)
    assert Progress(begin().store).is_cleared(1)


@pytest.mark.parametrize("game", [SHORT, WIN], ids=["short", "whole pack"])
def test_a_ladder_game_stays_one_and_is_in_no_other_figures(begin, game):
    session = begin(DEAL)
    session.start(opening(game), step=3)
    play(session.table, game.moves[:1])
    session.close()
    play((session := begin()).table, game.moves[1:])
    assert award_win(session, Progress(session.store)).cleared_step == 3
    session.play_again()
    assert session.play.step == 3
    play(session.table, game.moves)
    assert reset(session.store.database, Filter("classic"), True)
    assert list(session.store.known(Kind.STEP_CLEARED).values()) == [3]
    assert gather(session.store.database, Filter("classic")).games == 0
    session.start(DEAL)
    assert not session.play.step


def test_a_friends_win_earns_nothing(begin):
    progress = Progress((session := begin(DEAL)).store)
    session.open(Tree(WIN.at(50)))
    play(session.table, WIN.moves[50:])
    assert award_win(session, progress).milestones == ()


@pytest.mark.parametrize(("strays", "is_perfect"), [(0, True), (1, False)])
def test_a_perfect_game_has_no_spare_move(begin, strays, is_perfect):
    progress = Progress((session := begin(opening(WIN))).store)
    play(session.table, opening(WIN).merges[-1:] * strays)
    session.table.seek(0)
    play(session.table, WIN.moves)
    earned = award_win(session, progress).milestones
    assert (Milestone.UNAIDED in earned, Milestone.PERFECT in earned) == (True, is_perfect)


@pytest.mark.parametrize(
    ("milestone", "needed"),
    [
        (Milestone.MONTH, 30),
        (Milestone.HUNDRED_DAYS, 100),
        (Milestone.HUNDRED_DEALS, 100),
        (Milestone.MANY_PERFECT, 25),
    ],
)
def test_the_milestones_that_take_months(begin, monkeypatch, milestone, needed):
    def win_on(days):
        def write(file):
            for number in days:
                deal = f"{date(2026, 1, 1) + timedelta(number):%Y%m%d}"
                facts = [Fact(Kind.DAY_ON_TIME, deal), Fact(Kind.DAY_WON, deal, 3)]
                finished(int(deal), 1, spare=0)._replace(facts=facts).write(file)

        session.store.database.change(write)
        session.refresh()
        return catch_up(session, progress)

    set_clock(monkeypatch, "2026-12-01T10:00")
    progress = Progress((session := begin(DEAL)).store)
    assert milestone not in win_on(range(1, needed))
    assert milestone in win_on([needed])
