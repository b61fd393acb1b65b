"""Every stop of the path, with how far the player has come at it."""

from collections.abc import Sequence

from accordion_qt.art.icons import Icon
from accordion_qt.core.deals import LADDER_CARDS
from accordion_qt.course.daily import Standing
from accordion_qt.course.ladder import WINS_TO_CLEAR
from accordion_qt.course.lesson import Lesson, Sequel
from accordion_qt.course.lessons import lessons
from accordion_qt.course.milestones import Milestone
from accordion_qt.guide.texts import lesson_text
from accordion_qt.play.progress import Progress
from accordion_qt.scenes.requests import Climb, Learn, PlayToday, Practise
from accordion_qt.ui.learn.trail import Station
from accordion_qt.words import translate


def chapters(progress: Progress) -> dict[str, Sequence[Station]]:
    taught = [_lesson(number, lesson, progress) for number, lesson in enumerate(lessons(), 1)]
    rules = 1 + [lesson.sequel for lesson in lessons()].index(Sequel.DEAL)
    habits = 1 + [lesson.milestone for lesson in lessons()].index(Milestone.GUIDED.value)
    return {
        translate("Path", "The rules"): taught[:rules],
        translate("Path", "The habits"): taught[rules:habits],
        translate("Path", "When you are stuck"): taught[habits:],
        translate("Path", "The ladder, and every day"): [
            *(_step(step, progress) for step in LADDER_CARDS),
            _daily(progress),
        ],
    }


def _lesson(number: int, lesson: Lesson, progress: Progress) -> Station:
    label = title = lesson_text(lesson.title)
    step, verb = progress.step(lesson), translate("Path", "Start")
    share = step / len(lesson.steps)
    if progress.is_finished(lesson):
        share, verb = 1, translate("Path", "Repeat")
    if step:
        verb = translate("Path", "Continue")
        title = translate("Path", "{title} (step {step} of {steps})").format(
            title=title, step=step + 1, steps=len(lesson.steps)
        )
    summary = lesson_text(lesson.summary)
    return Station(Learn(lesson), str(number), label, title, summary, verb, share)


def _step(step: int, progress: Progress) -> Station:
    label = translate("Path", "%n card(s)", None, LADDER_CARDS[step])
    title = translate("Path", "Step {step} of the ladder, %n card(s)", None, LADDER_CARDS[step])
    wins, is_ahead = min(progress.ladder_wins(step), WINS_TO_CLEAR - 1), step > progress.open_step
    share, missing = wins / WINS_TO_CLEAR, WINS_TO_CLEAR - wins
    summary = translate("Path", "Win %n deal(s) unaided to clear it.", None, missing)
    if progress.is_cleared(step):
        share, summary = 1, translate("Path", "Cleared. Its deals never run out.")
    verb = translate("Path", "Skip ahead") if is_ahead else translate("Path", "Play")
    title = title.format(step=step)
    return Station(Climb(step), str(step), label, title, summary, verb, share, is_ahead)


def _daily(progress: Progress) -> Station:
    calendar, label = progress.calendar(), translate("Path", "The daily deal")
    summary = translate("Path", "The same deal for everyone, and a new one tomorrow.")
    share = calendar.day(calendar.today).standing in (Standing.PLAYED, Standing.WON)
    verb = translate("Path", "Play")
    return Station(PlayToday(), Icon.CALENDAR, label, label, summary, verb, share)


def practice_station(progress: Progress) -> Station:
    """Off the trail, since practice has a page of its own."""
    label = translate("Path", "Practice")
    summary = translate("Path", "Ten positions, in about five minutes.")
    if progress.practice.due():
        summary = due_words()
    return Station(Practise(), Icon.QUERY, label, label, summary, translate("Path", "Start"))


def due_words() -> str:
    return translate("Path", "Some of your own mistakes are ready to be practised.")
