"""Printing a deal: its opening line or the position on the table, with moves on the back."""

from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from accordion_qt.core.game import Game
from accordion_qt.core.moves import Move
from accordion_qt.guide.printing import deal_sheet
from accordion_qt.play.services import Services
from accordion_qt.solver.answers import Solution
from accordion_qt.ui.learn.print_preview import PrintPreview
from accordion_qt.ui.widgets.dialog import button, choice, row_of
from accordion_qt.words import translate
from accordion_qt.worker.questions import Judge


class _Sheet(NamedTuple):
    cursor: int
    """After how many of the game's moves the cards are shown."""
    moves: tuple[Move, ...] | None = ()
    """None for a win, which the solver has yet to find."""


class DealPreview(PrintPreview):
    def __init__(self, game: Game, services: Services, parent: QWidget) -> None:
        super().__init__(services.options, deal_sheet(game.at(0)), parent)
        self._game, self._services = game, services
        sheets = {
            translate("Printing", "The opening line"): _Sheet(0),
            translate("Printing", "The opening line, and a win"): _Sheet(0, None),
        }
        if game.cursor:
            sheets[translate("Printing", "The opening line, and my moves")] = _Sheet(0, game.played)
            sheets[translate("Printing", "The position on the table")] = _Sheet(game.cursor)
        if game.cursor and game.legal_moves:
            sheets[translate("Printing", "The position, and a win")] = _Sheet(game.cursor, None)
        self._sheets = list(sheets.values())
        self.sheet = choice(
            translate("Printing", "What to print"), [(each, None) for each in sheets]
        )
        self.sheet.currentIndexChanged.connect(self._choose)
        self.ahead = button(translate("Aid", "Go ahead"))
        self.ahead.clicked.connect(self._go_ahead)
        self.column.insertLayout(0, row_of(self.sheet, self.status, self.ahead, wide=self.status))
        self.ahead.hide()
        self.finished.connect(services.waiter.cancel)

    def _choose(self) -> None:
        cursor, moves = self._sheets[self.sheet.currentIndex()]
        game = self._game.at(cursor)
        self._services.waiter.cancel()
        self.status.setText("")
        self.ahead.hide()
        self.show_page(deal_sheet(game, moves or ()))
        if moves is not None:
            return
        is_own = game.is_same_deal(self._services.session.table.game)
        if is_own and not (
            self._services.session.is_aided or self._services.session.attempt.is_won
        ):
            self.say(translate("Aid", "Help from the solver marks this game as aided"))
            self.ahead.show()
            return
        self.say(translate("Stage", "The solver is thinking…"))
        self._services.analysis.ask(Judge(game.rules, game.position), partial(self._show_win, game))

    def _go_ahead(self) -> None:
        self._services.session.mark_aided()
        self.sheet.setFocus()
        self._choose()

    def _show_win(self, game: Game, solution: Solution) -> None:
        self.say("" if solution.moves else translate("Printing", "No win was found from there."))
        self.show_page(deal_sheet(game, solution.moves))
