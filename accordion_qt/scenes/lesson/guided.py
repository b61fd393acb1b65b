"""A whole deal. It explains each move, says less as they are got right, and more after a slip.

Only the method's moves are played, and the method wins the deal, so the win is never lost.
"""

from accordion_qt.core.game import Game
from accordion_qt.core.moves import Merge
from accordion_qt.core.variants import CLASSIC
from accordion_qt.method.choice import Choice
from accordion_qt.method.habits import HABITS, Habit
from accordion_qt.scenes.lesson.habits import HabitScene, habit_points
from accordion_qt.scenes.lesson.step import LessonScene
from accordion_qt.scenes.shared.evidence import outlined
from accordion_qt.scenes.shared.showing import Marks, Message, Point
from accordion_qt.words import translate
from accordion_qt.words.cards import with_distance
from accordion_qt.words.habits_at_work import finding

# Right moves after which the arrow goes, and then the outlines.
_PROMPTED, _SILENT = 5, 10
_SETBACK = 3


class GuidedScene(HabitScene):
    _credit = 0
    """Up by one for a right move without a hint, and down by `_SETBACK` for a slip."""

    @property
    def shows_answer(self) -> bool:
        return super().shows_answer or (self._credit < _PROMPTED and not self.is_done)

    def opening(self) -> Game:
        earlier = self.lesson.steps[: self.number]
        game = Game(CLASSIC, next(step.cards for step in self.lesson.steps if step.cards))
        starts = [step.until for step in earlier if step.goal is self.step.goal]
        if not starts:
            return game
        line = Choice(CLASSIC, game.position, self.step.sweepers).line()
        return game.following(line[: len(game.cards) - starts[-1]])

    def hint_headline(self, move: Merge) -> str:
        return (
            super().hint_headline(move)
            if self.is_hinted
            else with_distance(move, self.table.position)
        )

    def prompt(self) -> Message:
        if not self._is_prompted():
            return LessonScene.ask(self)
        return Message(
            translate("Lesson", "Your move"),
            translate("Lesson", "The piles to look at are outlined. Go down the habits."),
        )

    def points(self) -> tuple[Point, ...]:
        choice = self.choice
        if choice.is_finish or not self.shows_answer:
            return super().points()
        points = habit_points(HABITS, self.broken or choice.habit)
        return tuple(
            point._replace(finding=finding(choice, habit))
            for point, habit in zip(points, HABITS, strict=True)
        )

    def step_marks(self) -> Marks:
        marks = super().step_marks()
        if self.choice.is_finish or self.broken or self.is_done:
            return marks
        two = outlined(self.choice.left_by[Habit.NARROW]) if self._credit < _SILENT else ()
        return marks._replace(evidence=marks.evidence + two)

    def permits(self, merge: Merge) -> bool:
        if self.choice.broken_by(merge):
            self._credit = max(0, self._credit - _SETBACK)
        elif not (self.is_hinted or self.slips):
            self._credit = min(_SILENT, self._credit + 1)
        return super().permits(merge)

    def on_changed(self) -> None:
        piles, steps = len(self.table.position.piles), self.lesson.steps
        while piles <= self.step.until and not self.is_last:
            self.set_done(True)
            self.number += 1
        while (before := steps[self.number - 1]).goal is self.step.goal and piles > before.until:
            self.number -= 1
        super().on_changed()

    def _is_prompted(self) -> bool:
        return self._credit < _SILENT and not self.choice.is_finish
