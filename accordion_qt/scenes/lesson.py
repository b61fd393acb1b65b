"""A step of a lesson, as a challenge. Only a move that loses is taken back."""

from functools import partial

from accordion_qt.core.cards import Line
from accordion_qt.core.game import Game
from accordion_qt.core.lookahead import ways_on
from accordion_qt.core.moves import Merge
from accordion_qt.core.partners import split
from accordion_qt.core.tree import Tree
from accordion_qt.course.lesson import Lesson
from accordion_qt.guide.texts import cards_named, lesson_text
from accordion_qt.scenes.challenge import Challenge
from accordion_qt.scenes.navigator import Navigator
from accordion_qt.scenes.next_stop import next_stop
from accordion_qt.scenes.scene import Aside
from accordion_qt.scenes.showing import Figure, Marks, Message, Offer, Tone
from accordion_qt.scenes.stop_words import stop_words
from accordion_qt.words import translate
from accordion_qt.words.cards import card_list


def lesson_step(lesson: Lesson, navigator: Navigator) -> Challenge:
    """The one that the player has reached. Its words never describe a mark: they name cards."""
    progress = navigator.services.progress
    number, knows_splits = progress.step(lesson), lesson.before > 1
    step, title = lesson.steps[number], lesson_text(lesson.title)

    def solved() -> Message:
        progress.pass_step(lesson, number)
        if number + 1 < len(lesson.steps):
            onward = Offer(translate("Lesson", "Next"), partial(navigator.learn, lesson), True)
            headline, tone = translate("Lesson", "Well done"), Tone.GOOD
        else:
            following = stop_words(next_stop(progress), progress).title
            label = translate("Path", "Next: {title}").format(title=following)
            onward = Offer(label, navigator.go_on, is_main=True)
            headline, tone = translate("Lesson", "Lesson finished"), Tone.WON
        return Message(headline, lesson_text(step.praise), tone, (onward,))

    return Challenge(
        Tree(step.game, sweepers=step.sweepers),
        translate("Lesson", "Lesson: {title}").format(title=title),
        Message(lesson_text(step.headline), lesson_text(step.prompt)),
        solved,
        is_met=lambda game: game.position.piles_left <= step.until and not _best_end(game)[1:],
        judge=partial(_objection, knows_splits),
        marks=Marks((step.arrow,) if step.arrow else (), spotlight=cards_named(step.prompt)),
        figures=lambda: [Figure(f"{number + 1}/{len(lesson.steps)}", translate("Lesson", "Step"))],
        lesson=title,
        columns=step.columns,
        shows_splits=knows_splits,
    )


def _objection(knows_splits: bool, game: Game) -> Aside | None:
    """For a move that loses: the cards that it cuts off, or else those left at the best end."""
    left, move = _best_end(game), game.last_move
    if len(left) == 1 or not isinstance(move, Merge):
        return None
    headline = translate("Lesson", "That move loses")
    detail = translate("Lesson", "At best it leaves {cards}, and no move. Try another.")
    if len(_best_end(game.at(game.cursor - 1))) > 1:
        headline = translate("Lesson", "The win was lost before that move")
        return Aside(Message(headline, translate("Lesson", "Undo goes back."), Tone.WARNING))
    if knows_splits and (groups := split(game.rules, game.position)):
        headline, left = translate("Lesson", "That splits the line"), groups[-1]
        detail = translate("Lesson", "It cuts off {cards}. Try another move.")
    message = Message(headline, detail.format(cards=card_list(left)), Tone.WARNING)
    return Aside(message, rival=move, spotlight=left)


def _best_end(game: Game) -> Line:
    """The fewest top cards that any play leaves. A lesson's line is short enough to read out."""
    return min((way.position.tops for way in ways_on(game.rules, game.position)), key=len)
