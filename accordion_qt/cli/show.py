"""`accordion show`: print the top cards of a position."""

from accordion_qt.cli.parser import Parser
from accordion_qt.cli.source import add_source_arguments, read_source
from accordion_qt.core.cards import write_line


def run(arguments: list[str]) -> int:
    parser = Parser(
        prog="accordion show",
        description="Print the top cards of a position. For a game file, that is at its cursor.",
    )
    add_source_arguments(parser)
    print(write_line(read_source(parser.parse_args(arguments)).position.tops))
    return 0
