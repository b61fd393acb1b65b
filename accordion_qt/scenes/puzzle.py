"""Endgame puzzles. A clean solution raises the level; giving up on a missed one lowers it."""

from accordion_qt.core.game import Game
from accordion_qt.core.moves import Move
from accordion_qt.core.rules import Outcome
from accordion_qt.core.variants import CLASSIC
from accordion_qt.play.analysis import Analysis
from accordion_qt.play.progress import Progress
from accordion_qt.play.table import Table
from accordion_qt.scenes.shared.hints import HintedScene
from accordion_qt.scenes.shared.requests import NextPuzzle
from accordion_qt.scenes.shared.showing import Figure, Message, Offer, Tone
from accordion_qt.solver.answers import Puzzle, Verdict
from accordion_qt.words import translate
from accordion_qt.words.cards import move_label
from accordion_qt.words.game import held_words


class PuzzleScene(HintedScene):
    def __init__(self, puzzle: Puzzle, progress: Progress, analysis: Analysis) -> None:
        super().__init__(Table(Game.typed(puzzle.cards, CLASSIC)), analysis)
        self._puzzle, self._progress, self._level = puzzle, progress, progress.puzzle_level
        self.listen(analysis.learned, self._judge)
        self._is_clean, self._is_solved = True, False

    def describe(self) -> Message:
        game = self.table.game
        if game.outcome is Outcome.WON:
            return self._solved()
        offers = (Offer(translate("Puzzle", "Another puzzle"), self._next), self.back_offer())
        if self._is_lost and game.last_move:
            first_loss = min(self._losses(), default=game.cursor)
            back = Offer(
                translate("Puzzle", "Take it back"), lambda: self.table.seek(first_loss - 1), True
            )
            detail = translate("Puzzle", "After {move}, no way leads to one pile.")
            return Message(
                translate("Puzzle", "That is a dead end"),
                detail.format(move=move_label(game.moves[first_loss - 1])),
                Tone.BAD,
                (back, *offers),
            )
        if game.cursor:
            headline = translate("Puzzle", "Now finish it")
            detail = translate("Puzzle", "Read the line as it will be after each move.")
        else:
            headline = translate(
                "Puzzle", "Puzzle: fold %n pile(s) into one", None, len(game.cards)
            )
            detail = translate(
                "Puzzle",
                "Of the {moves} possible first moves, only %n can win.",
                None,
                len(self._puzzle.winning_moves),
            ).format(moves=len(CLASSIC.legal_moves(game.position)))
        return Message(headline, held_words(game, self.held) or detail, Tone.PLAIN, offers)

    def title(self) -> str:
        return translate("Puzzle", "Puzzle")

    def figures(self) -> list[Figure]:
        level = Figure(str(self._level + 1), translate("Scoreboard", "Puzzle level"))
        return [level, *super().figures()]

    def enter(self) -> None:
        self.analysis.study(self.table.game)

    def on_helped(self) -> None:
        self._slip()

    def on_changed(self) -> None:
        super().on_changed()
        self.analysis.study(self.table.game)
        self._judge()

    def on_moved(self, move: Move) -> None:
        if self.table.game.outcome is Outcome.WON:
            self._is_solved = True
            self._progress.solve_puzzle(self._puzzle.cards, self._level, self._is_clean)
            self.celebrated.emit()

    @property
    def _is_lost(self) -> bool:
        game = self.table.game
        wrong_start = bool(game.cursor) and game.moves[0] not in self._puzzle.winning_moves
        is_lost = game.outcome is Outcome.STALLED or self.analysis.verdict(game) is Verdict.LOST
        return wrong_start or is_lost

    def _losses(self) -> list[int]:
        if self.table.game.moves[0] not in self._puzzle.winning_moves:
            return [1]
        timeline = self.analysis.timeline(self.table.game)
        return [at for at, verdict in timeline.items() if verdict is Verdict.LOST]

    def _judge(self) -> None:
        if self._is_lost:
            self._slip()
        self.updated.emit()

    def _slip(self) -> None:
        self._is_clean = self._is_clean and self._is_solved

    def _solved(self) -> Message:
        if self._is_clean:
            detail = translate("Puzzle", "Without a slip, so the next one is a level harder.")
        else:
            detail = translate("Puzzle", "Solve one with no dead end and no hint to go up a level.")
        offers = (Offer(translate("Puzzle", "Next puzzle"), self._next, True), self.back_offer())
        return Message(translate("Puzzle", "Solved"), detail, Tone.WON, offers)

    def _next(self) -> None:
        if not self._is_solved and not self._is_clean:
            self._progress.puzzle_level = max(0, self._level - 1)
        self.requested.emit(NextPuzzle())
