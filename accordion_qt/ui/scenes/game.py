"""The player's own game: the one that is stored and counted."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from accordion_qt.core.cards import Rank
from accordion_qt.core.moves import Merge, Move
from accordion_qt.core.rules import Outcome
from accordion_qt.ui.scenes import game_words
from accordion_qt.ui.scenes.coached import CoachedScene
from accordion_qt.ui.scenes.scene import Figure, Marks, Message, Offer, Tone
from accordion_qt.words import translate
from accordion_qt.words.cards import card_label

if TYPE_CHECKING:
    from accordion_qt.ui.scenes.coaching import Coaching
    from accordion_qt.ui.stage import Stage


class GameScene(CoachedScene):
    def __init__(self, stage: "Stage") -> None:
        super().__init__(stage, stage.session.table)
        self._options, self._session = stage.options, stage.session
        self._is_on_stage = False
        self._warned_of: Merge | None = None
        self._options.changed.connect(self._options_changed)
        self._session.updated.connect(self.updated)

    @property
    def coaching(self) -> "Coaching":
        from accordion_qt.ui.scenes.coaching import Coaching

        return Coaching(self)

    @property
    def sweepers(self) -> Rank | None:
        return self._session.sweepers

    @property
    def is_coached(self) -> bool:
        return self._options.coach and self._is_on_stage

    def take_new_game(self) -> None:
        was_on_stage = self._is_on_stage
        self.set_table(self._session.table)
        if was_on_stage:
            self.enter()

    def describe(self) -> Message:
        game = self.table.game
        if game.outcome is Outcome.WON:
            return game_words.won(self._session, self._offers_after_win())
        if game.outcome is not Outcome.PLAYING:
            return game_words.ended(self._session, self._offers_after_loss())
        if not self._options.lessons_offered and not game.moves:
            return self._welcome()
        if self.is_coached:
            return self.coaching.verdict_message()
        return game_words.in_play(self._session, self.held_words())

    def title(self) -> str:
        return game_words.title(self.table.game)

    def figures(self) -> list[Figure]:
        return game_words.figures(self._session, super().figures(), self._options.clock)

    def marks(self) -> Marks:
        judged = self.is_coached and self._options.judge_moves
        return super().marks()._replace(keeps_win=self.coaching.keeps_win() if judged else {})

    def winnable(self) -> Mapping[int, bool | None]:
        return self.coaching.winnable() if self.is_coached else {}

    def hint_message(self, move: Move, reason: str) -> Message:
        if self.is_coached:
            reason = f"{reason} {self.coaching.hint_promise()}"
        return super().hint_message(move, reason)

    def permits(self, merge: Merge) -> bool:
        if merge == self._warned_of or not self._covers_sweeper(merge):
            return True
        self._warned_of = merge
        self.say(
            Message(
                translate("Game", "That would cover your sweeper {card}").format(
                    card=card_label(merge.target)
                ),
                translate(
                    "Game", "Sweepers stay on top until the finish. Repeat the move to make it."
                ),
                Tone.WARNING,
                (Offer(translate("Game", "Cover it anyway"), lambda: self.table.play(merge)),),
            )
        )
        return False

    def on_helped(self) -> None:
        self._session.mark_aided()

    def on_learned(self) -> None:
        if self.is_coached:
            self.coach.study()
            self.updated.emit()

    def on_changed(self) -> None:
        self._warned_of = None
        super().on_changed()
        self._consult()

    def on_moved(self, move: Move) -> None:
        self._options.lessons_offered = True
        game = self.table.game
        newly_won = game.outcome is Outcome.WON and not game.rules.is_won(
            game.positions[game.cursor - 1]
        )
        is_over = not game.legal_moves
        if newly_won or (is_over and (self._session.is_new_best or game.position.piles_left == 1)):
            self.celebrated.emit()

    def enter(self) -> None:
        self._is_on_stage = True
        self._consult()
        self.updated.emit()

    def leave(self) -> None:
        self._is_on_stage = False
        super().leave()

    def _consult(self) -> None:
        if self.is_coached:
            self._session.mark_aided()
            self.coach.study()

    def _options_changed(self) -> None:
        self._consult()
        self.updated.emit()

    def _covers_sweeper(self, merge: Merge) -> bool:
        rules, position = self.table.rules, self.table.position
        sweepers = super().marks().sweepers
        return (
            self._options.warn_of_sweepers
            and merge.target.rank is sweepers
            and merge.source.rank is not sweepers
            and merge not in self._pointed
            and len(self.table.game.legal_moves) > 1
            and not rules.is_won(rules.play(position, merge))
        )

    def _welcome(self) -> Message:
        def decline() -> None:
            self._options.lessons_offered = True

        def accept() -> None:
            decline()
            self.stage.lessons_wanted.emit()

        return Message(
            translate("Game", "New to Accordion?"),
            self.held_words()
            or translate(
                "Game", "Four short lessons teach it in five minutes. Or just start playing."
            ),
            Tone.HINT,
            (
                Offer(translate("Game", "Start the lessons"), accept, is_main=True),
                Offer(translate("Game", "No, thanks"), decline),
            ),
        )

    def _new_deal(self, is_main: bool) -> Offer:
        return Offer(translate("Game", "New deal"), self.stage.new_deal, is_main)

    def _offers_after_win(self) -> tuple[Offer, ...]:
        game = self.table.game
        replay = Offer(translate("Game", "Watch it again"), lambda: self.stage.replay(game))
        return (replay, self._new_deal(True)) if game.moves else (self._new_deal(True),)

    def _offers_after_loss(self) -> tuple[Offer, ...]:
        if not self.table.game.cursor:
            return (self._new_deal(True),)
        again = (
            Offer(translate("Game", "Undo"), self.table.undo),
            Offer(translate("Game", "Restart"), self.table.restart),
        )
        if self._coach is not None and self._coach.was_never_winnable:
            return (*again, self._new_deal(True))
        show = translate("Game", "Show where it was lost")
        back = translate("Game", "Back to the last winnable position")
        return (
            Offer(show, lambda: self.coaching.show_loss(), is_main=True),
            Offer(back, lambda: self.coaching.back_to_winnable()),
            *again,
            self._new_deal(False),
        )
