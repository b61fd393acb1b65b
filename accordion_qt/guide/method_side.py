"""The back of the table-side guide: the ideas of the rulebook's Strategy, and the finer habits."""

from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from accordion_qt.art.diagram import CARD, PRINTED
from accordion_qt.core.rules import Rules
from accordion_qt.guide.rulebook import Block, diagrams, pages
from accordion_qt.guide.sheet import CENTRE, Paragraph, Style, one_line, paint_pleats, paint_rule
from accordion_qt.guide.texts import rulebook_text
from accordion_qt.method.habits import Habit
from accordion_qt.words.guide import method_head
from accordion_qt.words.method import habit_sentence, numbered_name, order_name, order_sentence

_FIGURE_SHARE = 0.34
_GUTTER = 14
_GAP = 8
"""The least room between two parts."""
_UNIT = 0.24
"""Of a diagram, in points: the same for all, so that the cards are of one size."""
_HEADING, _RULE, _TEXT = Style(13.5, True, 1.25), Style(10.5, True, 1.2), Style(10, leading=1.22)


class _Part:
    """Its words at the left, and any diagram at the right."""

    def __init__(self, texts: dict[str, Style], figure: Block, width: float, scale: float) -> None:
        self._diagram, self._figure_width = diagrams().get(figure.diagram), width * _FIGURE_SHARE
        self._left = width - self._figure_width
        room = self._left - _GUTTER if self._diagram else width
        self._words = [Paragraph(text, style.scaled(scale), room) for text, style in texts.items()]
        self.height = sum(words.height for words in self._words)
        if self._diagram:
            small = Style(8.5, leading=1.1, align=CENTRE).scaled(max(scale, 0.94))
            self._caption = Paragraph(rulebook_text(figure.text), small, self._figure_width)
            self._figure = self._diagram.size() * _UNIT
            self.height = max(self.height, self._figure.height() + self._caption.height)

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
    # The largest type that fits: a longer translation must stay on the one side.
    for percent in range(108, 30, -2):
        parts = [_Part(texts, figure, width, percent / 100) for texts, figure in _contents()]
        spare = size.height() - y - sum(part.height for part in parts)
        if (gap := spare / len(parts)) >= _GAP:
            break
    for part in parts:
        part.paint(painter, y + gap)
        y += gap + part.height
    paint_rule(painter, 0, width, y - part.height - gap / 2)


def _contents() -> list[tuple[dict[str, Style], Block]]:
    """Each part's texts with their styles, and the block that may hold its diagram."""
    ideas = []
    for block, following in pairwise(block for page in pages() for block in page.blocks):
        if block.rule:
            heading, rule, text = map(rulebook_text, (block.heading, block.rule, block.text))
            ideas.append(({heading: _HEADING, rule: _RULE, text: _TEXT}, following))
    habits = {f"{numbered_name(habit)} · {habit_sentence(habit)}": _TEXT for habit in Habit}
    return [*ideas, ({order_name(): _HEADING, order_sentence(): _RULE, **habits}, Block())]
