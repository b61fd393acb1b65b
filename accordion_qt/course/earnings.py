"""What a game adds to the player's progress."""

from collections.abc import Iterator

from accordion_qt.core.play import Result
from accordion_qt.storage.facts import Fact, Kind
from accordion_qt.storage.record import Record


def earned_by(record: Record, is_deal_helped: bool) -> Iterator[Fact]:
    """It is kept apart from the game, so that erasing games takes no progress away."""
    play = record.play
    if play.is_helped or is_deal_helped:
        yield Fact(Kind.HELPED, record.deal_name)
    if play.is_own and play.day and play.result is not Result.UNPLAYED:
        piles = 0 if play.result is Result.UNFINISHED else play.piles or 0
        yield Fact(Kind.DAY_PLAYED, record.deal, piles, piles and 100 - piles)
        if not play.is_late:
            yield Fact(Kind.DAY_ON_TIME, record.deal)
        if play.is_won:
            merit = 2 * (not play.is_late) + (not play.is_helped)
            yield Fact(Kind.DAY_WON, record.deal, merit, merit)
