"""What a game adds to the player's progress."""

from collections.abc import Iterator

from accordion_qt.storage.facts import Fact, Kind
from accordion_qt.storage.record import Daily, Record, Result


def earned_by(record: Record) -> Iterator[Fact]:
    """It is kept apart from the game, so that erasing games takes no progress away."""
    if record.step and record.is_won and not record.aided:
        yield Fact(Kind.LADDER_WIN, record.cards, record.step)
    if record.daily and record.result != Result.UNPLAYED:
        piles = 0 if record.result == Result.UNFINISHED else record.piles or 0
        yield Fact(Kind.DAY_PLAYED, record.deal, piles, piles and 100 - piles)
        if record.daily == Daily.ON_TIME:
            yield Fact(Kind.DAY_ON_TIME, record.deal)
        if record.is_won:
            merit = 2 * (record.daily == Daily.ON_TIME) + (not record.aided)
            yield Fact(Kind.DAY_WON, record.deal, merit, merit)
