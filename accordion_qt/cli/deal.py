"""`accordion deal`: print a deal's line."""

from accordion_qt.cli.parser import Parser, deal_number
from accordion_qt.core.cards import write_line
from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC, VARIANTS


def run(arguments: list[str]) -> int:
    parser = Parser(prog="accordion deal", description="Print the line of a numbered deal.")
    parser.add_argument("number", metavar="N", type=deal_number, help="the deal's number")
    parser.add_argument("--rules", choices=VARIANTS, default=CLASSIC.name, help="the variant")
    options = parser.parse_args(arguments)
    print(write_line(Game.numbered(options.number, VARIANTS[options.rules]).cards))
    return 0
