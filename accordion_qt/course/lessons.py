"""The lessons that ship with the app, in the order of their files' names."""

from functools import cache

from accordion_qt.course.lesson import Lesson, read_lesson
from accordion_qt.paths import resource

PARTNERS, SWEEPERS, GOING_BACK, HABITS = "partners", "gather", "back", "narrow"
"""Stored names, which never change."""


@cache
def lessons() -> tuple[Lesson, ...]:
    import tomllib  # Not on the way to the first paint.

    # The number is no part of the name, so that lessons can be reordered and keep their progress.
    return tuple(
        read_lesson(file.stem.partition("-")[2], tomllib.loads(file.read_text("utf-8")))
        for file in sorted(resource("lessons").glob("*.toml"))
    )


def lesson_named(name: str) -> Lesson:
    return next(lesson for lesson in lessons() if lesson.name == name)
