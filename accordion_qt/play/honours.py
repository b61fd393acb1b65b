"""What a win earns: a step of the ladder, and milestones."""

from typing import NamedTuple

from accordion_qt.core.variants import CLASSIC
from accordion_qt.course.ladder import LAST_STEP, WINS_TO_CLEAR
from accordion_qt.course.lessons import lessons
from accordion_qt.course.milestones import RUN, WHOLE_STEPS, Milestone, of_history, of_win
from accordion_qt.play.progress import Progress
from accordion_qt.play.session import Session
from accordion_qt.storage.habits import of_game
from accordion_qt.storage.statistics import latest, wins


class Honours(NamedTuple):
    cleared_step: int | None = None
    milestones: tuple[Milestone, ...] = ()


def honour_win(session: Session, progress: Progress) -> Honours:
    """Note what the game on the table has just earned, and return what is new."""
    # Games from before there were milestones have earned theirs, but not just now.
    catch_up(session, progress, without=session.record.id)
    step = session.step
    if step and not progress.is_cleared(step) and progress.ladder_wins(step) >= WINS_TO_CLEAR:
        progress.clear_step(step)
    else:
        step = None
    new = {*catch_up(session, progress)}
    earned = of_win(
        session.table.game, session.attempt, of_game(session.store.database, session.record)
    )
    new.update(milestone for milestone in earned if progress.reach(milestone.value))
    return Honours(step, tuple(milestone for milestone in Milestone if milestone in new))


def catch_up(session: Session, progress: Progress, without: int = 0) -> list[Milestone]:
    """Note every milestone that the history shows, and return those that are new."""
    cleared = set(filter(progress.is_cleared, range(1, LAST_STEP + 1)))
    games = session.store.database, WHOLE_STEPS, without
    run = latest(*games, CLASSIC.name, RUN)
    earned = of_history(wins(*games), run, cleared, 0)
    finished = filter(progress.is_finished, lessons())
    earned.update(Milestone(lesson.milestone) for lesson in finished if lesson.milestone)
    return [milestone for milestone in earned if progress.reach(milestone.value)]
