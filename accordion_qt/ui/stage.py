"""Which scene is on the table. The player's own game waits, untouched, behind any other."""

import random
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Signal

from accordion_qt.core.cards import Card
from accordion_qt.core.deals import random_deal_number
from accordion_qt.core.game import Game
from accordion_qt.core.rules import Rules
from accordion_qt.core.variants import CLASSIC
from accordion_qt.play.options import Options
from accordion_qt.play.session import Session
from accordion_qt.ui.look import Look
from accordion_qt.ui.scenes.game import GameScene
from accordion_qt.ui.scenes.game_words import todays_deal
from accordion_qt.ui.scenes.scene import Message, Offer, Scene, Tone
from accordion_qt.words import translate

if TYPE_CHECKING:
    from accordion_qt.play.solver_client import SolverClient, Ticket
    from accordion_qt.solver.questions import Question

T = TypeVar("T")


class Stage(QObject):
    scene_changed = Signal()
    """Another scene, or the same one with another table."""
    updated = Signal()
    """The scene's message, figures or marks."""
    table_changed = Signal()
    celebrated = Signal()
    lessons_wanted = Signal()

    def __init__(self, options: Options, session: Session) -> None:
        super().__init__()
        self.options, self.session = options, session
        self.look = Look(options, self)
        self.is_open = False
        self._dealing: Ticket | None = None
        self.game_scene = GameScene(self)
        self.scene: Scene = self.game_scene
        self._listen()
        self.table_changed.connect(self._stop_dealing)
        session.replaced.connect(self._game_replaced)

    @cached_property
    def solver(self) -> "SolverClient":
        from accordion_qt.play.solver_client import SolverClient

        return SolverClient(self)

    def open(self) -> None:
        """Start what the first paint did not need."""
        self.is_open = True
        self.solver.start()
        self.look.dress_fields()
        self.session.after_first_paint()
        if self.scene is self.game_scene:
            self.scene.enter()

    def close(self) -> None:
        self.scene.leave()
        self.solver.stop()
        self.session.close()

    def show(self, scene: Scene) -> None:
        self._stop_dealing()
        old = self.scene
        if scene is old:
            return
        old.leave()
        old.updated.disconnect(self.updated)
        old.celebrated.disconnect(self.celebrated)
        old.table_changed.disconnect(self.table_changed)
        old.table_replaced.disconnect(self.scene_changed)
        self.scene = scene
        self._listen()
        self.scene_changed.emit()
        scene.enter()
        if old is not self.game_scene:
            old.deleteLater()

    def return_to_game(self) -> None:
        self.show(self.game_scene)

    def tell(self, message: Message) -> None:
        self.scene.tell(message)

    def dismiss(self) -> None:
        """Clear what was last said, and give up any shuffle that it spoke of."""
        self._stop_dealing()
        self.scene.say(None)

    def start(self, game: Game) -> None:
        """If the rules need a card to end on top and none is named, one that can is picked."""
        if not game.rules.needs_target or game.rules.target is not None:
            self.session.start(game)
            return
        from accordion_qt.solver.questions import PickTarget

        def start_with(target: Card | None) -> None:
            self.session.start(game.with_target(target or game.cards[-1]))

        self._deal(PickTarget(game), start_with)

    def new_deal(self, rules: Rules | None = None, grade: str | None = None) -> None:
        """A shuffled deal: by default under the same rules, and of the grade last asked for."""
        rules = rules or self.session.table.rules.with_target(None)
        grade = self.options.grade if grade is None else grade
        only_won = rules.often_lost and not self.options.any_deal
        if not (only_won or grade or rules.needs_target):
            self.session.start(Game.numbered(random_deal_number(), rules))
            return
        from accordion_qt.solver.answers import Grade
        from accordion_qt.solver.questions import FindDeal

        wanted = {each.value: each for each in Grade}.get(grade)
        self._deal(
            FindDeal(rules, wanted, only_won, random.getrandbits(60)),
            lambda game: self.session.start(game) if game else self._no_deal(rules),
            lambda: self._no_deal(rules),
        )

    def deal_of_the_day(self) -> None:
        self.session.take_up(Game.numbered(todays_deal(), CLASSIC))
        self.return_to_game()

    def try_position(self, game: Game, title: str, columns: int | None = None) -> None:
        from accordion_qt.ui.scenes.trial import TrialScene

        self.show(TrialScene(self, game, title, columns))

    def replay(self, game: Game) -> None:
        from accordion_qt.ui.scenes.watch import WatchScene

        self.show(WatchScene(self, game.at(0), translate("Watch", "Replay")))

    def start_puzzles(self) -> None:
        from accordion_qt.ui.scenes.puzzle import PuzzleScene, next_puzzle

        self._deal(
            next_puzzle(self.options),
            lambda puzzle: self.show(PuzzleScene(self, puzzle)),
        )

    def _deal(
        self,
        question: "Question[T]",
        found: Callable[[T], None],
        failed: Callable[[], None] | None = None,
    ) -> None:
        self._stop_dealing()
        cancel = Offer(translate("Stage", "Cancel"), self._stop_dealing)
        self._waiting = Message(translate("Stage", "Shuffling…"), "", Tone.PLAIN, (cancel,))
        self.scene.say(self._waiting)
        failed = failed or self.scene.on_solver_failed
        self._dealing = self.solver.ask(question, found, urgent=True, failed=failed)

    def _stop_dealing(self) -> None:
        if self._dealing is not None:
            self._dealing.cancel()
            self._dealing = None
            if self.scene.message is self._waiting:
                self.scene.say(None)

    def _no_deal(self, rules: Rules) -> None:
        self.tell(
            Message(
                translate("Stage", "No such deal was found in time"),
                translate("Stage", "Try again, or ask for any difficulty under New deal."),
                Tone.WARNING,
                (Offer(translate("Stage", "Try again"), lambda: self.new_deal(rules)),),
            )
        )

    def _game_replaced(self) -> None:
        self._stop_dealing()
        self.game_scene.take_new_game()
        self.return_to_game()

    def _listen(self) -> None:
        self.scene.updated.connect(self.updated)
        self.scene.celebrated.connect(self.celebrated)
        self.scene.table_changed.connect(self.table_changed)
        self.scene.table_replaced.connect(self.scene_changed)
