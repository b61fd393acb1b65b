"""What a win earns: a step of the ladder, and milestones."""

from typing import NamedTuple

from accordion_qt.course.ladder import LAST_STEP
from accordion_qt.course.lessons import lessons
from accordion_qt.course.milestones import Milestone, of_history, of_progress, of_win
from accordion_qt.play.progress import Progress
from accordion_qt.play.session import Session
from accordion_qt.storage.facts import Kind


class Awards(NamedTuple):
    cleared_step: int | None = None
    milestones: tuple[Milestone, ...] = ()


def award_win(session: Session, progress: Progress) -> Awards:
    """Note what the game on the table has just earned, and return what is new."""
    # Games from before a milestone existed have earned it, but not just now.
    progress.reach(of_history(session.store.database, without=session.id))
    step = session.play.step if session.play.is_own else 0
    if cleared := step if step and not progress.is_cleared(step) else None:
        progress.clear_step(cleared)
    new = catch_up(session, progress) | progress.reach(of_win(session.table.game, session.play))
    return Awards(cleared, tuple(milestone for milestone in Milestone if milestone in new))


def catch_up(session: Session, progress: Progress) -> set[Milestone]:
    """Note every milestone that the history shows, and return those that are new."""
    cleared = set(filter(progress.is_cleared, range(1, LAST_STEP + 1)))
    level = session.store.known(Kind.PUZZLE_LEVEL).get("", 0)
    earned = of_history(session.store.database) | of_progress(cleared, progress.calendar(), level)
    finished = filter(progress.is_finished, lessons())
    earned.update(Milestone(lesson.milestone) for lesson in finished if lesson.milestone)
    return progress.reach(earned)
