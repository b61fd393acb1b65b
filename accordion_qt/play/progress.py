"""How far the player has come. Each answer is read afresh, since another window may be playing."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from pathlib import Path

from PySide6.QtCore import QObject, QSettings, Signal
from PySide6.QtGui import QGuiApplication

from accordion_qt.course.daily import Calendar, daily_game
from accordion_qt.course.ladder import LAST_STEP
from accordion_qt.course.lesson import Lesson
from accordion_qt.course.milestones import Milestone
from accordion_qt.play.options import Option, Options
from accordion_qt.play.store import Store
from accordion_qt.storage.facts import Fact, Kind
from accordion_qt.storage.lookups import daily_games
from accordion_qt.storage.progress import known, replacing
from accordion_qt.storage.record import now

_AFRESH = -1


class Progress(QObject):
    changed = Signal()

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        store.advanced.connect(self.changed)

    @property
    def is_on_the_way(self) -> bool:
        """Has set out on the path, and not yet reached the top of the ladder."""
        has_begun = self._known(Kind.LESSON_STEP) or self._known(Kind.LADDER_WIN)
        return bool(has_begun) and self.open_step <= LAST_STEP and not self.has_won_alone

    @property
    def has_won_alone(self) -> bool:
        return Milestone.UNAIDED.value in self.milestones

    # Lessons

    def is_finished(self, lesson: Lesson) -> bool:
        return self._known(Kind.LESSON_FINISHED).get(lesson.name, _AFRESH) != _AFRESH

    @property
    def is_afresh(self) -> bool:
        """The lessons have been started again, and not all are done."""
        return _AFRESH in self._known(Kind.LESSON_FINISHED).values()

    def start_afresh(self, lessons: tuple[Lesson, ...]) -> None:
        self._store.note(
            self._replacing(kind, lesson.name, value)
            for lesson in lessons
            for kind, value in ((Kind.LESSON_FINISHED, _AFRESH), (Kind.LESSON_STEP, 0))
        )

    def step(self, lesson: Lesson) -> int:
        """Where to go on from, counting from 0. A stored value that makes no sense gives 0."""
        stored = self._known(Kind.LESSON_STEP).get(lesson.name, 0)
        return lesson.opening_step(stored if 0 <= stored < len(lesson.steps) else 0)

    def next_lesson(self, lessons: tuple[Lesson, ...]) -> Lesson | None:
        return next((lesson for lesson in lessons if not self.is_finished(lesson)), None)

    def pass_step(self, lesson: Lesson, number: int) -> None:
        following = (number + 1) % len(lesson.steps)
        finish = [] if following else [self._replacing(Kind.LESSON_FINISHED, lesson.name, 0)]
        self._store.note([self._replacing(Kind.LESSON_STEP, lesson.name, following), *finish])
        if finish and lesson.milestone:
            self.reach(lesson.milestone)

    # The ladder, whose steps count from 1

    def ladder_wins(self, step: int) -> int:
        """The deals of that step that have been won unaided, each counted once."""
        return list(self._known(Kind.LADDER_WIN).values()).count(step)

    def is_cleared(self, step: int) -> bool:
        return step in self._known(Kind.STEP_CLEARED).values()

    @property
    def open_step(self) -> int:
        """The highest that may be played. It is past the last step once that is cleared."""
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
        from accordion_qt.words.daily import result_line  # It loads the readers of lines.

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

    def reach(self, milestone: str) -> bool:
        """Whether it is new."""
        if is_new := milestone not in self.milestones:
            self._store.note([Fact(Kind.MILESTONE, milestone, now())])
        return is_new

    def _known(self, kind: Kind) -> dict[str, int]:
        return known(self._store.database, kind)

    def _replacing(self, kind: Kind, name: str, value: int) -> Fact:
        return replacing(self._store.database, kind, name, value)


def former_progress(options: Options) -> Iterator[Fact]:
    """What release 1.0.0 kept in the settings."""
    yield Fact(Kind.PUZZLE_LEVEL, "", options.get(Option(0, "puzzles/level")))
    for name in options.names_under("lessons"):
        yield Fact(Kind.LESSON_STEP, name, options.get(Option(0, f"lessons/{name}/step")))
        if options.get(Option(False, f"lessons/{name}/finished")):
            yield Fact(Kind.LESSON_FINISHED, name)


def progress_beside(source: Path, scratch: Path) -> list[Fact]:
    """From the settings in another computer's folder. Qt reads only a copy."""
    with suppress(OSError):
        data = ((source if source.is_dir() else source.parent) / "settings.ini").read_bytes()
        (copy := scratch / "settings.ini").write_bytes(data)
        return list(former_progress(Options(QSettings(str(copy), QSettings.Format.IniFormat))))
    return []
