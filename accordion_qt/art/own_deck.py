"""A deck of the player's own: one SVG file, as Aisleriot and KPatience have them."""

from pathlib import Path

from PySide6.QtCore import QLoggingCategory, QRectF, QSize, QStandardPaths, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from accordion_qt.art.svg_file import MOST_MB, TooBig, read_svg
from accordion_qt.core.cards import PACK, Card, Rank, Suit
from accordion_qt.words import translate
from accordion_qt.words.cards import card_label

# In the order of an Aisleriot sheet's rows and columns. The back is in a fifth row.
_SUITS = {Suit.CLUBS: "club", Suit.DIAMONDS: "diamond", Suit.HEARTS: "heart", Suit.SPADES: "spade"}
_RANKS = dict(zip(Rank, [*map(str, range(1, 11)), "jack", "queen", "king"], strict=True))
_AISLERIOT, _KPATIENCE = "{suit}_{rank}", "{rank}_{suit}"
_MOST_STRETCH = 1.25


class BadDeck(Exception):
    """Its text is for the player."""


class OwnDeck:
    def __init__(self, path: Path) -> None:
        self.path = path
        QLoggingCategory.setFilterRules("qt.svg*=false")  # It lists each effect that it lacks.
        self._svg = _renderer(path)
        self._naming = min(_AISLERIOT, _KPATIENCE, key=lambda naming: len(self._missing(naming)))
        self._images: dict[Card | None, QImage] = {}
        if missing := self._missing(self._naming):
            raise BadDeck(_lacking_words(path, missing))

    def has(self, card: Card | None) -> bool:
        """None is the back, which a deck may lack."""
        return self._svg.elementExists(_element(card, self._naming))

    def image(self, card: Card | None, size: QSize) -> QImage:
        """Drawing is slow, so it is done larger once, which also smooths a scanned picture."""
        if card not in self._images or self._images[card].width() < size.width():
            self._images[card] = self._draw(card, size * (2 if size.width() < 200 else 1.25))
        stretch = Qt.AspectRatioMode.IgnoreAspectRatio
        return self._images[card].scaled(size, stretch, Qt.TransformationMode.SmoothTransformation)

    def _missing(self, naming: str) -> list[Card]:
        return [card for card in PACK if not self._svg.elementExists(_element(card, naming))]

    def _draw(self, card: Card | None, size: QSize) -> QImage:
        element, svg = _element(card, self._naming), self._svg
        bounds = cell = svg.transformForElement(element).mapRect(svg.boundsOnElement(element))
        if self._naming == _AISLERIOT:  # Its cards fill their cells, and some spill out of them.
            sheet = svg.viewBoxF()
            across, down = sheet.width() / 13, sheet.height() / 5
            column, row = (card.rank, card.suit) if card else (2, 4)
            usual = QRectF(sheet.x() + column * across, sheet.y() + row * down, across, down)
            cell = bounds & usual if usual.contains(bounds.center()) else bounds
        image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
        if not cell.isEmpty():
            wide, tall = size.width() / cell.width(), size.height() / cell.height()
            with QPainter(image) as painter:
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                painter.translate(size.width() / 2, size.height() / 2)
                painter.scale(min(wide, tall * _MOST_STRETCH), min(tall, wide * _MOST_STRETCH))
                svg.render(painter, element, bounds.translated(-cell.center()))
        return image


def installed_decks() -> dict[str, str]:
    """The name of each, by its path."""
    location, found = QStandardPaths.StandardLocation.GenericDataLocation, {}
    for folder in map(Path, QStandardPaths.standardLocations(location)):
        for file in folder.glob("aisleriot/cards/*.svg*"):
            found[str(file)] = f"{_title(file.stem)} (Aisleriot)"
        for file in folder.glob("carddecks/*/*.svg*"):
            found[str(file)] = f"{_title(file.parent.name.removeprefix('svg-'))} (KPatience)"
    return dict(sorted(found.items(), key=lambda deck: deck[1]))


def _title(name: str) -> str:
    return name.replace("_", " ").replace("-", " ").capitalize()


def _element(card: Card | None, naming: str) -> str:
    return naming.format(suit=_SUITS[card.suit], rank=_RANKS[card.rank]) if card else "back"


def _renderer(path: Path) -> QSvgRenderer:
    try:
        svg = QSvgRenderer(read_svg(path))
    except OSError as error:
        words = translate("Preferences", "The deck {name} cannot be read: {reason}.")
        raise BadDeck(words.format(name=path.name, reason=error.strerror or error)) from None
    except TooBig:
        words = translate("Preferences", "{name} is too big. A deck may unpack to {size} MB.")
        raise BadDeck(words.format(name=path.name, size=MOST_MB)) from None
    if not svg.isValid():
        words = translate("Preferences", "{name} is not an SVG picture, or it is damaged.")
        raise BadDeck(words.format(name=path.name))
    return svg


def _lacking_words(path: Path, missing: list[Card]) -> str:
    if len(missing) == len(PACK):
        words = translate("Preferences", "{name} is not an Aisleriot or KPatience deck.")
    else:
        words = translate("Preferences", "{name} lacks %n card(s): {cards}.", None, len(missing))
    cards = " ".join(map(card_label, missing[:6])) + " …" * (len(missing) > 6)
    return words.format(name=path.name, cards=cards)
