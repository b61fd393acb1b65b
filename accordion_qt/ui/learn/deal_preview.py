"""Printing a deal: its opening line or the position on the table, with moves on the back."""

from functools import partial

from PySide6.QtWidgets import QWidget

from accordion_qt.core.game import Game
from accordion_qt.core.moves import Move
from accordion_qt.guide.printing import deal_sheet
from accordion_qt.play.services import Services
from accordion_qt.solver.answers import Solution
from accordion_qt.solver.search import solve
from accordion_qt.ui.learn.print_preview import PrintPreview
from accordion_qt.ui.widgets.dialog import choice, row_of
from accordion_qt.words import translate


class DealPreview(PrintPreview):
    def __init__(self, game: Game, services: Services, parent: QWidget) -> None:
        super().__init__(services.options, deal_sheet(game.at(0)), parent)
        self._game, self._services = game, services
        # For each, after how many moves the cards are shown, and the moves. None is the solver's.
        sheets: dict[str, tuple[int, tuple[Move, ...] | None]] = {
            translate("Printing", "The opening line"): (0, ()),
            translate("Printing", "The opening line, and a win (help)"): (0, None),
        }
        if game.cursor:
            sheets[translate("Printing", "The opening line, and my moves")] = 0, game.played
            sheets[translate("Printing", "The position on the table")] = game.cursor, ()
        if game.cursor and game.legal_moves:
            sheets[translate("Printing", "The position, and a win (help)")] = game.cursor, None
        self._sheets = list(sheets.values())
        self.sheet = choice(translate("Printing", "What to print"))
        self.sheet.addItems(list(sheets))
        self.sheet.currentIndexChanged.connect(self._choose)
        self.column.insertLayout(0, row_of(self.sheet, None))
        self.finished.connect(services.analysis.stop_waiting)

    def _choose(self) -> None:
        cursor, moves = self._sheets[self.sheet.currentIndex()]
        game = self._game.at(cursor)
        self._services.analysis.stop_waiting()
        self.status.setText("")
        self.show_page(deal_sheet(game, moves or ()))
        if moves is None:
            self.say(translate("Stage", "The solver is thinking…"))
            show = partial(self._show_win, game)
            self._services.analysis.ask(show, solve, game.rules, game.position)

    def _show_win(self, game: Game, solution: Solution) -> None:
        self._services.session.mark_helped(game)
        self.say("" if solution.moves else translate("Printing", "No win was found from there."))
        self.show_page(deal_sheet(game, solution.moves))
