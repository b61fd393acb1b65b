import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QScrollArea

from accordion_qt.art.decks import Back, Face
from accordion_qt.art.theme import THEMES, Felt
from accordion_qt.core.cards import Rank
from accordion_qt.core.game import Game
from accordion_qt.core.variants import VARIANTS
from accordion_qt.play.places import open_settings
from accordion_qt.words import preferences as words
from tests.support.colours import contrast, difference
from tests.support.player import CONTROL


def opened(player):
    player.key(Qt.Key.Key_Comma, CONTROL)
    return QApplication.activeModalWidget()


def test_every_design_has_a_name():
    assert list(words.themes()) == ["system", *THEMES]
    for names, kinds in ((words.felts(), Felt), (words.decks(), Face), (words.backs(), Back)):
        assert list(names) == list(kinds)


def test_each_look_shows_at_once_in_the_preview_and_on_the_table(launch):
    player = launch(Game.numbered(1, VARIANTS["gradual"]))
    player.options.theme, player.options.reduced_motion = "dark", True
    dialog = opened(player)

    def pictures():
        return [each.grab().toImage() for each in (dialog.sample, player.board.viewport())]

    for box in dialog.findChildren(QComboBox):
        if box.currentText() in ("Dark", "Green", "Emblems", "Bellows"):
            before = pictures()
            QTest.keyClick(box, Qt.Key.Key_Down)
            assert all(old != new for old, new in zip(before, pictures(), strict=True))
    look = launch().window.look
    assert (look.deck.face, look.deck.back) == (Face.LARGE, Back.LATTICE)
    assert look.theme == player.window.look.theme != THEMES["light"]


def test_it_fits_half_a_small_laptop_without_scrolling(launch, deal):
    dialog = opened(launch(deal))
    QApplication.processEvents()
    assert dialog.width() <= 683 and dialog.height() <= 680
    scroll = dialog.findChild(QScrollArea)
    assert scroll.verticalScrollBar().maximum() == scroll.horizontalScrollBar().maximum() == 0


def test_it_can_shrink_to_the_smallest_window(launch, deal):
    least = opened(launch(deal)).minimumSizeHint()
    assert least.width() <= 620 and least.height() <= 460


def test_reduced_motion_as_once_stored_is_a_speed_and_keeps_its_meaning(launch, deal):
    open_settings().setValue("options/reduced_motion", True)
    player = launch(deal)
    dialog = opened(player)
    assert "Reduced motion" in [box.currentText() for box in dialog.findChildren(QComboBox)]
    assert player.options.duration(200) == 0
    dialog.close()
    for speed, duration in (("Slow", 400), ("Fast", 100), ("Reduced motion", 0)):
        player.prefer("Animation", speed)
        assert player.options.duration(200) == duration
        assert str(open_settings().value("options/reduced_motion")).lower() == (
            "false" if duration else "true"
        )


def test_choices_that_make_no_sense_give_the_defaults(launch, deal):
    settings = open_settings()
    for name in ("felt", "deck", "back", "volume", "sound"):
        settings.setValue(f"options/{name}", "tartan")
    settings.setValue("options/animation_speed", 0)
    player = launch(deal)
    assert player.window.look.deck.face is Face.EMBLEMS
    assert player.options.duration(200) == 400
    dialog = opened(player)
    assert (dialog.felt.currentText(), dialog.volume.value()) == ("Green", 7)


@pytest.mark.parametrize("theme", THEMES)
def test_an_open_drop_down_stands_out_and_sweepers_are_gold(launch, deal, theme):
    player = launch(deal)
    player.options.theme, player.options.reduced_motion = theme, True
    colours = player.window.look.theme

    def paper():
        spot = player.rect("7D").bottomLeft() + QPoint(8, -40)
        return player.board.viewport().grab().toImage().pixelColor(spot)

    plain = paper()
    player.table.tree.sweepers, player.options.coach = Rank.SEVEN, True
    assert difference(paper(), plain) > 0.08

    box = opened(player).findChild(QComboBox)
    box.showPopup()
    popup = box.view().window().grab().toImage()
    box.hidePopup()
    assert contrast(popup.pixelColor(1, popup.height() // 2), QColor(colours.window)) >= 3


def test_the_retired_portraits_give_the_default_deck(launch, deal):
    open_settings().setValue("options/deck", "portraits")
    player = launch(deal)
    assert player.window.look.deck.face is Face.EMBLEMS
    assert "Emblems" in [box.currentText() for box in opened(player).findChildren(QComboBox)]
