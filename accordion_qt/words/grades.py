"""A deal's grade in words, and its reason."""

from accordion_qt.method.answers import Grade, Grading
from accordion_qt.words import translate
from accordion_qt.words.chances import percent


def grade_name(grade: Grade) -> str:
    return {
        Grade.GENTLE: translate("Grade", "Gentle"),
        Grade.EASY: translate("Grade", "Easy"),
        Grade.MEDIUM: translate("Grade", "Medium"),
        Grade.HARD: translate("Grade", "Hard"),
    }[grade]


def grade_reason(grading: Grading) -> str:
    if grading.par is None:
        words = translate(
            "Grade", "This deal can be won. A simple computer player wins {chance} of its tries."
        )
    elif grading.grade is Grade.GENTLE:
        words = translate("Grade", "The habits alone win this deal, and it forgives a slip or two.")
    elif grading.grade is Grade.EASY:
        words = translate(
            "Grade", "The habits alone win this deal, if you keep them on every move."
        )
    elif grading.par.won:
        words = translate(
            "Grade", "The habits alone lose this deal. Going back wins it at try {number}."
        )
    else:
        words = translate(
            "Grade", "This deal can be won, but it beats the method, even with going back."
        )
    return words.format(
        chance=percent(grading.chance), number=grading.par and len(grading.par.tries)
    )
