"""Marks of skill. None is for time spent. Their names are stored, so they never change."""

from enum import Enum

from accordion_qt.core.attempt import Attempt
from accordion_qt.core.cards import PACK, Suit
from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.course.ladder import LAST_STEP
from accordion_qt.method.choice import Choice, choose_sweepers
from accordion_qt.method.habits import FINISH_PILES
from accordion_qt.storage.habits import Tally
from accordion_qt.storage.record import Daily
from accordion_qt.storage.statistics import Ended

WHOLE_STEPS = (0, LAST_STEP)
"""Only whole deals earn a milestone: those off the ladder, and those of its last step."""
RUN = 3


class Milestone(Enum):
    RULES = "rules"
    GUIDED = "guided"
    HALFWAY = "halfway"
    FIRST_WIN = "first-win"
    UNAIDED = "unaided"
    FOUR_SWEEPERS = "four-sweepers"
    BY_THE_BOOK = "by-the-book"
    SUMMIT = "summit"
    DAILY = "daily"
    PUZZLER = "puzzler"
    BEYOND = "beyond"
    THREE_RUNNING = "three-running"
    REVENGE = "revenge"
    THREE_RULES = "three-rules"
    TEN_DEALS = "ten-deals"


def of_history(
    wins: list[Ended], latest: list[Ended], cleared: set[int], puzzle_level: int
) -> set[Milestone]:
    """`latest` are the last `RUN` classic games."""
    rules = {win.rules for win in wins if not win.aided}
    classic = [win for win in wins if win.rules == CLASSIC.name]
    unaided = [win for win in classic if not win.aided]
    tests = {
        Milestone.HALFWAY: max(cleared, default=0) >= 4,
        Milestone.SUMMIT: 7 in cleared,
        Milestone.FIRST_WIN: bool(classic),
        Milestone.UNAIDED: bool(unaided),
        Milestone.TEN_DEALS: len({win.cards for win in unaided}) >= 10,
        Milestone.DAILY: any(win.daily == Daily.ON_TIME for win in unaided),
        Milestone.THREE_RUNNING: sum(game.is_won and not game.aided for game in latest) == RUN,
        Milestone.REVENGE: any(VARIANTS.get(name, CLASSIC).needs_target for name in rules),
        Milestone.THREE_RULES: len(rules) >= 3,
        Milestone.PUZZLER: puzzle_level >= 10,
    }
    return {milestone for milestone, is_met in tests.items() if is_met}


def of_win(game: Game, attempt: Attempt, tally: Tally) -> set[Milestone]:
    """Those that lie in how this game, just won, was played."""
    if attempt.aided or game.rules != CLASSIC or game.is_practice:
        return set()
    opening, finish = game.positions[0], game.positions[len(PACK) - FINISH_PILES]
    ranks = [card.rank for card in finish.tops]
    habits = tally.values()
    by_habits = Choice(CLASSIC, opening, choose_sweepers(CLASSIC, opening)).line()
    tests = {
        Milestone.FOUR_SWEEPERS: max(map(ranks.count, ranks)) == len(Suit),
        Milestone.BY_THE_BOOK: bool(habits) and all(kept == total for kept, total in habits),
        Milestone.BEYOND: not CLASSIC.is_won(CLASSIC.replay(opening, by_habits)),
    }
    return {milestone for milestone, is_met in tests.items() if is_met}
