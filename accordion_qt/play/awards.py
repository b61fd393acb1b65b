"""What a win earns: a step of the ladder, and milestones."""

from typing import NamedTuple

from accordion_qt.course.ladder import LAST_STEP
from accordion_qt.course.lessons import lessons
from accordion_qt.course.milestones import Milestone, of_history, of_progress, of_win
from accordion_qt.play.progress import Progress
from accordion_qt.play.session import Session
from accordion_qt.storage.facts import Kind
from accordion_qt.storage.statistics import fastest_win


class Awards(NamedTuple):
    cleared_step: int | None = None
    milestones: tuple[Milestone, ...] = ()
    is_fastest: bool = False
    """Of the wins without help under these rules, of which it is not the first."""


def award_win(session: Session, progress: Progress) -> Awards:
    """Note what the game on the table has just earned, and return what is new."""
    # Games from before a milestone existed have earned it, but not just now.
    progress.reach(of_history(session.store.database, without=session.id))
    step = session.play.step if session.play.is_own else 0
    if cleared := step if step and not progress.is_cleared(step) else None:
        progress.clear_step(cleared)
    new = catch_up(session, progress) | progress.reach(of_win(session.table.game, session.play))
    play, game = session.play, session.table.game
    is_timed = play.is_own and not (play.is_helped or play.step or game.is_practice)
    before = is_timed and fastest_win(session.store.database, game.rules.name, session.id)
    milestones = tuple(milestone for milestone in Milestone if milestone in new)
    return Awards(cleared, milestones, is_fastest=session.seconds < (before or 0))


def catch_up(session: Session, progress: Progress) -> set[Milestone]:
    """Note every milestone that the history shows, and return those that are new."""
    cleared = set(filter(progress.is_cleared, range(1, LAST_STEP + 1)))
    level = session.store.known(Kind.PUZZLE_LEVEL).get("", 0)
    earned = of_history(session.store.database) | of_progress(cleared, progress.calendar(), level)
    finished = filter(progress.is_finished, lessons())
    earned.update(Milestone(lesson.milestone) for lesson in finished if lesson.milestone)
    return progress.reach(earned)
