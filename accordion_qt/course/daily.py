"""The calendar of daily deals and puzzles, and its streaks. docs/daily.md gives the rules."""

from collections.abc import Callable, Iterator
from datetime import date, datetime, timedelta, timezone
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from accordion_qt.core.deals import deal_of_the_day
from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC
from accordion_qt.storage.facts import Fact, Kind, PuzzleState
from accordion_qt.storage.record import FIRST_DAY, day_of

_DAY = timedelta(days=1)


class Standing(Enum):
    TO_COME = auto()
    OPEN = auto()
    """Not played, and not missed either: today, or a day before the player's first."""
    MISSED = auto()
    UNFINISHED = auto()
    PLAYED = auto()
    WON = auto()


class Day(NamedTuple):
    date: date
    standing: Standing
    is_late: bool = False
    """Of a day that is won, the win; of any other, the first game."""
    is_helped: bool = False
    piles: int = 0
    """The fewest of a game that ended."""
    puzzle: int = PuzzleState.NEW


class Calendar:
    """As it stands at one moment, which is given in the player's time zone."""

    def __init__(self, known: Callable[[Kind], dict[str, int]], now: datetime) -> None:
        self._known, self._now = known, now
        self.today = max(now.date(), FIRST_DAY)
        self._played = self._days(Kind.DAY_PLAYED)
        self._won = self._days(Kind.DAY_WON)
        self._on_time = set(self._days(Kind.DAY_ON_TIME))
        self._puzzles = self._days(Kind.DAY_PUZZLE)
        self._kept = self._on_time.union(self._days(Kind.DAY_PUZZLE_ON_TIME))
        self._skipped = {*self._days(Kind.DAY_SKIPPED), *self._cut_short()}
        self._first = min(self._kept, default=self.today)
        self.last = max([self.today, *self._played])
        """Beyond today after a flight west."""

    @property
    def days_won(self) -> int:
        return len(self._won)

    @property
    def streak(self) -> int:
        """Days in a row whose deal or puzzle was played on time, until a whole day is missed."""
        return max((len(run) for run in self._runs if self._joins(run[-1], self.today)), default=0)

    @property
    def best_streak(self) -> int:
        return max(map(len, self._runs), default=0)

    def streak_on(self, day: date) -> int:
        """How many days in a row that one made; 0 if it was not played on its day."""
        return next((run.index(day) + 1 for run in self._runs if day in run), 0)

    def day(self, day: date) -> Day:
        return self._deal(day)._replace(puzzle=self._puzzles.get(day, PuzzleState.NEW))

    def _deal(self, day: date) -> Day:
        if (merit := self._won.get(day)) is not None:
            return Day(day, Standing.WON, is_late=merit < 2, is_helped=not merit % 2, piles=1)
        if (piles := self._played.get(day)) is not None:
            standing = Standing.PLAYED if piles else Standing.UNFINISHED
            return Day(day, standing, is_late=day not in self._on_time, piles=piles)
        if day > self.today:
            return Day(day, Standing.TO_COME)
        is_missed = self._first < day < self.today and day not in self._skipped | self._kept
        return Day(day, Standing.MISSED if is_missed else Standing.OPEN)

    def can_be_played(self, day: date) -> bool:
        return self.day(day).standing is not Standing.TO_COME

    def is_late(self, day: date) -> bool:
        """Whether a game on that date's deal is, if it is begun now."""
        return day < self.today and day not in self._skipped

    @property
    def east(self) -> int:
        """The time zone, in seconds. It is noted, with `skipped`, when a daily game is played."""
        return (self._now.utcoffset() or timedelta()) // timedelta(seconds=1)

    def skipped(self) -> list[Fact]:
        return [Fact(Kind.DAY_SKIPPED, str(daily_game(day).deal)) for day in self._cut_short()]

    def _cut_short(self) -> list[date]:
        """The days that are over here, but not where the last daily deal was played."""
        east = self._known(Kind.ZONE).get("")
        if east is None or abs(east) >= _DAY.total_seconds():
            return []
        there = self._now.astimezone(timezone(timedelta(seconds=east))).date()
        return list(_between(there - _DAY, self.today))

    @cached_property
    def _runs(self) -> list[list[date]]:
        runs: list[list[date]] = []
        for day in sorted(self._kept):
            if not runs or not self._joins(runs[-1][-1], day):
                runs.append([])
            runs[-1].append(day)
        return runs

    def _joins(self, earlier: date, later: date) -> bool:
        return all(day in self._skipped for day in _between(earlier, later))

    def _days(self, kind: Kind) -> dict[date, int]:
        found = self._known(kind).items()
        # No time zone is two whole days ahead: what lies beyond was played by a wrong clock.
        latest = self.today + 2 * _DAY
        return {day: value for deal, value in found if (day := day_of(deal)) and day <= latest}


def daily_game(day: date) -> Game:
    return Game.numbered(deal_of_the_day(day.year, day.month, day.day), CLASSIC)


def _between(earlier: date, later: date) -> Iterator[date]:
    return (earlier + _DAY * count for count in range(1, (later - earlier).days))
