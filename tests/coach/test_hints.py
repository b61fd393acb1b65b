import os
import signal

import pytest
from accordion_qt.worker.questions import JudgeMoves
from PySide6.QtCore import Qt

from accordion_qt.art.icons import Icon
from accordion_qt.core.cards import Rank
from accordion_qt.core.game import Game
from accordion_qt.core.moves import plain_move
from accordion_qt.core.rules import Outcome
from accordion_qt.core.variants import CLASSIC
from accordion_qt.method.choice import Choice
from accordion_qt.method.habits import Habit
from accordion_qt.solver.answers import Verdict
from accordion_qt.ui.board.highlights import Ink
from accordion_qt.words.method import habit_name
from tests.support.player import line
from tests.support.processes import worker_of


def test_a_hint_marks_source_and_target_and_says_why(launch):
    player = launch(Game.numbered(617, CLASSIC))
    source, target = player.hint()
    assert player.highlight(source).ring.ink is Ink.HINT
    assert player.highlight(target).ring.ink is Ink.TARGET
    assert len(player.board.arrows) == 1
    assert len(player.window.panel.message.detail.split()) > 3
    assert player.session.is_aided


@pytest.mark.parametrize("number", [1, 32000, 987654321])
def test_following_only_the_hint_wins(launch, number):
    player = launch(Game.numbered(number, CLASSIC))
    while player.table.game.outcome is Outcome.PLAYING:
        player.play([player.hint()])
    assert "You won" in player.message
    assert "marked as aided" in player.message


def test_pressing_again_goes_through_the_moves_that_keep_the_win(launch, stalled, review):
    game = stalled.at(review.lost_at - 1)
    player = launch(game)
    shown = [player.hint()]
    while len(shown) < len(review.keeping):
        player.key(Qt.Key.Key_H)
        player.wait_until(lambda: player.stage.scene.view().marks.pointed[0] != shown[-1])
        shown.extend(player.stage.scene.view().marks.pointed)
    verdicts = JudgeMoves(CLASSIC, game.position).answer()
    assert Verdict.LOST in verdicts.values()
    assert set(shown) == {move for move in verdicts if verdicts[move] is Verdict.WINNABLE}


def test_pressing_again_keeps_a_sweepers_cover_for_last(launch):
    player = launch(Game.numbered(20261225, CLASSIC))  # The threes, and 5C can go onto 3C.
    shown = [player.hint()]
    for _ in range(3):
        player.key(Qt.Key.Key_H)
        player.wait_until(lambda: player.stage.scene.view().marks.pointed[0] != shown[-1])
        shown.extend(player.stage.scene.view().marks.pointed)
    assert [move for move in shown if move.target.rank is Rank.THREE] == []


def test_a_hint_in_a_lost_deal_does_not_read_as_a_way_to_win(launch, stalled, review):
    player = launch(stalled.at(review.lost_at))
    assert player.hint() in CLASSIC.legal_moves(player.table.position)
    assert player.message.startswith("For fewer piles")
    assert "No move wins from here" in player.message
    assert player.window.timeline.winnable == {}


def test_hints_name_their_habit_and_pin_its_evidence_on_the_cards(launch):
    player, seen = launch(Game.numbered(3, CLASSIC)), set()
    while player.table.game.outcome is Outcome.PLAYING:
        move = player.hint()
        choice = Choice(CLASSIC, player.table.position, player.session.sweepers)
        if move != choice.move:
            assert "An exception" in player.message
            assert player.highlight(choice.move.source).tags[0].icon is Icon.CROSS
            seen.add(None)
        elif len(choice.merges) > 1:
            assert habit_name(choice.habit) in player.message
            assert all(player.highlight(card).ring for card in choice.evidence().cards)
            seen.add(choice.habit)
        player.play([move])
    assert seen >= {None, Habit.KEEP, Habit.OPEN, Habit.FINISH}


def test_a_hint_for_an_old_position_is_never_shown(launch):
    player = launch(Game.numbered(617, CLASSIC))
    player.stage.scene.hint()  # No event is handled before the move, so no answer is either.
    player.table.play(plain_move("AD>7D"))
    player.act("How hard is this deal?")
    seen = []
    player.stage.updated.connect(lambda: seen.append(player.message))
    player.wait_for("Difficulty")
    assert not any("Hint" in message for message in seen)
    assert player.board.arrows == []


