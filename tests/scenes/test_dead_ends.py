"""A split is told at once, and a dead end has a way out."""

import re

import pytest
from PySide6.QtCore import Qt

from accordion_qt.core.cards import plain_line
from accordion_qt.core.game import Game
from accordion_qt.core.moves import plain_moves
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.method.review import judge_game
from accordion_qt.solver.deadline import Deadline
from tests.support.games import opening, play, wander
from tests.support.player import line

Key = Qt.Key
SPLIT = "The line has split, so no win is left"
HELPED = "Back to where I could win"
STALLED = wander(Game.numbered(617, CLASSIC))


def splitting_game(rules):
    """Its last move covers K♥, the only partner of K♠."""
    if rules.winning_piles == 2:
        return line("KH 2H 3H KS 9C 4H 5H 6H", rules).following(plain_moves("3H>KH"))
    game = line("KH 2H 3H KS 4H 5H 6H", rules)
    game = game.with_target(game.cards[-1]) if rules.needs_target else game
    return game.following(plain_moves("deal 2H>KH" if rules.has_stock else "2H>KH"))


def main_offer(player):
    (main,) = (offer for offer in player.stage.view.message.offers if offer.is_main)
    return main


def stall(player, seed):
    """By a first move that has not been tried."""
    tree = player.table.tree
    play(player.table, [move for move in tree.game.legal_moves if move not in tree.tried][:1])
    play(player.table, wander(tree.game, seed=seed).moves[tree.game.cursor :])


@pytest.mark.parametrize("name", [name for name in VARIANTS if name != "five-piles"])
def test_a_split_is_announced_at_once_with_undo_and_is_no_help(launch, name):
    game = splitting_game(VARIANTS[name])
    player = launch(opening(game))
    play(player.table, game.moves[:-1])
    assert SPLIT not in player.message and not player.stage.view.marks.groups
    player.play(game.moves[-1:])
    assert player.message.startswith(SPLIT)
    assert plain_line("KS") in player.stage.view.marks.groups
    assert len(player.stage.view.marks.groups) == game.rules.winning_piles + 1
    assert main_offer(player).label == "Undo"
    player.window.panel.take_main_offer()
    assert player.table.position == game.positions[-2]
    assert not player.session.play.is_helped


def test_four_groups_still_win_five_piles(launch):
    player = launch(line("2C 3C 4D 5D 6H 7H 8S 9S", VARIANTS["five-piles"]))
    player.drag("3C", "2C")
    assert SPLIT not in player.message and not player.stage.view.marks.groups


def test_play_goes_on_after_a_split_and_one_preference_turns_it_off(launch):
    player = launch(line("KH KS 2H 3H 4H 5H 6H"))
    player.drag("3H", "KH")
    assert f"{SPLIT} No other card shares a suit or a rank with K♠." in player.message
    player.drag("5H", "4H")
    player.prefer("Say when the line splits")
    assert player.message.startswith("Fold the line")
    assert not (player.stage.view.marks.groups or player.offers)
    player.prefer("Say when the line splits")
    player.window.panel.take_main_offer()
    assert player.table.game.cursor == 0


def test_off_the_path_enter_goes_back_with_no_help_and_further_each_time(launch):
    player = launch(opening(STALLED))
    play(player.table, STALLED.moves)
    signs = {offer.label: offer.gives_help for offer in player.stage.view.message.offers}
    assert (signs["Go back to 20 piles"], signs[HELPED]) == (False, True)
    reached = []
    for seed in range(3):
        label = main_offer(player).label
        player.key(Key.Key_Return)
        reached.append(player.table.position.piles_left)
        assert label == f"Go back to {reached[-1]} piles"
        assert player.stage.view.marks.tried
        stall(player, seed)
    assert reached == [20, 24, 28]
    assert not player.session.play.is_helped


def test_a_short_deal_goes_back_halfway_and_at_last_to_the_start(launch):
    player, offered = launch(line("KH KS 2H 3H 4H 5H 6H 7H")), []
    player.options.show_splits = False
    for moves in ("7H>6H 7H>5H 7H>4H 7H>3H 7H>2H KS>KH", "KS>KH", "KS>KH"):
        play(player.table, plain_moves(moves))
        play(player.table, wander(player.table.game).moves[player.table.game.cursor :])
        offered.append(main_offer(player).label)
        player.key(Key.Key_Return)
    assert offered == ["Go back to 4 piles", "Go back to 6 piles", "Go back to the start"]


def test_going_back_never_lands_on_a_line_that_has_split(launch):
    player = launch(line("KH KS 2H 3H 4H 5H 6H 7H 8H 9H"))
    player.drag("9H", "8H")
    player.drag("3H", "KH")
    play(player.table, wander(player.table.game).moves[2:])
    player.press("Go back to 9 piles")
    assert player.table.game.cursor == 1


def test_on_the_path_enter_goes_to_the_last_winnable_position_and_marks_the_loss(launch):
    lost_at = judge_game(STALLED, Deadline()).lost_at
    player = launch()
    player.session.start(opening(STALLED), step=7)
    play(player.table, STALLED.moves)
    assert player.offers[:2] == [HELPED, "Go back to 20 piles"]
    player.key(Key.Key_Return)
    player.wait_for("From here the deal can be won")
    assert player.table.game == STALLED.at(lost_at - 1)
    assert player.stage.view.marks.rival == STALLED.moves[lost_at - 1]
    assert player.session.play.is_helped


@pytest.mark.parametrize("has_coach", [False, True])
def test_no_undo_never_speaks_of_going_back(launch, has_coach):
    player, said = launch(), set()
    player.services.dealer.start(opening(STALLED), no_undo=True)
    player.key(Key.Key_S)
    if has_coach:
        player.key(Key.Key_C)
    for move in STALLED.moves:
        player.table.play(move)
        if has_coach and player.table.game.cursor % 8 == 0:
            player.hear_the_solver_out()
        said |= {player.message, *player.offers}
    assert main_offer(player).label == "Try this deal again"
    assert not [each for each in said if re.search("back|undo", each, re.IGNORECASE)]
    player.key(Key.Key_Return)
    assert (player.table.game.cursor, player.figures["Undo"]) == (0, "Off")
