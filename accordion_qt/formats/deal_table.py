"""A table with a deal in each row, such as the history's export."""

import csv
import re
from contextlib import suppress
from typing import NamedTuple

from accordion_qt.formats.input_faults import Place, Problem, Unreadable
from accordion_qt.formats.saved_text import with_newlines
from accordion_qt.formats.typed_line import bare_line, scan
from accordion_qt.formats.typed_rows import has_card

MOST_ABOVE = 100  # rows in which a header is looked for

_LONGEST_ROW = 20_000
# One of these must stand beside `cards`, or "Cards, left to right" would be a header.
_OTHER_COLUMNS = re.compile(
    "played|date|deal|game|rules|target|result|verdict|id|n|no|nr|#|number|index|line|name|notes?"
)
_CARD_HEADER = re.compile(r'(?im)^"?(position|pos|place|no?|nr|number|index|id)?"?([,;\t|]).*card')


class Columns(NamedTuple):
    delimiter: str
    names: tuple[str, ...]

    def cells(self, row: str) -> dict[str, str]:
        """By their names. There are none in a row that does not fit them, such as a comment."""
        cells, last = _split(row, self.delimiter), len(self.names) - 1
        if self.names[last] == "cards" and len(cells) > last:
            cells[last:] = [self.delimiter.join(cells[last:])]
        is_deal_number = self.names[0] == "deal" and re.match(r"\s*#\d", row)
        if not 0 < len(cells) <= len(self.names) or (cells[0][:1] == "#" and not is_deal_number):
            return {}
        named = dict(zip(self.names, cells, strict=False))
        others = (cell for name, cell in named.items() if name not in ("cards", "target"))
        return {} if any(map(bare_line, others)) else named


def read_header(row: str) -> Columns | None:
    for delimiter in ",;\t|" if "cards" in row.lower() else "":
        names = tuple(cell.lower() for cell in _split(row, delimiter))
        if names.count("cards") == 1 and (
            not names[0] or any(map(_OTHER_COLUMNS.fullmatch, names))
        ):
            return Columns(delimiter, names)
    return None


def only_deal(text: str) -> tuple[dict[str, str], str] | None:
    """The cells of a table's one row, and the rows round it; None if the text is no table.

    Raises `Unreadable`.
    """
    rows = with_newlines(text).split("\n", MOST_ABOVE)  # The last is all the rest of a long text.
    top = next((index for index, row in enumerate(rows) if read_header(row)), None)
    if top is None or not (columns := read_header(rows[top])):
        return None
    body = [n for n in range(top + 1, len(rows)) if columns.cells(rows[n]).get("cards")]
    if not body:
        return None
    cells = columns.cells(rows[body[0]])
    if len(body) > 1 and len(scan(cells["cards"]).entries) == 1:
        return None  # a numbered column of cards
    around = "\n".join(row for index, row in enumerate(rows) if index not in (top, body[0]))
    if len(body) > 1 or has_card(around):
        raise Unreadable(Problem.SEVERAL_DEALS, place=Place(body[:2][-1] + 1, 1))
    return cells, around


def without_notes(text: str) -> str:
    """A table of one card a row, such as `Position,Card,Note`, with only its numbers and cards."""
    if not (header := _CARD_HEADER.search(text := with_newlines(text), 0, _LONGEST_ROW)):
        return text
    rows = text[header.start() :].split("\n", MOST_ABOVE)
    names = _split(rows[0].lower(), header[2])
    if [name for name in names if re.match("card|rank|suit", name)] != ["card"]:
        return text
    column = names.index("card")
    for index, cells in enumerate(_split(row, header[2]) for row in rows[:MOST_ABOVE]):
        notes = cells[1:column] + cells[column + 1 :]
        if column < len(cells) <= len(names) and not any(map(bare_line, notes)):
            rows[index] = f"{cells[0]},{cells[column]}"
    return text[: header.start()] + "\n".join(rows)


def _split(row: str, delimiter: str) -> list[str]:
    cells = []
    if len(row) <= _LONGEST_ROW:
        with suppress(csv.Error):
            cells = next(csv.reader([row], delimiter=delimiter, skipinitialspace=True))
    while cells and not cells[-1].strip():
        cells.pop()
    return [cell.strip() for cell in cells]
