"""A few cards, fanned as in a hand."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from accordion_qt.art.card_painter import ASPECT
from accordion_qt.art.theme import Theme
from accordion_qt.core.cards import Card
from accordion_qt.ui.look import Look
from accordion_qt.ui.widgets.picture import Picture, Tips
from accordion_qt.words.cards import card_name

_MOST_CARDS, _DEGREES, _LEAST_WIDTH = 6, 11, 26


class Fan(Picture):
    """It takes only the room that is spare, and is blank where that is too little."""

    sharpness = 2

    def __init__(self, look: Look, name: str) -> None:
        super().__init__(look, name)
        self.cards: tuple[Card | None, ...] = ()
        self.setMinimumHeight(1)

    def show_cards(self, cards: tuple[Card | None, ...]) -> None:
        """None lies face down."""
        self.cards = cards[:_MOST_CARDS]
        self.setAccessibleDescription(", ".join(map(card_name, filter(None, self.cards))))
        self.update()

    def draw(self, painter: QPainter, theme: Theme) -> Tips:
        width = int(min(self.width() / 3.3, self.height() / ASPECT / 1.35))
        if width < _LEAST_WIDTH:
            return []
        reach = width * 2.3
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.translate(self.width() / 2, (self.height() - width * ASPECT * 1.15) / 2 + reach)
        painter.rotate(-_DEGREES * (len(self.cards) - 1) / 2)
        for card in self.cards:
            self.draw_card(painter, card, QPointF(-width / 2, -reach), width)
            painter.rotate(_DEGREES)
        return []
