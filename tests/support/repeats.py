"""What a player may do over and over, in each window that is rebuilt or opened again."""

import gc
from collections import Counter

from PySide6.QtCore import QCoreApplication, QEvent, QObject
from PySide6.QtWidgets import QApplication
from shiboken6 import Shiboken

from accordion_qt.course.lessons import lessons
from accordion_qt.scenes.navigator import Page
from accordion_qt.ui.board import flow
from accordion_qt.ui.learn.rulebook_window import RulebookWindow
from tests.support import tour
from tests.support.player import line


def rest():
    for _ in range(2):
        QApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def live_objects():
    """Qt's objects that Python holds, the widgets and all their children, and the game's own."""
    rest()
    for kept in (flow._last_step, flow._size_and_columns, flow._largest):
        kept.cache_clear()  # They are small, and still filling.
    gc.collect()
    rest()
    children = [c for w in QApplication.topLevelWidgets() for c in w.findChildren(QObject)]
    held = {id(each): each for each in (*children, *Shiboken.getAllValidWrappers())}
    held |= {id(each): each for each in gc.get_objects() if _is_a_part(type(each))}
    return Counter(type(each).__name__ for each in held.values())


def _is_a_part(kind):
    return str(kind.__module__).startswith(("accordion_qt.ui", "accordion_qt.scenes"))


def _open_and_close(entry):
    def repeat(player):
        behind = [each for each in QApplication.topLevelWidgets() if each.isVisible()]
        tour.choose(player, entry)
        tour.front_window(player, behind).close()

    return repeat


def _book(player):
    tour.choose(player, "&Rulebook")
    return player.window.findChild(RulebookWindow)


def _turn_pages(player):
    book = _book(player)
    for row in (1, 0):
        book.contents.setCurrentRow(row)
        rest()
    book.close()


def _search_and_zoom(player):
    book = _book(player)
    book.search.setText("joker")
    book.larger.click()
    book.smaller.click()
    book.search.clear()
    book.close()


def _change_theme(player):
    for theme in ("light", "dark"):
        player.options.theme = theme
        rest()


def _take_a_lesson(player):
    player.stage.learn(lessons()[0])
    rest()
    player.stage.show_game()


def _visit_pages(player):
    for page in Page:
        player.stage.show_page(page)
        rest()
    player.stage.show_game()


def _play(player):
    player.start(line("QH 5S 5H"))
    tour.play_to_a_stall(player)


def _ask(entry):
    def repeat(player):
        player.start(line("5D 9D 9S 5S"))
        if "view" in entry:
            player.drag("5S", "9S")
        tour.choose(player, entry)
        player.wait_until(lambda: not player.stage.is_at_own_game)
        rest()
        player.stage.show_game()

    return repeat


REPEATS = {
    **{tour.plain(entry): _open_and_close(entry) for entry in tour.DIALOGS},
    "Each page": _visit_pages,
    "Two pages of the rulebook": _turn_pages,
    "A search and a zoom": _search_and_zoom,
    "Two changes of theme": _change_theme,
    "A lesson": _take_a_lesson,
    "A game": _play,
    "A review": _ask("Re&view the game"),
    "The solver at play": _ask("&Watch the solver finish"),
}
