"""A walk through every window, dialog and scene, in whatever language is installed.

Each stop is a name and the window to look at. A new dialog belongs in here.
"""

from functools import partial
from random import Random

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QTabWidget
from shiboken6 import isValid

from accordion_qt.core.game import Game
from accordion_qt.core.tree import Tree
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.course.lessons import lessons
from accordion_qt.play.places import data_folder
from accordion_qt.scenes.navigator import Page
from accordion_qt.scenes.showing import Tone
from accordion_qt.solver.search import solve
from accordion_qt.ui.crash.error_dialog import ErrorDialog
from accordion_qt.ui.dialogs.transfer import BackupDialog, ImportDialog
from accordion_qt.ui.widgets.dialog import open_once
from tests.support.player import card, line, plain

DIALOGS = (
    "&New deal…",
    "&Enter a deal…",
    "Print this &deal…",
    "Daily &calendar",
    "&History",
    "&Statistics",
    "Pr&eferences…",
    "&Rulebook",
    "&Print the guide…",
    "&Mouse and keys",
    "&About Accordion",
)


def first_game():
    return Game.numbered(617, CLASSIC)


def choose(player, entry):
    player.act(QCoreApplication.translate("Menus", entry))


def settled(window):
    for _ in range(3):  # Each layout that changes asks its parent's to follow.
        QApplication.processEvents()
    return window


def front_window(player, behind):
    def others():
        windows = QApplication.topLevelWidgets()
        return [each for each in windows if each.isVisible() and each not in behind]

    player.wait_until(others)
    (window,) = others()
    window.activateWindow()
    player.wait_until(window.isActiveWindow)
    return settled(window)


def play_to_a_stall(player):
    table = player.table
    while moves := table.rules.legal_moves(table.position):
        table.play(moves[0])


def tried(count):
    """A deal with so many tries, each a few moves off the one before it."""
    tree, dice = Tree(Game.numbered(1039, CLASSIC)), Random(1)
    node = tree.root
    while len(tree.tries) < count:
        node = node.path[max(0, node.depth - dice.randint(4, 22))]
        while moves := CLASSIC.legal_moves(node.position):
            node = tree.grow(node, dice.choice(moves[-4:]), None)
    tree.node = tree.end = node
    tree.bookmarks.append(node.path[20])
    return tree


def dialogs(player):
    """With games in the history, so that its lists and charts have something to show."""
    for number in (20260301, 2, 3):
        play_to_a_stall(player)
        player.start(Game.numbered(number, CLASSIC))
    behind = [each for each in QApplication.topLevelWidgets() if each.isVisible()]
    for entry in DIALOGS:
        choose(player, entry)
        dialog, name = front_window(player, behind), plain(entry)
        yield from _inside(player, name, dialog, behind)
        yield name, settled(dialog)
        for tabs in dialog.findChildren(QTabWidget):
            for tab in range(1, tabs.count()):
                tabs.setCurrentIndex(tab)
                yield f"{name}, page {tab + 1}", settled(dialog)
        for window in QApplication.topLevelWidgets():
            if window not in behind:
                window.close()
        player.window.activateWindow()
    player.services.dealer.open(tried(5))
    backup = data_folder() / "2026-03-01"
    for name, show in {
        "Tries": partial(choose, player, "Tr&ies"),
        "Back up": lambda: open_once(BackupDialog(player.services, backup, player.window)),
        "Import": lambda: open_once(ImportDialog(player.services, backup, player.window)),
    }.items():
        show()
        dialog = front_window(player, behind)
        player.wait_until(dialog.status.text)
        yield name, settled(dialog)
        if isValid(dialog):
            dialog.close()
        player.window.activateWindow()
    error = ErrorDialog("1 / 0", None)
    error.show()
    yield "An unexpected error", front_window(player, behind)
    error.close()


