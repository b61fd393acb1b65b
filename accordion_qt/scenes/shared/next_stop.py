"""The one next thing to do: the lessons, then the ladder, then each day's deal and practice."""

from accordion_qt.course.daily import Standing
from accordion_qt.course.ladder import LAST_STEP
from accordion_qt.course.lessons import lessons
from accordion_qt.course.milestones import Milestone
from accordion_qt.play.progress import Progress
from accordion_qt.scenes.shared.requests import Climb, Learn, PlayToday, Practise

Stop = Learn | Climb | PlayToday | Practise


def next_stop(progress: Progress) -> Stop:
    """It skips what the player has shown that they know.

    Whoever is on the ladder is not sent back to a lesson that they passed over. A full unaided win
    proves the rules, the habits and the ladder, and leaves only the lessons on going back.
    """
    step, taught = progress.open_step, lessons()
    if progress.is_afresh and (lesson := progress.next_lesson(taught)):
        return Learn(lesson)
    if progress.has_won_alone or step > LAST_STEP:
        guided = [lesson.milestone for lesson in taught].index(Milestone.GUIDED.value)
        if lesson := progress.next_lesson(taught[guided + 1 :]):
            return Learn(lesson)
    elif (lesson := progress.next_lesson(taught)) and step == 1 and not progress.ladder_wins(step):
        return Learn(lesson)
    else:
        return Climb(step)
    calendar = progress.calendar()
    is_played = calendar.day(calendar.today).standing in (Standing.PLAYED, Standing.WON)
    return Practise() if is_played else PlayToday()
