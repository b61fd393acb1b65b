"""`accordion par`: play a deal by the five habits, going back when stuck."""

import json
from enum import Enum
from functools import partial

from accordion_qt.cli.batch import add_batch_arguments, answer_all
from accordion_qt.cli.errors import BadInput
from accordion_qt.cli.jobs import add_output_arguments
from accordion_qt.cli.parser import Parser
from accordion_qt.cli.progress import counted
from accordion_qt.cli.source import add_source_arguments
from accordion_qt.cli.verdicts import Answer
from accordion_qt.core.cards import RANK_LETTERS
from accordion_qt.core.game import Game
from accordion_qt.core.moves import write_moves
from accordion_qt.core.rules import Rules
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.method.habits import method_fits
from accordion_qt.method.par import MOST_MOVES, par


class ParOutcome(Enum):
    WON = "won"
    GIVEN_UP = "given up"


def run(arguments: list[str]) -> int:
    parser = Parser(
        prog="accordion par",
        description="Play a deal from its opening by the five habits, going back when stuck. "
        f"There is no search beyond reading out the finish. It gives up after {MOST_MOVES} moves.",
    )
    add_source_arguments(parser)
    add_batch_arguments(parser)
    add_output_arguments(parser)
    options = parser.parse_args(arguments)
    _require_method(VARIANTS[options.rules or CLASSIC.name])
    return answer_all(partial(_par, options.json), options)


def _require_method(rules: Rules) -> None:
    if not method_fits(rules):
        fitting = ", ".join(name for name, each in VARIANTS.items() if method_fits(each))
        raise BadInput(f"the method does not fit {rules.name}, so there is no par: use {fitting}")


def _par(as_json: bool, game: Game, /, **origin: int | str) -> Answer:
    _require_method(game.rules)
    won, tries, made = par(game)
    outcome = ParOutcome.WON if won else ParOutcome.GIVEN_UP
    if as_json:
        played = [
            {"sweepers": RANK_LETTERS[each.sweepers or 0], "moves": list(map(str, each.moves))}
            for each in tries
        ]
        return Answer(outcome, json.dumps({"won": won, "tries": played, "made": made} | origin))
    parts = [f"{name} {number}" for name, number in origin.items()]
    parts.append(f"{outcome.value} at try {len(tries)}, after {counted(made, 'move')}")
    if won:
        parts.append(write_moves(tries[-1].moves))
    return Answer(outcome, ": ".join(parts))
