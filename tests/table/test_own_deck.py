"""Aisleriot and KPatience decks. Those here are made here: each card is one colour."""

import base64
import gzip
import re
import subprocess
import sys
from urllib.parse import quote
from xml.etree.ElementTree import fromstring, tostring

import pytest
from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtGui import QColor, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from accordion_qt.art import deck_worker, own_deck
from accordion_qt.art.card_cache import CardCache
from accordion_qt.art.decks import TWO_COLOUR
from accordion_qt.core.cards import PACK, plain_line
from accordion_qt.play.options import Options
from accordion_qt.play.places import open_settings
from accordion_qt.ui.dialogs.preferences import PreferencesDialog

SUITS = ("club", "diamond", "heart", "spade")
RANKS = (*range(1, 11), "jack", "queen", "king")
ACE, BLUE = plain_line("AC")[0], "#0000ff"
CORNER = f'<rect x="2" y="2" width="10" height="10" fill="{BLUE}"/>'


def colour(card):
    return QColor(120 + card.rank * 10, 60 + card.suit * 50, 30).name()


def deck(naming="{suit}_{rank}", cards=PACK, on_ace="", head="", box="0 0 650 350"):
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
        f' viewBox="{box}"><title>Café</title>{"".join(groups)}</svg>'
    )


@pytest.fixture
def saved(tmp_path):
    def saved(content, name="deck.svg"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return saved


def drawn(path):
    return deck_worker.draw_deck(deck_worker.read_svg(path), 40)


def colours(own, cards=(ACE,), at=(25, 35)):
    """At this spot of a card of 50 by 70, as the table would show it."""
    cache = CardCache(50, 1, TWO_COLOUR._replace(own=own))
    return [cache.pixmap(card).toImage().pixelColor(at[0] + 3, at[1] + 3).name() for card in cards]


@pytest.mark.parametrize(
    "content",
    [
        deck("{rank}_{suit}"),
        deck().replace('viewBox="0 0 650 350"', 'width="172mm" height="93mm"'),
    ],
    ids=["KPatience", "Aisleriot, in millimetres"],
)
def test_every_card_gets_its_own_picture_and_a_missing_back_is_the_games(saved, content):
    own = drawn(saved(content))
    assert colours(own, PACK) == list(map(colour, PACK))
    assert colours(own, [None]) == colours(None, [None])


@pytest.mark.parametrize(
    "content",
    [
        gzip.compress(deck().encode()),
        deck().encode("utf-8-sig") + b"\r\n",
        deck().encode("utf-16"),
        deck(head='<?xml version="1.0" encoding="ISO-8859-1"?>').encode("latin-1"),
    ],
    ids=["packed", "Notepad", "UTF-16", "Latin-1"],
)
def test_a_file_reads_the_same_however_it_was_saved(saved, content):
    assert tostring(deck_worker.read_svg(saved(content))) == tostring(fromstring(deck()))


def test_a_symbol_is_drawn_at_the_size_it_is_used_at(saved):
    symbol = '<symbol id="s" viewBox="-500 -500 1000 1000">'
    symbol += f'<circle r="500" fill="{BLUE}"/></symbol>'
    own = drawn(saved(deck(on_ace=symbol + '<use href="#s" width="20" height="20" y="10"/>')))
    assert colours(own, at=(10, 20)) + colours(own) == [BLUE, colour(ACE)]


def test_a_clipped_shape_is_no_slab(saved):
    clip = '<clipPath id="c"><circle cx="25" cy="35" r="9"/></clipPath>'
    slab = f'<rect width="90" height="90" fill="{BLUE}" clip-path="url(#c)"/>'
    own = drawn(saved(deck(on_ace=clip + slab)))
    assert colours(own) + colours(own, at=(40, 60)) == [BLUE, colour(ACE)]


@pytest.mark.parametrize(
    "content",
    [
        deck(on_ace=CORNER, box="8 8 630 340"),
        deck(on_ace=CORNER, box="0 0 100 140"),
        re.sub(r"translate\(.*?\)", "", deck(on_ace=CORNER, box="0 0 50 70"))
        .replace("<title>", "<defs><title>")
        .replace("</svg>", "</defs></svg>"),
        deck(on_ace=CORNER.replace(f'fill="{BLUE}"', ""))
        .replace("<title>", f'<g fill="{BLUE}" transform="translate(-300 9) scale(2)"><title>')
        .replace("</svg>", "</g></svg>"),
    ],
    ids=["overhanging", "off the page", "stacked in defs", "in a layer"],
)
def test_a_card_is_whole_wherever_it_lies(saved, content):
    own = drawn(saved(content))
    assert colours(own, at=(7, 7)) == [BLUE]
    assert colours(own, PACK, at=(16, 16)) == list(map(colour, PACK))


def has_blue(own):
    return QColor(BLUE).rgb().to_bytes(4, sys.byteorder) in own[ACE].pixels


def test_text_shows_in_a_font_that_the_system_lacks(saved):
    text = f'<text x="5" y="60" font-size="70" font-family="No Such" fill="{BLUE}">H</text>'
    assert has_blue(drawn(saved(deck(on_ace=text))))


@pytest.fixture
def refusal(qtbot, tmp_path):
    def refusal(path):
        drawing = own_deck.DeckDrawing(path, tmp_path / "cache")
        with qtbot.waitSignal(drawing.refused, timeout=90_000) as refused:
            pass
        assert not (tmp_path / "cache").exists()
        return refused.args[0]

    return refusal


def tenfold(levels, leaf='<rect width="9" height="9"/>'):
    uses = (f'<g id="n{n + 1}">' + f'<use href="#n{n}"/>' * 10 + "</g>" for n in range(levels))
    return deck(on_ace=f'<g id="n0">{leaf}</g>{"".join(uses)}')


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (deck(cards=PACK[1:]), "deck.svg lacks 1 card: A♣"),
        (deck(cards=()), "not an Aisleriot or KPatience deck"),
        (gzip.compress(deck().encode())[:-40], "not an SVG picture"),
        ("<html/>", "not an SVG picture"),
        (gzip.compress(b" " * 20_000_001, 1), "too big"),
        (tenfold(9), "could not be drawn within"),
    ],
    ids=["short", "picture", "cut", "page", "huge", "a thousand million shapes"],
)
def test_a_file_is_refused_by_its_cause(saved, refusal, content, cause):
    assert cause in refusal(saved(content))


