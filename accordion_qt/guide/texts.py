"""The words in the lessons' and the rulebook's files, which lupdate cannot see, translated."""

import re
from collections.abc import Callable, Iterator

from PySide6.QtCore import QCoreApplication

from accordion_qt.core.cards import CARDS_BY_NAME, Card, Line
from accordion_qt.core.variants import CLASSIC
from accordion_qt.course.lessons import lessons
from accordion_qt.words.cards import card_label, card_name

_LESSONS, _RULEBOOK = "Lesson texts", "Rulebook texts"
_CARD = re.compile(r"\{([2-9ATJQK][CDHS])(?::([^{}]+))?\}")


def data_texts() -> Iterator[tuple[str, str]]:
    """Each context and text once, for the catalogue."""
    from accordion_qt.guide.rulebook import pages

    found: list[tuple[str, str]] = []
    for lesson in lessons():
        found += [(_LESSONS, lesson.title), (_LESSONS, lesson.summary)]
        for step in lesson.steps:
            found += [(_LESSONS, text) for text in (step.headline, step.prompt, step.praise)]
    for page in pages():
        found.append((_RULEBOOK, page.title))
        for block in page.blocks:
            found += [(_RULEBOOK, text) for text in (block.heading, block.rule, block.text)]
    return (entry for entry in dict.fromkeys(found) if entry[1])


def lesson_text(text: str) -> str:
    """Cards are labelled as on the table, so that the eye finds them there."""
    return _fill(QCoreApplication.translate(_LESSONS, text), card_label)


def rulebook_text(text: str) -> str:
    """Cards are named in words, which can be searched for and read aloud."""
    words = _fill(QCoreApplication.translate(_RULEBOOK, text), card_name)
    return words.replace("{version}", CLASSIC.version)


def cards_named(text: str) -> Line:
    return tuple(CARDS_BY_NAME[field[1]] for field in _CARD.finditer(text))


def _fill(text: str, name: Callable[[Card], str]) -> str:
    """A translator gives a card's name in the case that the sentence needs as `{JH:name}`."""
    return _CARD.sub(lambda field: field[2] or name(CARDS_BY_NAME[field[1]]), text)
