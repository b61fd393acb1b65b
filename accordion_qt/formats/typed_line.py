"""The one reader of a line of cards as people type or save it.

>>> scan("Tuesday's deal\\n10♦, ace of spades; h7  # the rest tomorrow").line()
(TD, AS, 7H)
"""

import re
from collections.abc import Iterable, Iterator, Sized
from itertools import pairwise
from typing import NamedTuple

from accordion_qt.core.cards import PACK, Card, Line
from accordion_qt.formats.input_faults import Problem, Remark, RemarkKind, Unreadable, excerpt
from accordion_qt.formats.saved_text import JsonObject, bad_value, find_object
from accordion_qt.formats.typed_cards import MOST_TOKENS, Token, checked, tokens_in, words_in
from accordion_qt.formats.typed_layout import Rows, body_of, doubt_about_rows, out_of_step
from accordion_qt.formats.typed_rows import rows_in

SOLVITAIRE_KEY = "accordion"
_SOLVITAIRE_PLACES = ("tableau piles", "foundations", "cells", "stock", "waste", "reserve", "hole")

_LONGEST_QUOTE = 120
_LONGEST_BARE = 400
_BARE_CARDS = {
    spelling: card
    for card in PACK
    for name in (str(card), str(card)[0] + "♣♦♥♠"[card.suit])
    for spelling in (name, name.replace("T", "10"))
}
_UNDECODED = re.compile("[\ufffd\ud800-\udfff]")
_NEW_GROUP = re.compile(r"[])].*[\[(]"), re.compile(r"""["'”’].*["'“‘]""")


class Scan(NamedTuple):
    """All that can be made of a text, right or wrong."""

    entries: tuple[Token, ...] = ()
    failure: Unreadable | None = None
    """What is wrong with the text as a whole."""
    remarks: tuple[Remark, ...] = ()

    @property
    def cards(self) -> Line:
        return tuple(token.card for token in self.entries if token.card and not token.fault)

    @property
    def faults(self) -> list[Unreadable]:
        return list(filter(None, [self.failure, *(token.fault for token in self.entries)]))

    def line(self) -> Line:
        """The cards, if nothing is wrong. Raises `Unreadable` at the first fault."""
        if self.faults or not self.entries:
            raise next(iter(self.faults), Unreadable(Problem.NO_CARDS))
        return self.cards


def bare_line(text: str) -> Line:
    """A row of different cards and nothing else, or else no cards. Far quicker than a scan."""
    if len(text) > _LONGEST_BARE or not text.strip().replace("\t", " ").isprintable():
        return ()
    words = text.upper().replace(",", " ").replace(";", " ").split()
    cards = tuple([_BARE_CARDS[word] for word in words if word in _BARE_CARDS])
    return cards if len(set(cards)) == len(words) else ()


def read_card(text: str) -> Card:
    if text in _BARE_CARDS:
        return _BARE_CARDS[text]
    cards = [token.card for token in checked(tokens_in(words_in(text.partition("#")[0])))]
    if len(cards) != 1 or cards[0] is None:
        raise Unreadable(Problem.NOT_ONE_CARD, excerpt(text))
    return cards[0]


def scan(text: str) -> Scan:
    """Read on past every fault, for showing a line while it is typed."""
    try:
        found = find_object(text)
        return scan_rows(text) if found is None else scan_solvitaire(found)
    except Unreadable as error:
        return Scan(failure=error)


def scan_rows(text: str) -> Scan:
    """A text with no JSON object. Raises `Unreadable`."""
    rows = list(rows_in(text))
    body, around = body_of([row for row in rows if row.tokens])
    tokens = checked([token for row in body for token in row.tokens])
    skipped = (Remark(RemarkKind.OUT_OF_STEP, labels),) if (labels := out_of_step(body)) else ()
    # No card is missing, and none is there twice, whatever the titles and labels may mean.
    if len(tokens) == len(Scan(tokens).cards) == len(PACK):
        return Scan(tokens, None, skipped)
    failure = doubt_about_rows(body)
    # Many cards that earlier rows hold are no slip of the finger.
    repeats = [token.fault for token in tokens if token.card and token.fault]
    if len(repeats) > 3 and all(fault.place.row > fault.first.row for fault in repeats):
        failure = Unreadable(Problem.SEVERAL_DEALS, place=repeats[0].place)
    if any(_UNDECODED.search(word.text) for row in rows for word in row.words):
        failure = Unreadable(Problem.NOT_TEXT)  # Those words may be cards.
    notes = [row.note for row in rows if row not in around]
    passed = _passed_over([*(row.text for row in around), *_left_out(body), *notes], tokens)
    return Scan(tokens, failure, skipped + passed + _joined_groups(text, tokens))


def _passed_over(texts: Iterable[str], line: Sized) -> tuple[Remark, ...]:
    quotes = [excerpt(" ".join(text.split()), _LONGEST_QUOTE) for text in texts if text]
    is_told = quotes and len(line) < len(PACK)
    return (Remark(RemarkKind.PASSED_OVER, tuple(dict.fromkeys(quotes))),) if is_told else ()


def _left_out(body: Rows) -> Iterator[str]:
    """Labels, and words such as "and". An ellipsis stands for the middle of many labels."""
    for index, row in enumerate(body):
        yield "…" if row.label and len(body) > 4 and 0 < index < len(body) - 1 else row.label
        yield from _fillers(row.tokens)


def _fillers(tokens: list[Token]) -> list[str]:
    return [token.text for token in tokens if not (token.card or token.fault)]


def _joined_groups(text: str, tokens: tuple[Token, ...]) -> tuple[Remark, ...]:
    """Rows, or groups in brackets or quotes, may have been meant as several deals."""
    for new_group in _NEW_GROUP:
        groups = [[token.text for token in tokens[:1]]]
        for before, token in pairwise(tokens):
            gap = text[before.span[1] : token.span[0]][:_LONGEST_QUOTE]
            if before.place.row != token.place.row or new_group.search(gap):
                groups.append([])
            groups[-1].append(token.text)
        if 1 < len(groups) < len(tokens):
            return (Remark(RemarkKind.JOINED, tuple(excerpt(" ".join(each)) for each in groups)),)
    return ()


def scan_solvitaire(found: JsonObject) -> Scan:
    """Raises `Unreadable`."""
    for key in _SOLVITAIRE_PLACES:
        if words_in(str(found.fields.get(key) or ""), most=1):
            raise bad_value(key, found.fields[key])
    return scan_value(found, SOLVITAIRE_KEY)


def scan_value(found: JsonObject, key: str) -> Scan:
    """The cards under one key of a JSON object, as a text or as a list. Raises `Unreadable`."""
    around = [row.text for row in rows_in(found.around)]
    if any(map(bare_line, around)):
        raise Unreadable(Problem.SEVERAL_GAMES)
    value = found.value(key)
    if isinstance(value, list):
        value = " ".join(_item_text(key, item) for item in value[:MOST_TOKENS])
    if not isinstance(value, str):
        raise bad_value(key, value)
    written = tokens_in(words_in(value))
    tokens = tuple(token._replace(span=(0, 0)) for token in checked(written))
    return Scan(tokens, None, _passed_over(around + _fillers(written), tokens))


def _item_text(key: str, item: object) -> str:
    """Solvitaire reads a list of cards, and writes a list of piles of one card."""
    text = item[0] if isinstance(item, list) and len(item) == 1 else item
    if isinstance(text, str) and checked(tokens_in(words_in(text, most=3))):
        return text
    raise bad_value(key, item)
