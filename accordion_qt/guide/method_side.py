"""The back of the table-side guide: the method, as the rulebook's Strategy has it."""

from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from accordion_qt.art.diagram import CARD, PRINTED
from accordion_qt.core.rules import Rules
from accordion_qt.guide.rulebook import Block, diagrams, pages
from accordion_qt.guide.sheet import CENTRE, Paragraph, Style, one_line, paint_pleats, paint_rule
from accordion_qt.guide.texts import method_entry, rulebook_text
from accordion_qt.method.habits import HABITS, method_fits
from accordion_qt.words.guide import method_head
from accordion_qt.words.method import choosing_with_target_sentence, order_sentence

_FIGURE_SHARE = 0.34
_GUTTER = 14
_GAP = 8
"""The least room between two parts."""
_UNIT = 0.24
"""Of a diagram, in points: the same for all, so that the cards are of one size."""


class _Part:
    """Its words at the left, and its diagram at the right."""

    def __init__(
        self, block: Block, figure: Block, rules: Rules, width: float, scale: float
    ) -> None:
        name, sentence = method_entry(block)
        self._figure_width = width * _FIGURE_SHARE
        self._left = width - self._figure_width
        self._diagram = diagrams().get(figure.diagram)
        if block.method == "choose" and rules.needs_target and method_fits(rules):
            sentence, self._diagram = choosing_with_target_sentence(), None
        texts = [
            (name, Style(13.5, bold=True, leading=1.25)),
            (sentence, Style(10.5, bold=True, leading=1.2)),
            (rulebook_text(block.text), Style(10, leading=1.22)),
        ]
        room = self._left - _GUTTER
        self._words = [Paragraph(text, style.scaled(scale), room) for text, style in texts]
        small = Style(8.5, leading=1.1, align=CENTRE).scaled(max(scale, 0.94))
        self._caption = Paragraph(rulebook_text(figure.text), small, self._figure_width)
        self._figure = self._diagram.size() * _UNIT if self._diagram else QSizeF()
        self.height = max(
            sum(words.height for words in self._words), self._figure.height() + self._caption.height
        )

    def paint(self, painter: QPainter, top: float) -> None:
        y = top
        for words in self._words:
            y = words.paint(painter, 0, y)
        if self._diagram:
            y = top + (self.height - self._figure.height() - self._caption.height) / 2
            x = self._left + (self._figure_width - self._figure.width()) / 2
            self._diagram.paint(painter, QPointF(x, y), CARD * _UNIT, PRINTED)
            self._caption.paint(painter, self._left, y + self._figure.height())


def paint_method(painter: QPainter, size: QSizeF, rules: Rules) -> None:
    width = size.width()
    title, lead = method_head(rules)
    y = one_line(title, Style(26, True, 1.05), width).paint(painter, 0, 0)
    y = Paragraph(lead, Style(11), width).paint(painter, 0, y)
    paint_pleats(painter, QRectF(0, y + 3, width, 6))
    y += 9
    blocks = [pair for page in pages() for pair in pairwise(page.blocks) if pair[0].method]
    # The largest type that fits: a longer translation must stay on the one side.
    for percent in range(108, 30, -2):
        parts = [_Part(*pair, rules, width, percent / 100) for pair in blocks]
        order = Paragraph(order_sentence(), Style(10, leading=1.2).scaled(percent / 100), width)
        spare = size.height() - y - order.height - sum(part.height for part in parts)
        if (gap := spare / (len(parts) + 1)) >= _GAP:
            break
    for number, part in enumerate(parts):
        if number in (1, 1 + len(HABITS)):
            paint_rule(painter, 0, width, y + gap / 2)
        if number == 1:
            y = order.paint(painter, 0, y + gap)
        part.paint(painter, y + gap)
        y += gap + part.height
