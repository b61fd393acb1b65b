"""A deal's grade in words, and its reason."""

from accordion_qt.method.answers import Grade
from accordion_qt.words import translate


def grade_name(grade: Grade) -> str:
    return {
        Grade.GENTLE: translate("Grade", "Gentle"),
        Grade.EASY: translate("Grade", "Easy"),
        Grade.MEDIUM: translate("Grade", "Medium"),
        Grade.HARD: translate("Grade", "Hard"),
    }[grade]


def grade_meaning(grade: Grade) -> str:
    """Under rules that the method fits."""
    return {
        Grade.GENTLE: translate("Grade", "Simple play usually wins it, even with slips."),
        Grade.EASY: translate("Grade", "The habits alone win it, if you keep them on every move."),
        Grade.MEDIUM: translate("Grade", "The habits lose at first. It takes more than one try."),
        Grade.HARD: translate("Grade", "It can be won, but it beats the method."),
    }[grade]
