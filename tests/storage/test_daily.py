"""The calendar and its streaks: each case is a line of docs/daily.md."""

from datetime import date

import pytest

from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.course.daily import Day, Standing
from accordion_qt.storage.history import Filter, reset
from accordion_qt.storage.statistics import gather
from tests.support.days import move, set_clock, win

DEAL = Game.numbered(617, CLASSIC)


def march(day):
    return date(2026, 3, day)


@pytest.fixture
def session(begin):
    return begin(DEAL)


@pytest.fixture
def at(monkeypatch):
    return lambda moment: set_clock(monkeypatch, f"2026-03-{moment}")


@pytest.fixture
def play_on(session, at):
    def play_on(*moments):
        for moment in moments:
            session.play_day(at(moment))
            move(session.table)

    return play_on


def streaks(session):
    calendar = session.store.calendar()
    return calendar.streak, calendar.best_streak


def test_a_streak_stands_until_a_whole_day_is_missed(session, at, play_on):
    play_on("01T09:00", "02T23:59", "03T00:00")
    at("04T23:59")
    assert streaks(session) == (3, 3)
    at("05T00:00")
    assert streaks(session) == (0, 3)
    play_on("05T00:01")
    assert streaks(session) == (1, 3)
    standings = [
        session.store.calendar().day(day).standing for day in (date(2026, 2, 28), march(4))
    ]
    assert standings == [Standing.OPEN, Standing.MISSED]


def test_a_deal_that_was_only_looked_at_is_not_played(session, at):
    session.play_day(at("10T10:00"))
    session.start(DEAL)
    at("11T10:00")
    assert session.store.calendar().day(march(10)).standing is Standing.OPEN
    session.play_day(march(10))
    move(session.table)
    assert session.store.calendar().day(march(10)).is_late


def test_a_past_day_is_late_and_mends_no_streak(session, at, play_on):
    play_on("09T10:00", "11T10:00")
    session.play_day(march(10))
    win(session.table)
    assert session.store.calendar().day(march(10)) == Day(march(10), Standing.WON, True, False, 1)
    assert streaks(session) == (1, 1)


def test_a_game_begun_on_its_day_is_on_time_after_midnight(begin, session, at, play_on):
    play_on("10T23:58")
    session.table.undo()
    session.close()
    at("11T00:20")
    win((session := begin()).table)
    assert session.store.calendar().day(march(10)) == Day(march(10), Standing.WON, piles=1)


def test_another_try_takes_nothing_from_a_win(session, at):
    session.play_day(at("10T10:00"))
    win(session.table)
    at("12T10:00")
    session.start(session.table.game.following(()))
    session.mark_helped()
    win(session.table)
    assert session.play.day == march(10)
    assert reset(session.store.database, Filter("classic"), True)
    assert session.store.calendar().day(march(10)) == Day(march(10), Standing.WON, piles=1)


def test_a_clock_set_back_takes_nothing_away_once_it_is_put_right(session, at, play_on):
    play_on("10T10:00", "11T10:00", "12T10:00")
    play_on("02T10:00", "13T10:00")
    session.play_day(march(11))
    assert session.table.game.cursor == 1
    assert streaks(session) == (4, 4)


def test_a_day_lost_in_flying_east_breaks_no_streak(session, at, play_on):
    play_on("09T20:00-08:00", "10T20:00-08:00")
    at("12T07:00+11:00")
    assert streaks(session) == (2, 2)
    play_on("12T07:00+11:00", "13T07:00+11:00")
    assert streaks(session) == (4, 4)
    assert session.store.calendar().day(march(11)).standing is Standing.OPEN
    at("15T07:00+11:00")
    assert streaks(session) == (0, 4)


def test_days_played_by_a_clock_set_to_the_future_do_not_count(session, at, monkeypatch):
    for day in (1, 2):
        session.play_day(set_clock(monkeypatch, f"2099-01-0{day}T09:00+00:00"))
        move(session.table)
    assert streaks(session) == (2, 2)
    today = at("10T09:00+00:00")
    assert streaks(session) == (0, 0)
    assert session.store.calendar().last == today


def test_flying_west_into_yesterday_keeps_tomorrow(session, at, play_on):
    play_on("10T09:00+11:00", "11T09:00+11:00")
    at("10T18:00-08:00")
    assert streaks(session) == (2, 2)
    assert session.store.calendar().day(march(11)).standing is Standing.UNFINISHED


@pytest.mark.parametrize(
    ("number", "rules", "day"),
    [
        (20260310, "classic", march(10)),
        (20260309, "classic", march(9)),
        (20260311, "classic", None),
        (20260230, "classic", None),
        (20260310, "five-piles", None),
        (10101, "classic", None),
    ],
)
def test_a_dates_number_is_its_daily_deal_however_it_is_dealt(session, at, number, rules, day):
    at("10T10:00")
    session.start(Game.numbered(number, VARIANTS[rules]))
    assert session.play.day == day


def test_a_daily_deal_that_is_left_is_unfinished_and_no_loss(session, play_on):
    play_on("10T10:00")
    session.start(DEAL)
    assert gather(session.store.database, Filter("classic")).games == 0
    assert session.store.calendar().day(march(10)) == Day(march(10), Standing.UNFINISHED)
    session.play_day(march(10))
    move(session.table, 60)
    piles = session.table.position.piles_left
    assert gather(session.store.database, Filter("classic")).latest[0].piles == piles
    assert session.store.calendar().day(march(10)) == Day(march(10), Standing.PLAYED, piles=piles)
