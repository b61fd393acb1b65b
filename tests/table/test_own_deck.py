"""Aisleriot and KPatience decks. Those here are made here: each card is one colour."""

import base64
import gzip
import subprocess
import sys

import pytest
from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtGui import QColor, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from accordion_qt.art.card_cache import CardCache
from accordion_qt.art.decks import TWO_COLOUR
from accordion_qt.art.own_deck import BadDeck, OwnDeck
from accordion_qt.core.cards import PACK, plain_line
from accordion_qt.ui.dialogs.preferences import PreferencesDialog

SUITS = ("club", "diamond", "heart", "spade")
RANKS = (*range(1, 11), "jack", "queen", "king")
ACE, BLUE = plain_line("AC")[0], "#0000ff"


def colour(card):
    return QColor(120 + card.rank * 10, 60 + card.suit * 50, 30).name()


def deck(naming="{suit}_{rank}", cards=PACK, on_ace="", head=""):
    """`on_ace` is drawn over the ace of clubs, which lies at the origin."""
    groups = [
        f'<g id="{naming.format(suit=SUITS[card.suit], rank=RANKS[card.rank])}" '
        f'transform="translate({card.rank * 50} {card.suit * 70})">'
        f'<rect class="paper" width="50" height="70" fill="{colour(card)}"/>'
        f"{on_ace * (card == ACE)}</g>"
        for card in cards
    ]
    return (
        f'{head}<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
        f' viewBox="0 0 650 350"><title>Café</title>{"".join(groups)}</svg>'
    )


@pytest.fixture
def saved(tmp_path):
    def saved(content, name="deck.svg"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return saved


def middles(path, cards=(ACE,)):
    cache = CardCache(50, 1, TWO_COLOUR._replace(own=OwnDeck(path)))
    return [cache.pixmap(card).toImage().pixelColor(28, 38).name() for card in cards]


@pytest.mark.parametrize(
    "content",
    [
        deck(),
        deck("{rank}_{suit}"),
        gzip.compress(deck().encode()),
        deck().replace("><", ">\r\n<").encode("utf-8-sig"),
        deck().encode("utf-16"),
        deck(head='<?xml version="1.0" encoding="ISO-8859-1"?>').encode("latin-1"),
    ],
    ids=["Aisleriot", "KPatience", "packed", "Notepad", "UTF-16", "Latin-1"],
)
def test_every_card_gets_its_own_picture(saved, content):
    assert middles(saved(content), PACK) == list(map(colour, PACK))


def test_a_deck_with_no_back_gets_the_games(saved):
    own = TWO_COLOUR._replace(own=OwnDeck(saved(deck())))
    backs = [CardCache(50, 1, each).pixmap(None).toImage() for each in (own, TWO_COLOUR)]
    assert backs[0] == backs[1]


@pytest.mark.parametrize(("size", "shown"), [(50, BLUE), (10, colour(ACE))])
def test_a_symbol_is_drawn_at_the_size_it_is_used_at(saved, size, shown):
    symbol = '<symbol id="s" viewBox="-500 -500 1000 1000">'
    symbol += f'<circle r="500" fill="{BLUE}"/></symbol>'
    use = f'<use xlink:href="#s" width="{size}" height="{size}" y="10"/>'
    assert middles(saved(deck(on_ace=symbol + use))) == [shown]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (deck(cards=PACK[1:]), "deck.svg lacks 1 card.*: A♣"),
        (deck(cards=()), "not an Aisleriot or KPatience deck"),
        (deck()[:-900], "not an SVG picture"),
        (gzip.compress(deck().encode())[:-40], "not an SVG picture"),
        ("<html/>", "not an SVG picture"),
        ("", "not an SVG picture"),
        (gzip.compress(b" " * 20_000_001, 1), "too big"),
    ],
    ids=["short", "picture", "cut", "cut and packed", "page", "empty", "huge"],
)
def test_a_file_is_refused_by_its_cause(saved, content, cause):
    with pytest.raises(BadDeck, match=cause):
        OwnDeck(saved(content))


def test_a_deck_shows_the_pictures_in_it_and_loads_nothing_from_outside(saved, tmp_path):
    picture, file = QImage(4, 4, QImage.Format.Format_RGB32), tmp_path / "blue.png"
    picture.fill(QColor(BLUE))
    picture.save(str(file))

    def image(link):
        return f'<image width="50" height="70" xlink:href="{link}"/>'

    def within(data):
        return image("data:image/png;base64," + base64.b64encode(data).decode())

    assert middles(saved(deck(on_ace=within(file.read_bytes())))) == [BLUE]
    sheet = saved(f".paper {{ fill: {BLUE} }}", "blue.css")
    for content in (
        deck(on_ace=image(file)),
        deck(on_ace=image(file).replace("xlink:", "")),
        deck(on_ace=within(deck(on_ace=image(file)).encode())),
        deck(head=f'<?xml-stylesheet type="text/css" href="{sheet}"?>'),
    ):
        assert middles(saved(content)) == [colour(ACE)]


def on_table(player, card):
    player.settle()
    return player.board.viewport().grab().toImage().pixelColor(player.rect(card).center()).name()


def preferences(player):
    player.act("Preferences")
    return player.window.findChild(PreferencesDialog).deck


def test_installed_decks_are_offered_and_the_choice_lasts(launch, deal, saved, monkeypatch):
    saved(deck("{rank}_{suit}"), "carddecks/svg-old-inn/inn.svg")
    share = saved(deck(), "aisleriot/cards/plain_one.svg").parents[2]
    monkeypatch.setattr(QStandardPaths, "standardLocations", lambda _: [str(share)])
    player = launch(deal)
    choice = preferences(player)
    assert list(map(choice.itemText, (2, 3))) == ["Old inn (KPatience)", "Plain one (Aisleriot)"]
    QTest.keyClick(choice, Qt.Key.Key_End)
    assert on_table(player, ACE) == colour(ACE)
    player.window.close()
    assert on_table(launch(), ACE) == colour(ACE)


def test_a_file_is_opened_and_a_bad_one_changes_nothing(launch, deal, saved):
    player = launch(deal)
    choice = preferences(player)
    for path in (saved(deck(), "mine, at last.svg"), saved("no", "&amp;.svg")):
        QTest.mouseClick(choice.opener, Qt.MouseButton.LeftButton)
        (asking,) = (each for each in choice.window().findChildren(QFileDialog) if each.isVisible())
        asking.selectFile(str(path))
        asking.accept()
    assert choice.fault.isVisible() and choice.fault.text().startswith("&amp;.svg is not")
    assert (choice.currentText(), on_table(player, ACE)) == ("mine, at last", colour(ACE))


def test_a_deck_that_has_gone_gives_way_to_the_default_with_a_notice(launch, deal, saved):
    first, path = launch(deal), saved(deck())
    first.window.look.take_deck(str(path))
    first.window.close()
    path.unlink()
    player = launch()
    assert "deck.svg cannot be read" in player.window.notice_bar.label.text()
    assert (player.window.look.deck.own, player.options.deck) == (None, "emblems")


def test_the_default_deck_loads_no_svg_code():
    script = "import sys, accordion_qt.app; print('PySide6.QtSvg' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"
