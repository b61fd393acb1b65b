"""One card, as vectors."""

from collections.abc import Callable
from functools import cache
from typing import assert_never

from PySide6.QtCore import QRectF
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPen

from accordion_qt.art.decks import Deck, Face
from accordion_qt.core.cards import Card

ASPECT = 1.4
"""Height over width."""
CORNER = 0.085
"""The corner's radius, as a share of the width."""

# Everything below is drawn on a card of 100 by 140.
_FACE = QRectF(0, 0, 100, 140)


def paint_card(painter: QPainter, rect: QRectF, card: Card, deck: Deck) -> None:
    paint_blank(painter, rect, deck)
    paint_face(painter, rect, card, deck)


def paint_blank(painter: QPainter, rect: QRectF, deck: Deck) -> None:
    _enter(painter, rect)
    painter.setBrush(_paper(deck))
    painter.setPen(QPen(QColor(deck.edge), 1.6 if deck.hollow_reds else 1))
    painter.drawRoundedRect(_FACE.adjusted(0.5, 0.5, -0.5, -0.5), CORNER * 100, CORNER * 100)
    painter.restore()


def paint_face(painter: QPainter, rect: QRectF, card: Card, deck: Deck) -> None:
    """What is printed on the blank."""
    _enter(painter, rect)
    _printer(deck.face)(painter, card, deck)
    painter.restore()


def paint_back(painter: QPainter, rect: QRectF, deck: Deck) -> None:
    from accordion_qt.art import backs  # Most games start with no stock.

    paint_blank(painter, rect, deck)
    _enter(painter, rect)
    backs.paint(painter, deck)
    painter.restore()


@cache
def _printer(face: Face) -> Callable[[QPainter, Card, Deck], None]:
    """Imported here, so that the decks that are not in use cost the start nothing."""
    match face:
        case Face.EMBLEMS:
            from accordion_qt.art.faces.emblems import paint
        case Face.LARGE:
            from accordion_qt.art.faces.large import paint
        case _:
            assert_never(face)
    return paint


def _enter(painter: QPainter, rect: QRectF) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(rect.topLeft())
    painter.scale(rect.width() / 100, rect.height() / 140)


def _paper(deck: Deck) -> QBrush:
    if deck.paper == deck.paper_foot:
        return QBrush(QColor(deck.paper))
    gradient = QLinearGradient(_FACE.topLeft(), _FACE.bottomLeft())
    gradient.setColorAt(0, QColor(deck.paper))
    gradient.setColorAt(1, QColor(deck.paper_foot))
    return QBrush(gradient)
