"""Which scene is on the table. It alone builds scenes, and grants what they ask for.

The player's own game lives in the session, so it waits untouched behind any other scene.
"""

from functools import partial
from typing import assert_never

from PySide6.QtCore import QObject, Signal

from accordion_qt.core.game import Game
from accordion_qt.play.services import Services
from accordion_qt.play.waiting import Waiting
from accordion_qt.scenes.game.scene import GameScene
from accordion_qt.scenes.shared import requests
from accordion_qt.scenes.shared.scene import Scene
from accordion_qt.scenes.shared.showing import Message, Offer, Tone
from accordion_qt.words import translate
from accordion_qt.worker.questions import Review


class Stage(QObject):
    scene_changed = Signal()
    updated = Signal()
    """The message, the figures, the marks or the commands."""
    table_changed = Signal()
    celebrated = Signal()
    tries_wanted = Signal()

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        services.session.replaced.connect(self._show_game)
        services.waiter.changed.connect(self.updated)
        services.waiter.failed.connect(self._solver_failed)
        services.dealer.fell_short.connect(self._no_deal)
        self._raise_curtain(self._game_scene())

    @property
    def game(self) -> Game:
        """The game on show, which is the one to save, copy or print."""
        return self.scene.table.game

    @property
    def is_at_own_game(self) -> bool:
        return isinstance(self.scene, GameScene)

    @property
    def message(self) -> Message:
        """A wait comes before anything that the scene has to say."""
        waiter = self._services.waiter
        if waiter.shown is None:
            return self.scene.message
        cancel = (Offer(translate("Stage", "Cancel"), waiter.cancel),)
        if waiter.shown is Waiting.SHUFFLING:
            return Message(translate("Stage", "Shuffling…"), "", Tone.PLAIN, cancel)
        return Message(translate("Stage", "The solver is thinking…"), "", Tone.UNSURE, cancel)

    def tell(self, message: Message) -> None:
        self.scene.tell(message)

    def grant(self, request: requests.Request) -> None:
        # The first paint needs none of these.
        from accordion_qt.course.lessons import lessons
        from accordion_qt.scenes.drill import drill_scene
        from accordion_qt.scenes.example import ExampleScene
        from accordion_qt.scenes.lesson import lesson_scene
        from accordion_qt.scenes.puzzle import PuzzleScene
        from accordion_qt.scenes.review import ReviewScene
        from accordion_qt.scenes.shared.next_stop import next_stop
        from accordion_qt.scenes.watch import WatchScene

        services = self._services
        progress, analysis, dealer = services.progress, services.analysis, services.dealer
        match request:
            case requests.Leave():
                self._show_game()
            case requests.NewDeal():
                dealer.shuffle(request)
            case requests.Start(game, no_undo):
                dealer.start(game, no_undo)
            case requests.Correct(tree):
                made = services.session.table.game.cursor
                services.session.correct(tree)
                kept = translate("Stage", "Moves that could be kept: {kept} of {made}.")
                detail = kept.format(kept=tree.game.cursor, made=made)
                self.tell(Message(translate("Stage", "The line is corrected"), detail, Tone.GOOD))
            case requests.PlayOn(game, sweepers):
                services.session.start(game)
                services.session.mark_sweepers(sweepers)
            case requests.TryAgain():
                deal = services.session.table.game.following(())
                dealer.start(deal, bool(services.session.record.no_undo))
            case requests.Practise(topic, begun):
                played = begun or progress.practice.new_round(topic)
                dealer.make_drill(
                    played.following or topic,
                    lambda drill: self._show(drill_scene(drill, played, progress.practice)),
                )
            case requests.Learn(lesson, strength):
                services.options.lessons_offered = True
                lesson = lesson or progress.next_lesson(lessons()) or lessons()[0]
                self._show(lesson_scene(lesson, progress, strength))
            case requests.Climb(step):
                services.options.lessons_offered = True
                if step > progress.open_step:
                    progress.skip_to(step)
                dealer.climb(step)
            case requests.PlayToday():
                dealer.deal_of_the_day()
                self._show_game()
            case requests.Onward():
                self.grant(next_stop(progress))
            case requests.NextPuzzle(is_failed):
                dealer.make_puzzle(
                    is_failed,
                    lambda puzzle: self._show(PuzzleScene(puzzle, progress.practice, analysis)),
                )
            case requests.ShowReview(game, sweepers, tree):
                tried = tree.passed_by() if tree else ()
                analysis.ask(
                    Review(game, sweepers, tried=tried),
                    lambda review: self._show(ReviewScene(request, tried, review, analysis)),
                )
            case requests.ShowTries():
                self.tries_wanted.emit()
            case requests.Visit(route):
                self.scene.visit(route)
            case requests.WatchOther(game, sweepers, title):
                services.session.mark_reviewed()
                self.grant(requests.Watch(game, sweepers=sweepers, title=title))
            case requests.Try():
                self._show(ExampleScene(request, analysis))
            case requests.Watch():
                self._show(WatchScene(request))
            case _:
                assert_never(request)

    def _game_scene(self) -> GameScene:
        services = self._services
        return GameScene(services.session, services.options, services.analysis, services.progress)

    def _show_game(self) -> None:
        self._show(self._game_scene())

    def _show(self, scene: Scene) -> None:
        self._services.waiter.cancel()
        self.scene.leave()
        self.scene.deleteLater()
        self._raise_curtain(scene)

    def _raise_curtain(self, scene: Scene) -> None:
        self.scene = scene
        scene.setParent(self)
        scene.listen(scene.updated, self.updated.emit)
        scene.listen(scene.celebrated, self.celebrated.emit)
        scene.listen(scene.requested, self.grant)
        scene.listen(scene.table.model.settled, self._services.waiter.cancel)
        scene.listen(scene.table.changed, self.table_changed.emit)
        self.scene_changed.emit()
        scene.enter()

    def _no_deal(self, order: requests.NewDeal) -> None:
        self.tell(
            Message(
                translate("Stage", "No such deal was found in time"),
                translate("Stage", "Try again, or ask for any difficulty under New deal."),
                Tone.WARNING,
                (Offer(translate("Stage", "Try again"), partial(self.grant, order)),),
            )
        )

    def _solver_failed(self) -> None:
        self.tell(
            Message(
                translate("Stage", "The solver is not answering"),
                translate("Stage", "Your game is safe, and you can play on without it."),
                Tone.WARNING,
            )
        )
