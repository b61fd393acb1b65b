"""The choice of deck: the game's own, those that are installed, and a file."""

from pathlib import Path

from PySide6.QtWidgets import QComboBox

from accordion_qt.art.own_deck import installed_decks
from accordion_qt.play.options import Options
from accordion_qt.ui.look import Look
from accordion_qt.ui.widgets.announce import announce
from accordion_qt.ui.widgets.choosing import choose_to_open
from accordion_qt.ui.widgets.dialog import button
from accordion_qt.ui.widgets.labels import paragraph
from accordion_qt.words import preferences as words
from accordion_qt.words import translate


class DeckChoice(QComboBox):
    """The dialog finds a place for its `opener` button and its `note`."""

    def __init__(self, options: Options, look: Look) -> None:
        super().__init__()
        self._options, self._look = options, look
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(10)
        self.setMaxVisibleItems(14)
        for value, name in (words.decks() | installed_decks()).items():
            self.addItem(name, value)
        self._show(options.deck)
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 30)
        self.activated.connect(lambda: self._choose(self.currentData()))
        self.note = paragraph("")
        self.note.hide()
        look.deck_settled.connect(self._settled)
        self.opener = button(translate("Preferences", "O&pen a deck…"), self._ask_for_file)

    def _ask_for_file(self) -> None:
        title = translate("Preferences", "Open a deck")
        kind = translate("Preferences", "Aisleriot and KPatience decks") + " (*.svg *.svgz)"
        choose_to_open(self._options, self.window(), title, [kind], self._choose)

    def _choose(self, deck: str | Path) -> None:
        if Path(deck).is_absolute():
            self._say(translate("Preferences", "Drawing the deck…"), self._look.theme.muted)
        self._look.take_deck(str(deck))

    def _settled(self, fault: str) -> None:
        self._say(fault, self._look.theme.bad)
        if not fault:  # Otherwise the arrow keys could never get past a bad deck.
            self._show(self._options.deck)

    def _say(self, text: str, colour: str) -> None:
        self.note.setText(text)
        self.note.setStyleSheet(f"color: {colour}")
        self.note.setVisible(bool(text))
        if text:
            announce(self, text)

    def _show(self, deck: str) -> None:
        if self.findData(deck) < 0 and Path(deck).is_absolute():
            self.addItem(Path(deck).stem, deck)
        self.setCurrentIndex(max(self.findData(deck), 0))
