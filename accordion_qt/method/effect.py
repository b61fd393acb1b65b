"""What a move would do to the other moves, counted as the habits count."""

from typing import NamedTuple

from accordion_qt.core.cards import Line, Rank
from accordion_qt.core.game import Game
from accordion_qt.core.moves import Merge
from accordion_qt.method.choice import Choice, Merges


class Effect(NamedTuple):
    opened: Merges
    stuck: Line
    lost: Merges
    """The moves that the stuck piles had."""
    ignores_sweepers: bool
    """Counting moves by or onto a sweeper would make this untrue, so it must be said."""


def effect_of(game: Game, move: Merge, sweepers: Rank | None) -> Effect:
    """In the finish the habits are put aside, and every move counts."""
    if move.target == game.rules.target:
        return Effect((), (), (), False)  # It ends the deal.
    every = Choice(game.rules.with_target(None), game.position, None)
    plain = every if every.is_finish else Choice(game.rules, game.position, sweepers)
    opened, stuck = plain.opened_by(move), plain.stuck_by(move)
    lost = tuple(m for m in plain.merges if m.source in stuck and not plain.is_sweeper(m.target))
    return Effect(
        opened, stuck, lost, (opened, stuck) != (every.opened_by(move), every.stuck_by(move))
    )
