"""A step of a lesson, as a challenge."""

from functools import partial

from accordion_qt.core.game import Game
from accordion_qt.core.moves import Merge
from accordion_qt.core.tree import Tree
from accordion_qt.core.variants import CLASSIC
from accordion_qt.course.goals import Referee
from accordion_qt.course.lesson import Lesson
from accordion_qt.guide.texts import lesson_text
from accordion_qt.scenes.challenge import Challenge
from accordion_qt.scenes.navigator import Navigator
from accordion_qt.scenes.scene import Aside
from accordion_qt.scenes.showing import Figure, Marks, Message, Offer, Teaching, Tone
from accordion_qt.words import translate
from accordion_qt.words.lesson import dead_end_answer


def lesson_step(lesson: Lesson, navigator: Navigator) -> Challenge:
    """The one that the player has reached."""
    progress = navigator.services.progress
    number = progress.step(lesson)
    step, referee = lesson.steps[number], Referee(lesson.steps[number], CLASSIC)

    def solved() -> Message:
        progress.pass_step(lesson, number)
        if number + 1 < len(lesson.steps):
            act, headline = partial(navigator.learn, lesson), translate("Lesson", "Well done")
            onward = Offer(translate("Lesson", "Next step"), act, is_main=True)
            return Message(headline, lesson_text(step.praise), Tone.GOOD, (onward,))
        onward = Offer(translate("Path", "Continue"), navigator.go_on, is_main=True)
        headline = translate("Lesson", "Lesson finished")
        return Message(headline, lesson_text(step.praise), Tone.WON, (onward,))

    def judge(game: Game) -> Aside | None:
        if referee.best_move(game.position) or not isinstance(move := game.last_move, Merge):
            return None
        headline = translate("Lesson", "That is a dead end")
        return Aside(Message(headline, dead_end_answer(step, move), Tone.WARNING), rival=move)

    title = translate("Lesson", "Lesson: {title}").format(title=lesson_text(lesson.title))
    return Challenge(
        Tree(Game(CLASSIC, step.cards), sweepers=step.sweepers),
        title,
        Message(lesson_text(step.headline), lesson_text(step.prompt)),
        solved,
        is_met=lambda game: referee.met_at(game, 0) is not None,
        judge=judge,
        answer=lambda game: referee.best_move(game.position),
        marks=Marks((step.arrow,) if step.arrow else (), spotlight=step.spotlight),
        figures=lambda: [Figure(f"{number + 1}/{len(lesson.steps)}", translate("Lesson", "Step"))],
        teaching=Teaching(title, lesson_text(step.note)),
        columns=step.columns,
        shows_splits=False,
    )
