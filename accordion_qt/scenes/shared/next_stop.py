"""The one next thing to do: the lessons, then the ladder, then each day's deal and the puzzles."""

from accordion_qt.course.daily import Standing
from accordion_qt.course.ladder import LAST_STEP
from accordion_qt.course.lessons import lessons
from accordion_qt.play.progress import Progress
from accordion_qt.scenes.shared.requests import Climb, Learn, NextPuzzle, PlayToday

Stop = Learn | Climb | PlayToday | NextPuzzle


def next_stop(progress: Progress) -> Stop:
    """Whoever is on the ladder is not sent back to a lesson that they passed over."""
    step, lesson = progress.open_step, progress.next_lesson(lessons())
    if lesson and step == 1 and not progress.ladder_wins(step):
        return Learn(lesson)
    if step <= LAST_STEP:
        return Climb(step)
    calendar = progress.calendar()
    is_played = calendar.day(calendar.today).standing in (Standing.PLAYED, Standing.WON)
    return NextPuzzle() if is_played else PlayToday()
