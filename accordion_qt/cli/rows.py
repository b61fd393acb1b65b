"""The rows of a batch file, handed on as they arrive, so that a pipe can be a conversation."""

import codecs
import io
import os
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from accordion_qt.cli.errors import BadInput
from accordion_qt.cli.source import source_name
from accordion_qt.core.rules import Rules
from accordion_qt.formats import MOST_BYTES
from accordion_qt.formats.deal_table import (
    MOST_ABOVE,
    Columns,
    are_numbered,
    read_header,
    without_number,
)
from accordion_qt.formats.game_file import Reading, read_cells, read_text
from accordion_qt.formats.input_faults import Problem, Unreadable
from accordion_qt.formats.saved_text import decode, sniff_encoding, with_newlines
from accordion_qt.formats.typed_rows import has_card

_BLOCK = 1 << 16
_LONGEST_MARK = 4
_ENDLESS_MIB = 64


class Row(NamedTuple):
    """`number` counts from 1. `data` is UTF-8, unless the file's own bytes were not.

    It is None for a row that is too long. The rest is what the top of the file has shown.
    """

    number: int
    data: bytes | None
    columns: Columns | None = None
    is_numbered: bool = False

    def read(self, rules: Rules) -> Reading | None:
        """None for a table's header. Raises `Unreadable`."""
        text = self.text()
        if self.columns and read_header(text):
            return None
        if self.columns and (cells := self.columns.cells(text)):
            return read_cells(cells, rules)
        return read_text(without_number(text, self.is_numbered), rules)

    def is_title(self) -> bool:
        return not (self.columns or "{" in self.text() or has_card(self.text()))

    def text(self) -> str:
        if self.data is None:
            raise Unreadable(Problem.TOO_BIG)
        return decode(self.data)


def read_rows(name: str) -> Iterator[list[Row]]:
    """From a file, or from standard input for `-`."""
    count, columns, is_numbered, is_at_top = 0, None, False, True
    try:
        with _opened(name) as file:
            for arrived, begun in _whole_rows(file):
                rows = []
                for index, data in enumerate(arrived):
                    count += 1
                    if is_at_top and (text := _text(data)):
                        columns = read_header(text)
                        if columns or has_card(text) or count > MOST_ABOVE:
                            ahead = map(_text, [*arrived[index : index + MOST_ABOVE], begun])
                            is_numbered, is_at_top = are_numbered(ahead), False
                    rows.append(Row(count, data, columns, is_numbered))
                yield rows
    except (OSError, ValueError) as error:
        reason = error.strerror if isinstance(error, OSError) else None
        raise BadInput(f"{source_name(name)}: cannot be read: {reason or error}") from None


def _opened(name: str) -> io.FileIO:
    """Unbuffered, as Python cannot exit while a thread waits on a buffered standard input."""
    if name != "-":
        return io.FileIO(name)
    # On Windows, a process that starts with this pipe as its input stalls while we wait on it.
    file = io.FileIO(os.dup(0))
    with io.FileIO(os.devnull) as nothing:
        os.dup2(nothing.fileno(), 0)
    return file


def _text(data: bytes | None) -> str:
    with suppress(Unreadable):
        return Row(0, data).text()
    return ""


def _whole_rows(file: io.FileIO) -> Iterator[tuple[list[bytes | None], bytes | None]]:
    """The rows that have arrived, and what has come of the next."""
    pieces: list[str] = []
    length = 0  # of the unfinished row
    for text in _texts(file):
        *ends, unfinished = with_newlines(text).split("\n")
        if ends:
            ends[0] = "".join([*pieces, ends[0]])
            yield [_encoded(row) for row in ends], _encoded(unfinished)
            pieces, length = [], 0
        if length <= MOST_BYTES:  # enough to be refused
            pieces.append(unfinished)
        length += len(unfinished)
        if length > _ENDLESS_MIB << 20:
            raise ValueError(f"a row has not ended after {_ENDLESS_MIB} MiB")
    if length:
        yield [_encoded("".join(pieces))], None


def _texts(file: io.FileIO) -> Iterator[str]:
    data = file.read(_BLOCK)
    while len(data) < _LONGEST_MARK and not data.endswith(b"\n") and (more := file.read(_BLOCK)):
        data += more
    encoding = sniff_encoding(data)
    errors = "surrogateescape" if encoding.startswith("utf-8") else "replace"
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(errors), True)
    while data:
        yield decoder.decode(data)
        data = file.read(_BLOCK)
    yield decoder.decode(b"", final=True)


def _encoded(row: str) -> bytes | None:
    return row.encode(errors="surrogateescape") if len(row) <= MOST_BYTES else None
