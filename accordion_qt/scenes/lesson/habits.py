"""A step judged by the method. A move that breaks a habit is answered, and not played."""

from collections.abc import Iterable
from itertools import chain

from accordion_qt.core.cards import Card
from accordion_qt.core.moves import Merge
from accordion_qt.method.choice import Choice
from accordion_qt.method.habits import Habit
from accordion_qt.scenes.lesson.step import LessonScene
from accordion_qt.scenes.shared.evidence import notes_against, notes_for
from accordion_qt.scenes.shared.showing import Marks, Message, Note, Point, Tone
from accordion_qt.scenes.shared.stages import Hint, nudge
from accordion_qt.words import lesson as answers
from accordion_qt.words import translate
from accordion_qt.words.habits_at_work import why, why_not
from accordion_qt.words.method import habit_sentence, numbered_name


class HabitScene(LessonScene):
    _tried: Merge | None = None
    """The last try, if it broke a habit."""
    _choice: Choice | None = None

    @property
    def choice(self) -> Choice:
        if self._choice is None or self._choice.position != self.table.position:
            self._choice = self._choice_at(self.table.game.cursor)
        return self._choice

    @property
    def broken(self) -> Habit | None:
        return self._tried and self.choice.broken_by(self._tried)

    def ask(self) -> Message:
        choice = self.choice
        if self._tried and (habit := self.broken):
            headline = translate("Lesson", "Try another move")
            return Message(headline, why_not(choice, self._tried, habit), Tone.WARNING)
        if self.shows_answer and choice.move:
            return Message(self.hint_headline(choice.move), why(choice), Tone.HINT)
        return self.prompt()

    def prompt(self) -> Message:
        """When there is neither a slip nor a hint to speak of."""
        message = super().ask()
        if not self.table.game.cursor:
            return message
        return message._replace(detail=answers.encouragement(self.step, self.table.position.tops))

    def points(self) -> tuple[Point, ...]:
        if self.choice.is_finish:
            return habit_points([Habit.FINISH], Habit.FINISH)
        return habit_points(self.lesson.habits, self.broken or self.lesson.habit)

    def step_marks(self) -> Marks:
        choice, marks = self.choice, Marks(sweepers=self.step.sweepers)
        if self.is_done:
            return marks._replace(evidence=self._earned())
        if self.shows_answer and choice.move:
            marks = marks._replace(pointed=(choice.move,))
        if self._tried and (habit := self.broken):
            return marks._replace(
                rival=self._tried, evidence=notes_against(choice, self._tried, habit)
            )
        if marks.pointed:
            evidence = choice.evidence()
            is_worse = evidence.habit in (Habit.SPARE, Habit.KEEP, Habit.OPEN)
            rival = evidence.rival if is_worse else None
            return marks._replace(rival=rival, evidence=notes_for(evidence))
        return marks if self.table.game.cursor else marks._replace(spotlight=self.step.spotlight)

    def where_to_look(self) -> Hint | None:
        return self.choice.move and nudge(self.choice, self.choice.move)

    def hint(self) -> None:
        self._tried = None
        super().hint()

    def permits(self, merge: Merge) -> bool:
        if self.choice.broken_by(merge) is None:
            return True
        self._tried = merge
        self.slips += 1
        self.say(None)
        return False

    def on_picked(self, card: Card | None) -> None:
        if card is not None:
            self._tried = None
        super().on_picked(card)

    def on_changed(self) -> None:
        self._tried, self.slips = None, 0
        self.start_afresh()
        self.set_done(len(self.table.position.piles) <= self.step.until)

    def _choice_at(self, cursor: int) -> Choice:
        game = self.table.game
        return Choice(game.rules, game.positions[cursor], self.step.sweepers, self.lesson.habits)

    def _earned(self) -> tuple[Note, ...]:
        """What the last move kept or opened, where that is the lesson."""
        before = self._choice_at(self.table.game.cursor - 1)
        move, habit = self.table.game.last_move, self.lesson.habit
        if habit not in (Habit.KEEP, Habit.OPEN) or not isinstance(move, Merge):
            return ()
        rivals = (rival for rival in before.merges if before.broken_by(rival) is habit)
        notes = (notes_for(before.evidence_for(move, habit, rival)) for rival in rivals)
        return tuple(dict.fromkeys(chain(*notes)))


def habit_points(habits: Iterable[Habit], current: Habit | None) -> tuple[Point, ...]:
    return tuple(
        Point(numbered_name(habit), habit_sentence(habit), is_current=habit is current)
        for habit in habits
    )
