"""Where the player is on the path: the one next thing to do, and the terms that they have met."""

from accordion_qt.course.ladder import LAST_STEP
from accordion_qt.course.lessons import lessons
from accordion_qt.method.answers import Term
from accordion_qt.play.progress import Progress
from accordion_qt.scenes.navigator import Navigator


def go_on(navigator: Navigator) -> None:
    progress, dealer = navigator.services.progress, navigator.services.dealer
    if progress.open_step == 1 and (lesson := progress.next_lesson(lessons())):
        navigator.learn(lesson)
    elif progress.open_step <= LAST_STEP:
        dealer.climb(progress.open_step)
    else:
        dealer.deal_of_the_day()
        navigator.show_game()


def terms_met(progress: Progress) -> set[Term]:
    return set() if progress.is_on_the_way else set(Term)


def is_new_player(progress: Progress) -> bool:
    """Until the second step of the ladder is cleared, or a whole deal is won."""
    return progress.open_step <= 2 and not progress.has_won_alone
