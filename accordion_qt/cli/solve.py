"""`accordion solve`: can a position be won, and how?"""

from functools import partial

from accordion_qt.cli.batch import add_batch_arguments, answer_all
from accordion_qt.cli.jobs import add_search_arguments
from accordion_qt.cli.parser import Parser
from accordion_qt.cli.source import add_source_arguments
from accordion_qt.cli.verdicts import answer_for


def run(arguments: list[str]) -> int:
    parser = Parser(
        prog="accordion solve",
        description="Say whether a position can be won, and how. The verdict is winnable, with the "
        "moves; lost, with the fewest piles that can be reached; or unknown, when time runs out. "
        "The solver looks at face-down cards.",
    )
    add_source_arguments(parser)
    add_batch_arguments(parser)
    add_search_arguments(parser)
    options = parser.parse_args(arguments)
    return answer_all(partial(answer_for, options.time_limit, options.json), options)
