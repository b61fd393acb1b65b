"""The solver's word on the player's own game. All of it is help."""

from collections.abc import Mapping

from accordion_qt.core.moves import Merge, Move
from accordion_qt.core.position import Position
from accordion_qt.method.advice import winning_hints
from accordion_qt.method.answers import Advice, GameReview
from accordion_qt.method.choice import sweepers_in
from accordion_qt.method.reasons import losing_pitfall
from accordion_qt.method.review import judge_game, judge_moves, with_consequences
from accordion_qt.scenes.next_stop import terms_met
from accordion_qt.scenes.scene import Aside, Scene
from accordion_qt.scenes.showing import Message, Tone
from accordion_qt.solver.answers import Verdict
from accordion_qt.solver.search import fewest_piles, solve
from accordion_qt.words import sentences, translate
from accordion_qt.words.advice import pitfall_words, unknown_words
from accordion_qt.words.game import stock_note
from accordion_qt.words.review import story


class Coach:
    def __init__(self, scene: Scene) -> None:
        self._scene, self._table, self._analysis = scene, scene.table, scene.services.analysis
        self._verdicts: dict[Position, Verdict] = {}

    def timeline(self) -> list[Verdict]:
        """The verdict after each move. What is unknown is asked, the position on show first."""
        game, prepare = self._table.game, self._analysis.prepare
        if self._known()[game.cursor] is Verdict.UNKNOWN:
            if (solution := prepare(solve, game.rules, game.position)) is None:
                return self._known()
            self._verdicts[game.position] = solution.verdict
        whole = game.at(len(game.moves))
        if Verdict.UNKNOWN in self._known() and (review := prepare(judge_game, whole)):
            self._verdicts.update(zip(game.positions, review.verdicts, strict=True))
        return self._known()

    def keeps_win(self) -> Mapping[Move, bool | None]:
        """Wanted even when not shown: the next verdict is then there as the move is made."""
        game = self._table.game
        if self._known()[game.cursor] is Verdict.LOST:
            return dict.fromkeys(game.legal_moves, False)
        verdicts = self._analysis.prepare(judge_moves, game.rules, game.position) or {}
        for move, verdict in verdicts.items():
            self._verdicts.setdefault(game.rules.play(game.position, move), verdict)
        return {move: verdict.is_winnable for move, verdict in verdicts.items()}

    def message(self, timeline: list[Verdict]) -> Message:
        game, note = self._table.game, stock_note(self._table.game)
        if timeline[game.cursor] is Verdict.WINNABLE:
            if keeps := [*self.keeps_win().values()]:
                count = translate("Coach", "Moves that keep the win: {keeping} of {moves}.")
                count = count.format(keeping=keeps.count(True), moves=len(keeps))
                note = sentences("" if None in keeps else count, note)
            return Message(translate("Coach", "This deal can still be won"), note, Tone.GOOD)
        if timeline[game.cursor] is Verdict.LOST:
            if fewest := self._analysis.prepare(fewest_piles, game.rules, game.position):
                best = translate("Coach", "The best you can reach is %n pile(s).", None, fewest)
                note = sentences(best, note)
            if timeline[0] is Verdict.LOST:
                return Message(translate("Coach", "This deal cannot be won"), note, Tone.BAD)
            return Message(translate("Coach", "This deal can no longer be won"), note, Tone.BAD)
        if self._analysis.prepare(solve, game.rules, game.position):
            return Message(translate("Coach", "Not known"), unknown_words(), Tone.UNSURE)
        return Message(translate("Coach", "The Coach is looking…"), note, Tone.UNSURE)

    def back_to_winnable(self) -> None:
        game = self._table.tree.game_to(self._table.tree.node)

        def go_back(review: GameReview) -> None:
            wins = [at for at, verdict in enumerate(review.verdicts) if verdict.is_winnable]
            if not wins or wins[-1] == game.cursor:
                self._scene.say(Message(*story(game, review), Tone.GOOD if wins else Tone.BAD))
                return
            self._table.seek(wins[-1])
            message = Message(translate("Coach", "From here the deal can be won"), "", Tone.GOOD)
            if review.lost_at and isinstance(move := game.moves[wins[-1]], Merge):
                found = losing_pitfall(game.rules, self._table.position, move)
                why = pitfall_words(found, terms_met(self._scene.services.progress))
                self._scene.say(Aside(message._replace(detail=why), (), move, found.cards))
            else:
                self._scene.say(message)

        self._analysis.ask(go_back, judge_game, game)

    def watch_solver(self) -> None:
        game = self._table.game

        def watch(hints: tuple[Advice, ...]) -> None:
            if moves := tuple(hint.move for hint in hints if hint.move):
                won = game.following(game.played + moves)
                self._scene.navigator.watch(won.at(game.cursor), hints)
            else:
                headline = translate("Coach", "The solver found no win from here")
                self._scene.say(Message(headline, stock_note(game), Tone.BAD))

        sweepers = sweepers_in(game, self._table.tree.sweepers)
        self._analysis.ask(watch, winning_hints, game.rules, game.position, sweepers)

    def _known(self) -> list[Verdict]:
        positions = self._table.game.positions
        return with_consequences([self._verdicts.get(each, Verdict.UNKNOWN) for each in positions])
