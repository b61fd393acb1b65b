"""A position with its moves drawn in, as vectors. The rules decide which arrows are crossed out."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from accordion_qt.art.card_painter import ASPECT, CORNER, paint_blank, paint_card
from accordion_qt.art.decks import INK, Deck
from accordion_qt.art.fonts import serif
from accordion_qt.art.icons import Icon, paint_icon
from accordion_qt.art.painting import grown, paint_rounded, placed, set_inks
from accordion_qt.core.cards import Line, Rank
from accordion_qt.core.game import Game
from accordion_qt.core.moves import Merge
from accordion_qt.core.position import Pile, Position

# Sizes are in hundredths of a card's width.
CARD = 100
_HEIGHT = CARD * ASPECT
_PITCH = 118
_LANE = 40
"""How far above the cards an arrow runs. Each further arrow runs `_NEXT_LANE` higher."""
_NEXT_LANE = 22
_BEND = 20
_BADGE = 17
_DROP = 9
"""A count hangs this far below its card's edge, clear of the pip."""
_EDGE = 12
_RUN_ON = 46
"""Room at each side of wrapped rows, where the line and its arrow run on."""
_BETWEEN = 84
"""Room between a position and the one after it."""


class Inks(NamedTuple):
    deck: Deck
    mark: str
    on_mark: str
    refused: str
    sweeper: str


PRINTED = Inks(INK, "#000000", "#ffffff", "#000000", "#000000")


class Diagram(NamedTuple):
    game: Game
    arrows: tuple[Merge, ...] = ()
    then: Merge | None = None
    """Also show the line after the first arrow's move, with this move drawn on it."""
    columns: int | None = None
    counts: bool = False
    """Number the piles from the first arrow's source to its target."""
    ringed: Line = ()
    sweepers: Rank | None = None
    worse: Merge | None = None
    """One of the arrows, crossed out although it is legal."""

    def size(self) -> QSizeF:
        panels = self._panels()
        width = sum(panel.width for panel in panels) + _BETWEEN * (len(panels) - 1)
        return QSizeF(width, panels[0].height)

    def paint(self, painter: QPainter, corner: QPointF, card_width: float, inks: Inks) -> None:
        with placed(painter, corner.x(), corner.y(), card_width / CARD):
            for number, panel in enumerate(self._panels()):
                if number:
                    _paint_becomes(painter, QPointF(_BETWEEN / 2, panel.card(0).center().y()), inks)
                    painter.translate(_BETWEEN, 0)
                panel.paint(painter, inks)
                painter.translate(panel.width, 0)

    def _panels(self) -> list["_Panel"]:
        position = self.game.position
        panels = [_Panel(self, position, self.arrows)]
        if self.then:
            after = self.game.rules.play(position, self.arrows[0])
            panels.append(_Panel(self, after, (self.then,)))
        return panels


