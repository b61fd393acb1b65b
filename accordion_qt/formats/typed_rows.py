"""A typed text as rows. Each may have a label before its cards, and a note or comment after."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from accordion_qt.formats.card_names import LINKS, NUMBER_RANKS
from accordion_qt.formats.input_faults import Place, Problem, Unreadable
from accordion_qt.formats.saved_text import with_newlines
from accordion_qt.formats.typed_cards import (
    MOST_WORDS,
    WORD,
    Token,
    Words,
    entries_in,
    entry_of,
    fault_count,
    words_in,
)

_MOST_ROWS = 10_000
_MOST_COLONS = 4

# What spreadsheets write for a formula that failed, in the commoner languages.
_ERROR = re.compile(
    r"(?i)#(\w/\w\b|n[av]\b|\w+/0!|[¡¿]\w+[!?]|(name|nom|nome|naam|navn|namn|nazwa|имя)\?"
    r"|(ref|value|num|null?|spill|calc|error|wert|bezug|zahl|valeur|nombre|valore?|rif|núm|waarde"
    r"|verw|getal|arg|adr|знач|ссылка|число|пусто)!)|(?<=[,;\t|])#{3,}(?=\s*$)|Err:\d{3}\b"
)
_COMMENT = re.compile(r"#|\bErr:\d{3}\b")
_CELL = re.compile(r'#[^\s,;|"\d]{0,40}(?="?[,;\t|])')
# A comment that may be an error in another language.
_ODD_COMMENT = re.compile(r'#[^\Wa-z]{2,20}[!?]|(?<=[,;\t|"])#[^\s,;|]+\s*$')
_NUMBER_SIGN = re.compile(r"#\d+\s*(:?)")
_NOTE = re.compile(r"(?<!:)//|/\*|(?<!\S)(--|%)")
_LIST_NUMBER = re.compile(r"\s*\d\d?[.):]\s")
_COLON = re.compile("[:：]")
_LONG_WORD = re.compile(r"[^\W\d]{3}|(?i:[iuy])|\d{2}$|[\u0590-\ud7ff](?<=\w)")


class Row(NamedTuple):
    """`number` is 0 where the text has only one. `words` has the label's, and `entries` not."""

    number: int
    text: str
    words: Words
    entries: list[Token]
    label: str = ""
    note: str = ""
    has_error: bool = False

    @property
    def size(self) -> int:
        return sum(entry.card is not None for entry in self.entries)


def is_prose(entries: Sequence[Token]) -> bool:
    """Whether these hold no card, other than everyday words as in "Same as before"."""
    cards = [entry for entry in entries if entry.card]
    others = sum(bool(entry.fault and _LONG_WORD.search(entry.text)) for entry in entries)
    return others >= len(cards) and all(map(_is_everyday, cards))


def _is_everyday(card: Token) -> bool:
    words = card.text.split()
    if card.spelling and card.spelling.rank in NUMBER_RANKS:
        return card.place.word > 1 and len(words) > 1  # "Day 1 club night"
    is_cased = len(words) > 1 or not card.text.isupper() or card.text == "AS"
    return is_cased and "".join(words).isalpha() and not any(word in LINKS for word in words)


def has_card(text: str) -> bool:
    """Whether a row is more than a title. Raises `Unreadable`."""
    return any(row.has_error or not is_prose(row.entries) for row in rows_in(text))


def rows_in(text: str) -> Iterator[Row]:
    """Each row that is more than a comment. Raises `Unreadable`."""
    text = with_newlines(text)
    number, end = int("\n" in text.rstrip()), 0
    for _ in range(_MOST_ROWS + 1):
        if not (word := WORD.search(text, end)):
            return
        start = text.rfind("\n", 0, word.start()) + 1
        number += text.count("\n", end, start)
        end = found if (found := text.find("\n", start)) >= 0 else len(text)
        if (row := _row(text, number, start, end)).entries or row.note:
            yield row
    raise Unreadable(Problem.TOO_LONG)


def _row(text: str, number: int, start: int, end: int) -> Row:
    stop = _comment_start(text, start, end)
    error = _error_at(text, stop, end)
    note = text[stop:end] if not error and _ODD_COMMENT.match(text, stop, end) else ""
    mark = _NOTE.search(text, start, stop)
    # Slashes and dashes may also stand between cards.
    if mark and (after := words_in(text, mark.end(), stop)) and is_prose(entries_in(after)):
        stop, note, error = mark.start(), text[mark.start() : end], None
    words = words_in(text, start, stop)
    length, entries = _after_label(words, number, _LIST_NUMBER.match(text, start, stop))
    label = entry_of(words[:length], Place()).text if length else ""
    if error:
        entries.append(entry_of([error], Place(number, len(words) + 1)).flawed(Problem.ERROR_CELL))
    whole = text[start:end].strip(' \t,;|"\ufeff')
    return Row(number, whole, words, entries, label, note.strip(), bool(error))


def _comment_start(text: str, start: int, end: int) -> int:
    sign = _COMMENT.search(text, start, end)
    # "Deal #617: 7D AD" has a label, not a comment.
    if sign and (found := _NUMBER_SIGN.match(text, sign.start(), end)):
        before = entries_in(words_in(text, start, sign.start()))
        if before and is_prose(before) and (found[1] or _is_card_at(text, found.end(), end)):
            sign = _COMMENT.search(text, found.end(), end)
    return sign.start() if sign else end


def _error_at(text: str, sign: int, end: int) -> re.Match[str] | None:
    """A word that begins with # in a card's place, and so begins no comment."""
    cell = _CELL.match(text, sign, end)
    if cell and not _is_card_at(text, sign + 1, cell.end()) and _is_card_at(text, cell.end(), end):
        return cell
    return _ERROR.match(text, sign, end)


def _is_card_at(text: str, start: int, end: int) -> bool:
    words = list(islice(WORD.finditer(text, start, end), 3))
    return any(entry.card for entry in entries_in(words)[:1])


def _after_label(words: Words, row: int, listed: re.Match[str] | None) -> tuple[int, list[Token]]:
    """How many words make a label such as "3." or "Row 2:", and the entries after it."""
    first = int(listed is not None and len(words) > 1)
    choices = [(first, entries_in(words, row, first))]
    if fault_count(choices[0][1]) and len(words) < MOST_WORDS:
        colons = _COLON.finditer(words[0].string, words[0].start(), words[-1].start())
        for colon in islice(colons, _MOST_COLONS):
            length = sum(word.start() < colon.start() for word in words)
            if is_prose(entries_in(words[:length])):
                choices.append((length, entries_in(words, row, length)))
    return min(choices, key=lambda choice: fault_count(choice[1]))
