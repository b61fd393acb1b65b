"""The front of the table-side guide: the rules, laid out to fill whatever paper it is given."""

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from accordion_qt.art.card_painter import ASPECT, paint_card
from accordion_qt.art.decks import INK
from accordion_qt.art.diagram import CARD, PRINTED
from accordion_qt.art.painting import paint_rounded, placed, set_inks
from accordion_qt.core.cards import plain_line
from accordion_qt.core.rules import Rules
from accordion_qt.guide.rulebook import diagrams
from accordion_qt.guide.sheet import (
    BLACK,
    CENTRE,
    RIGHT,
    Paragraph,
    Style,
    one_line,
    paint_pleats,
    paint_rule,
)
from accordion_qt.words import guide as guide_words
from accordion_qt.words import translate
from accordion_qt.words.guide import Topic
from accordion_qt.words.rules import rules_title

_HEAD = 92
_FOOT = 22
_GAP = 14
_GUTTER = 20
_NUMBER = 31
"""Room for a step's number."""
_PAD = 11
_FIGURE_SHARE = 0.385
_FAN = plain_line("7C 7D 7S 7H")


class _Note:
    """A heading over its text."""

    def __init__(self, entry: Topic, heading: Style, text: Style, width: float) -> None:
        self.heading = Paragraph(entry.heading, heading, width)
        self._text = Paragraph(entry.text, text, width)
        self.height = self.heading.height + self._text.height

    def paint(self, painter: QPainter, x: float, y: float) -> float:
        return self._text.paint(painter, x, self.heading.paint(painter, x, y))


class _Layout:
    """Everything between the head and the foot, with its type at one scale."""

    def __init__(self, rules: Rules, size: QSizeF, scale: float) -> None:
        self._size, self._scale = size, scale
        width = size.width()
        self._figure_width = width * _FIGURE_SHARE
        self._figure_left = width - self._figure_width
        text_width = self._figure_left - _GUTTER
        heading, body = Style(14.5, bold=True).scaled(scale), Style(11).scaled(scale)
        label, small = Style(10.5, bold=True).scaled(scale), Style(9.5).scaled(scale)

        aim, pack = guide_words.essentials(rules)
        lead = Style(12.5, leading=1.25).scaled(scale)
        self._aim = _Note(aim, heading, lead, text_width)
        self._pack = _Note(pack, heading, lead, self._figure_width)
        self._steps = [
            _Note(step, heading, body, text_width - _NUMBER) for step in guide_words.steps(rules)
        ]
        centred = label._replace(align=CENTRE), small._replace(align=CENTRE)
        self._figures = [
            (diagrams()[name], _Note(caption, *centred, self._figure_width))
            for name, caption in guide_words.captions(rules).items()
        ]
        mistakes = guide_words.mistakes(rules)
        self._column = (width - _PAD) / len(mistakes)
        self._mistakes = [
            _Note(each, small._replace(bold=True), small, self._column - _PAD) for each in mistakes
        ]
        self._warning = one_line(translate("Guide", "Common mistakes"), heading, width / 2)

        self._top = _HEAD + _GAP + max(self._aim.height, self._pack.height) + _GAP
        box = max(note.height for note in self._mistakes) + 2 * _PAD + 3
        self._box = QRectF(0, size.height() - _FOOT - box, width, box)
        self._room = self._box.top() - self._top - 2 * _GAP - self._warning.height / 2

    def fits(self) -> bool:
        needed = sum(step.height for step in self._steps) + 10 * (len(self._steps) - 1)
        return needed <= self._room

    def paint(self, painter: QPainter) -> None:
        self._aim.paint(painter, 0, _HEAD + _GAP)
        self._pack.paint(painter, self._figure_left, _HEAD + _GAP)
        paint_rule(painter, 0, self._size.width(), self._top)
        self._paint_steps(painter)
        self._paint_figures(painter)
        self._paint_mistakes(painter)

    def _paint_steps(self, painter: QPainter) -> None:
        spare = self._room - sum(step.height for step in self._steps)
        y = self._top + _GAP
        for number, step in enumerate(self._steps, 1):
            middle = y + 9.5 * self._scale
            set_inks(painter, BLACK)
            painter.drawEllipse(QPointF(10.5, middle), 10.5, 10.5)
            figure = Paragraph(str(number), Style(13, bold=True, align=CENTRE), 21)
            figure.paint(painter, 0, middle - figure.height / 2, QColor("#ffffff"))
            y = step.paint(painter, _NUMBER, y) + spare / (len(self._steps) - 1)

    def _paint_figures(self, painter: QPainter) -> None:
        sizes = [diagram.size() for diagram, _ in self._figures]
        room = self._room - sum(note.height for _, note in self._figures)
        height, gaps = sum(size.height() for size in sizes), len(sizes) - 1
        unit = min(
            self._figure_width / max(size.width() for size in sizes), (room - 13 * gaps) / height
        )
        y = self._top + _GAP
        for (diagram, note), size in zip(self._figures, sizes, strict=True):
            left = self._figure_left + (self._figure_width - size.width() * unit) / 2
            diagram.paint(painter, QPointF(left, y), CARD * unit, PRINTED)
            y = note.paint(painter, self._figure_left, y + size.height() * unit)
            y += (room - height * unit) / gaps

    def _paint_mistakes(self, painter: QPainter) -> None:
        box = self._box
        paint_rounded(painter, box, 6, None, BLACK, 0.8)
        title = QRectF(_PAD - 4, box.top() - 2, self._warning.width + 8, 4)
        painter.fillRect(title, QColor("#ffffff"))
        self._warning.paint(painter, _PAD, box.top() - self._warning.height / 2)
        for number, note in enumerate(self._mistakes):
            note.paint(painter, _PAD + number * self._column, box.top() + _PAD + 4)


def paint_guide(painter: QPainter, size: QSizeF, rules: Rules) -> None:
    """`size` is the paper within its margins, in points."""
    # The largest type that fits: a longer variant or translation must stay on the one side.
    for percent in range(108, 30, -2):
        layout = _Layout(rules, size, percent / 100)
        if layout.fits():
            break
    _paint_head(painter, size.width(), rules)
    layout.paint(painter)
    _paint_foot(painter, size, rules)


def _paint_head(painter: QPainter, width: float, rules: Rules) -> None:
    room = width - 170
    y = one_line(translate("Guide", "Accordion"), Style(52, True, 1), room).paint(painter, -1, 0)
    subtitle = translate("Guide", "A patience for one player · {rules} rules")
    subtitle = subtitle.format(rules=rules_title(rules))
    one_line(subtitle, Style(13.5), room).paint(painter, 0, y + 1)
    for place, card in enumerate(_FAN):
        with placed(painter, width - 74, 178, turn=(place - 1.5) * 11.5):
            paint_card(painter, QRectF(-21, -176, 42, 42 * ASPECT), card, INK)
    paint_pleats(painter, QRectF(0, _HEAD - 8, width, 8))


def _paint_foot(painter: QPainter, size: QSizeF, rules: Rules) -> None:
    width, y = size.width(), size.height() - 11
    one_line(guide_words.edition(rules), Style(9), width * 0.4).paint(painter, 0, y)
    boxes, pitch = 6, 27
    left = width - boxes * pitch
    record = translate("Guide", "My fewest piles:")
    one_line(record, Style(9, align=RIGHT), width * 0.25).paint(painter, left - width * 0.25, y)
    for box in range(boxes):
        paint_rule(painter, left + box * pitch + 6, left + (box + 1) * pitch, y + 9.5)
