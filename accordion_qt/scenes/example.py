"""A position from the rulebook, to try on the table."""

from accordion_qt.core.moves import Move
from accordion_qt.core.rules import Outcome
from accordion_qt.play.analysis import Analysis
from accordion_qt.play.table import Table
from accordion_qt.scenes.shared.hints import HintedScene
from accordion_qt.scenes.shared.requests import Try
from accordion_qt.scenes.shared.showing import Message, Offer, Tone
from accordion_qt.words import translate
from accordion_qt.words.game import held_words, how_to_play


class ExampleScene(HintedScene):
    def __init__(self, request: Try, analysis: Analysis) -> None:
        super().__init__(Table(request.game), analysis)
        self._start, self._title, self.columns = request

    def describe(self) -> Message:
        game = self.table.game
        if game.outcome is Outcome.PLAYING:
            detail = held_words(game, self.held) or how_to_play(game)
            return Message(self._title, detail, Tone.PLAIN, (self.back_offer(),))
        again = Offer(translate("Trial", "Try it again"), lambda: self.table.load(self._start))
        offers = (again, self.back_offer(is_main=True))
        if game.outcome is Outcome.WON:
            return Message(self._title, translate("Trial", "That is a win."), Tone.WON, offers)
        detail = translate(
            "Trial", "No move is left, at %n pile(s).", None, game.position.piles_left
        )
        return Message(self._title, detail, Tone.PLAIN, offers)

    def on_moved(self, move: Move) -> None:
        if self.table.game.outcome is Outcome.WON:
            self.celebrated.emit()
