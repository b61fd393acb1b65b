"""A stop of the path in words. It is apart from `next_stop`, which loads before the first paint."""

from typing import NamedTuple

from accordion_qt.core.deals import LADDER_CARDS
from accordion_qt.course.lesson import Lesson
from accordion_qt.guide.texts import lesson_text
from accordion_qt.play.progress import Progress
from accordion_qt.scenes.next_stop import Stop
from accordion_qt.words import translate


class StopWords(NamedTuple):
    title: str
    summary: str
    verb: str


def stop_words(stop: Stop | None, progress: Progress) -> StopWords:
    play = translate("Path", "Play")
    if stop is None:
        summary = translate("Path", "The same deal for everyone, and a new one tomorrow.")
        return StopWords(translate("Path", "The daily deal"), summary, play)
    if isinstance(stop, Lesson):
        verb = translate("Path", "Start")
        if progress.step(stop):
            verb = translate("Path", "Continue")
        elif progress.is_finished(stop):
            verb = translate("Path", "Repeat")
        return StopWords(lesson_text(stop.title), lesson_text(stop.summary), verb)
    summary = translate("Path", "Win one deal of this size, with help or without.")
    if progress.is_cleared(stop):
        summary = translate("Path", "Won. Another deal of this size is always waiting.")
    return StopWords(translate("Path", "%n card(s)", None, LADDER_CARDS[stop]), summary, play)
