"""A table with a deal in each row, such as the history's export."""

import csv
import re
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from accordion_qt.formats.input_faults import Place, Problem, Unreadable
from accordion_qt.formats.saved_text import with_newlines
from accordion_qt.formats.typed_line import bare_line, scan
from accordion_qt.formats.typed_rows import has_card, rows_in

MOST_ABOVE = 100  # rows in which a header is looked for

_DELIMITERS = ",;\t|"
_LONGEST_ROW = 20_000
# One of these must stand beside `cards`, or "Cards, left to right" would be a header.
_OTHER_COLUMNS = re.compile(
    "played|date|deal|game|rules|target|result|verdict|id|n|no|nr|#|number|index|line|name|notes?"
)
_CARD_HEADER = re.compile(r'(?im)^[^\n#]{1,200}?([,;\t|]) *"?card\b')
_NUMBERS_HEADING = re.compile(r"(position|pos|place|n|no|nr|number|index|id|order|pile)\b|$")
_PART_OF_A_CARD = re.compile("card|rank|suit")
_NUMBER = re.compile(r'\s*"?(\d{1,20})(?:\.0)?"?( *[,;\t|]| )')
_ONE_CELL = re.compile(r' *"[^"]*"[\s,;|]*|[^,;\t|]*([,;\t|][\s,;|]*)?')


class Columns(NamedTuple):
    delimiter: str
    names: tuple[str, ...]

    def cells(self, row: str) -> dict[str, str] | None:
        """By their names. None for a row that does not fit them, such as a comment."""
        cells, last = _split(row, self.delimiter), len(self.names) - 1
        if self.names[last] == "cards" and len(cells) > last:
            cells[last:] = [self.delimiter.join(cells[last:])]
        is_deal_number = self.names[0] == "deal" and re.match(r"\s*#\d", row)
        if not 0 < len(cells) <= len(self.names) or (cells[0][:1] == "#" and not is_deal_number):
            return None
        named = dict(zip(self.names, cells, strict=False))
        if any(bare_line(named[name]) for name in named if name not in ("cards", "target")):
            return None
        return named


def read_header(row: str) -> Columns | None:
    if "cards" not in row[:_LONGEST_ROW].lower():
        return None
    for delimiter in _DELIMITERS:
        names = tuple(cell.lower() for cell in _split(row, delimiter))
        if names.count("cards") == 1 and (
            not names[0] or any(map(_OTHER_COLUMNS.fullmatch, names))
        ):
            return Columns(delimiter, names)
    return None


def only_deal(text: str) -> tuple[dict[str, str], list[str]] | None:
    """The cells of a table's one row, and the rows round it; None if the text is no table.

    Raises `Unreadable`.
    """
    if "cards" not in text.lower():
        return None
    # The last of these is all the rest of a long text.
    rows = enumerate(with_newlines(text).split("\n", MOST_ABOVE), 1)
    around: list[str] = []
    for _, row in rows:
        if columns := read_header(row):
            break
        if has_card(row):
            return None
        around += (each.text for each in rows_in(row))
    else:
        return None
    body = []
    for number, row in rows:
        if has_card(row) or (columns.cells(row) or {}).get("cards"):
            body.append((number, row))
        else:
            around += (each.text for each in rows_in(row))
    if not body or not (cells := columns.cells(body[0][1])):
        return None
    if len(body) == 1:
        return cells, around
    if len(scan(cells.get("cards", "")).entries) == 1:
        return None  # a numbered column
    raise Unreadable(Problem.SEVERAL_DEALS, place=Place(body[1][0], 1))


def without_notes(text: str) -> tuple[str, list[str]]:
    """A table of one card a row, such as `Position,Card,Note`, with the other cells taken out."""
    if not (header := _CARD_HEADER.search(text := with_newlines(text), 0, _LONGEST_ROW)):
        return text, []
    delimiter, rows = header[1], text[header.start() :].split("\n", MOST_ABOVE)
    names = [cell.lower() for cell in _split(rows[0], delimiter)]
    if "card" not in names or not _NUMBERS_HEADING.match(names[0]) or len(rows) > MOST_ABOVE:
        return text, []
    if len(names) == 2 or any(map(_PART_OF_A_CARD.match, set(names) - {"card"})):
        return text, []
    column, taken = names.index("card"), []
    for index, row in enumerate(rows[1:], 1):
        cells = _split(row, delimiter)
        notes = cells[1:column] + cells[column + 1 :]
        if column < len(cells) <= len(names) and not any(map(bare_line, notes)):
            rows[index] = f"{cells[0]},{cells[column]}"
            taken += notes
    return text[: header.start()] + "\n".join(rows), taken


def are_numbered(rows: Iterable[str]) -> bool:
    """Whether the first two rows begin with 1 and 2, or with 0 and 1."""
    filled = (row for row in rows if row.strip(_DELIMITERS + ' "')[:1] not in ("", "#"))
    numbers = [found and int(found[1]) for found in map(_NUMBER.match, islice(filled, 2))]
    return numbers in ([0, 1], [1, 2])


def without_number(row: str, is_numbered: bool) -> str:
    """A lone number may be a card without its suit, unless the cards have a cell to themselves."""
    if not (found := _NUMBER.match(row)):
        return row
    rest = row[found.end() :]
    is_apart = found[2] != " " and len(rest) < _LONGEST_ROW and _ONE_CELL.fullmatch(rest)
    if not (is_numbered or is_apart):
        return row
    if cards := bare_line(rest.strip('" ')):
        return rest.strip('" ') if is_numbered or len(cards) > 1 else row
    is_rank = not scan(row).faults  # as in "7,D 5 C"
    return row if is_rank or len(scan(rest).entries) < (1 if is_numbered else 2) else rest


def _split(row: str, delimiter: str) -> list[str]:
    if len(row) > _LONGEST_ROW:
        return []
    try:
        cells = next(csv.reader([row], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        return []
    cells = [cell.strip() for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells
