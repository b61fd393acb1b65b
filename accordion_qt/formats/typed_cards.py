"""From the words of a line to its cards, and to the words that should have been cards."""

import re
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from accordion_qt.core.cards import Card
from accordion_qt.formats.card_names import FILLERS
from accordion_qt.formats.doubts import doubt_about, why_no_card
from accordion_qt.formats.input_faults import Place, Problem, Unreadable, excerpt
from accordion_qt.formats.typed_words import INVISIBLE, Spelling, plain, spellings_at

MOST_WORDS = 5000
MOST_TOKENS = 200  # Far more than a pack, so whatever lies beyond comes after a fault.

_BETWEEN = (
    r"""\s,;:.|/\\_=*+&'"`()\[\]{}\-–—‘’‚“”„«»‹›•·、，；：（）「」【】。"""
    "\x1a\ufeff\u200b-\u200f\u202a-\u202e\u2060-\u2069"
)
# Three dots stand for cards left out, 1.0 is a spreadsheet's 1, and "Monday's" is one word.
# No possessive repeats: Debian 12's Python 3.11.2 matches them wrongly, and loses the last word.
WORD = re.compile(
    rf"\.\.\.|\d\d?[.,]0\b|[^{_BETWEEN}{INVISIBLE}][^{_BETWEEN}]*"
    rf"(?:(?<=[^\W\d]{{3}})['’](?=[sS]\b)[^{_BETWEEN}]+)*"
)


class Token(NamedTuple):
    """A word, or the words of one card. `span` is where it stands in the text.

    Once read, it has a card or a fault, unless it is a word such as "and".
    """

    text: str
    place: Place
    span: tuple[int, int]
    card: Card | None = None
    spelling: Spelling | None = None
    fault: Unreadable | None = None

    def refused(self, problem: Problem) -> "Token":
        fault = Unreadable(problem, excerpt(self.text), self.place)
        return Token(self.text, self.place, self.span, fault=fault)


def words_in(
    text: str, start: int = 0, end: int | None = None, row: int = 0, most: int = MOST_WORDS + 1
) -> list[Token]:
    """Raises `Unreadable`."""
    found = list(islice(WORD.finditer(text, start, len(text) if end is None else end), most))
    if len(found) > MOST_WORDS:
        raise Unreadable(Problem.TOO_LONG)
    return [Token(word[0], Place(row, number), word.span()) for number, word in enumerate(found, 1)]


def joined(words: Sequence[Token]) -> Token:
    span = words[0].span[0], words[-1].span[1]
    return Token(" ".join(word.text for word in words), words[0].place, span)


def fault_count(tokens: Sequence[Token]) -> int:
    return sum(token.fault is not None for token in tokens)


def has_cards(words: Sequence[Token]) -> bool:
    return any(token.card for token in tokens_in(words))


def tokens_in(words: Sequence[Token]) -> list[Token]:
    """The word "as" is the ace of spades, unless that strands a suit, as in "As Herz"."""
    tokens = _tokens(words, as_is_rank=False)
    if fault_count(tokens) and any(token.text.lower() == "as" for token in tokens):
        return min(tokens, _tokens(words, as_is_rank=True), key=fault_count)
    return tokens


def _tokens(words: Sequence[Token], *, as_is_rank: bool) -> list[Token]:
    tokens: list[Token] = []
    plains, index = [plain(word.text) for word in words], 0
    while index < len(words):
        word, ahead = plains[index], plains[index : index + 3]
        found, count = spellings_at(ahead, as_is_rank)
        if len(found) > 1 and word.isalpha() and words[index].text.istitle():
            found = []  # "Casa" is not CA SA.
        if not found and ahead[1:2] == ["of"]:
            count = len(ahead)  # one misspelt card, not three stray words
        token = joined(words[index : index + count])
        tokens += [token._replace(card=each.card, spelling=each) for each in found]
        if not found:
            is_filler = count == 1 and word in FILLERS
            tokens.append(token if is_filler else token.refused(why_no_card(word)))
        index += count
    return tokens


def checked(tokens: Sequence[Token]) -> tuple[Token, ...]:
    """Without "and", and with the faults that only the whole line can show: doubts and repeats."""
    tokens = [token for token in tokens if token.card or token.fault][:MOST_TOKENS]
    line = [token.spelling for token in tokens if token.spelling]
    firsts: dict[Card, Token] = {}
    for index, token in enumerate(tokens):
        if token.spelling and (problem := doubt_about(token.spelling, line)):
            tokens[index] = token.refused(problem)
        elif token.card and (first := firsts.setdefault(token.card, token)) is not token:
            fault = Unreadable(Problem.REPEATED_CARD, "", token.place, first.place, card=token.card)
            tokens[index] = token._replace(fault=fault)
    return tuple(tokens)
