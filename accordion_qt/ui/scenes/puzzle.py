"""Endgame puzzles. A clean solution raises the level; giving up on a missed one lowers it."""

import random
from typing import TYPE_CHECKING

from accordion_qt.core.game import Game
from accordion_qt.core.moves import Move
from accordion_qt.core.rules import Outcome
from accordion_qt.core.variants import CLASSIC
from accordion_qt.play.options import Options
from accordion_qt.play.table import Table
from accordion_qt.solver.answers import Puzzle, Verdict
from accordion_qt.solver.questions import MakePuzzle
from accordion_qt.ui.scenes.coached import CoachedScene
from accordion_qt.ui.scenes.scene import Figure, Message, Offer, Tone
from accordion_qt.words import translate
from accordion_qt.words.cards import move_label

if TYPE_CHECKING:
    from accordion_qt.ui.stage import Stage

_LEVEL = "puzzles/level"


def next_puzzle(options: Options) -> MakePuzzle:
    return MakePuzzle(_stored_level(options), random.getrandbits(60))


def _stored_level(options: Options) -> int:
    stored = str(options.settings.value(_LEVEL))
    return int(stored) if stored.isdecimal() and len(stored) < 7 else 0


class PuzzleScene(CoachedScene):
    def __init__(self, stage: "Stage", puzzle: Puzzle) -> None:
        super().__init__(stage, Table(Game.typed(puzzle.cards, CLASSIC)))
        self._puzzle = puzzle
        self._level = _stored_level(stage.options)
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
                "Of the {moves} first moves, only %n can win.",
                None,
                len(self._puzzle.winning_moves),
            ).format(moves=len(CLASSIC.legal_moves(game.position)))
        return Message(headline, self.held_words() or detail, Tone.PLAIN, offers)

    def title(self) -> str:
        return translate("Puzzle", "Puzzle")

    def figures(self) -> list[Figure]:
        level = Figure(str(self._level + 1), translate("Scoreboard", "Puzzle level"))
        return [level, *super().figures()]

    def enter(self) -> None:
        self.coach.study()

    def on_helped(self) -> None:
        self._slip()

    def on_learned(self) -> None:
        if self._is_lost:
            self._slip()
        if self.stage.scene is self:
            self.coach.study()
            self.updated.emit()

    def on_changed(self) -> None:
        super().on_changed()
        self.on_learned()

    def on_moved(self, move: Move) -> None:
        if self.table.game.outcome is Outcome.WON:
            self._is_solved = True
            self._store_level(self._level + self._is_clean)
            self.celebrated.emit()

    @property
    def _is_lost(self) -> bool:
        game = self.table.game
        wrong_start = bool(game.cursor) and game.moves[0] not in self._puzzle.winning_moves
        return wrong_start or game.outcome is Outcome.STALLED or self.coach.verdict is Verdict.LOST

    def _losses(self) -> list[int]:
        if self.table.game.moves[0] not in self._puzzle.winning_moves:
            return [1]
        return [at for at, verdict in self.coach.timeline().items() if verdict is Verdict.LOST]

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
            self._store_level(max(0, self._level - 1))
        self.stage.start_puzzles()

    def _store_level(self, level: int) -> None:
        self.stage.options.settings.setValue(_LEVEL, level)
