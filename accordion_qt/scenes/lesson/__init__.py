"""A lesson on the table. Each kind of step has a scene, and Next step asks for a new one."""

from typing import assert_never

from accordion_qt.course.lesson import Goal, Lesson
from accordion_qt.play.progress import Progress
from accordion_qt.scenes.lesson.guided import GuidedScene
from accordion_qt.scenes.lesson.habits import HabitScene
from accordion_qt.scenes.lesson.picking import (
    ChangingScene,
    ChoosingScene,
    LookingScene,
    StrandedScene,
)
from accordion_qt.scenes.lesson.returning import ReturnScene
from accordion_qt.scenes.lesson.short_line import ShortLineScene
from accordion_qt.scenes.lesson.step import LessonScene


def lesson_scene(lesson: Lesson, progress: Progress, strength: float = 1.0) -> LessonScene:
    """At the step that the player has reached."""
    number = progress.step(lesson)
    match goal := lesson.steps[number].goal:
        case Goal.CHOOSE:
            return ChoosingScene(lesson, number, progress)
        case Goal.CHANGE:
            return ChangingScene(lesson, number, progress)
        case Goal.LOOK:
            return LookingScene(lesson, number, progress)
        case Goal.STRANDED:
            return StrandedScene(lesson, number, progress)
        case Goal.BACK:
            return ReturnScene(lesson, number, progress)
        case Goal.HABITS:
            return HabitScene(lesson, number, progress)
        case Goal.GUIDED:
            return GuidedScene(lesson, number, progress)
        case Goal.MATCH | Goal.SUIT | Goal.RANK | Goal.JUMP | Goal.ARROW | Goal.UNDO | Goal.WIN:
            return ShortLineScene(lesson, number, progress, strength)
        case _:
            assert_never(goal)
