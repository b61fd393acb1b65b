"""Someone at the window, with a mouse and a keyboard. Cards are named in plain notation."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QCheckBox, QLabel

from accordion_qt.core.cards import CARDS_BY_NAME, plain_line, write_line
from accordion_qt.core.game import Game
from accordion_qt.core.moves import Merge
from accordion_qt.core.variants import CLASSIC
from accordion_qt.solver.search import solve

LEFT = Qt.MouseButton.LeftButton
PLAIN = Qt.KeyboardModifier.NoModifier
CONTROL = Qt.KeyboardModifier.ControlModifier


def line(cards, rules=CLASSIC):
    return Game.typed(plain_line(cards), rules)


def card(name):
    return CARDS_BY_NAME[str(name)]


def plain(entry):
    """A menu's entry as it is spoken of."""
    return entry.replace("&", "").removesuffix("…")


class Player:
    """Events go in through the window, so Qt routes them as it would a real mouse's."""

    def __init__(self, qtbot, window):
        self.qtbot, self.window = qtbot, window
        self.stage, self.board, self.services = window.stage, window.board, window.services
        self.options, self.session = self.services.options, self.services.session

    @property
    def table(self):
        return self.stage.scene.table

    @property
    def tops(self):
        return write_line(self.table.position.tops)

    @property
    def message(self):
        shown = self.window.panel.message
        return f"{shown.headline} {shown.detail}".strip()

    @property
    def offers(self):
        return [button.text() for button in self.window.panel.buttons]

    @property
    def figures(self):
        return {figure.label: figure.value for figure in self.window.toolbar.scoreboard.figures}

    def start(self, game):
        self.services.dealer.start(game)

    def wake_solver(self):
        """For what only the background asks of it."""
        self.services.solver.wake()

    def hear_the_solver_out(self):
        """It answers in turn, so all that was asked before this has been answered."""
        heard = []
        self.services.solver.ask(solve, (CLASSIC, line("AS").position), heard.append)
        self.wait_until(lambda: heard)

    def wait_for(self, words):
        self.wait_until(lambda: words in self.message)

    def wait_until(self, is_so):
        self.qtbot.waitUntil(lambda: bool(is_so()), timeout=30_000)

    def highlight(self, name):
        return self.board.highlights[card(name)]

    def rect(self, name):
        """Where a pile is in the view. "stock" names the stock."""
        tops = self.table.position.tops
        row = len(tops) if name == "stock" else tops.index(card(name))
        return self.board.visualRect(self.table.model.index(row))

    def point(self, where):
        spot = where if isinstance(where, QPoint) else self.rect(where).center()
        return self.board.viewport().mapTo(self.window, spot)

    def grab(self, where):
        QTest.mousePress(self.window.windowHandle(), LEFT, PLAIN, self.point(where))

    def move_to(self, where):
        QTest.mouseMove(self.window.windowHandle(), self.point(where))

    def let_go(self, where):
        QTest.mouseRelease(self.window.windowHandle(), LEFT, PLAIN, self.point(where))

    def lift(self, source, over):
        self.grab(source)
        self.move_to(self.rect(source).center() + QPoint(0, -14))
        self.move_to(over)

    def drag(self, source, target):
        spot = target if isinstance(target, QPoint) else self.rect(target).center()
        self.lift(source, spot)
        self.let_go(spot)

    def click(self, where, button=LEFT):
        QTest.mouseClick(self.window.windowHandle(), button, PLAIN, self.point(where))

    def double_click(self, where):
        QTest.mouseDClick(self.window.windowHandle(), LEFT, PLAIN, self.point(where))

    def key(self, key, modifier=PLAIN):
        QTest.keyClick(self.window.windowHandle(), key, modifier)

    def play(self, moves):
        """Drag each merge, and click the stock for each card turned up."""
        for move in moves:
            if isinstance(move, Merge):
                self.drag(*move)
            else:
                self.click("stock")

    def hint(self):
        """Ask for a hint, and give the move that the table points at."""
        self.key(Qt.Key.Key_H)
        self.wait_until(lambda: self.stage.view.marks.pointed)
        return self.stage.view.marks.pointed[0]

    def press(self, label):
        """Click a button of the toolbar or the message panel."""
        buttons = self.window.centralWidget().findChildren(QAbstractButton)
        shown = {button.text(): button for button in buttons if button.isVisible()}
        assert label in shown, f"{label!r} is not among {list(shown)}"
        QTest.mouseClick(shown[label], LEFT)

    def action(self, label):
        actions = self.window.menus.findChildren(QAction)
        (found,) = (action for action in actions if plain(action.text()) == plain(label))
        return found

    def act(self, label):
        """Choose a menu entry."""
        action = self.action(label)
        assert action.isEnabled(), f"{label!r} is disabled"
        action.trigger()

    def prefer(self, label, choice=None):
        """Click a box in Preferences, or choose from one of its lists."""
        self.act("Preferences")
        dialog = QApplication.activeModalWidget()
        parts = [*dialog.findChildren(QCheckBox), *dialog.findChildren(QLabel)]
        (part,) = (each for each in parts if each.text().replace("&", "") == label)
        if choice is None:
            QTest.keyClick(part, Qt.Key.Key_Space)
        else:
            QTest.keyClick(part.buddy(), Qt.Key.Key_Home)
            for _ in range(part.buddy().findText(choice)):
                QTest.keyClick(part.buddy(), Qt.Key.Key_Down)
            assert part.buddy().currentText() == choice
        dialog.close()
        self.window.activateWindow()
        QApplication.processEvents()
        self.wait_until(self.window.isActiveWindow)

    def resize(self, width, height):
        self.window.resize(width, height)
        self.qtbot.wait(1)

    def settle(self):
        """Wait for the cards to come to rest."""
        self.wait_until(lambda: not self.board.glide.is_running)
