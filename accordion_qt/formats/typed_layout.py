"""Which rows of a typed text are its line, in what order, and whether they are one line at all."""

import re
from collections.abc import Iterator
from itertools import pairwise

from accordion_qt.core.cards import PACK
from accordion_qt.formats.input_faults import Problem, Unreadable, excerpt
from accordion_qt.formats.typed_cards import fault_count, joined, tokens_in
from accordion_qt.formats.typed_rows import TypedRow

Rows = list[TypedRow]

_NUMBER = re.compile(r"(\d{1,9})(?:[.,]0)?")
_NUMBERED_LABEL = re.compile(rf"\D*{_NUMBER.pattern}\D*")
_NUMBER_COLUMNS = slice(1), slice(2), slice(-1, None)
_DEAL = re.compile(
    r"(?i)(accordion|deal|game|hand|puzzle|spiel|partie|donne|partida|reparto|расклад|игра|牌局)"
    r"[\W\d]{0,30}$"
)


def body_of(rows: Rows) -> tuple[Rows, Rows]:
    """The rows from the first card to the last, in the line's order, and the rows round them."""
    # Round a whole pack, a title may hold a word that spells a card, as in "Same as before".
    filled = [n for n, row in enumerate(rows) if row.size >= max(1, fault_count(row.tokens))]
    if sum(rows[n].size for n in filled) != len(PACK) or any(row.has_error for row in rows):
        filled = [n for n, row in enumerate(rows) if row.size or row.has_error]
    if not filled:
        return rows, []  # so every word is at fault
    first, end = filled[0], filled[-1] + 1
    # A label may have a row to itself. The only one, above rows that are alike, is a title.
    has_lone_card = rows[first].size == 1 < max(row.size for row in rows)
    is_labelled = has_lone_card or any(map(_is_heading, rows[first:end]))
    if first and is_labelled and _is_heading(rows[first - 1]):
        first -= 1
    body: Rows = []
    for row in rows[first:end]:
        if body and _is_heading(body[-1]) and row.size and not row.label:
            row = row._replace(label=body.pop().text[:-1])
        body.append(row)
    if fault_count([token for row in body for token in row.tokens]):
        body = _with_numbers_as_labels(body, is_alone=len(rows) == 1)
    return _in_order(body) or body, rows[:first] + rows[end:]


def doubt_about_rows(rows: Rows) -> Unreadable | None:
    """Why these rows may not be one line."""
    filled = [row for row in rows if row.size]
    if any(row.size > 1 for row in rows):
        is_sound = not any(fault_count(row.tokens) for row in rows)
        for row in rows[1:]:
            if (row.is_numbered and is_sound) or _DEAL.search(row.label if row.size else row.text):
                return Unreadable(Problem.SEVERAL_DEALS, place=row.tokens[0].place)
    # The rows of one line are labelled alike but for their numbers, or not at all.
    kinds = [re.sub(r"\d+", "0", row.label.lower()) for row in filled]
    is_lone_card = [row.size for row in filled] == [1] and kinds[0] and "0" not in kinds[0]
    if len(set(kinds)) > 1 or is_lone_card:
        odd = min((row for row in filled if row.label), key=lambda row: row.size)
        return Unreadable(Problem.DOUBTFUL_LABEL, excerpt(odd.label), odd.words[0].place)
    return None


def out_of_step(rows: Rows) -> tuple[str, ...]:
    """The first two labels that do not count on, either by rows or by cards."""
    for above, row in pairwise(rows):
        first, second = label_number(above), label_number(row)
        if first is not None and second is not None:
            step = second - first
            if not (step == 1 or step == above.size > 2):
                return excerpt(above.label), excerpt(row.label)
    return ()


def label_number(row: TypedRow) -> int | None:
    return int(found[1]) if (found := _NUMBERED_LABEL.fullmatch(row.label)) else None


def _is_heading(row: TypedRow) -> bool:
    return row.text.endswith((":", "：")) and not (row.size or row.has_error)


def _in_order(rows: Rows) -> Rows:
    """By their numbers, if those are 1 to N or count from 0. Otherwise no rows."""
    by_number = {label_number(row): row for row in rows}
    numbers = range(len(rows)) if 0 in by_number else range(1, len(rows) + 1)
    return [by_number[number] for number in numbers] if set(by_number) == set(numbers) else []


def _with_numbers_as_labels(rows: Rows, is_alone: bool) -> Rows:
    """Whichever way of taking numbers for labels leaves the fewest faults."""
    if any(row.has_error for row in rows):
        return rows
    choices = [rows]
    cards = _in_order([card for row in rows for card in _numbered_cards(row)])
    if len(cards) > is_alone:  # In a lone "1 5D", the 1 may be a mistyped card.
        choices.append(cards)
    if not is_alone and not any(row.label for row in rows):
        for part in _NUMBER_COLUMNS:
            if all(_NUMBER.fullmatch(word.text) for row in rows for word in row.words[part]):
                choices.append([_numbered(row, part) for row in rows])
    return min(choices, key=lambda choice: sum(fault_count(row.tokens) for row in choice))


def _numbered(row: TypedRow, part: slice) -> TypedRow:
    number = joined(row.words[part])
    tokens = tokens_in(row.words[part.stop : part.start]) or [number.refused(Problem.NOT_A_CARD)]
    return row._replace(label=number.text, tokens=tokens, is_numbered=True)


def _numbered_cards(row: TypedRow) -> Iterator[TypedRow]:
    """A row such as `1 - 9S  4 - 5C`, as a row for each card."""
    words = row.words
    while len(words) > 1 and words[0].text.isdecimal():
        end = 1 + len(tokens_in(words[1:4])[0].text.split())
        yield row._replace(label=words[0].text, tokens=tokens_in(words[1:end]), is_numbered=True)
        words = words[end:]
    if words:
        yield row._replace(label="")
