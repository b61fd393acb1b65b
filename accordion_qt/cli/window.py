"""`accordion` with options and no subcommand: open the window on what they name."""

import gc
import sys
from argparse import SUPPRESS, RawDescriptionHelpFormatter
from pathlib import Path

from accordion_qt import __version__
from accordion_qt.cli.errors import BadInput, CommandError
from accordion_qt.cli.parser import Parser, puzzle_number
from accordion_qt.cli.source import add_source_arguments, chosen_rules, has_source, read_options
from accordion_qt.preflight import load_qt

_SUBCOMMANDS = """\
subcommands, which need no display (each has its own --help):
  deal N         print the line of a deal
  show           print the top cards of a position
  solve          say whether a position can be won, and how
  hint           give the next move, and the habit behind it
  review FILE    say at which move a saved game was lost, and why
  par            play a deal by the five habits, going back when stuck
  practice STEP  print lines from a step of the ladder
  puzzle N       print the line of a puzzle
  guide          write the table-side guide as a PDF
  history        print every stored game as CSV
  backup OUT     write all games and progress to one file
  import FROM    merge in a backup, or another computer's folder
"""


def run(arguments: list[str]) -> int:
    gc.disable()  # As in `launch.py`.
    parser = Parser(
        prog="accordion",
        description="Play Accordion Solitaire: your unfinished game, or the one named here.",
        epilog=_SUBCOMMANDS,
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="store_true", help="print the version, and stop")
    parser.add_argument("--from-desktop", action="store_true", help=SUPPRESS)
    parser.add_argument("--puzzle", metavar="N", type=puzzle_number, help="a puzzle's number")
    add_source_arguments(parser)
    options = parser.parse_args(arguments)
    if options.version:
        from accordion_qt.solver.kernel_choice import is_compiled

        kernel = "compiled" if is_compiled() else "plain Python, not compiled"
        print(f"accordion {__version__} (solver kernel: {kernel})")
        return 0
    if options.puzzle and (has_source(options) or options.rules or options.target):
        raise BadInput("a puzzle has its own cards and rules: give --puzzle alone")
    reading = unreadable = None
    try:
        reading = read_options(options) if has_source(options) else None
    except CommandError:
        # After a double click there is no terminal to complain in, so the window must.
        if not (options.file and (options.from_desktop or sys.stderr is None)):
            raise
        unreadable = Path(options.file)
    rules = chosen_rules(options) if not reading and (options.rules or options.target) else None
    puzzle = reading.puzzle if reading else options.puzzle
    game = reading.tree if reading and not puzzle else None
    load_qt()

    from accordion_qt import app

    return app.run(game, rules, unreadable, puzzle, reading.to_beat if reading else None)
