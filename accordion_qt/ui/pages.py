"""The pages that take the table's place. Each is made anew when it is shown, so none goes stale."""

from PySide6.QtWidgets import QWidget

from accordion_qt.scenes.navigator import Page
from accordion_qt.ui.learn.path_page import PathPage
from accordion_qt.ui.look import Look
from accordion_qt.ui.puzzle_page import PuzzlePage
from accordion_qt.ui.stage import Stage


def make_page(page: Page, stage: Stage, look: Look) -> QWidget:
    if page is Page.LEARN:
        return PathPage(stage, look)
    if page is Page.PUZZLES:
        return PuzzlePage(stage, look)
    return QWidget()