@pytest.mark.parametrize("limit", ["MOST_SECONDS = 0.2", "MOST_MEMORY_MB = 120"])
def test_a_deck_past_a_limit_is_refused(saved, refusal, monkeypatch, limit):
    if "MEMORY" in limit and sys.platform != "linux":
        pytest.skip("only Linux limits the memory")
    script = f"import sys; from accordion_qt.art import deck_worker, own_deck; own_deck.{limit}; "
    script += "deck_worker.run(sys.argv[2:])"
    own_process = own_deck.own_process

    def with_lower_limit(owner, *arguments):
        process = own_process(owner)
        process.setArguments(["-c", script, *arguments])
        return process

    monkeypatch.setattr(own_deck, "own_process", with_lower_limit)
    if sys.platform == "win32":
        monkeypatch.setattr(own_deck, "MOST_SECONDS", 5)
    assert "could not be drawn within" in refusal(saved(tenfold(5)))


def test_a_deck_shows_the_pictures_in_it_and_loads_nothing_from_outside(saved, tmp_path):
    picture, file = QImage(4, 4, QImage.Format.Format_RGB32), tmp_path / "blue.png"
    picture.fill(QColor(BLUE))
    picture.save(str(file))

    def image(link):
        return f'<image width="50" height="70" xlink:href="{link}"/>'

    def within(data):
        return image("data:image/png;base64," + base64.b64encode(data).decode())

    assert colours(drawn(saved(deck(on_ace=within(file.read_bytes()))))) == [BLUE]
    sheet = saved(f".paper {{ fill: {BLUE} }}", "blue.css")
    links = image(file) + image(file).replace("xlink:", "") + image(file.as_uri())
    links += f'<filter id="f"><feImage href="{file}"/></filter>'
    links += '<rect width="50" height="70" filter="url(#f)"/>'
    nested = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 50 70">{image(file)}</svg>'
    links += image("data:image/svg+xml," + quote(nested.replace("xlink:", "")))
    style = f'<?xml-stylesheet type="text/css" href="{sheet}"?>'
    assert not has_blue(drawn(saved(deck(on_ace=links, head=style))))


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
    assert (choice.note.text(), player.window.look.deck.own) == ("Drawing the deck…", None)
    player.wait_until(choice.note.isHidden)
    assert on_table(player, ACE) == colour(ACE)
    player.window.close()
    monkeypatch.setattr(own_deck, "DeckDrawing", None)  # The next start draws nothing.
    assert on_table(launch(), ACE) == colour(ACE)


def test_a_file_is_opened_and_a_bad_one_changes_nothing(launch, deal, saved):
    player = launch(deal)
    choice = preferences(player)
    for path in (saved(deck(), "mine, at last.svg"), saved("no", "&amp;.svg")):
        QTest.mouseClick(choice.opener, Qt.MouseButton.LeftButton)
        (asking,) = (each for each in choice.window().findChildren(QFileDialog) if each.isVisible())
        asking.selectFile(str(path))
        with player.qtbot.waitSignal(player.window.look.deck_settled, timeout=60_000):
            asking.accept()
    assert choice.note.isVisible() and choice.note.text().startswith("&amp;.svg is not")
    assert (choice.currentText(), on_table(player, ACE)) == ("mine, at last", colour(ACE))


def test_a_deck_that_has_gone_stays_the_choice_and_comes_back(launch, deal, saved, home):
    path = saved(deck())
    path.unlink()
    Options(open_settings()).deck = str(path)
    player = launch(deal)
    player.wait_until(lambda: "deck.svg cannot be read" in player.window.notice_bar.label.text())
    assert on_table(player, ACE) != colour(ACE)
    player.window.close()
    saved(deck())
    (home / "deck.cache").write_bytes(own_deck.cache_stamp(path, 240) + b"damaged")
    player = launch()
    player.wait_until(lambda: player.window.look.deck.own)
    assert on_table(player, ACE) == colour(ACE)
    saved(deck(on_ace=CORNER))
    assert own_deck.cached_pictures(path, home / "deck.cache") is None


def test_another_choice_ends_a_drawing_and_so_does_quitting(launch, deal, saved):
    player = launch(deal)
    look, path = player.window.look, str(saved(tenfold(5)))
    for choice in (path, "large", path):
        look.take_deck(choice)
    player.window.close()
    assert player.options.deck == "large"  # And Qt has not warned of a process left running.


def test_the_window_never_loads_the_renderer():
    script = "import sys, accordion_qt.app, accordion_qt.art.own_deck; print(*sys.modules)"
    assert "resvg" not in subprocess.check_output([sys.executable, "-c", script], text=True)
