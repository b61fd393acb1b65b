"""Which sound goes with what happens at the table. Nothing else in the window makes one."""

from PySide6.QtCore import QObject, Qt, QTimer

from accordion_qt.core.game import Game
from accordion_qt.core.moves import Merge
from accordion_qt.core.rules import Outcome
from accordion_qt.play.services import Services
from accordion_qt.sound.cues import Sound
from accordion_qt.sound.speaker import Speaker
from accordion_qt.ui.board.hand import Hand
from accordion_qt.ui.stage import Stage
from accordion_qt.words import translate

_PAUSE_MS = 320


class Sounds(QObject):
    def __init__(self, services: Services, stage: Stage, hand: Hand) -> None:
        super().__init__(hand)
        self._options, self._stage, self._hand = services.options, stage, hand
        self.speaker = Speaker(self)
        self.speaker.found_no_device.connect(self._tell_of_silence)
        self._is_gesture_unheard = False
        # Any other sound comes in its place: a celebration, or a take-back.
        self._dead_end = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._dead_end.timeout.connect(lambda: self._play(Sound.DEAD_END))
        hand.picked.connect(self._picked)
        # Queued, as a key picks a pile up and puts it down in one stroke, which is one sound.
        hand.picked.connect(self._after_gesture, Qt.ConnectionType.QueuedConnection)
        hand.overshot.connect(self._refused)
        self._session, self._store = services.session, services.store
        self._session.dealt.connect(self._dealt)
        stage.celebrated.connect(lambda: self._play(Sound.WIN))
        stage.scene_changed.connect(self._follow_scene)
        self._follow_scene()
        self._options.changed.connect(self._follow_options)
        self._volume = self._options.volume
        self._follow_options()

    def _play(self, sound: Sound) -> None:
        self._is_gesture_unheard = False
        self._dead_end.stop()
        if self._options.sound:
            self.speaker.play(sound, min(self._options.volume, 100) / 100)

    def _tell_of_silence(self) -> None:
        if not self._options.told_of_silence:
            self._options.told_of_silence = True
            words = translate("Window", "No sound device was found, so the game is silent.")
            self._store.add_notice(words)

    def _follow_options(self) -> None:
        if self._options.sound:
            self.speaker.open()
        else:
            self.speaker.close()
        if self._volume != self._options.volume:
            self._volume = self._options.volume
            self._play(Sound.LAND)

    def _follow_scene(self) -> None:
        scene = self._stage.scene
        self._cursor = scene.table.game.cursor
        # As the piles settle: saving the move and wording the panel come later.
        scene.listen(scene.table.model.settled, self._moved)
        scene.listen(scene.table.refused, self._refused)

    def _moved(self) -> None:
        game = self._stage.game
        before, self._cursor = self._cursor, game.cursor
        if game.cursor < before:
            self._play(Sound.UNDO)
        elif game.cursor > before:
            self._play(Sound.JUMP if _has_jumped(game) else Sound.LAND)
            # Only what the cards show. The solver's verdict would be an aid.
            if game.outcome not in (Outcome.PLAYING, Outcome.WON):
                self._dead_end.start()

    def _refused(self) -> None:
        self._play(Sound.REFUSE)

    def _dealt(self) -> None:
        self._play(Sound.LAND if self._session.table.game.cursor else Sound.SHUFFLE)

    def _picked(self) -> None:
        self._is_gesture_unheard = True

    def _after_gesture(self) -> None:
        if self._is_gesture_unheard and self._hand.held:
            self._play(Sound.PICK_UP)


def _has_jumped(game: Game) -> bool:
    if not isinstance(move := game.last_move, Merge):
        return False
    source, target = map(game.positions[game.cursor - 1].tops.index, move)
    return abs(source - target) > 1
