"""A typed text as rows. Each may have a label before its cards, and a note or comment after."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from accordion_qt.formats.input_faults import Place, Problem, Unreadable
from accordion_qt.formats.saved_text import with_newlines
from accordion_qt.formats.typed_cards import (
    MOST_WORDS,
    WORD,
    Token,
    has_cards,
    joined,
    tokens_in,
    words_in,
)

MOST_ROWS = 200
MOST_WITH_COMMENTS = 10_000

_END_OF_CARDS = re.compile(r"#|\bErr:\d{3}\b|(?P<note>(?<!:)//|/\*)")
# A spreadsheet's error, by its shape in any language: #N/A, #DIV/0!, #NOM?, or a last cell's #.
_ERROR = re.compile(
    r"#([¡¿]?[^\W\da-z]{2,}[!?]|(?i:\w/\w\b|n[av]\b|\w+/0!|(ref|value|name|num|null)[!?]))"
    r'|(?<=[,;|"])#[^\s,;|]+\s*$|Err:\d+'
)
_CELL = re.compile(r'#[^\s,;|"\d]{0,40}(?="?[,;\t|])')
_LIST_NUMBER = re.compile(r"\s*\d\d?[.)]\s")


class TypedRow(NamedTuple):
    """`words` has the label's, and `tokens` not."""

    text: str
    words: list[Token]
    tokens: list[Token]
    label: str = ""
    note: str = ""
    has_error: bool = False
    is_numbered: bool = False
    """The label is a bare number, from a column of them."""

    @property
    def size(self) -> int:
        return sum(token.card is not None for token in self.tokens)


def has_card(text: str) -> bool:
    """Whether a text is more than a title. Raises `Unreadable`."""
    return any(row.has_error or row.size for row in rows_in(text))


def rows_in(text: str) -> Iterator[TypedRow]:
    """Each row that is more than a comment. Raises `Unreadable` on passing a limit."""
    text = with_newlines(text)
    number = int("\n" in text.rstrip())  # A lone row has the number 0.
    end = rows = words = 0
    for _ in range(MOST_WITH_COMMENTS + 1):
        if not (word := WORD.search(text, end)):
            return
        start = text.rfind("\n", 0, word.start()) + 1
        number += text.count("\n", end, start)
        end = found if (found := text.find("\n", start)) >= 0 else len(text)
        if (row := _row(text, number, start, end)).tokens or row.note:
            rows, words = rows + 1, words + len(row.words)
            if rows > MOST_ROWS or words > MOST_WORDS:
                break
            yield row
    raise Unreadable(Problem.TOO_LONG)


def _row(text: str, number: int, start: int, end: int) -> TypedRow:
    mark = _END_OF_CARDS.search(text, start, end)
    if mark and mark[0] == "#" and text[mark.end() : mark.end() + 1].isdecimal():
        before = words_in(text, start, mark.start())
        if before and not has_cards(before):  # "Deal #617: 7D AD" has a label, not a comment.
            mark = _END_OF_CARDS.search(text, mark.end(), end)
    stop = mark.start() if mark else end
    words = words_in(text, start, stop, number)
    length = _label_length(text, start, words)
    label, tokens = joined(words[:length]).text if length else "", tokens_in(words[length:])
    if error := _error_at(text, stop, end):
        cell = Token(error[0], Place(number, len(words) + 1), error.span())
        tokens.append(cell.refused(Problem.ERROR_CELL))
    note = text[stop:end].strip() if mark and mark["note"] else ""
    return TypedRow(text[start:end].strip(' \t,;|"\ufeff'), words, tokens, label, note, bool(error))


def _label_length(text: str, start: int, words: list[Token]) -> int:
    """How many words make a label such as "3." or "Row 2:". It holds no card."""
    length = int(len(words) > 1 and bool(_LIST_NUMBER.match(text, start)))
    for count, (word, following) in enumerate(pairwise(words), 1):
        gap = text[word.span[1] : following.span[0]]
        if ":" in gap or "：" in gap:
            if has_cards(words[length:count]):
                break
            length = count
    return length


def _error_at(text: str, sign: int, end: int) -> re.Match[str] | None:
    """A word that begins with # in a card's place, and so begins no comment."""
    cell = _CELL.match(text, sign, end)
    if cell and not has_cards(words_in(cell[0][1:])):
        following = tokens_in(words_in(text, cell.end(), end, most=3))
        if following and following[0].card:
            return cell
    return _ERROR.match(text, sign, end)
