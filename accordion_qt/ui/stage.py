"""Which scene is on the table, or which page in its place. It is the scenes' `Navigator`.

The player's own game lives in the session, so it waits untouched behind any other scene.
Each of those is loaded when it is first wanted.
"""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from accordion_qt.core.game import Game
from accordion_qt.core.score import Score
from accordion_qt.course.lesson import Lesson
from accordion_qt.method.answers import Advice
from accordion_qt.play.services import Services
from accordion_qt.scenes import next_stop
from accordion_qt.scenes.game.scene import GameScene
from accordion_qt.scenes.navigator import Page
from accordion_qt.scenes.scene import Scene
from accordion_qt.scenes.showing import Message, Offer, Tone
from accordion_qt.words import translate


class Stage(QObject):
    scene_changed = Signal()
    """`scene` or `page` is another."""
    updated = Signal()
    """`view` is another."""
    table_changed = Signal()
    celebrated = Signal()
    tries_wanted = Signal()
    calendar_wanted = Signal()

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.services = services
        self.page: Page | None = None
        self._follow(GameScene(self))
        self.view = self.scene.view()
        services.session.replaced.connect(self.show_game)
        services.dealer.fell_short.connect(self._no_deal)
        services.analysis.failed.connect(self._solver_failed)
        for changed in (services.analysis.changed, services.options.changed):
            changed.connect(self.refresh)
        services.session.updated.connect(self.refresh)

    @property
    def game(self) -> Game:
        """The game on show, which is the one to save, copy or print."""
        return self.scene.table.game

    @property
    def is_at_own_game(self) -> bool:
        return isinstance(self.scene, GameScene) and self.page is None

    @property
    def door(self) -> Page | None:
        """The page on show, or the one that the scene is reached by. None is Play."""
        return self.page or self.scene.door

    def refresh(self) -> None:
        view, analysis = self.scene.view(), self.services.analysis
        if analysis.is_slow:  # A wait comes before anything that the scene has to say.
            cancel = Offer(translate("Stage", "Cancel"), analysis.stop_waiting)
            thinking = translate("Stage", "The solver is thinking…")
            view = view._replace(message=Message(thinking, "", Tone.UNSURE, (cancel,)))
        self.view = view._replace(commands={}, figures=()) if self.page else view
        self.updated.emit()

    def say(self, message: Message) -> None:
        """At the table, since a page has no place for it."""
        if self.page:
            self.show_game()
        self.scene.say(message)

    def show_game(self) -> None:
        self.show(GameScene(self))

    def show_page(self, page: Page) -> None:
        self.show(GameScene(self), page)

    def show_tries(self) -> None:
        self.tries_wanted.emit()

    def show_calendar(self) -> None:
        self.calendar_wanted.emit()

    def solve_puzzle(self, name: str = "", to_beat: Score | None = None) -> None:
        from accordion_qt.puzzles.scene import PuzzleScene

        scene = PuzzleScene(name, self, to_beat)
        scene.listen(scene.given_up, self.show)
        self.show(scene)

    def go_on(self) -> None:
        self.services.options.lessons_offered = True
        next_stop.go_on(self)

    def learn(self, lesson: Lesson) -> None:
        from accordion_qt.scenes.challenge import ChallengeScene
        from accordion_qt.scenes.lesson import lesson_step

        self.services.options.lessons_offered = True
        self.show(ChallengeScene(lesson_step(lesson, self), self))

    def try_example(self, game: Game, title: str, columns: int | None = None) -> None:
        from accordion_qt.scenes.challenge import ChallengeScene, example

        self.show(ChallengeScene(example(game, title, columns, self), self))

    def review(self) -> None:
        from accordion_qt.method.review import judge_turns
        from accordion_qt.scenes.review import ReviewScene

        tree = self.services.session.table.tree
        game = tree.game_to(tree.node)
        self.services.analysis.ask(
            lambda review: self.show(ReviewScene(game, review, self)), judge_turns, game
        )

    def watch(self, game: Game, hints: tuple[Advice, ...] = ()) -> None:
        from accordion_qt.scenes.watch import WatchScene

        self.show(WatchScene(game, hints, self))

    def show(self, scene: Scene, page: Page | None = None) -> None:
        self.services.analysis.stop()
        self.scene.leave()
        self.scene.deleteLater()
        self._follow(scene)
        self.page, self.view = page, scene.view()
        self.scene_changed.emit()
        self.refresh()

    def _follow(self, scene: Scene) -> None:
        self.scene = scene
        scene.setParent(self)
        scene.listen(scene.updated, self.refresh)
        scene.listen(scene.celebrated, self.celebrated.emit)
        scene.listen(scene.table.model.settled, self.services.analysis.stop)
        scene.listen(scene.table.changed, self.table_changed.emit)
        if scene.table is not self.services.session.table:  # The session announces its own.
            scene.listen(scene.table.changed, self.refresh)

    def _no_deal(self, again: Callable[[], object]) -> None:
        headline = translate("Stage", "No such deal was found in time")
        detail = translate("Stage", "Try again, or ask for any difficulty under New deal.")
        offer = Offer(translate("Stage", "Try again"), again)
        self.say(Message(headline, detail, Tone.WARNING, (offer,)))

    def _solver_failed(self) -> None:
        headline = translate("Stage", "The solver is not answering")
        detail = translate("Stage", "Your game is safe, and you can play on without it.")
        self.say(Message(headline, detail, Tone.WARNING))
