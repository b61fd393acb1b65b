"""What is offered when a try has ended."""

from PySide6.QtGui import QGuiApplication

from accordion_qt.course.ladder import LAST_STEP
from accordion_qt.method.habits import method_fits
from accordion_qt.play.dealer import NewDeal
from accordion_qt.play.progress import Progress
from accordion_qt.play.session import Session
from accordion_qt.scenes.shared.requests import Climb, PlayToday, ShowTries, TryAgain, Watch
from accordion_qt.scenes.shared.scene import Command, Scene
from accordion_qt.scenes.shared.showing import Message, Offer, Tone
from accordion_qt.words import translate


class Endings:
    def __init__(self, session: Session, progress: Progress, scene: Scene) -> None:
        self._session, self._progress, self._scene = session, progress, scene

    def after_win(self) -> tuple[Offer, ...]:
        scene, game = self._scene, self._scene.table.game
        if not game.cursor:
            return (self._new_deal(True),)
        replay = scene.offer(translate("Game", "Watch it again"), Watch(game.at(0)))
        has_par = method_fits(game.rules) and not game.is_practice
        par = [scene.offer(translate("Game", "Compare with par"), ShowTries())] * has_par
        return self.review(), *par, *(self._sharing() or [replay]), self._new_deal(True)

    def after_loss(self, way_back: Offer | None) -> tuple[Offer, ...]:
        scene, table = self._scene, self._scene.table
        if not table.game.cursor:
            return (self._new_deal(True),)
        if way_back:
            others = [way_back, scene.offer(translate("Game", "All tries"), ShowTries())]
            return *others, self.review(), *(self._sharing() or [self._new_deal(False)])
        if self._session.record.no_undo:
            ways = [scene.offer(translate("Review", "Try this deal again"), TryAgain())]
        else:
            ways = [
                Offer(translate("Game", "Undo"), table.undo),
                *(self._sharing() or [Offer(translate("Game", "Restart"), table.restart)]),
            ]
        return self.review(is_main=True), *ways, self._new_deal(False)

    def review(self, is_main: bool = False) -> Offer:
        act = self._scene.commands()[Command.REVIEW]
        return Offer(translate("Game", "Review the game"), act, is_main)

    def _new_deal(self, is_main: bool) -> Offer:
        """On the ladder, that is the next step once this one is cleared."""
        step, offer = self._session.step, self._scene.offer
        if step is None:
            return offer(translate("Game", "New deal"), NewDeal(), is_main)
        if not self._progress.is_cleared(step):
            return offer(translate("Game", "Another deal"), Climb(step), is_main)
        if step < LAST_STEP:
            return offer(translate("Game", "Next step"), Climb(step + 1), is_main)
        return offer(translate("Game", "Play the daily deal"), PlayToday(), is_main)

    def _sharing(self) -> tuple[Offer, ...]:
        """Where there is someone to compare with. The menu has it for every game."""
        session = self._session

        def copy() -> None:
            from accordion_qt.words.sharing import shared_words  # It loads the readers of lines.

            if session.day:
                line = self._progress.copy_result(session.day)
            else:
                line = shared_words(session.table.game, session.attempt)
                QGuiApplication.clipboard().setText(line)
            self._scene.tell(Message(translate("Game", "Result copied"), line, Tone.GOOD))

        is_shared = session.day or session.record.to_beat
        return (Offer(translate("Game", "Copy result"), copy),) if is_shared else ()
