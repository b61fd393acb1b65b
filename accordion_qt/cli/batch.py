"""Answering for many games at once: a range of deals, or each line of a file."""

import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import NamedTuple

from accordion_qt.cli.errors import BadInput
from accordion_qt.cli.jobs import in_order
from accordion_qt.cli.parser import deal_number
from accordion_qt.cli.progress import BatchReport
from accordion_qt.cli.rows import BatchRow, read_rows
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
from accordion_qt.formats.typed_rows import has_card
from accordion_qt.words.input import remark_words

_MOST_NOT_TEXT = 100  # rows, before any game


# Takes a game and, by keyword, its place in the batch, such as `line=3`. It is sent to other
# processes, so it is a module's function or a `partial` of one.
Answerer = Callable[..., Answer]


class RowResult(NamedTuple):
    number: int
    answer: Answer | None = None
    remarks: tuple[Remark, ...] = ()
    cards: Line = ()
    """Those of a line that is short of a pack."""
    cause: str = ""
    """Why a bad row has no answer."""
    title: str = ""
    """The text of a bad row that holds no card."""
    is_text: bool = True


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
    if options.deals is None and options.each_line is None:
        game = read_source(options)
        require_target(game.rules)
        print(answer(game).text)
        return 0
    if has_source(options):
        flag = "--deals" if options.deals else "--each-line"
        raise BadInput(f"{flag} names the cards: leave out --deal, --cards and FILE")
    report, answer_batch = BatchReport(), _answer_deals if options.deals else _answer_rows
    answer_batch(answer, options, chosen_rules(options), report)
    report.sum_up()
    return BadInput.status if report.bad_lines else 0


def _answer_deals(answer: Answerer, options: Namespace, rules: Rules, report: BatchReport) -> None:
    require_target(rules)
    deals = options.deals
    total = deals.stop - deals.start  # too many for len(), perhaps
    answers = in_order(partial(_answer_deal, answer, rules), [deals], min(options.jobs, total))
    with closing(answers):
        for found in report.following(answers, total):
            report.answer(*found)


def _answer_deal(answer: Answerer, rules: Rules, number: int) -> Answer:
    return answer(Game.numbered(number, rules), deal=str(number))


def _answer_rows(answer: Answerer, options: Namespace, rules: Rules, report: BatchReport) -> None:
    name, total = options.each_line, None
    if sys.stderr.isatty() and name != "-" and Path(name).is_file():
        total = sum(map(len, read_rows(name)))  # for the bar
    results = in_order(partial(_answer_row, answer, options, rules), read_rows(name), options.jobs)
    told: set[Remark] = set()
    not_text, pack = 0, _SplitPack()
    with closing(results):
        for row in report.following(results, total):
            if row.answer:
                for remark in (each for each in row.remarks if each not in told):
                    told.add(remark)
                    report.remark(f"line {row.number}, and any like it: {remark_words(remark)}")
                if first := pack.ending_at(row):
                    rows = f"rows {first} to {row.number}"
                    report.remark(f"{rows} make one pack, but each row is taken as a deal")
                report.answer(*row.answer)
            elif row.title and not report.outcomes:
                report.remark(f"line {row.number}: “{row.title}” is passed over as a title")
            elif row.cause:
                report.bad_lines += 1
                report.remark(f"line {row.number}: {row.cause}")
                not_text += not row.is_text
                # Now and then, random bytes spell a card.
                if not_text >= _MOST_NOT_TEXT * (1 + report.outcomes.total()):
                    raise BadInput(f"{source_name(name)}: not text, so it is read no further")
    if not report.outcomes and not report.bad_lines:
        raise BadInput(f"{source_name(name)}: no cards found: write them like 7D AD 10C")


def _answer_row(answer: Answerer, options: Namespace, rules: Rules, row: BatchRow) -> RowResult:
    """A blank row, a comment and a table's header get neither an answer nor a cause."""
    try:
        if (reading := row.read(rules)) is None:
            return RowResult(row.number)
        game = reading.game
        check_agreement(game.rules, options, rules)
        require_target(game.rules)
        cards = game.cards if len(game.cards) < len(PACK) else ()
        return RowResult(row.number, answer(game, line=row.number), reading.remarks, cards)
    except BadInput as error:
        return RowResult(row.number, cause=str(error))
    except Unreadable as error:
        cause = "" if error.problem is Problem.NO_CARDS else fault_text(error)
        is_title = error.place.word and not (row.columns or "{" in row.text or has_card(row.text))
        title = excerpt(row.text.strip(), 120) if is_title else ""
        is_text = error.problem is not Problem.NOT_TEXT
        return RowResult(row.number, cause=cause, title=title, is_text=is_text)


class _SplitPack:
    """Notices the first pack that is wrapped over several rows."""

    def __init__(self) -> None:
        self._rows: list[RowResult] = []
        self._is_found = False

    def ending_at(self, row: RowResult) -> int:
        """The number of its first row, or 0."""
        if self._is_found or not row.cards:
            self._rows.clear()
            return 0
        while any(set(row.cards) & set(earlier.cards) for earlier in self._rows):
            del self._rows[0]
        self._rows.append(row)
        self._is_found = sum(len(each.cards) for each in self._rows) == len(PACK)
        return self._rows[0].number if self._is_found else 0


def _deals(text: str) -> range:
    ends = re.split(r"[-–]|\.\.", text)
    if len(ends) > 2 or not all(map(str.strip, ends)):
        raise ArgumentTypeError(f"{text[:40]!r} is not a range of deals, such as 1-1000")
    first, last = deal_number(ends[0]), deal_number(ends[-1])
    if first > last:
        raise ArgumentTypeError(f"the range runs backwards: write {last}-{first}")
    return range(first, last + 1)
