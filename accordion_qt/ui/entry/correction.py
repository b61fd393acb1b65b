"""Correct a card of a typed deal that is under way."""

from PySide6.QtWidgets import QWidget

from accordion_qt.core.cards import write_line
from accordion_qt.core.correcting import corrected
from accordion_qt.core.tree import Tree
from accordion_qt.scenes.shared.requests import Correct
from accordion_qt.ui.entry.deal_entry import DealEntry
from accordion_qt.ui.look import Look
from accordion_qt.words import translate


class Correction(DealEntry):
    def __init__(self, tree: Tree, look: Look, parent: QWidget) -> None:
        super().__init__(tree.game.rules, look, parent)
        self._tree = tree
        self.setWindowTitle(translate("Entry", "Correct a card"))
        self.heading.setText(self.windowTitle())
        self.start.setText(translate("Entry", "&Keep my moves"))
        self.rules.setEnabled(False)
        if tree.sweepers is not None:
            self.sweepers.setCurrentIndex(self.sweepers.findData(int(tree.sweepers)))
        self.take_up(write_line(tree.game.cards))
        self.target.setCurrentIndex(max(0, self.target.findData(str(tree.game.rules.target))))

    def play(self, tree: Tree) -> None:
        game = tree.game
        if game.rules.needs_target and game.rules.target is None:
            self.say(translate("Entry", "The card that must end on top"))
            self.target.setFocus()
        elif game.is_same_deal(self._tree.game):
            self.reject()
        else:
            self.leave_for(Correct(corrected(self._tree, game, tree.sweepers)))
