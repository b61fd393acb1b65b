"""A step on a short line. Any legal move is played, and a dead end is there to be undone."""

from accordion_qt.core.moves import Merge, Move
from accordion_qt.core.rules import Refusal
from accordion_qt.core.variants import CLASSIC
from accordion_qt.course.goals import Referee
from accordion_qt.course.lesson import Goal, Lesson
from accordion_qt.guide.texts import lesson_text
from accordion_qt.method.choice import Choice
from accordion_qt.play.progress import Progress
from accordion_qt.scenes.lesson.step import LessonScene
from accordion_qt.scenes.shared.showing import Marks, Message, Offer, Tone
from accordion_qt.scenes.shared.stages import Hint, nudge
from accordion_qt.words import lesson as answers
from accordion_qt.words import translate

_FADE, _FAINTEST = 0.8, 0.5


class ShortLineScene(LessonScene):
    def __init__(self, lesson: Lesson, number: int, progress: Progress, strength: float) -> None:
        super().__init__(lesson, number, progress)
        self.strength = strength
        self._starts: dict[int, int] = {}
        """The cursor at which each step began."""
        self._begin(number, 0)

    def ask(self) -> Message:
        game, step = self.table.game, self.step
        if (lost_at := self._lost_at()) is not None:
            return self._dead_end(lost_at)
        message = super().ask()
        if step.goal is Goal.UNDO:
            return message._replace(offers=(self._undo_offer(0),))
        if game.cursor > self._start and game.last_move:
            answer = self._answer(game.last_move, game.cursor - 1)
            message = message._replace(
                detail=answer or answers.encouragement(step, game.position.tops)
            )
        if self.is_hinted and (best := self._referee.best_move(game.position)):
            return message._replace(headline=self.hint_headline(best), tone=Tone.HINT)
        return message

    def step_marks(self) -> Marks:
        step = self.step
        if self.shows_answer and (best := self._referee.best_move(self.table.position)):
            return Marks((best,), sweepers=step.sweepers)
        if self.is_done or self.table.game.cursor != self._start:
            return Marks(sweepers=step.sweepers)
        pointed = (step.arrow,) if step.arrow else ()
        return Marks(pointed, step.spotlight, self.strength, sweepers=step.sweepers)

    def where_to_look(self) -> Hint | None:
        best = self._referee.best_move(self.table.position)
        choice = Choice(CLASSIC, self.table.position, self.step.sweepers)
        return (
            nudge(choice, best, by_habits=False) if best and not self.step_marks().pointed else None
        )

    def own_answer(self, move: Move) -> str:
        return self._answer(move, self.table.game.cursor)

    def on_changed(self) -> None:
        game = self.table.game
        self.start_afresh()
        while game.cursor < self._start and self.step.goal is not Goal.UNDO:
            self._begin(self.number - 1, self._starts[self.number - 1])
        while (met_at := self._referee.met_at(game, self._start)) is not None and self._runs_on():
            self._begin(self.number + 1, met_at)
        self.set_done(met_at is not None)

    def on_moved(self, move: Move) -> None:
        if self.is_done or self._lost_at() is None:
            self.strength, self.slips = max(_FAINTEST, self.strength * _FADE), 0
        else:
            self.strength, self.slips = 1.0, self.slips + 1
        super().on_moved(move)

    def on_refused(self, refusal: Refusal) -> None:
        self.strength = 1.0
        super().on_refused(refusal)

    def _begin(self, number: int, cursor: int) -> None:
        self.number, self.slips = number, 0
        self._start = self._starts[number] = cursor
        self._referee = Referee(self.step, CLASSIC)
        if self.step.arrow:  # It shows something new.
            self.strength = 1.0

    def _runs_on(self) -> bool:
        return not self.is_last and not self.lesson.steps[self.number + 1].cards

    def _lost_at(self) -> int | None:
        """The cursor before the move that put the goal out of reach, if one has."""
        game = self.table.game
        for cursor in range(self._start, game.cursor):
            if self._referee.best_move(game.positions[cursor + 1]) is None:
                return cursor
        return None

    def _answer(self, move: Move, cursor: int) -> str:
        if cursor == self._start and isinstance(move, Merge) and move in self.step.answers:
            return lesson_text(self.step.answers[move])
        return ""

    def _dead_end(self, cursor: int) -> Message:
        move = self.table.game.moves[cursor]
        assert isinstance(move, Merge)
        detail = self._answer(move, cursor) or answers.dead_end_answer(self.step, move)
        offers = (self._undo_offer(cursor),)
        if self.step.goal is Goal.WIN:
            return Message(translate("Lesson", "That is a dead end"), detail, Tone.BAD, offers)
        headline = translate("Lesson", "That is not the goal of this step")
        return Message(headline, detail, Tone.WARNING, offers)

    def _undo_offer(self, cursor: int) -> Offer:
        moves = self.table.game.cursor - cursor
        label = translate("Lesson", "Undo %n move(s)", None, moves)
        return Offer(label, lambda: self.table.seek(cursor), is_main=True)
