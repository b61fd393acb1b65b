"""Putting a page on paper or into a PDF."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QSizeF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from accordion_qt import __version__
from accordion_qt.core.game import Game
from accordion_qt.core.moves import Move
from accordion_qt.core.rules import Rules
from accordion_qt.files import write_atomically
from accordion_qt.guide.copied_text import with_true_characters
from accordion_qt.guide.deal_sheet import deal_title, paint_deal, paint_moves
from accordion_qt.guide.method_side import paint_method
from accordion_qt.guide.table_guide import paint_guide
from accordion_qt.words import translate

PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}

_LETTER_LANDS = {"BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}
_MARGIN = 42
"""In points: clear of what any printer cannot reach."""
_SHORT_SIDE = 595
"""Of A4. Paper that is much smaller or larger gets the same page, scaled."""


class Printable(NamedTuple):
    title: str
    file_name: str
    sides: tuple[Callable[[QPainter, QSizeF], None], ...]
    orientation: QPageLayout.Orientation = QPageLayout.Orientation.Portrait

    def page_layout(self, paper: str) -> QPageLayout:
        return QPageLayout(QPageSize(PAPERS[paper]), self.orientation, QMarginsF())


def table_guide(rules: Rules) -> Printable:
    title = translate("Guide", "Accordion: table-side guide")
    sides = partial(paint_guide, rules=rules), partial(paint_method, rules=rules)
    return Printable(title, f"accordion-guide-{rules.name}.pdf", sides)


def deal_sheet(game: Game, moves: tuple[Move, ...] = ()) -> Printable:
    """The position at the game's cursor, with any moves from there on the back."""
    name = "accordion-line.pdf" if game.deal is None else f"accordion-deal-{game.deal}.pdf"
    sides = [partial(paint_deal, game=game)]
    if moves:
        sides.append(partial(paint_moves, game=game, moves=moves))
    return Printable(deal_title(game), name, tuple(sides), QPageLayout.Orientation.Landscape)


def local_paper() -> str:
    """Qt knows no locale's paper, so go by its country. On Unix, LC_PAPER may name another."""
    named = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER"))), None)
    locale = QLocale(named) if named else QLocale.system()
    return "letter" if QLocale.territoryToCode(locale.territory()) in _LETTER_LANDS else "a4"


def print_on(device: QPagedPaintDevice, printable: Printable) -> bool:
    """False when the device would not take the page. Its origin must be the paper's corner."""
    painter = QPainter()
    if not painter.begin(device):
        return False
    paper = device.pageLayout().fullRect(QPageLayout.Unit.Point).size()
    painter.scale(device.logicalDpiX() / 72, device.logicalDpiY() / 72)
    is_landscape = printable.orientation is QPageLayout.Orientation.Landscape
    if (paper.width() > paper.height()) != is_landscape:
        # The system's dialog can turn the paper, but the page has only one way up.
        painter.translate(0, paper.height())
        painter.rotate(-90)
        paper.transpose()
    zoom = min(paper.width(), paper.height()) / _SHORT_SIDE
    zoom = 1 if 0.95 < zoom < 1.05 else zoom
    painter.scale(zoom, zoom)
    painter.translate(_MARGIN, _MARGIN)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    try:
        for number, paint in enumerate(printable.sides):
            if number and not device.newPage():
                return False
            paint(painter, paper / zoom - QSizeF(2 * _MARGIN, 2 * _MARGIN))
    finally:
        is_done = painter.end()
    return is_done


def save_pdf(path: Path, printable: Printable, layout: QPageLayout) -> None:
    """Raises `OSError`, and then leaves any older file as it was.

    The PDF is made in memory, because Qt reports success for a file that a full disk cut short.
    """
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(printable.title)
    writer.setCreator(f"Accordion {__version__}")
    writer.setPageLayout(QPageLayout(layout.pageSize(), layout.orientation(), QMarginsF()))
    print_on(writer, printable)
    write_atomically(path, with_true_characters(bytes(buffer.data().data())))
