"""Rounds of practice, the player's own mistakes, and puzzles that wait."""

import time
from collections import Counter
from datetime import datetime, timedelta
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from accordion_qt.core.cards import RANK_LETTERS, Rank
from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC
from accordion_qt.course.lessons import lessons
from accordion_qt.course.practice import Round
from accordion_qt.method.choice import Choice
from accordion_qt.method.drills import Drill, make_drill
from accordion_qt.method.going_back import Signpost, signpost
from accordion_qt.method.habits import CHOOSE, SIGNPOST, TOPICS, Habit
from accordion_qt.play.practice import PuzzleState
from accordion_qt.scenes.shared.next_stop import next_stop
from accordion_qt.scenes.shared.requests import Learn, NextPuzzle, Practise
from accordion_qt.storage.habits import Keeping
from accordion_qt.worker.questions import Judge
from tests.support import drill_checker
from tests.support.days import set_clock
from tests.support.player import LEFT

DEAL = Game.numbered(1008, CLASSIC)
WIN = Choice(CLASSIC, DEAL.position, Rank.KING).line()


def check_drill(drill):
    if drill.topic in (CHOOSE, SIGNPOST):
        accepted = signpost(drill.choice).name
    else:
        accepted = list(map(str, drill.accepted()))
    line = tuple(map(str, drill.cards))
    drill_checker.check(drill.topic, line, RANK_LETTERS[drill.sweepers], accepted)


@pytest.mark.parametrize("topic", TOPICS)
def test_a_drill_accepts_exactly_the_right_answers_in_any_suits_and_ranks(topic):
    for seed in range(8):
        drill = make_drill(topic, seed, time.monotonic)
        check_drill(drill)
        check_drill(drill.varied(Random(seed)))


def test_a_mixed_round_leans_on_what_is_broken_most():
    tally = {"keep": Keeping(10, 60), "open": Keeping(55, 60)}
    rounds = [Round.of("", [], tally, Random(seed)) for seed in range(50)]
    counts = Counter(each for played in rounds for each in played.positions)
    assert set(counts) == set(TOPICS)
    assert counts["keep"] > 3 * counts["open"]


def next_drill(player, label):
    before = player.stage.scene
    player.act(label) if label.startswith("A round") else player.press(label)
    player.wait_until(lambda: player.stage.scene is not before)
    return player.stage.scene.drill


def answer(player, drill):
    if drill.topic == CHOOSE:
        player.click(next(card for card in drill.cards if card.rank is drill.sweepers))
    elif drill.topic == SIGNPOST:
        player.press(player.offers[list(Signpost).index(signpost(drill.choice))])
    else:
        player.play(drill.accepted()[-1:])


def in_days(monkeypatch, days):
    set_clock(monkeypatch, (datetime.now().astimezone() + timedelta(days)).isoformat())


def test_a_mistake_comes_back_the_next_day_and_then_stays_away_longer(launch, monkeypatch):
    player = launch(DEAL)
    player.options.reduced_motion, player.options.warn_of_sweepers = True, False
    slip, move = next(
        (drill, move)
        for position in DEAL.following(WIN).positions
        for drill in [Drill("narrow", position.tops, Rank.KING)]
        for move in drill.choice.merges
        if drill.choice.broken_by(move) is Habit.NARROW and drill.is_spoilt_by(move)
    )
    slipped, practice = slip.cards, player.services.progress.practice
    player.play([*WIN[: 52 - len(slipped)], move])
    assert practice.due() == []
    for day, wait in ((1, 3), (4, 6)):
        in_days(monkeypatch, day)
        assert [each.drill.cards for each in practice.due()] == [slipped]
        drill = next_drill(player, "A round of practice")
        assert (drill.topic, len(drill.cards)) == ("narrow", len(slipped))
        assert drill.cards != slipped
        assert "You once got this wrong" in player.message
        answer(player, drill)
        in_days(monkeypatch, day + wait - 1)
        assert practice.due() == []


@pytest.mark.parametrize("topic", [CHOOSE, "keep", "finish", SIGNPOST])
def test_a_round_ends_with_how_it_went(launch, monkeypatch, topic):
    player = launch()
    player.options.reduced_motion = True
    player.stage.grant(Practise(topic))
    player.wait_until(lambda: not player.stage.is_at_own_game)
    player.key(Qt.Key.Key_H)
    assert player.stage.scene.marks().evidence
    assert not player.stage.scene.marks().pointed
    answer(player, player.stage.scene.drill)
    for _ in range(9):
        answer(player, next_drill(player, "Next position"))
    assert "Round finished: 9 of 10 right at once" in player.message
    in_days(monkeypatch, 1)
    assert len(player.services.progress.practice.due()) == 1


def test_a_wrong_move_is_shown_on_the_cards_and_tried_again(launch):
    player = launch()
    player.stage.grant(Practise("keep"))
    player.wait_for("make the best move")
    drill = player.stage.scene.drill
    wrong = [move for move in drill.choice.merges if move not in drill.accepted()][-1]
    player.play([wrong])
    assert (player.table.game.cursor, player.stage.scene.marks().rival) == (0, wrong)
    answer(player, drill)
    assert player.figures["Right at once"] == "0"
    assert player.offers[0] == "Next position"


def open_puzzle(player, request):
    before = player.stage.scene
    player.stage.grant(request)
    player.wait_until(lambda: player.stage.scene is not before)
    return player.table.game.cards


def test_an_unsolved_puzzle_waits_and_a_failed_one_can_be_tried_again(launch):
    player = launch()
    first = open_puzzle(player, NextPuzzle())
    assert player.stage.scene.marks().sweepers is not None
    player.window.close()
    player = launch()
    assert open_puzzle(player, NextPuzzle()) == first
    player.press("Another puzzle")
    player.wait_until(lambda: player.table.game.cards != first)
    assert open_puzzle(player, NextPuzzle(is_failed=True)) == first
    player.press("Another puzzle")
    player.wait_until(lambda: player.table.game.cards != first)
    assert open_puzzle(player, NextPuzzle(is_failed=True)) == first
    player.play(Judge(CLASSIC, player.table.position).answer().moves)
    practice = player.services.progress.practice
    assert (practice.puzzles(PuzzleState.FAILED), practice.puzzle_level) == ([], 0)


def test_the_lessons_start_afresh_and_no_game_is_lost(launch):
    player = launch(DEAL)
    player.play(WIN[:2])
    progress = player.services.progress
    progress.pass_step(lessons()[0], len(lessons()[0].steps) - 1)
    progress.skip_to(3)
    player.press("Path")
    QTest.mouseClick(QApplication.activeModalWidget().afresh, LEFT)
    box = QApplication.activeModalWidget()
    QTest.mouseClick(next(b for b in box.buttons() if b.text() == "Start afresh"), LEFT)
    assert player.figures["Lesson"] == "1/15"
    assert next_stop(progress) == Learn(lessons()[0])
    assert (progress.open_step, player.session.table.game.cursor) == (3, 2)
