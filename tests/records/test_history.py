"""The history and the statistics, in the window."""

import csv
import re

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from accordion_qt.art.theme import THEMES
from accordion_qt.core.cards import CARDS_BY_NAME
from accordion_qt.core.game import Game
from accordion_qt.core.tree import Tree
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.play.session import Session
from accordion_qt.play.store import Store
from accordion_qt.ui.history.history_model import Column
from tests.records.hands import name_file, opened, pick, press
from tests.support.games import easy_win, finished, opening, wander
from tests.support.player import LEFT

DEAL = Game.numbered(617, CLASSIC)
LONG = 10**20 - 1


@pytest.fixture
def player(launch):
    """Deal 617 is on the table, after five games. Their dates run in the order given."""
    player = launch(DEAL)
    revenge = VARIANTS["revenge"].with_target(CARDS_BY_NAME["KS"])
    games = [
        finished(9, 1, seconds=75, spare=0),
        finished(100, 1, seconds=30, is_helped=True, spare=8),
        finished(LONG, 12),
        finished(20, 1, revenge),
        finished(61, 6),
    ]
    for save in games:
        player.services.store.keep(save)
    player.drag("AD", "7D")
    return player


def column(history, which=Column.DEAL):
    return [history.model.index(row, which).data() for row in range(history.model.rowCount())]


