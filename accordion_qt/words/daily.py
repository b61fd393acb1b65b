"""How a date's deal stands, and the line that shares it."""

from collections.abc import Sequence
from datetime import date
from typing import assert_never

from accordion_qt.core.attempt import Score
from accordion_qt.course.daily import Calendar, Day, Standing, daily_game
from accordion_qt.formats.shared_line import write_shared
from accordion_qt.storage.record import Record
from accordion_qt.words import sentences, stopped, translate
from accordion_qt.words.figures import count_words, date_words, duration_words

_BAR = 10


def standing_words(day: Day) -> list[str]:
    """A few short phrases, each of which can stand alone."""
    match day.standing:
        case Standing.WON if day.is_aided:
            words = translate("Daily", "Won, aided")
        case Standing.WON:
            words = translate("Daily", "Won unaided")
        case Standing.PLAYED:
            words = translate("Daily", "%n pile(s) left", None, day.piles)
        case Standing.UNFINISHED:
            words = translate("Daily", "Unfinished")
        case Standing.MISSED:
            words = translate("Daily", "Missed")
        case Standing.OPEN:
            words = translate("Daily", "Not played")
        case Standing.TO_COME:
            words = translate("Daily", "Still to come")
        case _:
            assert_never(day.standing)
    return [words, translate("Daily", "Played late")] if day.is_late else [words]


def long_date_words(day: date) -> str:
    return date_words(day, translate("Daily", "dddd d MMMM", "a date, in Qt's format"))


def day_description(day: Day, today: date) -> str:
    """For a screen reader."""
    when = [translate("Daily", "Today")] if day.date == today else []
    form = translate("Daily", "dddd d MMMM yyyy", "a date, in Qt's format")
    parts = [*when, date_words(day.date, form), *standing_words(day)]
    return sentences(*map(stopped, parts[:-1]), parts[-1])


def streak_figures(calendar: Calendar) -> list[tuple[str, str]]:
    return [
        (count_words(calendar.streak), translate("Daily", "Streak")),
        (count_words(calendar.best_streak), translate("Daily", "Best streak")),
        (count_words(calendar.days_won), translate("Statistics", "Days won")),
    ]


def result_line(day: Day, games: Sequence[Record], streak: int) -> str:
    """It names no card and no move. `games` are those on that date's deal, the first first."""
    tries = next((game.tries or 0 for game in games if game.piles == day.piles), 0)
    shared = write_shared(daily_game(day.date), Score(day.piles, tries) if day.piles else None)
    parts = [shared, date_words(day.date), *standing_words(day)]
    wins = (n for n, game in enumerate(games) if game.is_won and bool(game.aided) == day.is_aided)
    if (place := next(wins, None)) is not None:
        parts.append(duration_words(games[place].seconds))
        if place:
            parts.append(translate("Daily", "Game {number}").format(number=place + 1))
    if streak > 1:
        parts.append(translate("Daily", "%n day(s) in a row", None, streak))
    if day.piles:
        folded = _BAR * (52 - day.piles) // 51
        parts.append("▰" * folded + "▱" * (_BAR - folded))
    return " · ".join(parts)
