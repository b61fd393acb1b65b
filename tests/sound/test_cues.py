"""What the window asks the speaker for."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from accordion_qt.course.lessons import lessons
from accordion_qt.sound.speaker import Speaker
from accordion_qt.ui.chrome.sounds import Sounds
from tests.support.player import CONTROL, line

Key = Qt.Key


@pytest.fixture
def cues(monkeypatch):
    cues = []
    monkeypatch.setattr(Speaker, "play", lambda self, *cue: cues.append(cue))
    return cues


@pytest.fixture
def player(launch, cues):
    player = launch(line("9C 5H 5D 5C"))
    player.wait_until(lambda: player.window.findChild(Sounds))
    return player


@pytest.fixture
def heard(cues):
    def heard():
        QTest.qWait(5)
        names = " ".join(sound.value for sound, _ in cues)
        cues.clear()
        return names

    return heard


def test_each_thing_that_happens_has_its_sound(player, heard):
    assert heard() == ""
    player.click("5D")
    assert heard() == "pick_up"
    player.click("5H")
    assert heard() == "land"
    player.key(Key.Key_Z, CONTROL)
    assert heard() == "undo"
    player.drag("5H", "9C")
    assert heard() == "pick_up refuse"
    player.drag("5C", "9C")
    player.drag("5H", "5C")
    assert heard() == "pick_up jump pick_up land"
    player.drag("5D", "5H")
    assert heard() == "pick_up land win"
    player.start(line("2C 2D"))
    assert heard() == "shuffle"


def test_the_ear_tells_a_jump_from_a_step_and_hears_a_dead_end(player, heard, cues):
    player.drag("5C", "9C")
    assert heard() == "pick_up jump"
    player.start(line("9C 5H 5D 2S"))
    player.session.table.play(player.table.game.legal_moves[0])
    player.wait_until(lambda: cues[-1][0].value in ("dead_end", "win"))
    assert heard() == "shuffle land dead_end"


def test_a_move_by_one_key_is_one_sound(player, heard):
    player.key(Key.Key_Home)
    player.key(Key.Key_3)
    assert heard() == "refuse"
    player.key(Key.Key_End)
    player.key(Key.Key_1)
    assert heard() == "land"


def test_other_scenes_sound_too_and_leaving_them_does_not(player, heard):
    player.stage.learn(lessons()[0])
    player.play(player.table.game.legal_moves[:1])
    assert heard().startswith("pick_up land")
    player.stage.show_game()
    assert heard() == ""
    player.drag("5D", "5H")
    assert heard() == "pick_up land"


def test_the_mute_key(player, heard):
    player.key(Key.Key_F9)
    assert "Sound is off" in player.message
    player.drag("5D", "5H")
    assert heard() == ""
    player.key(Key.Key_F9)
    player.key(Key.Key_Z, CONTROL)
    assert heard() == "undo"


def test_a_new_volume_is_heard_at_once(player, cues):
    player.act("Preferences")
    QTest.keyClick(QApplication.activeModalWidget().volume, Key.Key_Left)
    assert [volume for _, volume in cues] == [0.6]
