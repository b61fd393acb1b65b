"""One position's answer, as the line that `accordion solve` prints."""

import json
from enum import Enum
from functools import cache
from typing import NamedTuple

from accordion_qt.cli.errors import BadInput
from accordion_qt.cli.progress import counted
from accordion_qt.core.game import Game
from accordion_qt.core.rules import Outcome, Rules
from accordion_qt.solver.answers import Verdict
from accordion_qt.solver.deadline import Deadline
from accordion_qt.solver.search import fewest_piles, solve

# Spelling each out anew would take a sixth of the time of a batch.
_card_name, _move_name = cache(str), cache(str)


class Answer(NamedTuple):
    outcome: Enum
    """What a batch's summary counts it as, such as a `Verdict`."""
    text: str


def require_target(rules: Rules) -> None:
    if rules.needs_target and rules.target is None:
        raise BadInput(f"{rules.name} needs the card that must end on top: add --target CARD")


def answer_for(time_limit: float, as_json: bool, game: Game, /, **origin: int | str) -> Answer:
    """`origin` is the position's place in a batch, such as `line=3`."""
    rules, position, deadline = game.rules, game.position, Deadline(time_limit)
    solution = solve(rules, position, deadline)
    verdict, moves = solution.verdict, list(map(_move_name, solution.moves))
    lost = verdict is Verdict.LOST
    fewest = fewest_piles(rules, position, deadline, known_lost=True) if lost else None

    if as_json:
        cards = " ".join(map(_card_name, position.tops + position.stock))
        fields: dict[str, object] = {"cards": cards, "verdict": verdict.value, "moves": moves}
        if lost:
            fields["fewest_piles"] = fewest
        if position.stock:
            fields["face_down"] = len(position.stock)
        return Answer(verdict, json.dumps(fields | origin))

    if verdict is Verdict.WINNABLE:
        detail = " ".join(moves) or "already won"
    elif verdict is Verdict.UNKNOWN:
        detail = f"not decided within {time_limit:g} s; try a longer --time-limit"
    elif game.outcome is Outcome.TARGET_COVERED:
        detail = f"{rules.target} is covered"
    elif fewest is None:
        detail = f"the fewest piles were not found within {time_limit:g} s"
    else:
        detail = f"the best line leaves {counted(fewest, 'pile')}"
    labels = [f"{name} {number}" for name, number in origin.items()]
    return Answer(verdict, ": ".join([*labels, verdict.value, detail]))
