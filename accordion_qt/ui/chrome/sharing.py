"""Opening, saving, copying and pasting the game on show.

The readers are imported when first wanted, which start-up needs.
"""

from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from accordion_qt.core.cards import write_line
from accordion_qt.play.dealer import Dealer
from accordion_qt.play.options import Options
from accordion_qt.scenes.shared.showing import Message, Tone
from accordion_qt.ui.stage import Stage
from accordion_qt.ui.widgets.choosing import choose_to_open, choose_to_save, failure_words
from accordion_qt.words import translate


class Sharing:
    def __init__(self, stage: Stage, dealer: Dealer, options: Options, window: QWidget) -> None:
        self._stage, self._dealer, self._options, self._window = stage, dealer, options, window

    def choose_file(self) -> None:
        kinds = [
            translate("Files", "Games and deals") + " (*.accordion *.txt *.csv *.json)",
            translate("Files", "All files") + " (*)",
        ]
        title = translate("Files", "Open a game")
        choose_to_open(self._options, self._window, title, kinds, self.open_file)

    def open_file(self, path: Path) -> None:
        from accordion_qt.ui.chrome.opening import Opening

        Opening(self._stage, self._dealer).open_file(path)

    def save_game(self) -> None:
        from accordion_qt.formats import game_file

        game, tell = self._stage.game, self._stage.tell

        def save(path: Path) -> None:
            try:
                game_file.save_game(path, game)
            except OSError as error:
                headline = translate("Files", "The game was not saved")
                tell(Message(headline, failure_words(path, error), Tone.WARNING))
            else:
                tell(Message(translate("Files", "Game saved"), str(path), Tone.GOOD))

        name = f"{game.rules.name}-{game.deal}" if game.deal else game.rules.name
        title, kind = translate("Files", "Save the game"), translate("Files", "Accordion games")
        choose_to_save(self._options, self._window, title, kind, name + game_file.SUFFIX, save)

    def copy_deal(self) -> None:
        QGuiApplication.clipboard().setText(write_line(self._stage.game.cards))
        detail = translate("Files", "The opening line is on the clipboard, as text.")
        self._stage.tell(Message(translate("Files", "Deal copied"), detail, Tone.GOOD))

    def copy_game(self) -> None:
        from accordion_qt.formats import game_file

        QGuiApplication.clipboard().setText(game_file.write_game(self._stage.game))
        detail = translate("Files", "The rules, the cards and every move are on the clipboard.")
        self._stage.tell(Message(translate("Files", "Game copied"), detail, Tone.GOOD))

    def paste(self) -> None:
        from accordion_qt.ui.chrome.opening import Opening

        Opening(self._stage, self._dealer).paste()
