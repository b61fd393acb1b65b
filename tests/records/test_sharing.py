"""Save, open, copy and paste, in the window."""

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from accordion_qt.core.cards import write_line
from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.formats.game_file import save_game, write_game
from tests.records.hands import name_file
from tests.support.faults import no_room
from tests.support.games import easy_win, opening, wander
from tests.support.player import CONTROL, LEFT, PLAIN
from tests.support.reading import load_game

DEAL = Game.numbered(617, CLASSIC)
GAME = wander(Game.numbered(618, CLASSIC), 5).at(3)


def drop(player, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(QPointF(400, 300), Qt.DropAction.CopyAction, data, LEFT, PLAIN)
        QApplication.sendEvent(player.window, event)


@pytest.mark.parametrize("name", VARIANTS)
def test_a_save_opens_again_in_each_variant(launch, tmp_path, name):
    game = easy_win(VARIANTS[name])
    player = launch(opening(game))
    player.play(game.moves[:3])
    player.act("Undo")
    player.act("Save as")
    name_file(tmp_path / "my game ♠")
    assert "Game saved" in player.message
    saved = game.following(game.moves[:3]).at(2)
    assert load_game(tmp_path / "my game ♠.accordion") == saved

    player.start(DEAL)
    player.act("Open")
    name_file("my game ♠.accordion")  # in the folder used last
    assert player.table.game == saved


def test_a_save_that_fails_says_why(launch, tmp_path):
    player = launch(GAME)
    player.act("Save as")
    with no_room():
        name_file(tmp_path / "game")
    assert "not saved game.accordion cannot be written" in player.message
    assert not list(tmp_path.glob("*game*"))


def test_a_dropped_file_opens(launch, tmp_path):
    save_game(tmp_path / "game.accordion", GAME)
    player = launch(DEAL)
    drop(player, tmp_path / "game.accordion")
    assert player.table.game == GAME


def test_a_bad_file_names_the_move_and_leaves_the_game(launch, tmp_path):
    (tmp_path / "bad").write_text(write_game(DEAL).replace("[]", '["AD>7D", "8C>AD"]'))
    player = launch(GAME)
    drop(player, tmp_path / "bad")
    assert "Move 2 (8♣ onto A♦) is illegal. A♦ is 4 places away" in player.message
    assert player.table.game == GAME


def test_a_game_is_copied_and_pasted(launch):
    player = launch(GAME)
    player.key(Qt.Key.Key_C, CONTROL | Qt.KeyboardModifier.ShiftModifier)
    player.start(DEAL)
    player.key(Qt.Key.Key_V, CONTROL)
    assert player.table.game == GAME


def test_a_deal_is_copied_and_pasted(launch):
    player = launch(GAME)
    player.act("Copy the cards only")
    assert QApplication.clipboard().text() == write_line(GAME.cards)
    player.start(DEAL)
    player.key(Qt.Key.Key_V, CONTROL)
    assert (player.table.game.cards, player.table.game.moves) == (GAME.cards, ())


def test_a_deals_number_is_pasted_as_the_export_writes_it(launch):
    player = launch(GAME)
    QApplication.clipboard().setText("#617\n")
    player.key(Qt.Key.Key_V, CONTROL)
    assert player.table.game == DEAL


@pytest.mark.parametrize(("text", "cause"), [("", "No cards"), ("7D 5X", "“5X” (word 2)")])
def test_a_bad_paste_leaves_the_game(launch, text, cause):
    player = launch(GAME)
    QApplication.clipboard().setText(text)
    player.key(Qt.Key.Key_V, CONTROL)
    assert cause in player.message
    assert player.table.game == GAME