def click_header(history, which):
    header = history.view.horizontalHeader()
    spot = QPoint(header.sectionViewportPosition(which) + 20, header.height() // 2)
    QTest.mouseClick(header.viewport(), LEFT, pos=spot)


def figures(statistics):
    return [value.text() for value, _ in statistics.figures.labels]


def test_the_history_lists_and_sorts(player, qtmodeltester):
    history = opened(player, "History")
    history.resize(1100, 600)
    qtmodeltester.check(history.model)
    assert column(history) == ["617", "61", "20", str(LONG), "100", "9"]
    results = ["Unfinished", "Lost", "Won, clean", "Lost", "Won with help", "Won, clean"]
    assert column(history, Column.RESULT) == results
    assert column(history, Column.RULES)[2] == "Revenge K♠"
    click_header(history, Column.DEAL)
    assert column(history) == ["9", "20", "61", "100", "617", str(LONG)]
    click_header(history, Column.DEAL)
    assert column(history)[0] == str(LONG)
    for key in [Qt.Key.Key_Right] * 4 + [Qt.Key.Key_Space]:
        QTest.keyClick(history.view, key)
    assert column(history, Column.PILES) == ["1", "1", "1", "6", "12", "51"]
    history.view.horizontalHeader().setSortIndicator(Column.TIME, Qt.SortOrder.AscendingOrder)
    assert column(history, Column.TIME)[-2:] == ["0:30", "1:15"]


def test_skipped_deals_are_listed_only_when_asked_for(player):
    for number in (4, 5):
        player.start(Game.numbered(number, CLASSIC))
    history = opened(player, "History")
    assert column(history)[:2] == ["5", "617"]
    pick(history.results, "Not played")
    assert column(history) == ["5", "4"]


def test_the_history_filters_and_exports_what_it_shows(player, tmp_path):
    history = opened(player, "History")
    pick(history.results, "Won")
    pick(history.rules, "Classic")
    assert column(history) == ["100", "9"]
    press(history, "Export")
    name_file(tmp_path / "wins")
    with (tmp_path / "wins.csv").open(newline="") as file:
        assert [row["deal"] for row in csv.DictReader(file)] == ["#9", "#100"]
    assert history.status.text() == "2 games exported to wins.csv."

    pick(history.results, "All results")
    QTest.keyClicks(history.deal, "#61")
    assert column(history) == ["617", "61"]
    QTest.keyClicks(history.deal, "%' OR '1")
    assert (column(history), history.resume.isEnabled()) == ([], False)


def test_a_game_is_resumed_by_the_keyboard(launch):
    player = launch(DEAL)
    player.play(wander(DEAL, 4).moves)
    player.act("Undo")
    player.start(Game.numbered(5, CLASSIC))
    history = opened(player, "History")
    QTest.keyClick(history.windowHandle(), Qt.Key.Key_Down)
    assert len(history.position.slots) == 49
    QTest.keyClick(history.windowHandle(), Qt.Key.Key_Return)
    assert player.table.game == wander(DEAL, 4).at(3)


def test_replay_shows_the_best_line_and_retry_starts_afresh(launch):
    player = launch(DEAL)
    player.play(wander(DEAL, 6).moves)
    player.act("Restart")
    player.play(wander(DEAL, 1, seed=5).moves)
    press(opened(player, "History"), "Replay")
    assert not player.stage.is_at_own_game
    assert player.table.game.moves == wander(DEAL, 6).moves

    press(opened(player, "History"), "Try again")
    assert player.table.game == DEAL
    assert column(opened(player, "History"), Column.PILES) == ["", "46"]


def test_a_game_in_another_window_is_not_taken_from_it(player, home):
    other = Session(Store(home), Tree(Game.numbered(5, CLASSIC)))
    other.table.play(other.table.game.merges[0])
    assert not other.store.has_unsaved_play
    history = opened(player, "History")
    press(history, "Resume")
    other.close()
    assert "another window" in history.status.text()
    assert player.table.game.deal == 617
    press(history, "Resume")
    assert player.table.game.deal == 5


def test_a_game_won_by_dragging_is_in_the_statistics(launch):
    game = easy_win(VARIANTS["short"])
    player = launch(opening(game))
    player.play(game.moves)
    statistics = opened(player, "Statistics")
    assert figures(statistics)[:5] == ["1", "1", "100%", "0", "1"]
    pick(statistics.rules, "Classic")
    assert figures(statistics) == ["0", "0", "–", "–", "0", "–"]
    statistics.grab()


def test_the_statistics_are_apart_by_variant_and_target(player):
    queen = VARIANTS["revenge"].with_target(CARDS_BY_NAME["QS"])
    player.services.store.keep(finished(21, 8, queen))
    statistics = opened(player, "Statistics")
    assert figures(statistics) == ["4", "2", "50%", "4", "0", "1:15"]
    assert statistics.first_try.accessibleDescription().endswith(": 50%.")
    assert re.findall(r": (\d+)\.", statistics.spare.accessibleDescription()) == ["0", "4"]
    assert statistics.recent.accessibleDescription().startswith(
        "Won. Won with help. 12 piles left."
    )
    pick(statistics.rules, "Revenge")
    assert figures(statistics)[:2] == ["2", "1"]
    pick(statistics.target, "Q♠")
    assert figures(statistics)[:2] == ["1", "0"]


@pytest.mark.parametrize("theme", THEMES)
def test_the_pictures_are_painted_in_the_themes_colours(player, theme):
    player.options.theme = theme
    statistics = opened(player, "Statistics")
    for chart in (statistics.recent, statistics.first_try, statistics.spare):
        image = chart.grab().toImage()
        spots = ((x, y) for x in range(0, image.width()) for y in range(0, image.height(), 2))
        assert QColor(THEMES[theme].accent).rgb() in (image.pixel(*spot) for spot in spots)


@pytest.mark.parametrize(("erase", "kept"), [(False, 6), (True, 2)])
def test_reset_asks_first(player, erase, kept):
    statistics = opened(player, "Statistics")
    press(statistics, "Reset")
    question = QApplication.activeModalWidget()
    assert question.text() == "Reset the statistics of Classic?"
    QTest.keyClick(question, Qt.Key.Key_Return)
    assert figures(statistics)[0] == "4"

    press(statistics, "Reset")
    question = QApplication.activeModalWidget()
    if erase:
        QTest.keyClick(question.checkBox(), Qt.Key.Key_Space)
    press(question, "Reset")
    assert figures(statistics)[0] == "0"
    press(statistics, "Close")
    assert len(column(opened(player, "History"))) == kept
