"""How a date's deal stands, and the line that shares it."""

from collections.abc import Sequence
from datetime import date
from typing import assert_never

from accordion_qt.core.score import Score
from accordion_qt.course.daily import Calendar, Day, Standing, daily_game
from accordion_qt.storage.facts import PuzzleState
from accordion_qt.storage.record import Record
from accordion_qt.words import sentences, stopped, translate
from accordion_qt.words.figures import count_words, date_words, duration_words

_BAR = 10


def standing_words(day: Day) -> list[str]:
    """A few short phrases, each of which can stand alone."""
    match day.standing:
        case Standing.WON if day.is_helped:
            words = translate("Daily", "Won with help")
        case Standing.WON:
            words = translate("Daily", "Won without help")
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


def puzzle_words(state: int) -> str:
    if state == PuzzleState.SOLVED:
        return translate("Puzzle", "Solved")
    if state >= PuzzleState.SOLVED_WITH_HELP:
        return translate("Puzzle", "Solved with help")
    if state == PuzzleState.GIVEN_UP:
        return translate("Puzzle", "Given up")
    return translate("Daily", "Unfinished") if state else translate("Daily", "Not played")


def day_puzzle_words(day: Day) -> list[str]:
    words = translate("Daily", "Puzzle: {state}").format(state=puzzle_words(day.puzzle))
    return [words] if day.puzzle else []


def long_date_words(day: date) -> str:
    """As a heading, though some languages give their weekdays no capital."""
    words = date_words(day, translate("Daily", "dddd d MMMM", "a date, in Qt's format"))
    return words[0].upper() + words[1:]


def day_description(day: Day, today: date) -> str:
    """For a screen reader."""
    when = [translate("Daily", "Today")] if day.date == today else []
    form = translate("Daily", "dddd d MMMM yyyy", "a date, in Qt's format")
    parts = [*when, date_words(day.date, form), *standing_words(day), *day_puzzle_words(day)]
    return sentences(*map(stopped, parts[:-1]), parts[-1])


def streak_figures(calendar: Calendar) -> list[tuple[str, str]]:
    return [
        (count_words(calendar.streak), translate("Daily", "Streak")),
        (count_words(calendar.best_streak), translate("Daily", "Best streak")),
        (count_words(calendar.days_won), translate("Statistics", "Days won")),
    ]


def result_line(day: Day, games: Sequence[Record], streak: int) -> str:
    """It names no card and no move. `games` are those on that date's deal, the first first."""
    from accordion_qt.formats.shared_line import write_shared  # It loads the readers of lines.

    plays = [game.play for game in games]
    alike = (n for n, play in enumerate(plays) if play.piles == day.piles)
    place = min(alike, key=lambda n: plays[n].is_helped != day.is_helped, default=None)
    score = Score(day.piles, is_helped=day.is_helped) if day.piles else None
    shared = write_shared(daily_game(day.date), score if place is None else plays[place].score)
    parts = [shared, date_words(day.date), *standing_words(day)]
    if place is not None and plays[place].is_won:
        parts.append(duration_words(games[place].seconds))
    if streak > 1:
        parts.append(translate("Daily", "%n day(s) in a row", None, streak))
    if day.piles:
        folded = _BAR * (52 - day.piles) // 51
        parts.append("▰" * folded + "▱" * (_BAR - folded))
    return " · ".join(parts)
