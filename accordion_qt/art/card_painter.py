"""One card."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QLinearGradient, QPainter, QTransform

from accordion_qt.art import backs
from accordion_qt.art.decks import CardPicture, Deck, Face
from accordion_qt.art.faces import emblems, large
from accordion_qt.art.painting import grown, paint_rounded
from accordion_qt.core.cards import Card

ASPECT = 1.4
"""Height over width."""
CORNER = 0.085
"""The corner's radius, as a share of the width."""

# Everything below is drawn on a card of 100 by 140.
_FACE = QRectF(0, 0, 100, 140)
_MOST_STRETCH = 1.25


def paint_card(painter: QPainter, rect: QRectF, card: Card, deck: Deck) -> None:
    paint_blank(painter, rect, deck)
    paint_face(painter, rect, card, deck)


def paint_blank(painter: QPainter, rect: QRectF, deck: Deck) -> None:
    _scale_to(painter, rect)
    width = 1.6 if deck.hollow_reds else 1
    paint_rounded(painter, grown(_FACE, -0.5), CORNER * 100, _paper(deck), deck.edge, width)
    painter.restore()


def paint_face(painter: QPainter, rect: QRectF, card: Card | None, deck: Deck) -> None:
    """What is printed on the blank. None is the back."""
    _scale_to(painter, rect)
    if deck.own and card in deck.own:
        _paint_picture(painter, deck.own[card], deck)
    elif card is None:
        backs.paint(painter, deck)
    else:
        (large if deck.face is Face.LARGE else emblems).paint(painter, card, deck)
    painter.restore()


def _paint_picture(painter: QPainter, picture: CardPicture, deck: Deck) -> None:
    """Cut to the shape of every other card, so that shadows and marks fit it."""
    pixels, width, aspect = picture
    form = QImage.Format.Format_ARGB32_Premultiplied
    image = QImage(pixels, width, len(pixels) // (4 * width), form)
    face = QImage(painter.deviceTransform().mapRect(_FACE).size().toSize(), form)
    face.fill(Qt.GlobalColor.transparent)
    wide = min(face.width(), face.height() / aspect * _MOST_STRETCH)
    tall = min(face.height(), face.width() * aspect * _MOST_STRETCH)
    image = image.scaled(round(wide), round(tall), mode=Qt.TransformationMode.SmoothTransformation)
    with QPainter(face) as onto_face:
        onto_face.drawImage(face.rect().center() - image.rect().center(), image)
    brush = QBrush(face)
    brush.setTransform(QTransform.fromScale(100 / face.width(), 140 / face.height()))
    paint_rounded(painter, grown(_FACE, -0.5), CORNER * 100, brush, deck.edge)


def _scale_to(painter: QPainter, rect: QRectF) -> None:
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
