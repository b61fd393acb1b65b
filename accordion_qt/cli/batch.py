"""Answering for many games at once: a range of deals, or each line of a file."""

import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple, Protocol

from accordion_qt.cli.errors import BadInput
from accordion_qt.cli.jobs import in_order
from accordion_qt.cli.parser import deal_number
from accordion_qt.cli.progress import reporting
from accordion_qt.cli.rows import Row, read_rows
from accordion_qt.cli.source import (
    check_agreement,
    chosen_rules,
    has_source,
    read_source,
    source_name,
)
from accordion_qt.cli.verdicts import Answer, require_target
from accordion_qt.cli.wording import fault_text
from accordion_qt.core.cards import PACK, Line
from accordion_qt.core.game import Game
from accordion_qt.core.rules import Rules
from accordion_qt.formats.input_faults import Problem, Remark, Unreadable, excerpt
from accordion_qt.words.input import remark_words

_MOST_NOT_TEXT = 100  # rows, before any game


class Answerer(Protocol):
    """A module's function, or a `partial` of one, as it is sent to other processes."""

    def __call__(self, game: Game, /, **origin: int | str) -> Answer:
        """`origin` is the game's place in the batch, such as `line=3`."""


class AnsweredLine(NamedTuple):
    number: int
    answer: Answer
    remarks: tuple[Remark, ...]
    cards: Line
    """Those of a line that is short of a pack."""


class BadLine(NamedTuple):
    number: int
    cause: str
    title: str = ""
    is_text: bool = True


class _SplitPack:
    """Notices the first pack that is wrapped over several rows."""

    def __init__(self) -> None:
        self._rows: list[tuple[int, Line]] = []
        self._is_found = False

    def completed_by(self, number: int, cards: Line) -> str:
        if self._is_found or not cards:
            self._rows.clear()
            return ""
        while any(not set(cards).isdisjoint(earlier) for _, earlier in self._rows):
            del self._rows[0]
        self._rows.append((number, cards))
        self._is_found = sum(len(each) for _, each in self._rows) == len(PACK)
        link = "and" if len(self._rows) == 2 else "to"
        return f"rows {self._rows[0][0]} {link} {number}" if self._is_found else ""


def add_batch_arguments(parser: ArgumentParser) -> None:
    batch = parser.add_mutually_exclusive_group()
    batch.add_argument(
        "--deals", metavar="A-B", type=_deals, help="answer for each deal from A to B"
    )
    batch.add_argument(
        "--each-line", metavar="FILE", help="answer for each line of a file; - for standard input"
    )


def answer_all(answer: Answerer, options: Namespace) -> int:
    """For the batch that the options name, or else for their one game."""
    if options.deals is not None:
        return _answer_deals(answer, options)
    if options.each_line is not None:
        return _answer_each_line(answer, options)
    game = read_source(options)
    require_target(game.rules)
    print(answer(game).text)
    return 0


def _answer_deals(answer: Answerer, options: Namespace) -> int:
    rules, deals = _batch_rules("--deals", options), options.deals
    require_target(rules)
    total = deals.stop - deals.start  # too many for len(), perhaps
    answers = in_order(partial(_answer_deal, answer, rules), [deals], min(options.jobs, total))
    with reporting(total) as progress, closing(answers):
        for verdict, text in answers:
            progress.answer(verdict, text)
            progress.advance()
    return 0


def _answer_each_line(answer: Answerer, options: Namespace) -> int:
    rules, name = _batch_rules("--each-line", options), options.each_line
    answers = in_order(partial(_answer_row, answer, options, rules), read_rows(name), options.jobs)
    told: set[Remark] = set()
    not_text, pack = 0, _SplitPack()
    with reporting(_count_rows(name)) as progress, closing(answers):
        for found in answers:
            match found:
                case AnsweredLine(number, answered, remarks, cards):
                    for remark in (each for each in remarks if each not in told):
                        told.add(remark)
                        progress.remark(f"line {number}, and any like it: {remark_words(remark)}")
                    if rows := pack.completed_by(number, cards):
                        progress.remark(f"{rows} make one pack, but each row is taken as a deal")
                    progress.answer(*answered)
                case BadLine(number, _, title) if title and not progress.verdicts:
                    progress.remark(f"line {number}: “{title}” is passed over as a title")
                case BadLine(number, cause, _, is_text):
                    progress.bad_lines += 1
                    progress.remark(f"line {number}: {cause}")
                    not_text += not is_text
                    # Now and then, random bytes spell a card.
                    if not_text >= _MOST_NOT_TEXT * (1 + progress.verdicts.total()):
                        raise BadInput(f"{source_name(name)}: not text, so it is read no further")
            progress.advance()
        if not progress.verdicts and not progress.bad_lines:
            raise BadInput(f"{source_name(name)}: no cards found: write them like 7D AD 10C")
    return BadInput.status if progress.bad_lines else 0


def _batch_rules(flag: str, options: Namespace) -> Rules:
    if has_source(options):
        raise BadInput(f"{flag} names the cards: leave out --deal, --cards and FILE")
    return chosen_rules(options)


def _answer_deal(answer: Answerer, rules: Rules, number: int) -> Answer:
    return answer(Game.numbered(number, rules), deal=str(number))


def _count_rows(name: str) -> int | None:
    """Only for the bar, and only where reading twice does no harm."""
    with suppress(BadInput):
        if sys.stderr.isatty() and name != "-" and Path(name).is_file():
            return sum(map(len, read_rows(name)))
    return None


def _answer_row(
    answer: Answerer, options: Namespace, rules: Rules, row: Row
) -> AnsweredLine | BadLine | None:
    """None for a blank row, a comment or a table's header."""
    try:
        if (reading := row.read(rules)) is None:
            return None
        check_agreement(reading.game, options, rules)
        require_target(reading.game.rules)
        cards = reading.game.cards if len(reading.game.cards) < len(PACK) else ()
        answered = answer(reading.game, line=row.number)
        return AnsweredLine(row.number, answered, reading.remarks, cards)
    except BadInput as error:
        return BadLine(row.number, str(error))
    except Unreadable as error:
        flaw = error.problem
        if flaw is Problem.NO_CARDS:
            return None
        title = excerpt(row.text().strip(), 120) if error.place.word and row.is_title() else ""
        return BadLine(row.number, fault_text(error), title, flaw is not Problem.NOT_TEXT)


def _deals(text: str) -> range:
    ends = re.split(r"[-–]|\.\.", text)
    if len(ends) > 2 or not all(map(str.strip, ends)):
        raise ArgumentTypeError(f"{text[:40]!r} is not a range of deals, such as 1-1000")
    first, last = deal_number(ends[0]), deal_number(ends[-1])
    if first > last:
        raise ArgumentTypeError(f"the range runs backwards: write {last}-{first}")
    return range(first, last + 1)
