"""Where each pile lies: the line wrapped into rows, or in one row that scrolls.

The rows are as few and as even as they can be. So that the player keeps their place, the cards
grow only by a few clear steps as piles go.
"""

from functools import lru_cache
from math import ceil, floor
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize

from accordion_qt.art.card_painter import ASPECT
from accordion_qt.core.cards import PACK
from accordion_qt.core.position import Position

# The cards grow no larger than it takes for this many to fill a row; fewer in a short deal.
_END_GAME, _SHORT_DEAL = 8, 5
# Gaps, as shares of a card's width: the least and the most.
_GAP, _WIDE_GAP = 0.1, 0.17
_ROW_GAP, _WIDE_ROW_GAP = 0.26, 0.36
_SMALLEST = 16
# The line is wrapped anew only for cards that are this much wider.
_CLEAR_STEP = 1.15
# Tags stand above their cards, and are no smaller on small ones.
_HEADROOM = 15


class Layout(NamedTuple):
    """Everything but the position that decides where the piles lie."""

    area: QSize
    ratio: float
    deal_size: int
    single_line: bool = False
    columns: int | None = None
    across: int = _END_GAME
    """How many piles of the single line are in view."""


class Flow(NamedTuple):
    """Lengths are whole device pixels, so that a cached card is never resampled."""

    card_width: float
    columns: int
    rows: int
    left: float
    top: float
    step_x: float
    step_y: float
    extent: float
    """The width to scroll over."""
    stock: QRectF
    """In the frame, not in the line: it stays under the pointer from click to click."""

    def rect(self, place: int) -> QRectF:
        row, column = divmod(place, self.columns)
        left, top = self.left + column * self.step_x, self.top + row * self.step_y
        return QRectF(left, top, self.card_width, self.card_width * ASPECT)


def lay_out(layout: Layout, position: Position) -> Flow:
    if layout.single_line and not layout.columns:
        return _single_line(layout, position)
    area, piles = layout.area, len(position.piles)
    # With a stock the line also lengthens, and would keep crossing the same step.
    most = layout.deal_size
    if not (position.stock or layout.columns):
        most = _last_step(layout, piles)
    width, across = _size_and_columns(layout, most)
    all_rows, rows = ceil(most / across), ceil(piles / across)
    columns = min(layout.columns or ceil(piles / rows), piles)
    if rows == 1 and not layout.columns:
        across = min(across, max(piles, _END_GAME))
        width, all_rows = max(width, min(_largest(layout), _fitting(area, across, 1))), 1
    if position.stock:
        width, all_rows = min(width, _fitting(area, 1, 2)), max(all_rows, 2)
    width = _snap(max(width, _SMALLEST), layout)
    step_x = _snap(min(width * (1 + _WIDE_GAP), (_room(area) + width * _GAP) / across), layout)
    step_y = _snap(_step_down(area, width, all_rows), layout)

    # A line that leaves no row free has the stock in its corner.
    is_full = bool(position.stock) and rows == all_rows
    used = across if is_full else columns
    left = _snap((area.width() - (used - 1) * step_x - width) / 2, layout)
    spare = area.height() - _depth(width, step_y, rows)
    top = _snap(max(spare / 2, min(_HEADROOM, spare - 4)), layout)
    flow = Flow(width, columns, rows, left, top, step_x, step_y, area.width(), QRectF())
    if is_full:
        return flow._replace(stock=flow._replace(columns=across).rect(rows * across - 1))
    if not position.stock:
        return flow
    # The stock stands on one spot, whatever its size, and the line lies just above it.
    stock_top = _snap(_stock_foot(layout) - width * ASPECT, layout)
    stock = QRectF(_snap((area.width() - width) / 2, layout), stock_top, width, width * ASPECT)
    return flow._replace(top=stock_top - rows * step_y, stock=stock)


def reach_of(flow: Flow) -> float:
    """How far beyond its card a pile's shadow and marks can go."""
    return 20 + flow.card_width * 0.22


