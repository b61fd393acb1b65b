"""A walk through every window, dialog and scene, in whatever language is installed.

Each stop is a name and the window to look at. A new dialog belongs in here.
"""

from dataclasses import replace
from functools import partial
from random import Random

from accordion_qt.scenes.requests import Learn, Leave, NextPuzzle, Practise, Start
from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPlainTextEdit
from shiboken6 import isValid

from accordion_qt.core.game import Game
from accordion_qt.core.tree import Tree
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.course.lessons import lessons
from accordion_qt.method.habits import CHOOSE, SIGNPOST
from accordion_qt.play.places import data_folder
from accordion_qt.ui.crash.error_dialog import ErrorDialog
from accordion_qt.ui.dialogs.transfer import BackupDialog, ImportDialog
from accordion_qt.ui.widgets.dialog import open_once
from tests.support.player import card, line

DIALOGS = (
    "&New deal…",
    "&Enter a deal…",
    "Pr&int this deal…",
    "Dai&ly calendar",
    "&History",
    "S&tatistics",
    "&Preferences…",
    "&Your path",
    "&Rulebook",
    "&Print the table-side guide…",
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
    while len(tree.tries) < count:
        tree = tree.at(max(0, tree.game.cursor - dice.randint(4, 22)))
        while moves := tree.game.legal_moves:
            tree = tree.after(dice.choice(moves[-4:]))
    return replace(tree, bookmarks=(" ".join(tree.place.split()[:20]),))


def dialogs(player):
    """With games in the history, so that its lists and charts have something to show."""
    for number in (20260301, 2, 3):
        play_to_a_stall(player)
        player.start(Game.numbered(number, CLASSIC))
    behind = [each for each in QApplication.topLevelWidgets() if each.isVisible()]
    pages = (("S&tatistics", 1), ("&Your path", 1), ("&Your path", 2))
    for entry, tab in (*((entry, 0) for entry in DIALOGS), *pages):
        choose(player, entry)
        dialog = front_window(player, behind)
        name = entry.replace("&", "").removesuffix("…")
        if tab:
            dialog.tabs.setCurrentIndex(tab)
            name += f", page {tab + 1}"
        yield from _inside(player, name, dialog, behind)
        yield name, settled(dialog)
        for window in QApplication.topLevelWidgets():
            if window not in behind:
                window.close()
        player.window.activateWindow()
    player.start(tried(5))
    backup = data_folder() / "2026-03-01"
    for name, show in {
        "Tries": partial(choose, player, "Tr&ies"),
        "Correct a card": player.window.controls.windows.correct_card,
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
    options.warn_of_aid = options.coach = True
    yield "A notice of aid"
    options.warn_of_aid = False
    player.wait_until(lambda: True in stage.scene.winnable().values())
    yield "The Coach"
    for entry in ("Ch&oose sweepers", "&Hint", "How &hard is this deal?"):
        _ask_the_solver(player, entry)
        yield entry.replace("&", "")
    options.coach = False
    choose(player, "&Watch the solver finish")
    player.wait_until(lambda: not stage.is_at_own_game)
    yield "The solver at play"
    stage.grant(Leave())
    play_to_a_stall(player)
    yield "A stall"
    choose(player, "&Go back by the method")
    yield "Going back"
    stage.grant(Start(tried(5)))
    choose(player, "Show the hab&its")
    yield "Five tries, and the habits"
    choose(player, "Show the hab&its")
    player.start(line("QH 5S 5H"))
    play_to_a_stall(player)
    yield "A win"
    player.start(line("5D 9D 9S 5S"))
    player.drag("5S", "9S")
    choose(player, "Re&view the game")
    player.wait_until(lambda: not stage.is_at_own_game)
    yield "A review"
    for stop in ("A turning point", "Its answer", "The end of a review"):
        stage.view.message.offers[0].act()
        yield stop
    for topic in (CHOOSE, "keep", SIGNPOST):
        before = stage.scene
        stage.grant(Practise(topic))
        player.wait_until(lambda before=before: stage.scene is not before)
        yield f"A drill on {topic}"
    stage.grant(NextPuzzle())
    player.wait_until(lambda: type(stage.scene).__name__ == "PuzzleScene")
    yield "A puzzle"
    for name, rules in VARIANTS.items():
        player.start(
            Game.numbered(1, rules.with_target(card("AS")) if rules.needs_target else rules)
        )
        yield f"The rules called {name}"
    for lesson in lessons():
        for number in range(len(lesson.steps)):
            player.services.progress.pass_step(lesson, (number - 1) % len(lesson.steps))
            stage.grant(Learn(lesson))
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
