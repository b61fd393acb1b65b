"""A deck of the player's own: one SVG file, as Aisleriot and KPatience have them.

A file may take for ever to draw, or all the memory there is, so another process draws it.
The pictures are cached, so that the next start has them at once.
"""

import pickle
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, QStandardPaths, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from accordion_qt import __version__
from accordion_qt.art.decks import Pictures
from accordion_qt.core.cards import PACK
from accordion_qt.own_process import own_process, stop
from accordion_qt.words import translate
from accordion_qt.words.cards import card_label

MOST_FILE_MB, MOST_MEMORY_MB, MOST_SECONDS = 20, 1000, 60


class DeckDrawing(QObject):
    """Starts at once, and ends with one of its signals."""

    drawn = Signal(object)
    refused = Signal(str)

    def __init__(self, path: Path, cache: Path) -> None:
        super().__init__()
        self._name = path.name
        self._process = own_process(self, "--deck-worker", str(path), str(_width()), str(cache))
        self._process.finished.connect(self._finish)
        self._process.start()
        # It ends itself too, but on Windows that can hang on a lock that the drawing holds.
        QTimer.singleShot(MOST_SECONDS * 1000, self._process, self._process.kill)

    def stop(self) -> None:
        self._process.blockSignals(True)
        stop(self._process)

    def _finish(self, status: int) -> None:
        output = self._process.readAllStandardOutput().data()
        answer = MemoryError() if status else pickle.loads(output)
        if fault := _fault(answer, self._name):
            self.refused.emit(fault)
        else:
            self.drawn.emit(answer)


def cache_stamp(path: Path, width: int) -> bytes:
    """The cache begins with this, while it holds the pictures of this file as it is now."""
    file = path.stat()
    return ascii((__version__, str(path), file.st_size, file.st_mtime_ns, width)).encode()


def cached_pictures(path: Path, cache: Path) -> Pictures | None:
    with suppress(Exception), cache.open("rb") as file:  # A damaged pickle may raise anything.
        stamp = cache_stamp(path, _width())
        if file.read(len(stamp)) == stamp:
            return dict(pickle.load(file))
    return None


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


def _width() -> int:
    """In pixels. The table's cards grow until eight fill a row of the widest screen."""
    widths = (each.size().width() * each.devicePixelRatio() for each in QGuiApplication.screens())
    return min(max(round(max(widths) / 7), 240), 560)


def _fault(answer: Pictures | Exception, name: str) -> str:
    match answer:
        case OSError():
            words = translate("Preferences", "The deck {name} cannot be read: {reason}.")
            return words.format(name=name, reason=answer.strerror or answer)
        case OverflowError():
            words = translate("Preferences", "{name} is too big. A deck may unpack to {size} MB.")
            return words.format(name=name, size=MOST_FILE_MB)
        case MemoryError():
            words = translate(
                "Preferences", "{name} could not be drawn within {seconds} seconds and {size} MB."
            )
            return words.format(name=name, seconds=MOST_SECONDS, size=MOST_MEMORY_MB)
        case Exception():
            words = translate("Preferences", "{name} is not an SVG picture, or it is damaged.")
            return words.format(name=name)
    missing = [card_label(card) for card in PACK if card not in answer]
    if len(missing) == len(PACK):
        words = translate("Preferences", "{name} is not an Aisleriot or KPatience deck.")
    else:
        words = translate("Preferences", "{name} lacks %n card(s): {cards}.", None, len(missing))
    cards = " ".join(missing[:6]) + " …" * (len(missing) > 6)
    return words.format(name=name, cards=cards) if missing else ""