def _inside(player, name, dialog, behind):
    if name == "Enter a deal":
        dialog.findChild(QPlainTextEdit).setPlainText("5♥ 9♣ 5♥ 11♦")
        player.qtbot.wait(300)
    elif name == "Statistics":
        QTest.mouseClick(dialog.reset, Qt.MouseButton.LeftButton)
        question = front_window(player, [*behind, dialog])
        yield "Reset the statistics", question
        for window in QApplication.topLevelWidgets():
            if window not in (*behind, dialog):
                window.close()
        dialog.activateWindow()
        player.wait_until(dialog.isActiveWindow)


def rulebook_pages(player):
    behind = [each for each in QApplication.topLevelWidgets() if each.isVisible()]
    choose(player, "&Rulebook")
    rulebook = front_window(player, behind)
    for row in range(rulebook.contents.count()):
        rulebook.contents.setCurrentRow(row)
        yield f"Rulebook, page {row + 1}", settled(rulebook)
    rulebook.close()


def scenes(player):
    """The main window, with each kind of thing that it has to say."""
    for name in _scenes(player):
        yield name, settled(player.window)


def _scenes(player):
    stage, options = player.stage, player.options
    options.reduced_motion = options.clock = True
    options.lessons_offered = False
    yield "A first launch"
    options.lessons_offered = True
    player.drag("9S", "7D")
    yield "A move refused"
    choose(player, "&List the moves")
    yield "The list of moves"
    stage.scene.say(None)
    choose(player, "&Coach: can it still be won?")
    player.wait_until(lambda: True in stage.view.winnable.values())
    yield "The Coach"
    for entry in ("Ch&oose sweepers", "&Hint"):
        _ask_the_solver(player, entry)
        yield plain(entry)
    choose(player, "&Coach: can it still be won?")
    choose(player, "&Watch the solver finish")
    player.wait_until(lambda: not stage.is_at_own_game)
    yield "The solver at play"
    stage.show_game()
    play_to_a_stall(player)
    yield "A stall"
    choose(player, "&Go back")
    yield "Going back"
    player.services.dealer.open(tried(5))
    yield "Five tries"
    player.start(line("QH 5S 5H"))
    play_to_a_stall(player)
    yield "A win"
    player.start(line("5D 9D 9S 5S 2S"))
    player.drag("5S", "9S")
    player.drag("9D", "5D")
    yield "A split"
    _ask_the_solver(player, "&Back to where I could win")
    yield "Where it could be won"
    player.start(line("5D 9D 9S 5S"))
    player.drag("5S", "9S")
    choose(player, "Re&view the game")
    player.wait_until(lambda: not stage.is_at_own_game)
    yield "A review"
    player.drag("9S", "9D")
    player.wait_until(lambda: stage.view.message.tone is not Tone.UNSURE)
    yield "A move tried in a review"
    for name in ("", "90"):
        stage.solve_puzzle(name)
        yield f"Puzzle {name}"
    stage.view.message.offers[-1].act()
    player.wait_until(lambda: stage.view.marks.rival)
    yield "The answer to a puzzle"
    stage.solve_puzzle()
    for move in solve(player.table.rules, player.table.position).moves:
        player.table.play(move)
    yield "A solved puzzle"
    for page in Page:
        stage.show_page(page)
        yield f"The page called {page.name}"
    for name, rules in VARIANTS.items():
        player.start(
            Game.numbered(1, rules.with_target(card("AS")) if rules.needs_target else rules)
        )
        yield f"The rules called {name}"
    for lesson in lessons():
        for number in range(len(lesson.steps)):
            player.services.progress.pass_step(lesson, (number - 1) % len(lesson.steps))
            stage.learn(lesson)
            yield f"Lesson {lesson.name}, step {number + 1}"


def _ask_the_solver(player, entry):
    player.stage.scene.say(None)
    before = player.message
    choose(player, entry)
    player.wait_until(lambda: player.message != before and "…" not in player.message)


def everywhere(player):
    yield from scenes(player)
    player.start(first_game())
    yield from dialogs(player)
    yield from rulebook_pages(player)
