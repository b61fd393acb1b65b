"""The ways in which people write one card."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from accordion_qt.core.cards import RANK_LETTERS, Card, Rank
from accordion_qt.formats import card_names as names

# A whole pack run together is shorter. Normalising takes the square of a word's length.
LONGEST_WORD = 400
_LONGEST_NAME = 24

_RANKS = names.RANK_WORDS | names.SHORT_RANKS | names.NUMBER_RANKS
_SUITS = names.SUIT_WORDS | names.SUIT_SYMBOLS | names.SUIT_INITIALS | names.FOREIGN_SUIT_WORDS
_FOREIGN_RANKS = names.FOREIGN_RANK_WORDS | names.FOREIGN_SHORT_RANKS
# No English suit goes with them: C is also cœur, carreau and corazones.
_FOREIGN_SUITS = names.FOREIGN_SUIT_WORDS | names.SUIT_SYMBOLS
# No suit's initial here, or "kings" would be the king of spades.
_ENDS = (*names.SUIT_WORDS, *_FOREIGN_SUITS)

# Unicode has a row of sixteen for each suit, with a knight between the jack and the queen.
_PLAYING_CARDS = {
    0x1F0A1 + 16 * row + rank + (rank > Rank.JACK): RANK_LETTERS[rank] + symbol
    for row, symbol in enumerate("♠♥♦♣")
    for rank in Rank
}
INVISIBLE = "\ufe0e\ufe0f\u20e3\xad"
_TO_PLAIN = _PLAYING_CARDS | dict.fromkeys(map(ord, INVISIBLE))

_RANK = f"(?P<rank>1[0-3]|[0-9atjqk{''.join(names.FOREIGN_SHORT_RANKS)}])"
_SUIT = f"(?P<suit>[cdhs{''.join(names.SUIT_SYMBOLS)}]|{'|'.join(names.CHINESE_SUITS)})"
_RUNS = re.compile(_RANK + _SUIT), re.compile(_SUIT + _RANK)


class Spelling(NamedTuple):
    """A card, and the plain text that gave its rank and its suit."""

    card: Card
    rank: str
    suit: str
    is_apart: bool = False


def plain(word: str) -> str:
    """In lower case, without emoji styling or full-width letters, playing cards written out."""
    if len(word) > LONGEST_WORD:
        return word[:LONGEST_WORD] + "…"
    if not word.isascii():
        word = unicodedata.normalize("NFKC", word).translate(_TO_PLAIN)
    return word.lower()


def spellings_at(words: Sequence[str], as_is_rank: bool = False) -> tuple[list[Spelling], int]:
    """The cards that these plain words begin with, if any, and how many words they take."""
    match words:
        case [rank, link, suit, *_] if link in names.LINKS and (found := _pair(rank, suit)):
            return [found], 3
        case ["as", suit, *_] if as_is_rank and (found := _pair("as", suit)):
            return [found._replace(is_apart=True)], 2
        case [word, *_] if run := spellings_in(word):
            return run, 1
        case [rank, suit, *_] if found := _pair(rank, suit):
            return [found], 2
        case [suit, rank, *_] if found := _pair(rank, suit):
            return [found._replace(is_apart=True)], 2
    return [], 1


def spellings_in(word: str) -> list[Spelling]:
    """The card that one plain word names, or several run together; none if any part is no card."""
    for pattern in _RUNS:
        if pattern.match(word) and not pattern.sub("", word):
            run = [_pair(found["rank"], found["suit"]) for found in pattern.finditer(word)]
            if all(run):
                return [spelling for spelling in run if spelling]
    if len(word) > _LONGEST_NAME or not (word.endswith(_ENDS) or word.startswith(_ENDS)):
        return []
    for cut in range(1, len(word)):
        head, tail = word[:cut], word[cut:]
        if tail in _ENDS:
            for rank in (head, *map(head.removesuffix, names.LINKS)):
                if found := _pair(rank, tail):
                    return [found]
        if head in _FOREIGN_SUITS and (found := _pair(tail, head)):
            return [found]
    return []


def _pair(rank: str, suit: str) -> Spelling | None:
    for ranks, suits in ((_RANKS, _SUITS), (_FOREIGN_RANKS, _FOREIGN_SUITS)):
        if rank in ranks and suit in suits:
            return Spelling(Card(ranks[rank], suits[suit]), rank, suit)
    return None
