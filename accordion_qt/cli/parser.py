"""Argument parsing that every command shares."""

import argparse
from typing import NoReturn

from accordion_qt.cli.errors import BadInput
from accordion_qt.core.deals import LAST_DEAL, read_deal_number
from accordion_qt.puzzles.collection import NUMBERS


class Parser(argparse.ArgumentParser):
    """Reports a mistake as one line, without the usage text."""

    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message} (see '{self.prog} --help')")


def deal_number(text: str) -> int:
    number = read_deal_number(text)
    if number is None:
        raise argparse.ArgumentTypeError(
            f"{text[:40]!r} is not a deal number: use a whole number from 1 to {LAST_DEAL}"
        )
    return number


def puzzle_number(text: str) -> int:
    number = read_deal_number(text)
    if number is None or number not in NUMBERS:
        raise argparse.ArgumentTypeError(
            f"{text[:40]!r} is not a puzzle's number: use a whole number from 1 to {NUMBERS[-1]}"
        )
    return number


def counting_number(text: str) -> int:
    if not (text.strip().isdecimal() and len(text) < 40 and int(text)):
        raise argparse.ArgumentTypeError(f"{text[:40]!r} is not a whole number from 1 up")
    return int(text)
