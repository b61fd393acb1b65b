"""Starting the game in a file or on the clipboard, or saying why not."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication

from accordion_qt.core.deals import read_deal_number
from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC
from accordion_qt.formats import game_file
from accordion_qt.formats.game_file import Reading
from accordion_qt.formats.input_faults import Topic, Unreadable
from accordion_qt.play.dealer import Dealer
from accordion_qt.scenes.shared.showing import Message, Tone
from accordion_qt.ui.stage import Stage
from accordion_qt.ui.widgets.pasted import pasted_file, pasted_text
from accordion_qt.words import translate
from accordion_qt.words.input import fault_words, remark_words


class Opening:
    def __init__(self, stage: Stage, dealer: Dealer) -> None:
        self._stage, self._dealer = stage, dealer

    def open_file(self, path: Path) -> None:
        headline = translate("Files", "{name} cannot be opened").format(name=path.name)
        self._start(lambda: self._read(game_file.load_text(path)), headline)

    def paste(self) -> None:
        """A game, a line of cards, a deal's number, or a file copied in a file manager."""
        data = QGuiApplication.clipboard().mimeData() or QMimeData()
        if path := pasted_file(data):
            self.open_file(path)
        else:
            headline = translate("Files", "That cannot be pasted")
            self._start(partial(self._read_pasted, data), headline)

    def _read_pasted(self, data: QMimeData) -> Reading:
        text = pasted_text(data)
        if number := read_deal_number(text):
            return Reading(Game.numbered(number, self._dealer.rules_in_play))
        return self._read(text)

    def _read(self, text: str) -> Reading:
        """A bare line too long for the rules in play is a classic one: no card is dropped."""
        reading = game_file.read_text(text, self._dealer.rules_in_play)
        is_cut = any(remark.topic is Topic.CUT for remark in reading.remarks)
        return game_file.read_text(text, CLASSIC) if is_cut else reading

    def _start(self, read: Callable[[], Reading], failure: str) -> None:
        try:
            game, remarks = read()
        except Unreadable as error:
            self._stage.tell(Message(failure, fault_words(error.fault), Tone.WARNING))
            return
        self._dealer.start(game)
        if remarks:
            headline = translate("Files", "Check the line")
            self._stage.tell(Message(headline, " ".join(map(remark_words, remarks)), Tone.UNSURE))