class _Panel:
    """One position of a diagram."""

    def __init__(self, diagram: Diagram, position: Position, arrows: tuple[Merge, ...]) -> None:
        self._diagram, self._position, self._arrows = diagram, position, arrows
        piles = len(position.piles)
        self._columns = diagram.columns or piles
        self._rows = -(-piles // self._columns)
        self._side = _RUN_ON if self._rows > 1 else _EDGE
        self._above = _LANE + _NEXT_LANE * (len(arrows) - 1) + _BADGE if arrows else _EDGE
        self._row_pitch = self._above + _HEIGHT + _DROP + _BADGE
        self.width = 2 * self._side + (self._columns - 1) * _PITCH + CARD
        self.height = self._rows * self._row_pitch + 4

    def card(self, place: int) -> QRectF:
        row, column = divmod(place, self._columns)
        top = self._above + row * self._row_pitch
        return QRectF(self._side + column * _PITCH, top, CARD, _HEIGHT)

    def paint(self, painter: QPainter, inks: Inks) -> None:
        for place, pile in enumerate(self._position.piles):
            self._paint_pile(painter, self.card(place), pile, inks)
        for row in range(1, self._rows):
            last = self.card(row * self._columns - 1)
            box = QRectF(last.right() + 12, last.center().y() - 15, 30, 30)
            paint_icon(painter, Icon.RUNS_ON, box, QColor(inks.mark), 0.11)
        for lane, merge in enumerate(self._arrows):
            self._paint_arrow(painter, merge, lane, inks)
        if self._diagram.counts:
            source, target = map(self._position.tops.index, self._arrows[0])
            for place in range(target, source, 1 if target < source else -1):
                foot = QPointF(self.card(place).center().x(), self.card(place).bottom() + _DROP)
                _paint_badge(painter, foot, str(abs(source - place)), inks, place == target)

    def _paint_pile(self, painter: QPainter, rect: QRectF, pile: Pile, inks: Inks) -> None:
        if len(pile) > 1:
            paint_blank(painter, rect.translated(6, 7), inks.deck)
        paint_card(painter, rect, pile[-1], inks.deck)
        if len(pile) > 1:
            _paint_badge(painter, rect.bottomRight() - QPointF(6, 3), str(len(pile)), inks, False)
        if pile[-1] in self._diagram.ringed:
            paint_rounded(painter, grown(rect, 4), CARD * CORNER + 4, None, inks.mark, 5)
        if pile[-1].rank is self._diagram.sweepers:
            disc = QRectF(rect.left() - 6, rect.bottom() - 28, 46, 46)
            set_inks(painter, inks.sweeper, inks.on_mark, 3)
            painter.drawEllipse(disc)
            paint_icon(painter, Icon.BROOM, grown(disc, -10), QColor(inks.on_mark), 0.15)

    def _paint_arrow(self, painter: QPainter, merge: Merge, lane: int, inks: Inks) -> None:
        source, target = (self.card(self._position.tops.index(card)) for card in merge)
        refusal = self._diagram.game.rules.why_not(self._position, merge)
        is_refused = refusal is not None or merge == self._diagram.worse
        colour = QColor(inks.refused if is_refused else inks.mark)
        pen = QPen(colour, 5, c=Qt.PenCapStyle.RoundCap)
        rise = _LANE + _NEXT_LANE * lane
        spread = 20 * (lane - (len(self._arrows) - 1) / 2)
        start = QPointF(source.center().x() + spread, source.top() - 7)
        tip = QPointF(target.center().x(), target.top() - 3)
        out, back = source.top() - rise, target.top() - rise
        bend = _BEND if out != back or tip.x() < start.x() else -_BEND

        path = QPainterPath(start)
        path.lineTo(start.x(), out + _BEND)
        path.quadTo(start.x(), out, start.x() - bend, out)
        if out != back:
            # It leaves at the start of its row, and comes back at the end of the row above.
            path.lineTo(self._side, out)
            path.moveTo(self.width - self._side, back)
            painter.setPen(pen)
            for gap in (12, 24, 36):
                painter.drawPoint(QPointF(self._side - gap, out))
                painter.drawPoint(QPointF(self.width - self._side + gap, back))
        path.lineTo(tip.x() + bend, back)
        path.quadTo(tip.x(), back, tip.x(), back + _BEND)
        path.lineTo(tip.x(), tip.y() - 16)
        painter.strokePath(path, pen)
        set_inks(painter, colour)
        painter.drawPolygon(QPolygonF([tip, tip + QPointF(-11, -19), tip + QPointF(11, -19)]))
        if is_refused:
            middle = QPointF((start.x() + tip.x()) / 2, out)
            painter.drawEllipse(middle, _BADGE - 1, _BADGE - 1)
            box = QRectF(middle.x() - 11, out - 11, 22, 22)
            paint_icon(painter, Icon.CROSS, box, QColor(inks.on_mark), 0.18)


def _paint_badge(painter: QPainter, centre: QPointF, text: str, inks: Inks, is_solid: bool) -> None:
    ink, ground = (inks.on_mark, inks.mark) if is_solid else (inks.mark, inks.on_mark)
    set_inks(painter, ground, inks.mark, 2.4)
    painter.drawEllipse(centre, _BADGE, _BADGE)
    font = serif()
    # Large, so that hinting cannot bend the outline.
    font.setPixelSize(270)
    figure = QPainterPath()
    figure.addText(0, 0, font, text)
    with placed(painter, centre.x(), centre.y(), 0.1):
        painter.fillPath(figure.translated(-figure.boundingRect().center()), QColor(ink))


def _paint_becomes(painter: QPainter, centre: QPointF, inks: Inks) -> None:
    painter.setPen(QPen(QColor(inks.mark), 5, c=Qt.PenCapStyle.RoundCap))
    for x in (-18, 2):
        corners = (QPointF(x, -18), QPointF(x + 16, 0), QPointF(x, 18))
        painter.drawPolyline(QPolygonF([centre + corner for corner in corners]))
