"""How often a game kept each habit. It needs no search, so the window may call it."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from accordion_qt.core.cards import Line, Rank
from accordion_qt.core.game import Game
from accordion_qt.core.moves import Merge
from accordion_qt.core.position import Position
from accordion_qt.core.rules import Rules
from accordion_qt.method.choice import Choice, choose_sweepers, method_fits
from accordion_qt.method.habits import Habit


class HabitCount(NamedTuple):
    at_stake: int
    kept: int


def count_habits(game: Game, sweepers: Rank | None = None) -> dict[Habit, HabitCount]:
    """Over the moves played, for each habit that ruled out any move at one of them.

    A move that breaks a habit is not judged by the later ones. Without `sweepers`, those of the
    method are taken. Empty where the method does not fit.
    """
    if not method_fits(game.rules):
        return {}
    if sweepers is None:
        sweepers = choose_sweepers(game.rules, game.positions[0])
    counts: Counter[tuple[Habit, bool]] = Counter()
    for position, move in zip(game.positions, game.played, strict=False):
        assert isinstance(move, Merge)
        counts.update(_at_stake(game.rules, position.tops, sweepers, move))
    return {
        habit: HabitCount(at_stake, counts[habit, True])
        for habit in Habit
        if (at_stake := counts[habit, True] + counts[habit, False])
    }


@lru_cache(maxsize=256)  # so that counting after every move looks at the new one alone
def _at_stake(
    rules: Rules, tops: Line, sweepers: Rank | None, move: Merge
) -> tuple[tuple[Habit, bool], ...]:
    return tuple(Choice(rules, Position.of(tops), sweepers).at_stake(move))
