"""SOURCE on the command line: a deal number, typed cards, a file or standard input.

The readers are imported only when there is something to read, as the window starts through here.
"""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from accordion_qt.cli.errors import BadInput, shown_name, tell
from accordion_qt.cli.parser import deal_number
from accordion_qt.core.game import Game
from accordion_qt.core.rules import Rules
from accordion_qt.core.tree import Tree
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.puzzles.collection import find_puzzle

if TYPE_CHECKING:
    from accordion_qt.formats.game_file import Reading

_WITH_TARGET = " or ".join(name for name, rules in VARIANTS.items() if rules.needs_target)


def add_source_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", nargs="?", help="a game file or a typed line; - for standard input"
    )
    parser.add_argument("--deal", metavar="N", type=deal_number, help="a deal's number")
    parser.add_argument("--cards", metavar="TEXT", help='a line of cards, such as "7D AD 5C"')
    add_rules_arguments(parser)


def add_rules_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--rules",
        metavar="NAME",
        type=str.lower,
        choices=VARIANTS,
        help=f"one of {', '.join(VARIANTS)}",
    )
    parser.add_argument(
        "--target", metavar="CARD", help=f"the card that must end on top, in {_WITH_TARGET}"
    )


def has_source(options: Namespace) -> bool:
    return bool(_sources(options))


def chosen_rules(options: Namespace) -> Rules:
    """The rules that the options name. Their target stays None until someone names it."""
    rules = _named_rules(options)
    check_agreement(rules, options, rules)
    return rules


def read_source(options: Namespace) -> Game:
    return read_options(options).game


def read_options(options: Namespace) -> "Reading":
    """All that the source holds, with any result to beat."""
    from accordion_qt.formats.game_file import Reading, load_text, read_text, stream_text
    from accordion_qt.words.input import remark_words

    if not (sources := _sources(options)):
        raise BadInput("name the cards: --deal N, --cards TEXT, a file, or - for standard input")
    if len(sources) > 1:
        raise BadInput(f"give one source of cards, not {' and '.join(sources)}")
    rules = _named_rules(options)
    source = "--cards" if options.file is None else source_name(options.file)
    with _reading(source):
        if options.deal is not None:
            reading = Reading(Tree(Game.numbered(options.deal, rules)))
        elif options.file is None:
            reading = read_text(options.cards, rules, find_puzzle)
        elif options.file != "-":
            reading = read_text(load_text(Path(options.file)), rules, find_puzzle)
        elif sys.stdin is None:
            raise BadInput("standard input is closed")
        else:
            reading = read_text(stream_text(sys.stdin.buffer), rules, find_puzzle)
    for remark in reading.remarks:
        tell(f"{source}: {remark_words(remark)}")
    check_agreement(reading.game.rules, options, rules)
    return reading


def check_agreement(own: Rules, options: Namespace, named: Rules) -> None:
    """A game that brings its own rules and target must not be asked about under others."""
    if options.rules not in (None, own.name):
        raise BadInput(f"the game was played under {own.name}, not {options.rules}")
    if named.target is not None and not own.needs_target:
        raise BadInput(f"{own.name} has no target: --target goes with --rules {_WITH_TARGET}")
    if named.target not in (None, own.target):
        raise BadInput(f"the game's target is {own.target}, not {named.target}")


def source_name(name: str) -> str:
    return "standard input" if name == "-" else shown_name(name)


def _sources(options: Namespace) -> list[str]:
    given = {"--deal": options.deal, "--cards": options.cards, "a file": options.file}
    return [name for name, value in given.items() if value is not None]


def _named_rules(options: Namespace) -> Rules:
    rules = VARIANTS[options.rules or CLASSIC.name]
    if options.target is None:
        return rules
    from accordion_qt.formats.typed_line import read_card

    with _reading("--target"):
        return rules.with_target(read_card(options.target))


@contextmanager
def _reading(source: str) -> Iterator[None]:
    from accordion_qt.cli.wording import fault_text
    from accordion_qt.formats.input_faults import Unreadable

    try:
        yield
    except Unreadable as error:
        raise BadInput(f"{source}: {fault_text(error)}") from None
