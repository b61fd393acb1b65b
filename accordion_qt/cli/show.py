"""`accordion show`: print the top cards of a position, or all that a game file holds."""

import json

from accordion_qt.cli.parser import Parser
from accordion_qt.cli.source import add_source_arguments, read_options
from accordion_qt.core.cards import write_line
from accordion_qt.core.tree import Tree


def run(arguments: list[str]) -> int:
    parser = Parser(
        prog="accordion show",
        description="Print the top cards of a position. For a game file, that is at its cursor.",
    )
    add_source_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print the rules and every try too")
    options = parser.parse_args(arguments)
    tree = read_options(options).tree
    print(json.dumps(_fields(tree)) if options.json else write_line(tree.game.position.tops))
    return 0


def _fields(tree: Tree) -> dict[str, object]:
    game, position = tree.game, tree.game.position
    others = [list(map(str, end.moves)) for end in tree.tries if end is not tree.end]
    return {
        "cards": write_line(position.tops + position.stock),
        **({"face_down": len(position.stock)} if position.stock else {}),
        "rules": game.rules.name,
        "target": game.rules.target and str(game.rules.target),
        "deal": game.deal and str(game.deal),
        "lines": [[str(move) for move in game.moves], *others],
        "cursor": game.cursor,
    }
