"""What the Coach says of the player's game, and what it can be asked to do."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from accordion_qt.core.cards import Rank
from accordion_qt.core.game import Game
from accordion_qt.core.moves import Move
from accordion_qt.solver.answers import Advice, GameReview, Grade, Solution, Verdict
from accordion_qt.solver.questions import GradeDeal, Judge, SuggestSweepers
from accordion_qt.ui.scenes.game_words import how_to_play
from accordion_qt.ui.scenes.scene import Message, Offer, Tone
from accordion_qt.words import translate
from accordion_qt.words.cards import move_label, rank_plural
from accordion_qt.words.grades import grade_name

if TYPE_CHECKING:
    from accordion_qt.ui.scenes.game import GameScene

KEEPS_WIN = {Verdict.WINNABLE: True, Verdict.LOST: False, Verdict.UNKNOWN: None}


def stock_note(game: Game) -> str:
    if not game.position.stock:
        return ""
    return translate("Coach", "The Coach has looked at the face-down cards.")


class Coaching:
    def __init__(self, scene: "GameScene") -> None:
        self._scene, self._coach, self._table = scene, scene.coach, scene.table

    def verdict_message(self) -> Message:
        game, verdict = self._table.game, self._coach.verdict
        detail = self._scene.held_words() or stock_note(game)
        if verdict is Verdict.WINNABLE:
            watch = Offer(translate("Coach", "Watch the solver finish"), self.watch_solver)
            headline = translate("Coach", "This deal can still be won")
            return Message(headline, detail or how_to_play(game), Tone.GOOD, (watch,))
        if verdict is Verdict.LOST:
            return self._lost_message(detail)
        if verdict is None:
            return Message(translate("Coach", "The Coach is looking…"), detail, Tone.UNSURE)
        return Message(
            translate("Coach", "Not known"),
            detail
            or translate("Coach", "The solver found no win in time, and no proof of a loss."),
            Tone.UNSURE,
        )

    def hint_promise(self) -> str:
        if self._table.position.stock:
            return translate("Coach", "It goes by the face-up cards alone, and promises nothing.")
        if self._coach.verdict is Verdict.WINNABLE:
            return translate("Coach", "It keeps the win.")
        if self._coach.verdict is Verdict.LOST:
            return translate("Coach", "No win is left: this plays for fewer piles.")
        return translate("Coach", "No win is known yet.")

    def keeps_win(self) -> Mapping[Move, bool | None]:
        verdicts = self._coach.move_verdicts or {}
        return {move: KEEPS_WIN[verdict] for move, verdict in verdicts.items()}

    def winnable(self) -> Mapping[int, bool | None]:
        return {at: KEEPS_WIN[verdict] for at, verdict in self._coach.timeline().items()}

    def show_loss(self) -> None:
        from accordion_qt.ui.scenes.review import ReviewScene

        def show(review: GameReview) -> None:
            if review.lost_at is None:
                self._no_losing_move(review)
            else:
                stage = self._scene.stage
                stage.show(ReviewScene(stage, self._table.game, review, review.lost_at))

        self._wait()
        self._coach.review(show)

    def back_to_winnable(self) -> None:
        def go_back(review: GameReview) -> None:
            game = self._table.game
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

        self._wait()
        self._coach.review(go_back)

    def watch_solver(self) -> None:
        from accordion_qt.ui.scenes.watch import WatchScene

        game, stage = self._table.game, self._scene.stage

        def watch(moves: tuple[Move, ...], verdict: Verdict, sweepers: Rank | None = None) -> None:
            if verdict is Verdict.WINNABLE:
                line = game.following(game.played + moves).at(game.cursor)
                title = translate("Watch", "The solver")
                stage.show(WatchScene(stage, line, title, by_solver=True, sweepers=sweepers))
            elif verdict is Verdict.LOST:
                self._scene.say(self._lost_message(stock_note(game)))
            else:
                self._say(translate("Coach", "The solver found no win in time"), "", Tone.UNSURE)

        def advised(advice: Advice) -> None:
            watch(advice.plan, advice.verdict, advice.sweepers)

        def solved(solution: Solution) -> None:
            watch(solution.moves, solution.verdict)

        self._wait()
        if game.position.stock:
            self._coach.request(Judge(game.rules, game.position), solved)
        else:
            self._coach.advise(self._scene.sweepers, advised)

    def suggest_sweepers(self) -> None:
        def mark(rank: Rank | None) -> None:
            if rank is None:
                headline = translate("Coach", "Too early to choose sweepers")
                detail = translate("Coach", "They are chosen once every card is face up.")
            else:
                self._scene.stage.session.mark_sweepers(rank)
                headline = translate("Coach", "Sweep with the {rank}").format(
                    rank=rank_plural(rank)
                )
                detail = translate(
                    "Coach", "Keep them uncovered, gather them at the right end, then sweep left."
                )
            self._scene.tell(Message(headline, detail, Tone.HINT))

        if self._table.position.stock:
            mark(None)
        else:
            self._wait()
            self._coach.request(SuggestSweepers(self._table.rules, self._table.position), mark)

    def grade(self) -> None:
        def tell(grade: Grade | None) -> None:
            if grade is None:
                headline = translate("Coach", "This deal has no grade")
                detail = translate("Coach", "Only a deal that the solver has won is graded.")
            else:
                headline = translate("Coach", "Difficulty: {grade}").format(grade=grade_name(grade))
                detail = translate("Coach", "The grade is for the whole deal, from its first move.")
            self._scene.tell(Message(headline, detail))

        self._scene.think()
        self._coach.request(GradeDeal(self._table.game), tell)

    def _lost_message(self, detail: str) -> Message:
        fewest = self._coach.fewest_piles
        if fewest is not None and not self._scene.held:
            best = translate("Coach", "The best you can reach is %n pile(s).", None, fewest)
            detail = f"{best} {detail}".strip()
        if self._coach.was_never_winnable:
            return Message(translate("Coach", "This deal cannot be won"), detail, Tone.BAD)
        offers = (
            Offer(translate("Game", "Show where it was lost"), self.show_loss),
            Offer(translate("Game", "Back to the last winnable position"), self.back_to_winnable),
        )
        return Message(
            translate("Coach", "This deal can no longer be won"), detail, Tone.BAD, offers
        )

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
        detail = f"{detail} {stock_note(self._table.game)}".strip()
        self._scene.tell(Message(headline, detail, tone))

    def _wait(self) -> None:
        self._scene.on_helped()
        self._scene.think()