def test_the_cursor_is_drawn_on_the_hinted_pile(launch):
    player = launch(Game.numbered(617, CLASSIC))
    player.key(Qt.Key.Key_Right)
    assert player.highlight(player.hint().source).has_cursor


def test_the_cursor_follows_the_players_own_move_and_its_undoing(launch):
    player = launch(Game.numbered(617, CLASSIC))
    player.drag("KC", "KS")
    assert str(player.hint().source) != "AD"
    player.drag("AD", "7D")
    assert player.board.currentIndex().row() == 0
    player.press("Undo")
    assert player.board.currentIndex().row() == 1


def test_hints_go_on_after_the_worker_dies(launch):
    player = launch(Game.numbered(617, CLASSIC))
    player.play([player.hint()])
    os.kill(worker_of(player.services.solver), signal.SIGTERM)
    assert player.hint() in CLASSIC.legal_moves(player.table.position)


def test_a_solver_that_cannot_start_is_reported(launch, monkeypatch):
    monkeypatch.setattr("accordion_qt.worker.wire.worker_command", lambda: ["no-such-program"])
    player = launch(line("5H 5D"))
    player.key(Qt.Key.Key_H)
    player.wait_for("The solver is not answering")
    player.drag("5D", "5H")
    assert "You won" in player.message


class TestSweepers:
    def test_they_are_chosen_at_the_start_in_one_click_which_is_no_aid(self, launch):
        player = launch(Game.numbered(20261225, CLASSIC))
        player.press("Choose sweepers")
        assert "Your sweepers are the threes" in player.message
        assert "3♣, 3♦, 3♠" in player.message
        marked = [top for top, marks in player.board.highlights.items() if marks.is_sweeper]
        assert [top.rank for top in marked] == [Rank.THREE] * 4
        assert not player.session.is_aided
        player.key(Qt.Key.Key_F2)
        assert player.session.sweepers is None

    def test_the_offer_goes_for_someone_who_just_plays(self, launch, stalled):
        player = launch(stalled.following(()))
        player.play(stalled.moves[:3])
        assert player.offers == []

    def test_covering_one_with_another_is_warned_of_until_the_rank_changes(self, launch):
        player = launch(Game.numbered(20261225, CLASSIC))
        player.act("J")
        player.drag("JH", "JD")
        assert "would cover your sweeper J♦" in player.message
        player.act("6")
        assert "would cover" not in player.message

    @pytest.mark.parametrize("confirm", ["button", "repeat"])
    def test_covering_one_is_warned_of(self, launch, confirm):
        player = launch(Game.numbered(617, CLASSIC))
        player.act("7")
        assert player.session.sweepers is Rank.SEVEN
        player.drag("AD", "7D")
        assert "would cover your sweeper 7♦" in player.message
        assert player.tops.startswith("7D AD")
        if confirm == "button":
            player.press("Cover it anyway")
        else:
            player.drag("AD", "7D")
        assert player.tops.startswith("AD 5C")
        assert not player.session.is_aided

    def test_they_are_kept_with_their_game(self, launch):
        player = launch()
        player.act("Deal of the day")
        player.act("K")
        player.key(Qt.Key.Key_F2)
        assert player.action("None").isChecked()
        player.act("Deal of the day")
        assert player.highlight("KS").is_sweeper
        assert player.action("K").isChecked()

    def test_those_that_a_hint_marks_are_warned_of_too(self, launch):
        player = launch(Game.numbered(20261225, CLASSIC))
        player.hint()
        assert player.highlight("3S").is_sweeper
        player.drag("8S", "3S")
        assert "would cover your sweeper 3♠" in player.message

    def test_the_warning_can_be_turned_off(self, launch):
        player = launch(Game.numbered(617, CLASSIC))
        player.act("7")
        player.act("Warn before a sweeper is covered")
        player.drag("AD", "7D")
        assert player.tops.startswith("AD 5C")
