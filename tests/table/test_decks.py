from itertools import combinations

import pytest
from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from accordion_qt.art.card_cache import CardCache
from accordion_qt.art.card_painter import paint_face
from accordion_qt.art.decks import FOUR_COLOUR, TWO_COLOUR, Back, Face, choose_deck
from accordion_qt.art.faces import emblems, large
from accordion_qt.core.cards import PACK, plain_line
from tests.support.colours import VISIONS, contrast, difference


def printed(card, face):
    """On a card of 100 by 140, with nothing behind it."""
    image = QImage(100, 140, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        paint_face(painter, QRectF(image.rect()), card, choose_deck(True, False, face))
    return image


def inked(image, area=None):
    area = area or image.rect()
    return {
        (x, y)
        for x in range(area.left(), area.right() + 1)
        for y in range(area.top(), area.bottom() + 1)
        if image.pixel(x, y) >> 24 > 200
    }


@pytest.mark.parametrize("deck", [TWO_COLOUR, FOUR_COLOUR])
def test_every_suit_meets_wcag_aa(deck):
    assert min(contrast(ink, deck.paper_foot) for ink in deck.inks) >= 4.5


@pytest.mark.parametrize("vision", VISIONS)
@pytest.mark.parametrize("face", Face)
def test_the_four_colours_are_told_apart_by_the_colour_blind(qapp, face, vision):
    pip = (50, 106) if face is Face.LARGE else (80, 24)
    inks = [printed(card, face).pixelColor(*pip) for card in plain_line("7C 7D 7H 7S")]
    assert [ink.name() for ink in inks] == list(FOUR_COLOUR.inks)
    assert min(difference(*pair, vision) for pair in combinations(inks, 2)) >= 0.12


@pytest.mark.parametrize(
    ("vision", "confused"),
    [
        ("protanopia", ("#0f6b35", "#d0402e")),
        ("deuteranopia", ("#0f6b35", "#bf1e2e")),
        ("tritanopia", ("#0f6b35", "#1253c4")),
    ],
)
def test_the_simulation_confuses_what_such_eyes_confuse(vision, confused):
    assert difference(*confused, vision) < 0.12 < difference(*confused)


@pytest.mark.parametrize("ratio", [1.25, 2])
@pytest.mark.parametrize("face", Face)
def test_the_52_faces_differ_and_are_drawn_in_device_pixels(qapp, face, ratio):
    cache = CardCache(80, ratio, TWO_COLOUR._replace(face=face))
    images = [cache.pixmap(card).toImage() for card in PACK]
    assert len({bytes(image.constBits()) for image in images}) == 52
    assert images[0].width() == round((80 + 2 * cache.margin) * ratio)


def test_the_backs_differ_in_colour(qapp):
    backs = [CardCache(100, 1, TWO_COLOUR._replace(back=back)).pixmap(None) for back in Back]
    borders = [back.toImage().pixelColor(14, 76) for back in backs]
    assert min(difference(*pair) for pair in combinations(borders, 2)) > 0.08


def test_king_queen_and_jack_differ_without_their_letters(qapp):
    def shades(card):
        image = QImage(100, 140, QImage.Format.Format_RGB32)
        image.fill(QColor("white"))
        with QPainter(image) as painter:
            painter.drawImage(0, 0, printed(card, Face.EMBLEMS))
        small = image.copy(26, 57, 48, 34).scaled(16, 16)
        return [small.pixelColor(x, y) for x in range(16) for y in range(16)]

    for one, other in combinations(map(shades, plain_line("KS QS JS")), 2):
        unlike = sum(difference(*pair) > 0.12 for pair in zip(one, other, strict=True))
        assert unlike > len(one) / 4


@pytest.mark.parametrize("letter", [*"QJДW", "Kn", "10"])
@pytest.mark.parametrize(
    ("face", "module", "room"),
    [
        (Face.EMBLEMS, emblems, QRect(6, 6, 59, 46)),
        (Face.LARGE, large, QRect(6, 6, 88, 73)),
    ],
)
def test_a_translated_index_fits_its_corner(qapp, monkeypatch, face, module, room, letter):
    king = plain_line("KS")[0]
    top = QRect(0, 0, 100, 84)
    monkeypatch.setattr(module, "rank_label", lambda rank: "")
    bare = inked(printed(king, face), top)
    monkeypatch.setattr(module, "rank_label", lambda rank: letter)
    index = inked(printed(king, face), top) - bare
    assert all(room.contains(*point) for point in index)
    heights = [y for _, y in index]
    assert max(heights) - min(heights) > room.height() * 0.65
