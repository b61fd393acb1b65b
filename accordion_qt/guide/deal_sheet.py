"""A deal on one page, to be laid out with real cards."""

from math import ceil

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from accordion_qt.art.card_painter import ASPECT, paint_card
from accordion_qt.art.decks import INK
from accordion_qt.art.icons import Icon, paint_icon
from accordion_qt.core.cards import PACK, Line, write_line
from accordion_qt.core.game import Game
from accordion_qt.core.moves import Move
from accordion_qt.guide.sheet import BLACK, CENTRE, RIGHT, Paragraph, Style, one_line, paint_pleats
from accordion_qt.words import sentences, translate
from accordion_qt.words.cards import with_distance
from accordion_qt.words.guide import aim, edition, matching

_COLUMNS, _ROWS = 13, 4
_RUN_ON = 14
_NUMBER = 20
"""Room under a card for its place."""


def deal_title(game: Game) -> str:
    if game.deal is None:
        return translate("Guide", "Accordion: your own line")
    return translate("Guide", "Accordion: deal {number}").format(number=game.deal)


def paint_moves(painter: QPainter, size: QSizeF, game: Game, moves: tuple[Move, ...]) -> None:
    _paint_head(painter, size.width(), game)
    note = translate("Guide", "The moves, in order, from the cards overleaf.")
    top = Paragraph(note, Style(11), size.width()).paint(painter, 0, 54) + 10
    columns = 3 if len(moves) < len(PACK) else 4
    rows = max(17, ceil(len(moves) / columns))
    across, down = size.width() / columns, (size.height() - top) / rows
    style, position = Style(min(13, down * 0.68)), game.position
    for number, move in enumerate(moves):
        column, row = divmod(number, rows)
        x, y = column * across, top + row * down
        Paragraph(str(number + 1), style._replace(bold=True, align=RIGHT), 24).paint(painter, x, y)
        one_line(with_distance(move, position), style, across - 40).paint(painter, x + 32, y)
        position = game.rules.play(position, move)


def _paint_head(painter: QPainter, width: float, game: Game) -> None:
    one_line(deal_title(game), Style(26, bold=True), width * 0.68).paint(painter, 0, 0)
    rules = one_line(edition(game.rules), Style(11, align=RIGHT), width * 0.3)
    rules.paint(painter, width * 0.7, 14)
    paint_pleats(painter, QRectF(0, 38, width, 7))


def paint_deal(painter: QPainter, size: QSizeF, game: Game) -> None:
    """`size` is the paper within its margins, in points, and is wider than it is high."""
    width, cards = size.width(), game.position.tops + game.position.stock
    _paint_head(painter, width, game)
    top = Paragraph(_directions(game), Style(11), width).paint(painter, 0, 54) + 12
    notation = Paragraph(write_line(cards), Style(8.5), width)
    foot = size.height() - notation.height
    _paint_cards(painter, QRectF(0, top, width, foot - top - 4), cards)
    notation.paint(painter, 0, foot)


def _directions(game: Game) -> str:
    if game.cursor:
        how = translate("Guide", "These are the top cards after %n move(s).", None, game.cursor)
        if stock := len(game.position.stock):
            how = sentences(
                how, translate("Guide", "The stock is the last %n card(s).", None, stock)
            )
    elif game.rules.has_stock:
        how = translate(
            "Guide",
            "Stack the cards face down in this order, with the first on top, and turn them up "
            "one at a time.",
        )
    else:
        how = translate(
            "Guide",
            "Lay the cards face up in this order, from left to right. The rows are one line.",
        )
    return sentences(how, aim(game.rules), matching(game.rules))


def _paint_cards(painter: QPainter, box: QRectF, cards: Line) -> None:
    across, down = (box.width() - _RUN_ON) / _COLUMNS, box.height() / _ROWS
    width = min(across - 5, (down - _NUMBER) / ASPECT)
    for place, card in enumerate(cards):
        row, column = divmod(place, _COLUMNS)
        rect = QRectF(box.x() + column * across, box.y() + row * down, width, width * ASPECT)
        paint_card(painter, rect, card, INK)
        number = Paragraph(str(place + 1), Style(8.5, align=CENTRE), width)
        number.paint(painter, rect.left(), rect.bottom() + 2)
        if column == _COLUMNS - 1 and place + 1 < len(cards):
            mark = QRectF(box.right() - _RUN_ON + 1, rect.center().y() - 6, 12, 12)
            paint_icon(painter, Icon.RUNS_ON, mark, BLACK)
