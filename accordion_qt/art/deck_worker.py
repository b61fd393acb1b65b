"""The process that draws a deck. A card is whatever its element paints, wherever that lies."""

import faulthandler
import gzip
import os
import pickle
import re
import sys
import zlib
from contextlib import suppress
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, SubElement, fromstring, tostring

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QImage, QTransform
from resvg_py import svg_to_bytes

from accordion_qt.art import own_deck
from accordion_qt.art.decks import CardPicture, Pictures
from accordion_qt.art.fonts import SERIF, font_file
from accordion_qt.core.cards import PACK, Card
from accordion_qt.files import write_atomically

_SVG = "{http://www.w3.org/2000/svg}"
_SUITS = ("club", "diamond", "heart", "spade")
_RANKS = (*range(1, 11), "jack", "queen", "king")
_NAMINGS = ("{suit}_{rank}", "{rank}_{suit}")  # Aisleriot's and KPatience's.
_INNER_LINK = re.compile(r"#[^/\\]*$|data:[\w/+;=-]*,")
_CLEAR, _FAINT = b"\0", bytes(range(128))
"""Values of alpha."""


def run(arguments: list[str]) -> int:
    """Pickles the pictures, or the error that refuses the file. Past a limit, it just dies."""
    file, width, cache = arguments
    faulthandler.dump_traceback_later(own_deck.MOST_SECONDS, exit=True, file=2)
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (own_deck.MOST_MEMORY_MB * 10**6,) * 2)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    answer: Pictures | Exception
    try:
        stamp = own_deck.cache_stamp(Path(file), int(width))
        answer = draw_deck(read_svg(Path(file)), int(width))
        if answer.keys() >= set(PACK):
            with suppress(OSError):
                write_atomically(Path(cache), stamp + pickle.dumps(answer))
    except (gzip.BadGzipFile, EOFError, zlib.error, ParseError, LookupError, ValueError) as error:
        # The parsers have limits of their own, on what a small file may multiply into.
        answer = MemoryError() if "limit" in str(error) else ValueError()
    except (OSError, OverflowError) as error:
        answer = error
    with os.fdopen(1, "wb", closefd=False) as output:
        pickle.dump(answer, output)
    return 0


def read_svg(path: Path) -> Element:
    """With no link to anything outside it."""
    most = own_deck.MOST_FILE_MB * 10**6
    with path.open("rb") as file:
        is_packed = file.peek().startswith(b"\x1f\x8b")
        data = (gzip.GzipFile(fileobj=file) if is_packed else file).read(most + 1)
    if len(data) > most:
        raise OverflowError
    svg = fromstring(data)
    if svg.tag != f"{_SVG}svg":
        raise ValueError(svg.tag)
    for element in svg.iter():
        for name, value in list(element.items()):
            if name.endswith("href") and not _INNER_LINK.match(value):
                del element.attrib[name]
    return svg


def draw_deck(svg: Element, width: int) -> Pictures:
    """resvg tells no element's bounds, so two rough drawings close in on each card first."""
    page = _page(svg)
    cards, reach = _cards(svg, page), 10 * max(page.width(), page.height())
    areas = dict.fromkeys(cards, page.adjusted(-reach, -reach, reach, reach))
    for size in (QSize(240, 240), QSize(160, 160)):
        areas = {
            card: _scale(image.rect(), areas[card]).mapRect(QRectF(found.adjusted(-1, -1, 1, 1)))
            for card, image in _draw(svg, cards, areas, size).items()
            if (found := _painted(image, _CLEAR))
        }
    pictures = {}
    for card, image in _draw(svg, cards, areas, QSize(width, width * 7 // 5)).items():
        if found := _painted(image, _FAINT):  # A shadow is no part of the card.
            shape = _scale(image.rect(), areas[card]).mapRect(QRectF(found))
            cut = image.copy(found).convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
            aspect = shape.height() / shape.width()
            pictures[card] = CardPicture(bytes(cut.constBits()), cut.width(), aspect)
    return pictures


def _page(svg: Element) -> QRectF:
    box = svg.get("viewBox") or f"0 0 {svg.get('width', 1000)} {svg.get('height', 1000)}"
    x, y, width, height = map(float, re.findall(r"-?\d*\.?\d+(?:e[-+]?\d+)?", box))
    return QRectF(x, y, width, height)


def _cards(svg: Element, page: QRectF) -> dict[Card | None, Element]:
    """Each card alone, inside copies of the groups that place it and lend it their styles."""
    named = {element.get("id"): element for element in svg.iter()}
    parents = {child: parent for parent in svg.iter() for child in parent}
    naming = max(_NAMINGS, key=lambda naming: sum(_name(card, naming) in named for card in PACK))
    cards = {}
    for card in (*PACK, None):
        element = named.get(name := _name(card, naming))
        alone = Element(f"{_SVG}use", href=f"#{name}")
        while element in parents:
            element = parents[element]
            group = Element(svg.tag if element.tag == svg.tag else f"{_SVG}g", element.attrib)
            group.append(alone)
            cards[card] = alone = group
        alone.attrib |= _viewport(page, page) | {"overflow": "visible"}
    return cards


def _name(card: Card | None, naming: str) -> str:
    return naming.format(suit=_SUITS[card.suit], rank=_RANKS[card.rank]) if card else "back"


def _draw(
    svg: Element, cards: dict[Card | None, Element], areas: dict[Card | None, QRectF], size: QSize
) -> dict[Card | None, QImage]:
    """An area of each card. They share one sheet, so that the file is parsed once."""
    wide, tall = size.width(), size.height()
    cells = {card: QRect(n % 9 * wide, n // 9 * tall, wide, tall) for n, card in enumerate(areas)}
    sheet = Element(svg.tag, width=str(9 * wide), height=str(6 * tall))
    SubElement(sheet, f"{_SVG}defs").extend(svg)
    for card, cell in cells.items():
        SubElement(sheet, svg.tag, _viewport(QRectF(cell), areas[card])).append(cards[card])
    # Text in a font that the system lacks falls back on the serif, so that must be there.
    fonts = [font_file("Regular"), font_file("Bold")]
    text = tostring(sheet, "unicode")
    image = QImage.fromData(svg_to_bytes(text, dpi=96, font_files=fonts, serif_family=SERIF))
    return {card: image.copy(cell) for card, cell in cells.items()}


def _viewport(place: QRectF, shown: QRectF) -> dict[str, str]:
    return {
        "x": str(place.x()),
        "y": str(place.y()),
        "width": str(place.width()),
        "height": str(place.height()),
        "viewBox": f"{shown.x()} {shown.y()} {shown.width()} {shown.height()}",
        "preserveAspectRatio": "none",
    }


def _scale(pixels: QRect, area: QRectF) -> QTransform:
    across, down = area.width() / pixels.width(), area.height() / pixels.height()
    return QTransform(across, 0, 0, down, area.x(), area.y())


def _painted(image: QImage, unpainted: bytes) -> QRect:
    alpha, found = image.convertToFormat(QImage.Format.Format_Alpha8), QRect()
    pixels, step = bytes(alpha.constBits()), alpha.bytesPerLine()
    for y in range(alpha.height()):
        row = pixels[y * step : y * step + alpha.width()].rstrip(unpainted)
        if length := len(row.lstrip(unpainted)):
            found |= QRect(len(row) - length, y, length, 1)
    return found
