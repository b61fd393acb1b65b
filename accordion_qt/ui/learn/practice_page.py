"""The one place to practise: a round, one topic, or the puzzles."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QPushButton, QVBoxLayout, QWidget

from accordion_qt.method.habits import TOPICS
from accordion_qt.play.practice import Practice, PuzzleState
from accordion_qt.scenes.shared.requests import NextPuzzle, Practise, Request
from accordion_qt.ui.look import Look
from accordion_qt.ui.widgets.dialog import row_of
from accordion_qt.ui.widgets.labels import muted
from accordion_qt.ui.widgets.panels import framed
from accordion_qt.words import translate
from accordion_qt.words.method import topic_name


class PracticePage(QWidget):
    requested = Signal(object)

    def __init__(self, practice: Practice, look: Look) -> None:
        super().__init__()
        topics = QGridLayout()
        for number, topic in enumerate(TOPICS):
            topics.addWidget(self._button(topic_name(topic), Practise(topic)), *divmod(number, 2))
        mixed = muted(
            translate("Practice", "Your own mistakes, and the habits that you break most.")
        )
        start = self._button(translate("Practice", "Start a round"), Practise())
        level = translate("Practice", "Level {level}. Solved so far: {count}.")
        standing = muted(
            level.format(level=practice.puzzle_level + 1, count=practice.puzzles_solved)
        )
        buttons = [self._button(translate("Practice", "Play a puzzle"), NextPuzzle())]
        if failed := len(practice.puzzles(PuzzleState.FAILED)):
            label = translate("Practice", "Retry failed puzzles ({count})").format(count=failed)
            buttons.append(self._button(label, NextPuzzle(is_failed=True)))
        column = QVBoxLayout(self)
        for title, row in (
            (translate("Practice", "A mixed round"), row_of(mixed, start, wide=mixed)),
            (translate("Practice", "One thing at a time"), topics),
            (translate("Path", "Endgame puzzles"), row_of(standing, *buttons, wide=standing)),
        ):
            column.addWidget(framed(look, title, row))
        column.addStretch()
        buttons[0].setAccessibleDescription(standing.text())

    def _button(self, label: str, request: Request) -> QPushButton:
        made = QPushButton(label)
        made.clicked.connect(lambda: self.requested.emit(request))
        return made
