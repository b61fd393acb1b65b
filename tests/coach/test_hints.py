import os
import re
import signal

import pytest
from PySide6.QtCore import Qt

from accordion_qt.core.cards import Rank
from accordion_qt.core.game import Game
from accordion_qt.core.moves import plain_move
from accordion_qt.core.rules import Outcome
from accordion_qt.core.variants import CLASSIC
from accordion_qt.course.lessons import lessons
from accordion_qt.method.choice import Choice
from accordion_qt.scenes.showing import Command
from accordion_qt.words.cards import card_label, move_label
from tests.support.games import play
from tests.support.player import line
from tests.support.processes import worker_of

Key = Qt.Key
OUR_TERMS = re.compile(r"link|sweeper|strand|habit|split|partner|method", re.IGNORECASE)
DEAL = Game.numbered(3, CLASSIC)
FIRST_HALF = Choice(CLASSIC, DEAL.position, Rank.FIVE).line()[:24]


def follow_the_hints(player):
    """To the end, with what each one said. The cards that it speaks of are marked."""
    said = []
    while player.table.game.outcome is Outcome.PLAYING:
        move, marks = player.hint(), player.stage.view.marks
        assert player.message.startswith(f"Hint: {move_label(move)}, ")
        assert marks.rival is None or move_label(marks.rival) in player.message
        assert all(card_label(card) in player.message for card in marks.spotlight)
        said.append(player.window.panel.message.detail)
        player.table.play(move)
    return " ".join(said)


def test_following_only_the_hint_wins_and_it_says_why_in_the_terms_of_the_path(launch):
    player = launch(DEAL)
    play(player.table, FIRST_HALF)
    for lesson in lessons():
        player.services.progress.pass_step(lesson, len(lesson.steps) - 1)
    player.key(Key.Key_S)
    said = follow_the_hints(player)
    assert player.session.play.is_won and player.session.play.is_helped
    for reason in ("covers the link", "strands", "you soon lose"):
        assert reason in said


def test_a_hint_uses_no_term_that_the_player_has_not_met(launch):
    player = launch(DEAL)
    play(player.table, FIRST_HALF)
    player.key(Key.Key_S)
    said = follow_the_hints(player)
    assert "no other pile matches" in said
    assert not OUR_TERMS.search(said)


def test_pressing_again_goes_through_the_moves_that_keep_the_win(launch, stalled, review):
    player = launch(stalled.at(review.lost_at - 1))
    shown = [player.hint()]
    for _ in review.keeping:
        player.key(Key.Key_H)
        player.wait_until(lambda: player.stage.view.marks.pointed[0] != shown[-1])
        shown.extend(player.stage.view.marks.pointed)
    assert (set(shown), shown[-1]) == (set(review.keeping), shown[0])


def test_a_hint_in_a_lost_deal_does_not_read_as_a_way_to_win(launch, stalled, review):
    player = launch(stalled.at(review.lost_at))
    assert player.hint() in player.table.game.legal_moves
    assert player.message.startswith("For fewer piles")
    assert "No move wins from here" in player.message
    assert player.window.timeline.winnable == {}


def test_a_hint_for_an_old_position_is_never_shown(launch):
    player = launch(Game.numbered(617, CLASSIC))
    player.stage.view.commands[Command.HINT]()  # No event, so no answer, comes before the move.
    player.table.play(plain_move("AD>7D"))
    player.hear_the_solver_out()
    assert "Hint" not in player.message
    assert not player.stage.view.marks.pointed


def test_the_cursor_goes_to_the_hinted_pile(launch):
    player = launch(Game.numbered(617, CLASSIC))
    player.key(Key.Key_Right)
    assert player.hint().source == player.table.position.tops[player.board.currentIndex().row()]


def test_hints_go_on_after_the_worker_dies(launch):
    player = launch(Game.numbered(617, CLASSIC), has_own_worker=True)
    player.play([player.hint()])
    os.kill(worker_of(player.services.solver), signal.SIGTERM)
    assert player.hint() in player.table.game.legal_moves


def test_a_solver_that_cannot_start_is_reported(launch, monkeypatch):
    monkeypatch.setattr("sys.executable", "no-such-program")
    player = launch(line("5H 5D"), has_own_worker=True)
    player.key(Key.Key_H)
    player.wait_for("The solver is not answering")
    player.drag("5D", "5H")
    assert player.session.play.is_won


class TestSweepers:
    @pytest.fixture
    def player(self, launch):
        player = launch(Game.numbered(20261225, CLASSIC))
        player.key(Key.Key_S)
        return player

    def test_they_are_no_help_and_are_kept_with_their_game(self, player, launch):
        assert "Your sweepers are the threes" in player.message
        player.press("Another rank")
        chosen = player.stage.view.marks.sweepers
        assert chosen not in (None, Rank.THREE)
        player.window.close()
        player = launch()
        player.act("Play")
        assert player.stage.view.marks.sweepers is chosen
        player.key(Key.Key_S)
        player.press("No sweepers")
        assert player.stage.view.marks.sweepers is None
        assert not player.session.play.is_helped

    def test_covering_one_is_played_and_gets_a_remark_and_an_undo(self, player):
        player.drag("8S", "3S")
        assert player.table.game.played == (plain_move("8S>3S"),)
        assert "That covered your sweeper 3♠" in player.message
        player.press(*player.offers)
        assert player.table.game.cursor == 0
        player.prefer("Say when a sweeper is covered")
        player.drag("8S", "3S")
        assert (player.table.game.cursor, player.offers) == (1, [])
        assert "covered your" not in player.message
