"""Nothing but a rank and a suit, each as large as the card allows."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from accordion_qt.art.decks import Deck
from accordion_qt.art.faces.indices import index, paint_pip
from accordion_qt.core.cards import Card
from accordion_qt.words.cards import rank_label


def paint(painter: QPainter, card: Card, deck: Deck) -> None:
    rank = index(rank_label(card.rank), 10, 62, 86, 6)
    painter.fillPath(
        rank.translated(50 - rank.boundingRect().center().x(), 0), QColor(deck.inks[card.suit])
    )
    paint_pip(painter, card.suit, QRectF(24.5, 80, 51, 52), deck._replace(flat=True))
