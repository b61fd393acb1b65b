"""A deal's grade in words."""

from accordion_qt.solver.answers import Grade
from accordion_qt.words import translate


def grade_name(grade: Grade) -> str:
    return {
        Grade.EASY: translate("Grade", "Easy"),
        Grade.MEDIUM: translate("Grade", "Medium"),
        Grade.HARD: translate("Grade", "Hard"),
    }[grade]
