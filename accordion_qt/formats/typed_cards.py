"""From the words of a line to its cards, and to the words that should have been cards."""

import re
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from accordion_qt.core.cards import Card
from accordion_qt.formats.card_names import FILLERS
from accordion_qt.formats.doubts import doubt_about, flaw_of
from accordion_qt.formats.input_faults import Place, Problem, Unreadable, excerpt
from accordion_qt.formats.typed_words import INVISIBLE, Spelling, plain, spellings_at

# Far more than a pack, so whatever lies beyond comes after a fault.
MOST_ENTRIES = 200
MOST_WORDS = 800

_BETWEEN = (
    r"""\s,;:.|/\\_=*+&'"`()\[\]{}\-–—‘’‚“”„«»‹›•·、，；：（）「」【】。"""
    "\x1a\ufeff\u200b-\u200f\u202a-\u202e\u2060-\u2069"
)
# Dots in a row stand for cards left out, and an apostrophe inside prose belongs to its word.
# No possessive repeats: Debian 12's Python 3.11.2 matches them wrongly, and loses the last word.
WORD = re.compile(
    rf"\.\.\.|[^{_BETWEEN}{INVISIBLE}][^{_BETWEEN}]*"
    rf"(?:(?<=[^\W\d]{{3}})['’](?=[sS]\b)[^{_BETWEEN}]+)*"
)

Words = Sequence[re.Match[str]]


class Token(NamedTuple):
    """A card, or a word that should have been one. `span` is where it stands in the text.

    A word such as "and" has neither a card nor a fault.
    """

    card: Card | None
    text: str
    place: Place
    span: tuple[int, int] = (0, 0)
    fault: Unreadable | None = None
    spelling: Spelling | None = None

    def flawed(self, flaw: Problem) -> "Token":
        fault = Unreadable(flaw, excerpt(self.text), self.place)
        return Token(None, self.text, self.place, self.span, fault)


def words_in(text: str, start: int = 0, end: int | None = None) -> Words:
    return list(islice(WORD.finditer(text, start, len(text) if end is None else end), MOST_WORDS))


def entry_of(words: Words, place: Place) -> Token:
    span = words[0].start(), words[-1].end()
    return Token(None, words[0].string[span[0] : span[1]], place, span)


def fault_count(entries: Sequence[Token]) -> int:
    return sum(entry.fault is not None for entry in entries)


def entries_in(words: Words, row: int = 0, index: int = 0) -> list[Token]:
    """From the word at `index` on. "As" is the ace of spades, unless that strands a suit."""
    entries = _entries(words, row, index, as_is_rank=False)
    if fault_count(entries) and any(entry.text.lower() == "as" for entry in entries):
        entries = min(entries, _entries(words, row, index, as_is_rank=True), key=fault_count)
    if entries and len(words) == MOST_WORDS:
        entries[-1] = entries[-1].flawed(Problem.TOO_LONG)
    return entries


def _entries(words: Words, row: int, index: int, *, as_is_rank: bool) -> list[Token]:
    entries: list[Token] = []
    plains = [plain(word[0]) for word in words]
    while index < len(words) and len(entries) <= MOST_WORDS:
        word, ahead = plains[index], plains[index : index + 3]
        found, count = spellings_at(ahead, as_is_rank)
        if not found and ahead[1:2] == ["of"]:
            count = len(ahead)  # one misspelt card, not three stray words
        entry = entry_of(words[index : index + count], Place(row, index + 1))
        entries += [entry._replace(card=each.card, spelling=each) for each in found]
        if not found:
            entries.append(entry if count == 1 and word in FILLERS else entry.flawed(flaw_of(word)))
        index += count
    return entries


def settled(entries: Sequence[Token]) -> tuple[Token, ...]:
    """Without "and", and with what only the whole line can show: doubts and repeats."""
    entries = [entry for entry in entries if entry.card or entry.fault][:MOST_ENTRIES]
    line = [entry.spelling for entry in entries if entry.spelling]
    firsts: dict[Card, Token] = {}
    marked = []
    for entry in entries:
        if entry.spelling and (flaw := doubt_about(entry.spelling, line)):
            entry = entry.flawed(flaw)
        elif entry.card and (first := firsts.setdefault(entry.card, entry)) is not entry:
            fault = Unreadable(
                Problem.REPEATED_CARD, place=entry.place, first=first.place, card=entry.card
            )
            entry = entry._replace(fault=fault)
        marked.append(entry)
    return tuple(marked)
