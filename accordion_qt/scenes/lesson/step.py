"""What every step of a lesson has: its place, its hint, its praise and what comes after it."""

from accordion_qt.core.cards import Card
from accordion_qt.core.game import Game
from accordion_qt.core.moves import Merge, Move
from accordion_qt.core.rules import Outcome, Refusal
from accordion_qt.core.tree import Tree
from accordion_qt.core.variants import CLASSIC
from accordion_qt.course.ladder import LAST_STEP
from accordion_qt.course.lesson import Lesson, Sequel, Step
from accordion_qt.course.lessons import lessons
from accordion_qt.course.milestones import Milestone
from accordion_qt.guide.texts import lesson_text
from accordion_qt.play.progress import Progress
from accordion_qt.play.table import Table
from accordion_qt.scenes.shared.requests import Climb, Learn, NextPuzzle
from accordion_qt.scenes.shared.scene import Command, Possible, Scene
from accordion_qt.scenes.shared.showing import Figure, Marks, Message, Offer, Point, Teaching, Tone
from accordion_qt.scenes.shared.stages import Hint
from accordion_qt.words import lesson as answers
from accordion_qt.words import sentences, translate
from accordion_qt.words.cards import with_distance
from accordion_qt.words.milestones import milestone_words

_SLIPS_BEFORE_HELP = 2


class LessonScene(Scene):
    """What it says follows from the position and the last try, so nothing goes stale."""

    strength = 1.0
    """Of the highlights, which the next step takes over."""

    def __init__(self, lesson: Lesson, number: int, progress: Progress) -> None:
        self.lesson, self.number, self._progress = lesson, number, progress
        self.is_done = self.is_hinted = False
        self.slips = 0
        self._nudge: Hint | None = None
        """It stays set until the position changes, so that the next press gives the answer."""
        super().__init__(Table(self.opening()))
        self.columns = self.step.columns

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.number]

    @property
    def is_last(self) -> bool:
        return self.number + 1 == len(self.lesson.steps)

    @property
    def shows_answer(self) -> bool:
        return not self.is_done and (self.is_hinted or self.slips >= _SLIPS_BEFORE_HELP)

    def opening(self) -> Game | Tree:
        return Game(CLASSIC, self.step.cards)

    def ask(self) -> Message:
        """What to say until the step is done."""
        return Message(lesson_text(self.step.headline), lesson_text(self.step.prompt))

    def points(self) -> tuple[Point, ...]:
        return ()

    def step_marks(self) -> Marks:
        raise NotImplementedError

    def where_to_look(self) -> Hint | None:
        """The first stage of a hint. None if the step has nothing to hold back."""
        raise NotImplementedError

    def marks(self) -> Marks:
        nudge = self._nudge
        is_nudged = nudge and self.is_aside and self.message.detail == nudge.message.detail
        return nudge.marks if nudge and is_nudged else self.step_marks()

    def commands(self) -> Possible:
        commands = super().commands()
        if Command.HINT in commands:
            commands[Command.NUDGE] = self.nudge
        return commands

    def nudge(self) -> None:
        self._nudge = self.where_to_look()
        if self._nudge:
            self.tell(self._nudge.message)

    def start_afresh(self) -> None:
        """Hints begin again from their first stage."""
        self.is_hinted, self._nudge = False, None

    def title(self) -> str:
        return translate("Lesson", "Lesson: {title}").format(title=lesson_text(self.lesson.title))

    def describe(self) -> Message:
        message = self._praise() if self.is_done else self.ask()
        return message._replace(offers=(*message.offers, self.back_offer()))

    def teaching(self) -> Teaching:
        return Teaching(self.title(), lesson_text(self.step.note), self.points())

    def figures(self) -> list[Figure]:
        def out_of(index: int, count: int) -> str:
            return translate("Lesson", "{number}/{count}").format(number=index + 1, count=count)

        lesson = out_of(lessons().index(self.lesson), len(lessons()))
        return [
            Figure(lesson, translate("Lesson", "Lesson")),
            Figure(out_of(self.number, len(self.lesson.steps)), translate("Lesson", "Step")),
            super().figures()[0],
        ]

    def hint(self) -> None:
        if self._nudge is None and not self.shows_answer:
            self.nudge()
            if self._nudge:
                return
        self.is_hinted = True
        self.say(None)

    def on_moved(self, move: Move) -> None:
        if self.is_done and self.is_last and self.table.game.outcome is Outcome.WON:
            self.celebrated.emit()
        self.updated.emit()

    def on_refused(self, refusal: Refusal) -> None:
        self.slips += 1
        detail = self.own_answer(refusal.move) or answers.refusal_answer(refusal, self.table.game)
        self.tell(Message(answers.refusal_headline(refusal), detail, Tone.WARNING))

    def on_picked(self, card: Card | None) -> None:
        if card is not None:
            self.say(None)  # A fresh try gets the prompt back.

    def own_answer(self, move: Move) -> str:
        """The lesson's own words for a wrong try in the position on the table, if it has any."""
        return ""

    def hint_headline(self, move: Merge) -> str:
        return translate("Hint", "Hint: {move}").format(
            move=with_distance(move, self.table.position)
        )

    def set_done(self, is_done: bool) -> None:
        # With the table locked, Enter goes on to the next step.
        self.is_done = self.table.is_locked = is_done
        if is_done:
            self._progress.pass_step(self.lesson, self.number)

    def _praise(self) -> Message:
        praise = lesson_text(self.step.praise)
        if not self.is_last:
            again = Learn(self.lesson, self.strength)
            onward = self.offer(translate("Lesson", "Next step"), again, is_main=True)
            return Message(translate("Lesson", "Well done"), praise, Tone.GOOD, (onward,))
        if self.lesson.milestone:
            earned = translate("Win", "Milestones reached: {names}.")
            praise = sentences(
                praise, earned.format(names=milestone_words(Milestone(self.lesson.milestone))[0])
            )
        main, *others = self._sequels()
        offers = (main._replace(is_main=True), *others)
        return Message(translate("Lesson", "Lesson finished"), praise, Tone.WON, offers)

    def _sequels(self) -> list[Offer]:
        following = lessons()[lessons().index(self.lesson) + 1 :][:1]
        offers = [self.offer(translate("Lesson", "Next lesson"), Learn(each)) for each in following]
        if self.lesson.sequel is Sequel.DEAL or not following:
            step = Climb(min(self._progress.open_step, LAST_STEP))
            offers.append(self.offer(translate("Lesson", "Climb the ladder"), step))
        if self.lesson.sequel is Sequel.PUZZLES:
            offers.append(self.offer(translate("Lesson", "Puzzles"), NextPuzzle()))
        return offers
