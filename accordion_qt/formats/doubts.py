"""Words that have more than one meaning, and when the rest of the line settles which."""

import re
from collections.abc import Sequence

from accordion_qt.formats import card_names as names
from accordion_qt.formats.input_faults import Problem
from accordion_qt.formats.typed_words import Spelling, spellings_in

_ENGLISH_LETTERS = {*"atjqk", "ace", "jack", "queen", "king"}
_FRENCH_LETTERS = {*"vdr"}
_LOOK_ALIKES = str.maketrans("аснкт", "achkt")
_QUEEN_OR_DIAMONDS = re.compile("d[cdhsp]|[chsp]d")


def doubt_about(spelling: Spelling, line: Sequence[Spelling]) -> Problem | None:
    """Why this may not be the card that it spells, given the whole line."""
    rank = spelling.rank
    if rank in names.NUMBER_RANKS:
        return None if _counts_in_numbers(line) else Problem.NUMBER_RANK
    if rank not in ("d", "v", "t", "т", "as"):
        return None
    ranks, suits = {each.rank for each in line}, {each.suit for each in line}
    is_russian = not ranks.isdisjoint(names.CYRILLIC_RANKS)
    match rank:
        case "d" if "d" in suits:
            return Problem.QUEEN_OR_DIAMONDS
        case "v" if "b" in ranks:  # Beside a B, it is the Dutch vrouw.
            return Problem.JACK_OR_QUEEN
        case "t" if is_russian:
            return Problem.TEN_OR_ACE
        case "т" if not ranks.isdisjoint("aаtjq"):
            return Problem.TEN_OR_ACE
        case "as" if spelling.is_apart and spelling.suit in names.SUIT_SYMBOLS:
            # Among cards with suit letters, it is the ace of spades and a stray symbol.
            return None if suits.isdisjoint(names.SUIT_INITIALS) else Problem.NOT_A_CARD
    return None


def why_no_card(word: str) -> Problem:
    """`word` is plain."""
    if word in names.JOKERS:
        return Problem.JOKER
    if _QUEEN_OR_DIAMONDS.fullmatch(word):
        return Problem.QUEEN_OR_DIAMONDS
    if spellings_in(word.translate(_LOOK_ALIKES)):
        return Problem.CYRILLIC_LETTER
    return Problem.NOT_A_CARD


def _counts_in_numbers(line: Sequence[Spelling]) -> bool:
    ranks = {each.rank for each in line}
    numbers = [each.rank for each in line if each.rank in names.NUMBER_RANKS]
    if "0" in numbers:
        # Beside a 1 or a 12, the ranks may count from 0.
        return set(numbers) == {"0"} and ranks.isdisjoint(("t", "10", "ten"))
    if not ranks.isdisjoint(_ENGLISH_LETTERS):
        return False
    if not ranks.isdisjoint(names.FOREIGN_SHORT_RANKS):
        return set(numbers) == {"1"} and not ranks.isdisjoint(_FRENCH_LETTERS)  # as French aces are
    return numbers not in (["1"], ["11"])  # Alone, either may be a slip for 10.
