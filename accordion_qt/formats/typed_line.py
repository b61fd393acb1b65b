"""The one reader of a line of cards as people type or save it.

>>> scan("Tuesday's deal\\n10♦, ace of spades; h7  # the rest tomorrow").line()
(TD, AS, 7H)
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from accordion_qt.core.cards import PACK, Card, Line
from accordion_qt.formats.input_faults import Problem, Remark, RemarkKind, Unreadable, excerpt
from accordion_qt.formats.saved_text import JsonObject, bad_value, find_object
from accordion_qt.formats.typed_cards import MOST_ENTRIES, Token, entries_in, settled, words_in
from accordion_qt.formats.typed_layout import Layout
from accordion_qt.formats.typed_rows import is_prose, rows_in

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


@dataclass(frozen=True)
class Scan:
    """All that can be made of a text, right or wrong."""

    entries: tuple[Token, ...] = ()
    failure: Unreadable | None = None
    """What is wrong with the text as a whole."""
    remarks: tuple[Remark, ...] = ()

    @property
    def cards(self) -> Line:
        return tuple(entry.card for entry in self.entries if entry.card and not entry.fault)

    @property
    def faults(self) -> list[Unreadable]:
        found = [self.failure, *(entry.fault for entry in self.entries)]
        return [fault for fault in found if fault]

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
    try:
        cards = tuple([_BARE_CARDS[word] for word in words])
    except KeyError:
        return ()
    return cards if len(set(cards)) == len(cards) else ()


def read_card(text: str) -> Card:
    if text in _BARE_CARDS:
        return _BARE_CARDS[text]
    entries = settled(entries_in(words_in(text.partition("#")[0])))
    if len(entries) != 1 or entries[0].card is None:
        raise Unreadable(Problem.NOT_ONE_CARD, excerpt(text))
    return entries[0].card


def scan(text: str) -> Scan:
    """Read on past every fault, for showing a line while it is typed."""
    try:
        found = find_object(text)
        return scan_rows(text) if found is None else scan_solvitaire(found)
    except Unreadable as error:
        return Scan(failure=error)


def scan_rows(text: str, notes: Sequence[str] = ()) -> Scan:
    """A text with no JSON object, from which `notes` were taken. Raises `Unreadable`."""
    layout = Layout(text)
    entries = settled(layout.entries)
    is_sound = not any(entry.fault for entry in entries)
    if is_sound and layout.cut:
        return Scan(entries, layout.cut)
    # No card is missing, and none is there twice, whatever the titles and labels may mean.
    if is_sound and len(entries) == len(PACK):
        return Scan(entries, None, tuple(layout.out_of_step()))
    passed = passed_over([*layout.passed_over(), *notes], entries)
    return Scan(entries, layout.fault(entries), (*layout.out_of_step(), *passed, *layout.joined()))


def passed_over(texts: Iterable[str], line: Sequence[object]) -> tuple[Remark, ...]:
    quotes = tuple(excerpt(" ".join(text.split()), _LONGEST_QUOTE) for text in texts if text)
    is_told = quotes and len(line) < len(PACK)
    return (Remark(RemarkKind.PASSED_OVER, tuple(dict.fromkeys(quotes))),) if is_told else ()


def scan_solvitaire(found: JsonObject) -> Scan:
    """Raises `Unreadable`."""
    for key in _SOLVITAIRE_PLACES:
        if words_in(str(found.fields.get(key) or "")):
            raise bad_value(key, found.fields[key])
    return scan_value(found, SOLVITAIRE_KEY)


def scan_value(found: JsonObject, key: str) -> Scan:
    """The cards under one key of a JSON object, as a text or as a list. Raises `Unreadable`."""
    around = []
    for row in rows_in(found.around):
        if not is_prose(row.entries):
            stray = next(entry for entry in row.entries if entry.card)
            raise Unreadable(Problem.OUTSIDE_JSON, excerpt(stray.text), stray.place)
        around.append(row.text)
    if key not in found.fields:
        raise Unreadable(Problem.MISSING_KEY, key=key)
    value = found.fields[key]
    if isinstance(value, list):
        value = " ".join(_item_text(key, item) for item in value[:MOST_ENTRIES])
    if not isinstance(value, str):
        raise bad_value(key, value)
    written = entries_in(words_in(value))
    entries = tuple(entry._replace(span=(0, 0)) for entry in settled(written))
    around += [entry.text for entry in written if not (entry.card or entry.fault)]
    return Scan(entries, None, passed_over(around, entries))


def _item_text(key: str, item: object) -> str:
    """Solvitaire reads a list of cards, and writes a list of piles of one card."""
    text = item[0] if isinstance(item, list) and len(item) == 1 else item
    if isinstance(text, str) and settled(entries_in(words_in(text)[:3])):
        return text
    raise bad_value(key, item)
