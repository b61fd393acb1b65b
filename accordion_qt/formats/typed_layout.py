"""Which rows of a typed text are its line, and what there is to say of the rest.

Rows with no card above the first card or below the last are passed over, and so are labels.
Nothing guesses what a title looks like: a remark quotes whatever is passed over.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from accordion_qt.formats.input_faults import (
    Place,
    Problem,
    Remark,
    RemarkKind,
    Unreadable,
    excerpt,
)
from accordion_qt.formats.typed_cards import (
    MOST_ENTRIES,
    Token,
    entries_in,
    entry_of,
    fault_count,
)
from accordion_qt.formats.typed_rows import Row, is_prose, rows_in

_MOST_NUMBERS = 4  # words: an index and a count, each written like 1.0
_BRACKETS, _QUOTES = re.compile(r"[])].*[\[(]"), re.compile(r"""["'”’].*["'“‘]""")
_NUMBERED = re.compile(r"(\D*)(\d{1,9})(?:[.,]0+)?(\D*)")


def _any_of(words: str) -> re.Pattern[str]:
    return re.compile(rf"(?i)(?<![^\W\d])({words})(?![^\W\d])")


# What a label may say of its cards: that they are beside the line, a part of it, or another deal.
_ASIDE = _any_of("targets?|goal|sweepers?|missing|ziel(karte)?|cible|objectif|objetivo|цель|目标.?")
_PART = _any_of(
    "rows?|lines?|piles?|cards?|col(umn)?|part|half|top|middle|bottom|upper|lower|left|right|rest"
    "|cont(inued)?|then|next|more|stock|table(au)?|reihe|zeile|karten?|ligne|rangée|cartes?"
    r"|fila|línea|cartas?|riga|rij|ряд|строка|карт[аы]|\w{0,9}[行排]"
)
_DEAL = _any_of(
    "accordion|deal|game|hand|puzzle|spiel|partie|donne|partida|reparto|расклад|игра|牌局"
)


class Layout:
    """Making one may raise `Unreadable`."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._all: list[Row] = []
        self._is_cut = False
        cards = 0
        for row in rows_in(text):
            if len(self._all) == MOST_ENTRIES or cards >= MOST_ENTRIES:
                self._is_cut = True
                break
            self._add(row)
            cards += row.size
        rows = _body([row for row in self._all if row.entries])
        self._rows = _without_numbers(rows, is_headed=len(self._all) > 1)
        self._is_numbered = self._rows is not rows
        self.entries = [entry for row in self._rows for entry in row.entries]

    def _add(self, row: Row) -> None:
        """A label may have a row to itself."""
        last = self._all[-1] if self._all else None
        is_label = last and last.text.endswith((":", "：")) and not (last.size or last.has_error)
        if is_label and row.size and not (row.label or fault_count(row.entries)):
            row = row._replace(label=self._all.pop().text[:-1])
        self._all.append(row)

    def fault(self, entries: Sequence[Token]) -> Unreadable | None:
        """Why these rows may not be one line. `entries` has the repeats marked."""
        rows, is_column = self._rows, all(row.size <= 1 for row in self._rows)
        for index, row in enumerate(rows):
            name, place = row.label if row.size else row.text, Place(row.number, 1)
            if row.size and _ASIDE.search(name) and (len(rows) > 1 or row.size == 1):
                return Unreadable(Problem.DOUBTFUL_LABEL, excerpt(name), place)
            is_deal = self._is_numbered or (_DEAL.search(name) and not _PART.search(name))
            if index and is_deal and not is_column:
                return Unreadable(Problem.SEVERAL_DEALS, place=place)
        # Many cards that earlier rows hold are no slip of the finger.
        repeats = [entry.fault for entry in entries if entry.card and entry.fault]
        if len(repeats) > 3 and all(fault.place.row > fault.first.row for fault in repeats):
            return Unreadable(Problem.SEVERAL_DEALS, place=repeats[0].place)
        return None

    @property
    def cut(self) -> Unreadable | None:
        return Unreadable(Problem.TOO_LONG) if self._is_cut else None

    def passed_over(self) -> Iterator[str]:
        """From the top down. An ellipsis stands for labels that only count on."""
        body = {row.number: row for row in self._rows}
        steps = [_is_in_step(*pair) for pair in pairwise(self._rows)]
        between = zip(self._rows[1:], pairwise(steps), strict=False)
        counting = {row.number for row, both in between if all(both) and len(steps) > 3}
        for each in self._all:
            if row := body.get(each.number):
                yield "…" if row.number in counting else row.label
                yield from (entry.text for entry in row.entries if not (entry.card or entry.fault))
                yield row.note
            else:
                yield each.text

    def joined(self) -> Iterator[Remark]:
        """Rows, or groups in brackets or quotes, may have been meant as several deals."""
        cards = [entry for entry in self.entries if entry.card]
        for new_group in (_BRACKETS, _QUOTES):
            groups = [cards[:1]]
            for before, card in pairwise(cards):
                gap = self._text[before.span[1] : card.span[0]][:MOST_ENTRIES]
                if before.place.row != card.place.row or new_group.search(gap):
                    groups.append([])
                groups[-1].append(card)
            if 1 < len(groups) < len(cards):
                texts = (" ".join(entry.text for entry in group) for group in groups)
                yield Remark(RemarkKind.JOINED, tuple(map(excerpt, texts)))
                return

    def out_of_step(self) -> Iterator[Remark]:
        for above, row in pairwise(self._rows):
            if _is_in_step(above, row) is False:
                yield Remark(RemarkKind.OUT_OF_STEP, (excerpt(above.label), excerpt(row.label)))
                return


def _body(rows: list[Row]) -> list[Row]:
    """From the first row with a card to the last. With no card at all, every word is at fault."""
    filled = [index for index, row in enumerate(rows) if row.size or row.has_error]
    if not filled:
        return rows
    first = next((index for index in filled if not _is_only_words(rows[index])), filled[0])
    return rows[first : filled[-1] + 1]


def _is_only_words(row: Row) -> bool:
    spells_cards = row.size > len(row.words) == 1 and row.text.isalpha() and row.text.istitle()
    return spells_cards or (is_prose(row.entries) and not row.has_error)  # "Casa" is CA SA


def _without_numbers(rows: list[Row], is_headed: bool) -> list[Row]:
    """With first or last columns of numbers as labels, unless they are ranks, as in "2,H"."""
    if any(row.label or row.has_error for row in rows) or not (len(rows) > 1 or is_headed):
        return rows
    choices = [rows]
    for count in range(1, _MOST_NUMBERS + 1):
        for part in (slice(count), slice(-count, None)):
            if all(word[0].isdecimal() for row in rows for word in row.words[part]):
                choices.append([_numbered(row, part) for row in rows])
    if len(rows) == 1:
        choices = [each for each in choices if each is rows or each[0].size == 1]
    return min(choices, key=lambda each: sum(fault_count(row.entries) for row in each))


def _numbered(row: Row, part: slice) -> Row:
    number = entry_of(row.words[part], Place(row.number, 1))
    rest = entries_in(row.words[: part.start], row.number, part.stop or 0)
    return row._replace(label=number.text, entries=rest or [number.flawed(Problem.NOT_A_CARD)])


def _is_in_step(above: Row, row: Row) -> bool | None:
    """Whether two labels count on, by rows or by cards. None if they do not count."""
    first, second = _NUMBERED.fullmatch(above.label), _NUMBERED.fullmatch(row.label)
    if not (first and second) or first.group(1, 3) != second.group(1, 3):
        return None
    step = int(second[2]) - int(first[2])
    return step == 1 or step == above.size > 2
