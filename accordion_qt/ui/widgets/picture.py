"""A widget that is drawn by hand, and the shapes that such drawings share."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QHelpEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel, QToolTip

from accordion_qt.art import fonts
from accordion_qt.art.card_cache import CardCache
from accordion_qt.art.icons import Icon, paint_icon
from accordion_qt.art.painting import Fill, grown, paint_rounded, set_inks
from accordion_qt.art.shapes import fitted
from accordion_qt.art.theme import Theme
from accordion_qt.core.cards import Card
from accordion_qt.ui.look import Look

RADIUS = 10
CENTRE = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip

Tips = list[tuple[QRectF, str]]


class Picture(QLabel):
    """A label only so that screen readers say its name and description."""

    sharpness = 1
    """Cards that are turned stay sharp if they are drawn larger."""

    def __init__(self, look: Look, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._look = look
        self._tips: Tips = []
        self._cards: CardCache | None = None

    def draw(self, painter: QPainter, theme: Theme) -> Tips:
        """Returns what to say of each part when the pointer rests on it."""
        raise NotImplementedError

    def draw_card(
        self, painter: QPainter, card: Card | None, corner: QPointF, width: float
    ) -> None:
        wanted = width, self.devicePixelRatioF() * self.sharpness, self._look.deck
        cards = self._cards
        if cards is None or (cards.width, cards.ratio, cards.deck) != wanted:
            cards = self._cards = CardCache(*wanted)
        painter.drawPixmap(corner - QPointF(cards.margin, cards.margin), cards.pixmap(card))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
            painter.setFont(fonts.scaled(self.font(), 0.9))
            self._tips = self.draw(painter, self._look.theme)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() is QEvent.Type.ToolTip:
            tips = (tip for rect, tip in self._tips if rect.contains(event.pos()))
            QToolTip.showText(event.globalPos(), next(tips, ""), self)
            return True
        return super().event(event)


def paint_panel(painter: QPainter, rect: QRectF, theme: Theme, fill: Fill) -> None:
    paint_rounded(painter, grown(rect, -0.5), RADIUS, fill, theme.line)
    painter.setBrush(Qt.BrushStyle.NoBrush)


def paint_star(painter: QPainter, box: QRectF, colour: str, is_hollow: bool = False) -> None:
    """A win. One with help is hollow."""
    if not is_hollow:
        painter.fillPath(fitted(Icon.STAR.value, box), QColor(colour))
    paint_icon(painter, Icon.STAR, box, QColor(colour), 0.09)


def paint_bookmark(painter: QPainter, middle: QPointF, colour: str, edge: str) -> None:
    path = fitted(Icon.BOOKMARK.value, square(middle, 14))
    painter.strokePath(path, QPen(QColor(edge), 3))
    painter.fillPath(path, QColor(colour))


def paint_unfinished(painter: QPainter, box: QRectF, colour: str) -> None:
    """A circle, half full."""
    set_inks(painter, None, colour, 1.4)
    painter.drawEllipse(box)
    painter.setBrush(QColor(colour))
    painter.drawChord(box, 90 * 16, -180 * 16)


def square(middle: QPointF, size: float) -> QRectF:
    return QRectF(middle.x() - size / 2, middle.y() - size / 2, size, size)


def tint(colour: str, strength: float) -> QColor:
    faded = QColor(colour)
    faded.setAlphaF(strength)
    return faded
