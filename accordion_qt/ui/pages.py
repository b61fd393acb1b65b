"""The pages that take the table's place. Each is made anew when it is shown, so none goes stale."""

from PySide6.QtWidgets import QWidget

from accordion_qt.scenes.navigator import Navigator, Page
from accordion_qt.ui.look import Look


def make_page(page: Page, navigator: Navigator, look: Look) -> QWidget:
    """Each is loaded when it is first wanted."""
    if page is Page.LEARN:
        from accordion_qt.ui.learn.path_page import PathPage

        return PathPage(navigator, look)
    if page is Page.PUZZLES:
        from accordion_qt.ui.puzzle_page import PuzzlePage

        return PuzzlePage(navigator, look)
    from accordion_qt.ui.today_page import TodayPage

    return TodayPage(navigator, look)
