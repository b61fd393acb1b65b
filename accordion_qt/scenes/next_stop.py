"""The path: its stops in order, the next one for this player, and the terms that they have met."""

from accordion_qt.core.deals import LADDER_CARDS
from accordion_qt.course.ladder import LAST_STEP
from accordion_qt.course.lesson import Lesson
from accordion_qt.course.lessons import (
    GOING_BACK,
    HABITS,
    PARTNERS,
    SWEEPERS,
    lesson_named,
    lessons,
)
from accordion_qt.method.answers import Term
from accordion_qt.play.progress import Progress
from accordion_qt.scenes.navigator import Navigator

Stop = Lesson | int
"""A lesson, or a step of the ladder."""

_TERMS = {PARTNERS: Term.LINK, SWEEPERS: Term.SWEEPER, HABITS: Term.HABIT}


def step_of(stop: Stop) -> int:
    return stop.before if isinstance(stop, Lesson) else stop


def stops() -> list[Stop]:
    """Each lesson comes just before the deal that needs it."""
    return sorted([*lessons(), *LADDER_CARDS], key=step_of)


def next_stop(progress: Progress) -> Stop | None:
    """None at the end of the path. Any win proves the rules, and a dead end teaches going back."""
    step = LAST_STEP + 1 if progress.has_won_in_full else progress.open_step
    knows_rules = step > 1 and not progress.is_afresh
    for lesson in lessons():
        is_passed_over = lesson.name == GOING_BACK or (knows_rules and lesson.before == 1)
        if lesson.before <= step and not is_passed_over and not progress.is_finished(lesson):
            return lesson
    return step if step <= LAST_STEP else None


def go_on(navigator: Navigator) -> None:
    go_to(next_stop(navigator.services.progress), navigator)


def skip_to(step: int, navigator: Navigator) -> None:
    """The lessons on the way are not skipped."""
    navigator.services.progress.skip_to(step)
    navigator.go_on()


def meet_dead_end(progress: Progress) -> None:
    """The table's own message there is the lesson on going back."""
    if not progress.is_finished(lesson := lesson_named(GOING_BACK)):
        progress.pass_step(lesson, len(lesson.steps) - 1)


def go_to(stop: Stop | None, navigator: Navigator) -> None:
    if isinstance(stop, Lesson):
        navigator.learn(stop)
    elif stop:
        navigator.services.dealer.climb(stop)
    else:
        navigator.services.dealer.deal_of_the_day()
        navigator.show_game()


def terms_met(progress: Progress) -> set[Term]:
    finished = {lesson.name for lesson in lessons() if progress.is_finished(lesson)}
    return {term for name, term in _TERMS.items() if name in finished}
