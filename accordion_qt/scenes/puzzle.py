"""Endgame puzzles. A clean solution raises the level; giving up on a missed one lowers it."""

from accordion_qt.core.game import Game
from accordion_qt.core.moves import Move
from accordion_qt.core.rules import Outcome
from accordion_qt.core.variants import CLASSIC
from accordion_qt.method.choice import Choice
from accordion_qt.method.reasons import cut_off
from accordion_qt.play.analysis import Analysis
from accordion_qt.play.practice import Practice, PuzzleState
from accordion_qt.play.table import Table
from accordion_qt.scenes.shared.hints import HintedScene
from accordion_qt.scenes.shared.requests import NextPuzzle
from accordion_qt.scenes.shared.showing import Figure, Marks, Message, Offer, Tone
from accordion_qt.solver.answers import Puzzle, Verdict
from accordion_qt.words import sentences, translate
from accordion_qt.words.cards import card_list, move_label
from accordion_qt.words.game import held_words


class PuzzleScene(HintedScene):
    nudges_first = True

    def __init__(self, puzzle: Puzzle, practice: Practice, analysis: Analysis) -> None:
        super().__init__(Table(Game.typed(puzzle.cards, CLASSIC)), analysis)
        self._puzzle, self._practice, self._level = puzzle, practice, practice.puzzle_level
        self.listen(analysis.learned, self._judge)
        self._is_retry = puzzle.cards in practice.puzzles(PuzzleState.FAILED)
        """The level does not change for one that was failed before."""
        self._is_clean = puzzle.cards not in practice.puzzles(PuzzleState.SLIPPED)
        self._is_solved = False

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
            lost = game.at(first_loss)
            detail = translate("Puzzle", "After {move}, no way leads to one pile.")
            detail = detail.format(move=move_label(game.moves[first_loss - 1]))
            headline = translate("Puzzle", "That is a dead end")
            return Message(
                headline, sentences(detail, self._cause(lost)), Tone.BAD, (back, *offers)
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

    def marks(self) -> Marks:
        return super().marks()._replace(sweepers=self.sweepers)

    def enter(self) -> None:
        self._leave_waiting()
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
            self._practice.solve_puzzle(self._puzzle.cards, self._is_clean)
            if self._is_clean and not self._is_retry:
                self._practice.puzzle_level = self._level + 1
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

    def _cause(self, lost: Game) -> str:
        if apart := cut_off(lost.position.tops):
            words = translate("Puzzle", "No other card shares a suit or rank with {cards}.")
            return words.format(cards=card_list(apart))
        moves = Choice(CLASSIC, lost.position, self.sweepers).line()
        words = translate("Puzzle", "Played on by the habits, it stalls with {cards}.")
        return words.format(cards=card_list(CLASSIC.replay(lost.position, moves).tops))

    def _slip(self) -> None:
        if self._is_clean and not self._is_solved:
            self._is_clean = False
            self._leave_waiting()

    def _leave_waiting(self) -> None:
        state = PuzzleState.WAITING if self._is_clean else PuzzleState.SLIPPED
        self._practice.leave_puzzle(
            self._puzzle.cards, PuzzleState.FAILED if self._is_retry else state
        )

    def _solved(self) -> Message:
        if self._is_retry and self._is_clean:
            detail = translate("Puzzle", "Without a slip this time.")
        elif self._is_clean:
            detail = translate("Puzzle", "Without a slip, so the next one is a level harder.")
        else:
            detail = translate("Puzzle", "Solve one with no dead end and no hint to go up a level.")
        offers = (Offer(translate("Puzzle", "Next puzzle"), self._next, True), self.back_offer())
        return Message(translate("Puzzle", "Solved"), detail, Tone.WON, offers)

    def _next(self) -> None:
        if not self._is_solved:
            self._practice.leave_puzzle(self._puzzle.cards, PuzzleState.FAILED)
            if not (self._is_clean or self._is_retry):
                self._practice.puzzle_level = max(0, self._level - 1)
        failed = set(self._practice.puzzles(PuzzleState.FAILED)) - {self._puzzle.cards}
        self.requested.emit(NextPuzzle(self._is_retry and bool(failed)))
