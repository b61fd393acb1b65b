"""The index and the pips, which every deck prints."""

from collections.abc import Iterable
from functools import cache, lru_cache
from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen, QPixmap, QTransform

from accordion_qt.art.decks import Deck
from accordion_qt.art.fonts import serif
from accordion_qt.art.shapes import pip
from accordion_qt.core.cards import Suit

_FONT_SIZE = 500
"""Large, so that hinting cannot bend the outline."""
_CAPITAL = 335


@cache
def index(label: str, top: float, height: float, width: float, tail: float) -> QPainterPath:
    """From x = 0, with capitals `height` tall. Any translation is squeezed into `width`, and
    shrunk until it hangs no more than `tail` below the line, as a Q, a J and a Д do."""
    font = serif()
    font.setPixelSize(_FONT_SIZE)
    font.setLetterSpacing(font.SpacingType.AbsoluteSpacing, -35)
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    path.addText(0, 0, font, label)
    bounds = path.boundingRect()
    down = min(height / _CAPITAL, (height + tail) / (_CAPITAL + max(bounds.bottom(), 0)))
    across = min(down, width / max(bounds.width(), 1))
    return QTransform(across, 0, 0, down, -bounds.left() * across, top + _CAPITAL * down).map(path)


def paint_pip(painter: QPainter, suit: Suit, box: QRectF, deck: Deck) -> None:
    centre = box.center()
    paint_pips(painter, suit, box.width(), box.height(), [(centre.x(), centre.y())], deck)


def paint_pips(
    painter: QPainter,
    suit: Suit,
    width: float,
    height: float,
    centres: Iterable[tuple[float, float]],
    deck: Deck,
) -> None:
    """Into a pixmap they are stamped, which is quicker than filling each."""
    device, to_pixels = painter.device(), painter.transform()
    if not isinstance(device, QPixmap) or device.devicePixelRatio() != 1 or to_pixels.isRotating():
        for x, y in centres:
            _fill_pip(painter, suit, QRectF(x - width / 2, y - height / 2, width, height), deck)
        return
    scale, left, top = to_pixels.m11(), to_pixels.dx(), to_pixels.dy()
    stamp = _stamp(suit, width, height, scale, deck)
    left, top = left - stamp.width() / 2, top - stamp.height() / 2
    painter.setWorldMatrixEnabled(False)
    for x, y in centres:
        painter.drawPixmap(round(left + x * scale), round(top + y * scale), stamp)
    painter.setWorldMatrixEnabled(True)


@lru_cache(maxsize=40)
def _stamp(suit: Suit, width: float, height: float, scale: float, deck: Deck) -> QPixmap:
    # Even or odd as the card is, so that a pip can sit on its middle line.
    across = 2 * ceil((width + 6) * scale / 2) + round(100 * scale) % 2
    stamp = QPixmap(across, ceil((height + 6) * scale))
    stamp.fill(Qt.GlobalColor.transparent)
    with QPainter(stamp) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(stamp.width() / 2, stamp.height() / 2)
        painter.scale(scale, scale)
        _fill_pip(painter, suit, QRectF(-width / 2, -height / 2, width, height), deck)
    return stamp


def _fill_pip(painter: QPainter, suit: Suit, box: QRectF, deck: Deck) -> None:
    shape, ink = pip(suit, box), QColor(deck.inks[suit])
    if deck.hollow_reds and suit.is_red:
        painter.setPen(QPen(ink, 2 + box.width() / 25, j=Qt.PenJoinStyle.RoundJoin))
        painter.setBrush(QColor(deck.paper))
        painter.drawPath(shape)
    elif deck.flat or box.width() < 30:
        painter.fillPath(shape, ink)
    else:
        # Lit from the left, like a folded pleat.
        fold = QLinearGradient(box.left(), 0, box.right(), 0)
        lit = QColor.fromHslF(ink.hslHueF(), ink.hslSaturationF(), ink.lightnessF() + 0.075)
        fold.setStops([(0, ink), (0.495, lit), (0.505, ink), (1, ink.darker(112))])
        painter.fillPath(shape, fold)


def gold_line(deck: Deck) -> QPen:
    return QPen(QColor(deck.gold_edge if deck.flat else deck.gold), 1.3)
