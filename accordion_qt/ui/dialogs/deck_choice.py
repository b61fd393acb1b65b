"""The choice of deck: the game's own, those that are installed, and a file."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QLabel, QPushButton, QWidget

from accordion_qt.art.own_deck import installed_decks
from accordion_qt.play.options import Options
from accordion_qt.ui.look import Look
from accordion_qt.ui.widgets.announce import announce
from accordion_qt.ui.widgets.choosing import choose_to_open
from accordion_qt.words import preferences as words
from accordion_qt.words import translate


class DeckChoice(QComboBox):
    """The dialog finds a place for its `opener` button and its `fault`."""

    def __init__(self, options: Options, look: Look, dialog: QWidget) -> None:
        super().__init__()
        self._options, self._look = options, look
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(10)
        self.setMaxVisibleItems(14)
        for value, name in (words.decks() | installed_decks()).items():
            self.addItem(name, value)
        self._show_deck()
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 30)
        self.activated.connect(lambda: self._choose(self.currentData()))
        self.fault = QLabel(dialog, wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        self.fault.hide()
        self.opener = QPushButton(translate("Preferences", "O&pen a deck…"), autoDefault=False)
        self.opener.clicked.connect(self._ask_for_file)

    def _ask_for_file(self) -> None:
        title = translate("Preferences", "Open a deck")
        kind = translate("Preferences", "Aisleriot and KPatience decks") + " (*.svg *.svgz)"
        choose_to_open(self._options, self.window(), title, [kind], self._open)

    def _open(self, path: Path) -> None:
        self._choose(str(path))
        self._show_deck()

    def _choose(self, value: str) -> None:
        fault = self._look.take_deck(value)
        self.fault.setText(fault)
        self.fault.setStyleSheet(f"color: {self._look.theme.bad}")
        self.fault.setVisible(bool(fault))
        if fault:
            announce(self, fault)

    def _show_deck(self) -> None:
        deck = self._look.deck
        value = self._options.deck if deck.own else deck.face.value
        if self.findData(value) < 0:
            self.addItem(Path(value).stem, value)
        self.setCurrentIndex(self.findData(value))
