"""Marks of skill and of constancy. Their names are stored, so they never change."""

from enum import Enum

from accordion_qt.core.cards import PACK, Suit
from accordion_qt.core.game import Game
from accordion_qt.core.play import Play
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.course.daily import Calendar
from accordion_qt.course.ladder import LAST_STEP
from accordion_qt.method.choice import Choice, choose_sweepers
from accordion_qt.method.habits import FINISH_PILES
from accordion_qt.storage.database import Database

_WHOLE_STEPS = (0, LAST_STEP)
"""Only whole deals earn a milestone: those off the ladder, and those of its last step."""


class Milestone(Enum):
    RULES = "rules"
    GUIDED = "guided"
    HALFWAY = "halfway"
    FIRST_WIN = "first-win"
    UNAIDED = "unaided"
    FOUR_SWEEPERS = "four-sweepers"
    BY_THE_BOOK = "by-the-book"
    SUMMIT = "summit"
    OFF_THE_LADDER = "off-the-ladder"
    DAILY = "daily"
    PUZZLER = "puzzler"
    BEYOND = "beyond"
    THREE_RUNNING = "three-running"
    REVENGE = "revenge"
    THREE_RULES = "three-rules"
    TEN_DEALS = "ten-deals"
    PERFECT = "perfect"
    MONTH = "month"
    HUNDRED_DEALS = "hundred-deals"
    HUNDRED_DAYS = "hundred-days"
    MANY_PERFECT = "many-perfect"
    BOOK = "book"
    MANY_PUZZLES = "many-puzzles"


RETIRED = frozenset({Milestone.GUIDED, Milestone.BY_THE_BOOK, Milestone.OFF_THE_LADDER})
"""They can no longer be earned, and are shown only to those who have them."""


def of_history(database: Database, without: int = 0) -> set[Milestone]:
    """`without` is a game to leave out."""
    from accordion_qt.storage.statistics import whole_deals

    wins = whole_deals(database, _WHOLE_STEPS, without)
    run = whole_deals(database, _WHOLE_STEPS, without, f"rules = '{CLASSIC.name}'", most=3)
    rules = {win.rules for win in wins if not win.is_helped}
    alone = [win for win in wins if win.rules == CLASSIC.name and not win.is_helped]
    deals, perfect = len({win.cards for win in alone}), sum(win.spare == 0 for win in alone)
    tests = {
        Milestone.FIRST_WIN: any(win.rules == CLASSIC.name for win in wins),
        Milestone.UNAIDED: deals >= 1,
        Milestone.TEN_DEALS: deals >= 10,
        Milestone.HUNDRED_DEALS: deals >= 100,
        Milestone.PERFECT: perfect >= 1,
        Milestone.MANY_PERFECT: perfect >= 25,
        Milestone.DAILY: any(win.is_on_its_day for win in alone),
        Milestone.THREE_RUNNING: sum(game.is_won and not game.is_helped for game in run) == 3,
        Milestone.REVENGE: any(VARIANTS.get(name, CLASSIC).needs_target for name in rules),
        Milestone.THREE_RULES: len(rules) >= 3,
    }
    return _met(tests)


def of_progress(cleared: set[int], calendar: Calendar, puzzle_level: int) -> set[Milestone]:
    tests = {
        Milestone.HALFWAY: max(cleared, default=0) >= 4,
        Milestone.SUMMIT: LAST_STEP in cleared,
        Milestone.PUZZLER: puzzle_level >= 10,  # where puzzles had 15 piles
        Milestone.MONTH: calendar.best_streak >= 30,
        Milestone.HUNDRED_DAYS: calendar.days_won >= 100,
    }
    return _met(tests)


def of_win(game: Game, play: Play) -> set[Milestone]:
    """Those that lie in how this game, just won, was played."""
    if play.is_helped or not play.is_own or game.rules != CLASSIC or game.is_practice:
        return set()
    opening, finish = game.positions[0], game.positions[len(PACK) - FINISH_PILES]
    ranks = [card.rank for card in finish.tops]
    by_habits = Choice(CLASSIC, opening, choose_sweepers(CLASSIC, opening)).line()
    tests = {
        Milestone.FOUR_SWEEPERS: max(map(ranks.count, ranks)) == len(Suit),
        Milestone.BEYOND: not CLASSIC.is_won(CLASSIC.replay(opening, by_habits)),
    }
    return _met(tests)


def _met(tests: dict[Milestone, bool]) -> set[Milestone]:
    return {milestone for milestone, is_met in tests.items() if is_met}