def _single_line(layout: Layout, position: Position) -> Flow:
    area, piles = layout.area, len(position.piles)
    rows = 2 if position.stock else 1
    width = min(
        _room(area) / (layout.across * (1 + _GAP)), area.height() / (rows * (ASPECT + 0.55))
    )
    width = _snap(max(width, _SMALLEST), layout)
    step_x, step_y = _snap(width * (1 + _GAP), layout), _snap(width * (ASPECT + 0.65), layout)
    length = (piles - 1) * step_x + width
    left = _snap(max((area.width() - length) / 2, _margin(area)), layout)
    top = _snap((area.height() - _depth(width, step_y, rows)) / 2, layout)
    stock = QRectF(_snap((area.width() - width) / 2, layout), top + step_y, width, width * ASPECT)
    return Flow(width, piles, 1, left, top, step_x, step_y, length + 2 * left, stock)


@lru_cache(maxsize=128)
def _last_step(layout: Layout, piles: int) -> int:
    """The number of piles at which the cards last grew, on the way down from the whole deal."""
    if piles >= layout.deal_size:
        return layout.deal_size
    before = _last_step(layout, piles + 1)
    now, possible = (_size_and_columns(layout, count)[0] for count in (before, piles))
    return piles if possible >= now * _CLEAR_STEP else before


@lru_cache(maxsize=8)
def _size_and_columns(layout: Layout, piles: int) -> tuple[float, int]:
    """The widest card for so many piles, and how many of those a row holds."""
    area = layout.area
    if columns := layout.columns:
        return min(_largest(layout), _fitting(area, columns, ceil(piles / columns))), columns
    width = min(_largest(layout), _best(area, piles))
    return width, max(2, floor((_room(area) / width + _GAP) / (1 + _GAP) + 1e-6))


def _stock_foot(layout: Layout) -> float:
    """Low enough for the longest line of small cards, and for one row of the largest."""
    area, (width, columns) = layout.area, _size_and_columns(layout, layout.deal_size)
    grids = (
        (width, ceil(layout.deal_size / columns)),
        (min(_largest(layout), _fitting(area, 1, 2)), 2),
    )
    depth = max(_depth(card, _step_down(area, card, rows), rows) for card, rows in grids)
    return (area.height() + depth) / 2


@lru_cache(maxsize=4)
def _largest(layout: Layout) -> float:
    """A very tall window has room for a whole pack of cards wider than the endgame's."""
    area, across = layout.area, min(_END_GAME, max(layout.deal_size, _SHORT_DEAL))
    return min(max(_fitting(area, across, 1), _best(area, len(PACK))), area.height() * 0.42)


def _best(area: QSize, piles: int) -> float:
    """Of the grids with the same number of rows, only the narrowest is worth trying."""
    widths = {ceil(piles / rows) for rows in range(1, piles + 1)}
    return max(_fitting(area, columns, ceil(piles / columns)) for columns in widths)


def _fitting(area: QSize, columns: int, rows: int) -> float:
    across = _room(area) / (columns * (1 + _GAP) - _GAP)
    down = (area.height() - _rim(area)) / (rows * (ASPECT + _ROW_GAP))
    return max(1.0, min(across, down))


def _step_down(area: QSize, width: float, rows: int) -> float:
    return min(width * (ASPECT + _WIDE_ROW_GAP), (area.height() - _rim(area)) / rows)


def _depth(width: float, step_y: float, rows: int) -> float:
    return (rows - 1) * step_y + width * ASPECT


def _margin(area: QSize) -> float:
    """For a row's first place number, and for the mark that the line runs on."""
    return 12 + area.width() * 0.019


def _room(area: QSize) -> float:
    return max(1.0, area.width() - 2 * _margin(area))


def _rim(area: QSize) -> float:
    return area.height() * 0.02


def _snap(length: float, layout: Layout) -> float:
    return floor(length * layout.ratio) / layout.ratio
