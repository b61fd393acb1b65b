"""A position from the rulebook, to try on the table."""

from typing import TYPE_CHECKING

from accordion_qt.core.game import Game
from accordion_qt.core.moves import Move
from accordion_qt.core.rules import Outcome
from accordion_qt.play.table import Table
from accordion_qt.ui.scenes.coached import CoachedScene
from accordion_qt.ui.scenes.game_words import how_to_play
from accordion_qt.ui.scenes.scene import Message, Offer, Tone
from accordion_qt.words import translate

if TYPE_CHECKING:
    from accordion_qt.ui.stage import Stage


class TrialScene(CoachedScene):
    def __init__(self, stage: "Stage", game: Game, title: str, columns: int | None) -> None:
        super().__init__(stage, Table(game))
        self._title, self._start, self.columns = title, game, columns

    def describe(self) -> Message:
        game = self.table.game
        if game.outcome is Outcome.PLAYING:
            detail = self.held_words() or how_to_play(game)
            return Message(self._title, detail, Tone.PLAIN, (self.back_offer(),))
        again = Offer(translate("Trial", "Try it again"), lambda: self.table.load(self._start))
        offers = (again, self.back_offer()._replace(is_main=True))
        if game.outcome is Outcome.WON:
            return Message(self._title, translate("Trial", "That is a win."), Tone.WON, offers)
        detail = translate(
            "Trial", "No move is left, at %n pile(s).", None, game.position.piles_left
        )
        return Message(self._title, detail, Tone.PLAIN, offers)

    def on_moved(self, move: Move) -> None:
        if self.table.game.outcome is Outcome.WON:
            self.celebrated.emit()
