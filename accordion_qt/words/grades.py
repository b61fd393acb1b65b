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


def grade_reason(grading: Grading, has_method: bool = True) -> str:
    if not has_method:
        sentence = translate(
            "Grade", "This deal can be won. A simple computer player wins {chance} of its tries."
        )
    elif grading.wins_without_slips:
        sentence = translate(
            "Grade",
            "The habits alone win this deal. With one slip in five moves, they win {chance} of "
            "their tries.",
        )
    elif grading.chance:
        sentence = translate(
            "Grade",
            "Kept to the letter, the habits do not win this deal. With one slip in five moves, "
            "they win {chance} of their tries.",
        )
    else:
        sentence = translate(
            "Grade", "This deal can be won, but the habits won none of their tries at it."
        )
    return sentence.format(chance=percent(grading.chance))
