"""The window's words, as the command line prints them."""

import re

from accordion_qt.core.cards import SUIT_LETTERS
from accordion_qt.core.variants import VARIANTS
from accordion_qt.formats.input_faults import Problem, Unreadable
from accordion_qt.words.cards import SUIT_SYMBOLS
from accordion_qt.words.input import fault_words

_CURES = {
    Problem.SEVERAL_DEALS: " Or give them, one a row, to --each-line.",
    Problem.TOO_LONG: " Give many deals, one a row, to --each-line.",
    Problem.UNKNOWN_RULES: f" It knows {', '.join(VARIANTS)}.",
}


def fault_text(fault: Unreadable) -> str:
    return fault_words(fault, _in_plain_notation) + _CURES.get(fault.problem, "")


def _in_plain_notation(words: str) -> str:
    for symbol, letter in zip(SUIT_SYMBOLS, SUIT_LETTERS, strict=True):
        words = words.replace(f"10{symbol}", f"T{letter}").replace(symbol, letter)
    return re.sub("^(..) onto (..)$", r"\1>\2", words)
