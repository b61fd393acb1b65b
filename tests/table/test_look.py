import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor

from accordion_qt.art.card_cache import CardCache
from accordion_qt.art.decks import FOUR_COLOUR, TWO_COLOUR
from accordion_qt.art.theme import DARK, HIGH_CONTRAST, LIGHT, THEMES
from accordion_qt.core.cards import PACK
from accordion_qt.ui.look import system_theme

TEXT_ON = {
    "text": ("window", "base", "button", "button_hover"),
    "muted": ("window", "base"),
    "accent": ("window", "base"),
    "good": ("window", "base"),
    "bad": ("window", "base"),
    "on_accent": ("accent",),
    "on_felt": ("felt", "felt_edge"),
    "on_mark": ("source", "target", "good", "bad", "on_felt", "muted"),
}
MARKS_ON = dict.fromkeys(("source", "target", "cursor", "good", "bad"), ("felt", "felt_edge"))


def contrast(one, other):
    """As WCAG 2 defines it."""

    def luminance(colour):
        parts = QColor(colour).getRgbF()[:3]
        red, green, blue = (
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    dark, light = sorted(map(luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("name", THEMES)
@pytest.mark.parametrize(("pairs", "least"), [(TEXT_ON, 4.5), (MARKS_ON, 3)])
def test_every_theme_meets_wcag_aa(name, pairs, least):
    colours = THEMES[name]._asdict()
    for ink, papers in pairs.items():
        for paper in papers:
            assert contrast(colours[ink], colours[paper]) >= least, (ink, paper)


@pytest.mark.parametrize("deck", [TWO_COLOUR, FOUR_COLOUR])
def test_every_suit_meets_wcag_aa(deck):
    assert min(contrast(ink, deck.paper_foot) for ink in deck.inks) >= 4.5


@pytest.mark.parametrize("ratio", [1, 1.25, 2])
def test_the_52_faces_differ_and_are_drawn_in_device_pixels(qapp, ratio):
    cache = CardCache(80, ratio, TWO_COLOUR)
    images = [cache.pixmap(card).toImage() for card in PACK]
    assert len({bytes(image.constBits()) for image in images}) == 52
    assert images[0].width() == round((80 + 2 * cache.margin) * ratio)


def test_the_default_theme_follows_the_system():
    usual, high = Qt.ContrastPreference.NoPreference, Qt.ContrastPreference.HighContrast
    assert system_theme(Qt.ColorScheme.Light, usual) is LIGHT
    assert system_theme(Qt.ColorScheme.Dark, usual) is DARK
    assert system_theme(Qt.ColorScheme.Light, high) is HIGH_CONTRAST


def test_a_theme_and_a_deck_show_at_once(launch, deal):
    player = launch(deal)

    def colour_at(point):
        return player.view.viewport().grab().toImage().pixelColor(point)

    corner = player.view.viewport().rect().topLeft()
    assert colour_at(corner).lightness() < 80
    player.act("Light")
    assert colour_at(corner).lightness() > 150
    player.act("Four-colour deck")
    pip = colour_at(player.rect("7D").center() + QPoint(0, 20))
    assert pip.blue() > 2 * pip.red()
