"""How far the player has come."""

from datetime import date

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication

from accordion_qt.course.daily import Calendar, daily_game
from accordion_qt.course.lesson import Lesson
from accordion_qt.course.milestones import Milestone
from accordion_qt.play.store import Store
from accordion_qt.storage.facts import AFRESH, Fact, Kind
from accordion_qt.storage.games import daily_games
from accordion_qt.storage.record import now


class Progress(QObject):
    changed = Signal()

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store, self._known, self._replacing = store, store.known, store.replacing
        store.advanced.connect(self.changed)

    @property
    def has_won_in_full(self) -> bool:
        return Milestone.FIRST_WIN.value in self.milestones

    @property
    def has_won_alone(self) -> bool:
        return Milestone.UNAIDED.value in self.milestones

    # Lessons

    def is_finished(self, lesson: Lesson) -> bool:
        return self._known(Kind.LESSON_FINISHED).get(lesson.name, AFRESH) != AFRESH

    @property
    def is_afresh(self) -> bool:
        """The lessons have been started again, and not all are done."""
        return AFRESH in self._known(Kind.LESSON_FINISHED).values()

    def start_afresh(self, lessons: tuple[Lesson, ...]) -> None:
        self._store.note(
            self._replacing(kind, lesson.name, value)
            for lesson in lessons
            for kind, value in ((Kind.LESSON_FINISHED, AFRESH), (Kind.LESSON_STEP, 0))
        )

    def step(self, lesson: Lesson) -> int:
        """Where to go on from, counting from 0. A stored value that makes no sense gives 0."""
        stored = self._known(Kind.LESSON_STEP).get(lesson.name, 0)
        return stored if 0 <= stored < len(lesson.steps) else 0

    def pass_step(self, lesson: Lesson, number: int) -> None:
        following = (number + 1) % len(lesson.steps)
        finish = [] if following else [self._replacing(Kind.LESSON_FINISHED, lesson.name, 0)]
        self._store.note([self._replacing(Kind.LESSON_STEP, lesson.name, following), *finish])
        if finish and lesson.milestone:
            self.reach({Milestone(lesson.milestone)})

    # The ladder, whose steps count from 1

    def is_cleared(self, step: int) -> bool:
        return step in self._known(Kind.STEP_CLEARED).values()

    @property
    def open_step(self) -> int:
        """The one that comes next. It is past the last step once that is cleared."""
        cleared, opened = self._known(Kind.STEP_CLEARED), self._known(Kind.STEP_OPENED)
        return max([1, *opened.values(), *(step + 1 for step in cleared.values())])

    def clear_step(self, step: int) -> None:
        self._store.note([Fact(Kind.STEP_CLEARED, str(step), step)])

    def skip_to(self, step: int) -> None:
        self._store.note([Fact(Kind.STEP_OPENED, str(step), step)])

    # The daily deal

    def calendar(self) -> Calendar:
        return self._store.calendar()

    def copy_result(self, day: date) -> str:
        """Puts a line to share on the clipboard, and returns it."""
        from accordion_qt.words.daily import result_line

        calendar = self.calendar()
        games = daily_games(self._store.database, daily_game(day))
        line = result_line(calendar.day(day), games, calendar.streak_on(day))
        QGuiApplication.clipboard().setText(line)
        return line

    # Milestones

    @property
    def milestones(self) -> dict[str, int]:
        """When each was reached, in Unix ms."""
        return self._known(Kind.MILESTONE)

    def reach(self, milestones: set[Milestone]) -> set[Milestone]:
        """Returns those that are new."""
        if new := {each for each in milestones if each.value not in self.milestones}:
            self._store.note(Fact(Kind.MILESTONE, each.value, now()) for each in new)
        return new
