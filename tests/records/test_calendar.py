"""The calendar of daily deals, in the window."""

import re
import shutil
from contextlib import closing
from datetime import date

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractScrollArea, QApplication

from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC
from accordion_qt.play.session import Session
from accordion_qt.play.store import Store
from accordion_qt.ui.calendar import daily_window
from accordion_qt.ui.history.history_model import Column
from tests.records.hands import opened, press
from tests.support.days import move, set_clock, win
from tests.support.drawn_text import clipped
from tests.support.player import CONTROL, LEFT
from tests.support.tour import settled

Key = Qt.Key


@pytest.fixture(scope="module")
def played(qapp, tmp_path_factory):
    """27 February was played out, 1 March left, and the 2nd won at a second try."""
    folder = tmp_path_factory.mktemp("days")
    with pytest.MonkeyPatch.context() as patch, closing(Session(Store(folder))) as session:
        for moment, moves in (("02-27", 60), ("03-01", 1), ("03-02", 60)):
            session.play_day(set_clock(patch, f"2026-{moment}T10:00"))
            move(session.table, moves)
        session.start(session.table.game.following(()))
        win(session.table)
    return folder


@pytest.fixture
def player(launch, played, home, monkeypatch):
    shutil.copytree(played, home)
    set_clock(monkeypatch, "2026-03-03T10:00")
    return launch(Game.numbered(617, CLASSIC))


def keys(dialog, *pressed):
    for key in pressed:
        QTest.keyClick(dialog.windowHandle(), key)


def spoken(dialog):
    return dialog.days.currentIndex().data(Qt.ItemDataRole.AccessibleTextRole)


def middle(dialog, index):
    return dialog.days.visualRect(index).center()


def streaks(dialog):
    return [value.text() for value, _ in dialog.figures.labels[:2]]


def test_the_keys_walk_through_days_and_months_and_each_day_is_spoken(player):
    dialog = opened(player, "Daily calendar")
    assert (streaks(dialog), dialog.month.text()) == (["2", "2"], "March 2026")
    assert "Not played. Your streak is 2" in dialog.days.accessibleDescription()
    for pressed, words in (
        ([Key.Key_Right, Key.Key_Down], "Today. Tuesday 3 March 2026. Not played"),
        ([Key.Key_Left], "Monday 2 March 2026. Won without help"),
        ([Key.Key_Left], "Sunday 1 March 2026. Unfinished"),
        ([Key.Key_Left], "Saturday 28 February 2026. Missed"),
        ([Key.Key_Left], r"Friday 27 February 2026. \d+ piles left"),
        ([Key.Key_PageUp, Key.Key_Up], "Tuesday 20 January 2026. Not played"),
        ([Key.Key_PageDown] * 3, "Today.*"),
    ):
        keys(dialog, *pressed)
        assert re.fullmatch(words, spoken(dialog))


def test_a_missed_day_is_played_late_and_the_history_names_it(player):
    dialog = opened(player, "Daily calendar")
    keys(dialog, *[Key.Key_Left] * 3)
    assert not dialog.copy.isEnabled()
    keys(dialog, Key.Key_Return)
    assert player.table.game == Game.numbered(20260228, CLASSIC)
    win(player.table)
    dialog = opened(player, "Daily calendar")
    assert dialog.date.text() == "Today"
    keys(dialog, *[Key.Key_Left] * 3)
    assert (dialog.standing.text(), streaks(dialog)) == (
        "Won without help · Played late",
        ["2", "2"],
    )
    press(dialog, "Close")
    assert opened(player, "History").model.index(0, Column.DEAL).data().startswith("Daily, 28 Feb")


def test_an_unfinished_day_is_resumed_by_the_mouse(player):
    dialog = opened(player, "Daily calendar")
    spot = middle(dialog, dialog.days.month.index_of(date(2026, 3, 1)))
    QTest.mouseClick(dialog.days.viewport(), LEFT, pos=spot)
    press(dialog, "Resume")
    assert (player.table.game.deal, player.table.game.cursor) == (20260301, 1)


def test_a_double_click_on_a_day_to_come_plays_nothing(player):
    dialog = opened(player, "Daily calendar")
    spot = middle(dialog, dialog.days.month.index_of(date(2026, 3, 9)))
    QTest.mouseDClick(dialog.windowHandle(), LEFT, pos=dialog.days.viewport().mapTo(dialog, spot))
    assert (dialog.days.chosen, player.table.game.deal) == (date(2026, 3, 3), 617)


def test_a_copied_result_names_no_card(player):
    dialog = opened(player, "Daily calendar")
    keys(dialog, Key.Key_Left)
    QTest.keyClick(dialog.windowHandle(), Key.Key_C, CONTROL)
    assert re.fullmatch(
        r"Accordion #20260302 \(classic\) 52→1 ×2.* · 2 Mar 2026 · Won without help · "
        r"0:\d\d · 2 days in a row · ▰{10}",
        QApplication.clipboard().text(),
    )


def test_an_open_calendar_follows_midnight(qtbot, player, monkeypatch):
    monkeypatch.setattr(daily_window, "_MIDNIGHT_CHECK_MS", 10)
    dialog = opened(player, "Daily calendar")
    set_clock(monkeypatch, "2026-03-04T00:00")
    qtbot.waitUntil(lambda: dialog.standing.text() == "Missed")
    assert streaks(dialog) == ["0", "2"]


@pytest.mark.parametrize("entry", ["Daily calendar", "Statistics", "History"])
def test_it_fits_half_of_a_small_laptop(player, entry):
    dialog = opened(player, entry)
    dialog.resize(667, 480)
    assert (settled(dialog).size().toTuple(), clipped(dialog)) == ((667, 480), [])
    areas = dialog.findChildren(QAbstractScrollArea)
    assert not any(area.horizontalScrollBar().isVisible() for area in areas)


@pytest.mark.parametrize(
    "entry",
    ["Daily calendar", "Statistics", "History", "Enter a deal"],
)
def test_a_window_keeps_its_size_and_place_across_starts(launch, entry):
    player = launch(Game.numbered(617, CLASSIC))
    dialog = opened(player, entry)
    dialog.setGeometry(30, 60, 701, 555)
    left_at = settled(dialog).geometry()
    keys(dialog, Key.Key_Escape)
    player.window.close()
    assert opened(launch(), entry).geometry() == left_at
