"""Opening, saving, copying and pasting the game on show."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from accordion_qt.core.cards import write_line
from accordion_qt.core.deals import read_deal_number
from accordion_qt.core.game import Game
from accordion_qt.core.tree import Tree
from accordion_qt.core.variants import CLASSIC
from accordion_qt.formats import game_file
from accordion_qt.formats.game_file import Reading
from accordion_qt.formats.game_tries import tries_left_out
from accordion_qt.formats.input_faults import RemarkKind, Unreadable
from accordion_qt.formats.shared_line import write_shared_puzzle
from accordion_qt.play.services import Services
from accordion_qt.puzzles.collection import find_puzzle
from accordion_qt.scenes.showing import Message, Offer, Tone
from accordion_qt.ui.stage import Stage
from accordion_qt.ui.widgets.choosing import choose_to_open, choose_to_save, failure_words
from accordion_qt.ui.widgets.pasted import pasted_file, pasted_text
from accordion_qt.words import sentences, translate
from accordion_qt.words.input import fault_words, remark_words
from accordion_qt.words.sharing import shared_words


class Sharing:
    def __init__(self, stage: Stage, services: Services, window: QWidget) -> None:
        self._stage, self._session, self._window = stage, services.session, window
        self._dealer, self._options = services.dealer, services.options

    def choose_file(self) -> None:
        kinds = [
            translate("Files", "Games and deals") + " (*.accordion *.txt *.csv *.json)",
            translate("Files", "All files") + " (*)",
        ]
        title = translate("Files", "Open a game")
        choose_to_open(self._options, self._window, title, kinds, self.open_file)

    def save_game(self) -> None:
        tree, game = self._stage.scene.table.tree, self._stage.game

        def save(path: Path) -> None:
            try:
                game_file.save_game(path, tree)
            except OSError as error:
                headline = translate("Files", "The game was not saved")
                self._say(headline, failure_words(path, error), Tone.WARNING)
            else:
                self._say_written(tree, translate("Files", "Game saved"), str(path))

        name = f"{game.rules.name}-{game.deal}" if game.deal else game.rules.name
        title, kind = translate("Files", "Save the game"), translate("Files", "Accordion games")
        choose_to_save(self._options, self._window, title, kind, name + game_file.SUFFIX, save)

    def copy_deal(self) -> None:
        play = self._session.play if self._stage.is_at_own_game else None
        number = self._stage.scene.puzzle_number
        line = write_shared_puzzle(number, None) if number else shared_words(self._stage.game, play)
        QGuiApplication.clipboard().setText(line)
        detail = translate("Files", "A friend can paste it into Accordion: {line}")
        self._say(translate("Files", "Deal copied"), detail.format(line=line))

    def copy_cards(self) -> None:
        QGuiApplication.clipboard().setText(write_line(self._stage.game.cards))
        detail = translate("Files", "The opening line is on the clipboard, as text.")
        self._say(translate("Files", "Cards copied"), detail)

    def copy_game(self) -> None:
        tree = self._stage.scene.table.tree
        QGuiApplication.clipboard().setText(game_file.write_game(tree))
        detail = translate("Files", "The rules, the cards and every move are on the clipboard.")
        self._say_written(tree, translate("Files", "Game copied"), detail)

    def file_in(self, data: QMimeData) -> Path | None:
        return pasted_file(data)

    def open_file(self, path: Path) -> None:
        headline = translate("Files", "{name} cannot be opened").format(name=path.name)
        self._start(lambda: self._read(game_file.load_text(path)), headline)

    def paste(self) -> None:
        """A game, a line of cards, a deal's number, or a file copied in a file manager."""
        data = QGuiApplication.clipboard().mimeData() or QMimeData()
        if path := pasted_file(data):
            self.open_file(path)
        else:
            self._start(
                lambda: self._read_pasted(data), translate("Files", "That cannot be pasted")
            )

    def _read_pasted(self, data: QMimeData) -> Reading:
        text = pasted_text(data)
        if number := read_deal_number(text):
            return Reading(Tree(Game.numbered(number, self._dealer.rules_in_play)))
        return self._read(text)

    def _read(self, text: str) -> Reading:
        """A bare line too long for the rules in play is a classic one: no card is dropped."""
        reading = game_file.read_text(text, self._dealer.rules_in_play, find_puzzle)
        is_cut = any(remark.kind is RemarkKind.CUT for remark in reading.remarks)
        return game_file.read_text(text, CLASSIC) if is_cut else reading

    def _start(self, read: Callable[[], Reading], failure: str) -> None:
        try:
            reading = read()
        except Unreadable as error:
            self._say(failure, fault_words(error), Tone.WARNING)
            return
        if reading.puzzle:
            self._stage.solve_puzzle(str(reading.puzzle), reading.to_beat)
            return
        self._dealer.open(reading.tree, reading.to_beat)
        if reading.remarks:
            detail = sentences(*map(remark_words, reading.remarks))
            self._say(translate("Files", "Check the line"), detail, Tone.UNSURE)
        elif reading.tree.tries and not self._session.play.is_own:
            detail = translate("Files", "It is not counted. Seeing its moves is help on this deal.")
            back = Offer(translate("Files", "Back to my game"), self._session.take_back)
            self._say(translate("History", "A friend’s game"), detail, Tone.HINT, back)
        elif reading.tree.tries:
            detail = translate("Files", "It is open as you left it.")
            self._say(translate("Files", "That game is already in your history"), detail)

    def _say_written(self, tree: Tree, headline: str, detail: str) -> None:
        if count := tries_left_out(tree):
            detail = translate("Files", "There was no room for its first %n tries.", None, count)
        self._say(headline, detail, Tone.UNSURE if count else Tone.GOOD)

    def _say(self, headline: str, detail: str, tone: Tone = Tone.GOOD, *offers: Offer) -> None:
        self._stage.say(Message(headline, detail, tone, offers))
