"""What the Coach says of the player's game, and what it can be asked to do."""

from collections.abc import Mapping

from PySide6.QtCore import QObject, Signal

from accordion_qt.core.cards import Rank
from accordion_qt.core.moves import Move
from accordion_qt.method.answers import Advice, GameReview, Grading
from accordion_qt.method.choice import method_fits
from accordion_qt.play.analysis import KEEPS_WIN, Analysis
from accordion_qt.play.table import Table
from accordion_qt.scenes.shared.requests import Watch
from accordion_qt.scenes.shared.showing import Message, Tone
from accordion_qt.solver.answers import Solution, Verdict
from accordion_qt.words import sentences, translate
from accordion_qt.words.cards import move_label
from accordion_qt.words.chances import chance_meaning, percent
from accordion_qt.words.game import how_to_play, stock_note
from accordion_qt.words.grades import grade_name, grade_reason
from accordion_qt.worker.questions import (
    Chance,
    FewestPiles,
    GradeDeal,
    Judge,
    Review,
    WinningHints,
)


class Coach(QObject):
    said = Signal(object)
    requested = Signal(object)

    def __init__(self, table: Table, analysis: Analysis, parent: QObject) -> None:
        super().__init__(parent)
        self._table, self._analysis = table, analysis

    @property
    def verdict(self) -> Verdict | None:
        return self._analysis.verdict(self._table.game)

    def study(self, sweepers: Rank | None) -> None:
        if method_fits(self._table.rules):
            self._analysis.prepare(self._chance(sweepers), urgent=True)
        self._analysis.study(self._table.game)

    def verdict_message(self, sweepers: Rank | None, held: str) -> Message:
        game, note = self._table.game, stock_note(self._table.game)
        match self.verdict:
            case Verdict.WINNABLE if method_fits(game.rules):
                chance = self._analysis.known(self._chance(sweepers))
                headline = translate(
                    "Coach", "This deal can still be won. The method’s chance is {chance}"
                ).format(chance="…" if chance is None else percent(chance))
                return Message(headline, held or chance_meaning(), Tone.GOOD)
            case Verdict.WINNABLE:
                headline = translate("Coach", "This deal can still be won")
                return Message(headline, held or note or how_to_play(game), Tone.GOOD)
            case Verdict.LOST:
                return self._lost_message(held)
            case Verdict.UNKNOWN:
                why = translate("Coach", "The solver found no win in time, and no proof of a loss.")
                return Message(translate("Coach", "Not known"), held or note or why, Tone.UNSURE)
        return Message(translate("Coach", "The Coach is looking…"), held or note, Tone.UNSURE)

    def keeps_win(self) -> Mapping[Move, bool | None]:
        verdicts = self._analysis.move_verdicts(self._table.game) or {}
        return {move: KEEPS_WIN[verdict] for move, verdict in verdicts.items()}

    def winnable(self) -> Mapping[int, bool | None]:
        timeline = self._analysis.timeline(self._table.game)
        return {at: KEEPS_WIN[verdict] for at, verdict in timeline.items()}

    def back_to_winnable(self) -> None:
        game = self._table.game

        def go_back(review: GameReview) -> None:
            wins = [at for at, verdict in enumerate(review.verdicts) if KEEPS_WIN[verdict]]
            if not wins or wins[-1] == game.cursor:
                self._no_losing_move(review)
                return
            self._table.seek(wins[-1])
            if review.lost_at is None:
                detail = translate("Coach", "The solver could not decide what follows {move}.")
            else:
                detail = translate("Coach", "The win was lost by the next move, {move}.")
            self._say(
                translate("Coach", "From here the deal can be won"),
                detail.format(move=move_label(game.moves[wins[-1]])),
                Tone.GOOD,
            )

        self._analysis.ask(Review(game.following(game.played), verdicts_only=True), go_back)

    def watch_solver(self, sweepers: Rank | None) -> None:
        game = self._table.game

        def watch(hints: tuple[Advice, ...]) -> None:
            moves = tuple(hint.move for hint in hints if hint.move)
            if moves:
                self.requested.emit(
                    Watch(game.following(game.played + moves).at(game.cursor), hints)
                )
            elif self.verdict is Verdict.LOST:
                self.said.emit(self._lost_message(""))
            else:
                self._say(translate("Coach", "The solver found no win in time"), "", Tone.UNSURE)

        def judged(solution: Solution) -> None:
            if solution.verdict is Verdict.WINNABLE:
                self._analysis.ask(WinningHints(game.rules, game.position, sweepers), watch)
            else:
                watch(())

        self._analysis.ask(Judge(game.rules, game.position), judged)

    def grade(self) -> None:
        def tell(grading: Grading | None) -> None:
            if grading is None:
                headline = translate("Coach", "This deal has no grade")
                detail = translate("Coach", "Only a deal that the solver has won is graded.")
            else:
                headline = translate("Coach", "Difficulty: {grade}")
                headline = headline.format(grade=grade_name(grading.grade))
                detail = grade_reason(grading)
            self.said.emit(Message(headline, detail))

        self._analysis.ask(GradeDeal(self._table.game.following(())), tell)

    def _chance(self, sweepers: Rank | None) -> Chance:
        return Chance(self._table.rules, self._table.position, sweepers)

    def _lost_message(self, held: str) -> Message:
        game = self._table.game
        detail = held or stock_note(game)
        fewest = self._analysis.known(FewestPiles(game.rules, game.position))
        if fewest is not None and not held:
            best = translate("Coach", "The best you can reach is %n pile(s).", None, fewest)
            detail = sentences(best, detail)
        if self._analysis.was_never_winnable(game):
            return Message(translate("Coach", "This deal cannot be won"), detail, Tone.BAD)
        return Message(translate("Coach", "This deal can no longer be won"), detail, Tone.BAD)

    def _no_losing_move(self, review: GameReview) -> None:
        if review.verdicts[-1] is Verdict.WINNABLE:
            headline, tone = translate("Coach", "Nothing is lost: this deal can be won"), Tone.GOOD
        elif review.verdicts[0] is Verdict.LOST:
            headline, tone = translate("Coach", "This deal could never be won"), Tone.BAD
        else:
            headline = translate("Coach", "The solver could not find the losing move in time")
            tone = Tone.UNSURE
        self._say(headline, "", tone)

    def _say(self, headline: str, detail: str, tone: Tone) -> None:
        detail = sentences(detail, stock_note(self._table.game))
        self.said.emit(Message(headline, detail, tone))
