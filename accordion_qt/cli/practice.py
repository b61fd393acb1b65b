"""`accordion practice`: print lines from a step of the ladder."""

import argparse
from itertools import cycle
from random import Random

from accordion_qt.cli.parser import Parser, counting_number
from accordion_qt.core.cards import write_line
from accordion_qt.core.deals import LADDER_CARDS
from accordion_qt.course.ladder import kind_deals


def run(arguments: list[str]) -> int:
    parser = Parser(
        prog="accordion practice",
        description="Print lines from a step of the ladder, one a row. Each is a pack of whole "
        "ranks that two simple rules usually win, in the classic game.",
    )
    sizes = ", ".join(map(str, LADDER_CARDS.values()))
    parser.add_argument(
        "step", metavar="STEP", type=_step, help=f"from 1 to {len(LADDER_CARDS)}: {sizes} cards"
    )
    parser.add_argument(
        "--count", metavar="N", type=counting_number, default=1, help="how many (default: 1)"
    )
    parser.add_argument("--seed", metavar="S", help="the same seed gives the same lines")
    options = parser.parse_args(arguments)
    dice = Random(None if options.seed is None else ascii(options.seed))
    for _, game in zip(range(options.count), cycle(kind_deals(options.step, dice))):
        print(write_line(game.cards), flush=True)
    return 0


def _step(text: str) -> int:
    if text.strip() not in map(str, LADDER_CARDS):
        raise argparse.ArgumentTypeError(
            f"{text[:40]!r} is not a step: use a number from 1 to {len(LADDER_CARDS)}"
        )
    return int(text)
