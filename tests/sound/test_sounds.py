"""The files, and the process that plays them. No test here reaches a real device."""

import subprocess
import sys
import time
import urllib.request  # noqa: F401 (or `device` would leave its stand-in to other tests)
import wave
from array import array
from itertools import count, pairwise, zip_longest
from math import asin, pi, sqrt

import pytest

import sounds
from accordion_qt.paths import resource
from accordion_qt.sound import device
from accordion_qt.sound.cues import Sound
from accordion_qt.sound.speaker import Speaker


def samples_of(sound):
    with wave.open(str(resource("sounds", f"{sound.value}.wav"))) as file:
        assert file.getparams()[:3] == (1, 2, device.RATE)
        return [sample / 32768 for sample in array("h", file.readframes(file.getnframes()))]


def test_the_files_are_what_their_recipes_make():
    for sound, recipe in zip(Sound, sounds.RECIPES, strict=True):
        assert max(abs(a - b) for a, b in zip(samples_of(sound), recipe(), strict=True)) < 1e-4


@pytest.mark.parametrize("sound", Sound)
def test_a_sound_is_short_prompt_and_soft_and_does_not_click(sound):
    samples, millisecond = samples_of(sound), device.RATE // 1000
    assert len(samples) / device.RATE < (device.LINGER - 0.5 if sound is Sound.WIN else 0.6)
    assert 0.1 < max(map(abs, samples)) < 0.5
    assert max(map(abs, samples[: 8 * millisecond])) > 0.02
    assert max(map(abs, samples[:8] + samples[-millisecond:])) < 0.002
    steps = [after - before for before, after in pairwise(samples)]
    assert max(map(abs, steps)) < 0.1
    # The pitch of a sine that moves as fast. The ear finds 3 to 5 kHz harsh.
    speed = sqrt(sum(step**2 for step in steps) / sum(sample**2 for sample in samples))
    assert asin(speed / 2) * device.RATE / pi < 2000


class Card:
    """Stands in for a sound card."""

    def __init__(self):
        self.running, self.is_plugged_in = False, True
        self.is_suspended, self.callback_generator = False, None

    def start(self, stream):
        if not self.is_plugged_in:
            raise device.miniaudio.MiniaudioError("gone")
        self.running, self.callback_generator = True, None if self.is_suspended else stream

    def set_master_volume(self, volume):
        self.volume = volume

    def stop(self):
        self.running, self.callback_generator = False, None

    close = stop

    def heard(self, frames=480):
        return list(self.callback_generator.send(frames))


@pytest.fixture
def cards(monkeypatch):
    """Each opening takes the next of these, and fails when there are none."""
    waiting = []

    def open_device(*arguments, **options):
        if not waiting:
            raise device.miniaudio.MiniaudioError("no device")
        return waiting.pop(0)

    monkeypatch.setattr(device.miniaudio, "PlaybackDevice", open_device)
    return waiting


def test_sounds_overlap_but_a_burst_of_one_sound_plays_once(cards):
    cards.append(card := Card())
    output, now = device.Output(), time.monotonic() + 60
    for sound in (Sound.LAND, Sound.UNDO, Sound.UNDO, Sound.UNDO):
        output.play(sound, 1, now)
    heard = [sample for _ in range(100) for sample in card.heard()]
    both = zip_longest(samples_of(Sound.LAND), samples_of(Sound.UNDO), fillvalue=0)
    assert heard == pytest.approx(list(map(sum, both)), abs=1e-6)


def test_a_move_sounds_a_little_different_each_time_and_a_chord_does_not(cards):
    cards.append(card := Card())
    output, times = device.Output(), count(time.monotonic() + 60)

    def length(sound):
        output.play(sound, 1, next(times))
        return len(card.heard(2 * device.RATE))

    steps = {length(Sound.LAND) for _ in range(5)}
    assert len(steps) == 5 and max(steps) < 1.15 * min(steps)
    assert length(Sound.WIN) == length(Sound.WIN)


def test_a_device_may_be_absent_then_come_then_be_replaced(cards):
    output, first, second, times = device.Output(), Card(), Card(), count(time.monotonic() + 60)
    output.play(Sound.WIN, 0.5, next(times))
    cards += [first, second]
    output.play(Sound.UNDO, 0.5, next(times))
    assert first.volume == 0.25 and len(first.heard(device.RATE)) == len(samples_of(Sound.UNDO))
    output.rest()
    assert not first.running
    first.is_plugged_in = False
    output.play(Sound.LAND, 1, next(times))
    assert any(second.heard())


def test_a_sink_that_was_suspended_plays_the_next_sound(cards):
    cards += [asleep := Card(), awake := Card()]
    asleep.is_suspended = True
    device.Output().play(Sound.LAND, 1, time.monotonic() + 60)
    assert any(awake.heard()) and not asleep.running


def test_a_late_sound_is_dropped(cards):
    cards.append(card := Card())
    device.Output().play(Sound.LAND, 1, time.monotonic() - 1)
    assert not card.running


def test_the_tests_are_silent(qapp):
    speaker = Speaker()
    speaker.play(Sound.WIN, 1)
    assert not speaker.process.processId()


@pytest.fixture
def no_device(monkeypatch, tmp_path):
    if sys.platform != "linux":
        pytest.skip("only Linux's devices can be hidden")
    (tmp_path / "alsa.conf").touch()
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "alsa.conf"))
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path / 'no-server'}")
    monkeypatch.setenv("PULSE_COOKIE", str(tmp_path / "cookie"))
    monkeypatch.delenv("ACCORDION_SILENT")


def test_the_player_is_told_once_that_there_is_no_device(no_device, launch):
    player = launch()
    player.wait_until(lambda: "No sound device" in player.window.notice_bar.label.text())
    player.window.close()
    window = launch().window
    with player.qtbot.waitSignal(window.findChild(Speaker).found_no_device, timeout=30_000):
        pass
    assert not window.notice_bar.isVisible()


def test_with_no_device_the_process_lives_on_and_is_replaced_if_it_dies(no_device, qtbot, capfd):
    speaker = Speaker()
    process = speaker.process
    with qtbot.waitSignal(speaker.found_no_device, timeout=30_000):
        speaker.play(Sound.WIN, 1)
    assert not process.waitForFinished(300)
    process.kill()
    speaker.play(Sound.LAND, 1)
    qtbot.waitUntil(lambda: not process.processId())
    speaker.play(Sound.LAND, 1)
    with qtbot.waitSignal(process.finished, timeout=30_000) as ended:
        process.closeWriteChannel()  # As when the window is killed.
    assert ended.args[0] == 0
    assert capfd.readouterr() == ("", "")


def test_sound_loads_no_network_code_and_no_qt():
    script = "import sys, accordion_qt.sound.device; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "miniaudio" in loaded
    assert not {"http", "socket", "ssl", "PySide6"} & set(loaded)
