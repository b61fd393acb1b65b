"""`accordion puzzle`: print puzzles of the collection."""

import argparse
import json
from datetime import date

from accordion_qt.cli.parser import Parser, puzzle_number
from accordion_qt.core.cards import write_line
from accordion_qt.puzzles.collection import NUMBERS, Puzzle, numbered, of_the_day


def run(arguments: list[str]) -> int:
    parser = Parser(prog="accordion puzzle", description="Print the line of a puzzle.")
    which = parser.add_mutually_exclusive_group(required=True)
    which.add_argument("number", metavar="N", nargs="?", type=puzzle_number, help="its number")
    which.add_argument("--all", action="store_true", help="every puzzle, one a row, in order")
    which.add_argument("--daily", metavar="DATE", type=_date, help="that of a day, as 2027-03-14")
    parser.add_argument("--json", action="store_true", help="print each as a JSON object")
    options = parser.parse_args(arguments)
    numbers = NUMBERS if options.all else [options.number or of_the_day(options.daily).number]
    for puzzle in map(numbered, numbers):
        print(_as_json(puzzle) if options.json else write_line(puzzle.cards))
    return 0


def _as_json(puzzle: Puzzle) -> str:
    cards, target = write_line(puzzle.cards), puzzle.target and str(puzzle.target)
    fields = {"puzzle": puzzle.number, "cards": cards, "target": target}
    return json.dumps(fields | {"rating": puzzle.rating, "chapter": puzzle.chapter})


def _date(text: str) -> date:
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise argparse.ArgumentTypeError(
            f"{text[:40]!r} is not a date: write it as year-month-day, such as 2027-03-14"
        ) from None
