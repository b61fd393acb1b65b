"""The rows of a batch file, handed on as they arrive, so that a pipe can be a conversation."""

import codecs
import io
import json
import os
import re
from collections.abc import Iterator
from typing import NamedTuple

from accordion_qt.cli.errors import BadInput
from accordion_qt.cli.source import source_name
from accordion_qt.core.rules import Rules
from accordion_qt.formats import MOST_BYTES
from accordion_qt.formats.deal_table import MOST_ABOVE, Columns, read_header
from accordion_qt.formats.game_file import Reading, read_cells, read_text
from accordion_qt.formats.saved_text import check_text
from accordion_qt.formats.typed_line import bare_line, scan
from accordion_qt.puzzles.collection import find_puzzle

_BLOCK = 1 << 18
_ENDLESS_MIB = 64
_NUMBER = re.compile(r'\s*"?(\d{1,20})(?:\.0)?"?( *[,;\t|]| )')
_ONE_CELL = re.compile(r' *"[^"]*"[\s,;|]*|[^,;\t|]*([,;\t|][\s,;|]*)?')


class BatchRow(NamedTuple):
    """`number` counts from 1. `columns` and `is_numbered` are what the top of the file shows."""

    number: int
    text: str
    columns: Columns | None
    is_numbered: bool

    def read(self, rules: Rules) -> Reading | None:
        """None for a table's header. Raises `Unreadable`."""
        check_text(self.text)
        if self.columns and read_header(self.text):
            return None
        if self.columns and (cells := self.columns.cells(self.text)):
            return read_cells(cells, rules)
        return read_text(self._without_number(), rules, find_puzzle)

    def _without_number(self) -> str:
        """A lone number may be a card without its suit, unless the cards have their own cell."""
        if not (found := _NUMBER.match(self.text)):
            return self.text
        rest = self.text[found.end() :]
        if not (self.is_numbered or (found[2] != " " and _ONE_CELL.fullmatch(rest))):
            return self.text
        cards = bare_line(rest := rest.strip('" '))
        is_rank = not (cards or scan(self.text).faults)  # as in "7,D 5 C"
        fewest = 1 if self.is_numbered else 2
        return self.text if is_rank or len(cards or scan(rest).entries) < fewest else rest


def read_rows(name: str) -> Iterator[list[BatchRow]]:
    """From a file, or from standard input for `-`."""
    count, columns, is_numbered, is_at_top = 0, None, False, True
    for *texts, unfinished in _arrivals(name):
        rows = []
        for index, text in enumerate(texts):
            count += 1
            if is_at_top and ((columns := read_header(text)) or scan(text).cards):
                is_numbered = _count_up([*texts[index : index + MOST_ABOVE], unfinished])
                is_at_top = False
            is_at_top = is_at_top and count < MOST_ABOVE
            if text:
                rows.append(BatchRow(count, text, columns, is_numbered))
        yield rows


def _count_up(rows: list[str]) -> bool:
    """Whether the first two rows begin with 1 and 2, or with 0 and 1."""
    filled = [row for row in rows if row.strip(',;\t| "')[:1] not in ("", "#")]
    return [found and int(found[1]) for found in map(_NUMBER.match, filled[:2])] in ([0, 1], [1, 2])


def _arrivals(name: str) -> Iterator[list[str]]:
    """The rows of each read, of which the last is unfinished."""
    try:
        with _opened(name) as file:
            data, rows, length = file.read(_BLOCK), [""], 0
            letters = codecs.getincrementaldecoder(json.detect_encoding(data))("replace")
            decoder = io.IncrementalNewlineDecoder(letters, translate=True)
            while data:
                # Of a row that is too long, only enough is kept to refuse it.
                rows = (rows[-1][: MOST_BYTES + 1] + decoder.decode(data)).split("\n")
                length = length + len(data) if len(rows) == 1 else 0
                if length > _ENDLESS_MIB << 20:
                    raise ValueError(f"a row has not ended after {_ENDLESS_MIB} MiB")
                yield rows
                data = file.read(_BLOCK)
            yield (rows[-1] + decoder.decode(b"", final=True) + "\n").split("\n")
    except (OSError, ValueError) as error:
        reason = error.strerror if isinstance(error, OSError) else None
        raise BadInput(f"{source_name(name)}: cannot be read: {reason or error}") from None


def _opened(name: str) -> io.FileIO:
    """Unbuffered, so that a read gives what has arrived and waits for no more."""
    if name != "-":
        return io.FileIO(name)
    # On Windows, a process that starts with this pipe as its input stalls while we wait on it.
    file = io.FileIO(os.dup(0))
    with io.FileIO(os.devnull) as nothing:
        os.dup2(nothing.fileno(), 0)
    return file
