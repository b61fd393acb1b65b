"""The card of a win, and the line that tells a friend of it."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from accordion_qt.core.game import Game
from accordion_qt.core.score import Score
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.method.par import par
from accordion_qt.solver.search import solve
from accordion_qt.words.result import against_friend
from tests.support.days import win
from tests.support.games import play
from tests.support.player import CONTROL, line

DEAL = Game.numbered(617, CLASSIC)


def figures(player):
    return [f"{each.value} {each.label}" for each in player.board.finale.triumph.figures]


def waste_a_move(player):
    first = solve(CLASSIC, player.table.position).moves[0]
    player.play([next(move for move in player.table.game.merges if move != first)])
    player.press("Undo")


def test_a_win_is_scored_by_its_spare_moves_beside_pars_and_a_friends(launch):
    player = launch()
    QGuiApplication.clipboard().setText("Accordion #617 (classic) 52→1 ×3 +14")
    player.key(Qt.Key.Key_V, CONTROL)
    waste_a_move(player)
    win(player.table)
    player.wake_solver()
    player.wait_until(lambda: len(figures(player)) == 4)
    spare, under, _, manner = figures(player)
    assert (spare, manner) == ("1 spare move", "No help try 2")
    assert under == f"{par(DEAL).made - 51 - 1} under par"
    assert "You beat your friend" in player.board.finale.triumph.honours
    player.press("Copy result")
    assert QGuiApplication.clipboard().text().startswith("Accordion #617 (classic) 52→1 ×2 +1 ")


@pytest.mark.parametrize(
    ("no_undo", "hint", "title", "manner"),
    [
        (False, False, "A perfect game", "Clean"),
        (True, False, "A perfect game", "No Undo"),
        (False, True, "You won", "With help"),
    ],
)
def test_only_no_spare_move_and_no_help_is_perfect(launch, no_undo, hint, title, manner):
    player = launch()
    player.services.dealer.start(line("QH 5S 5H"), no_undo)
    if hint:
        player.hint()
    win(player.table)
    assert (player.board.finale.triumph.title, figures(player)[-1]) == (title, f"{manner} try 1")


def test_a_fastest_win_is_a_new_best_but_the_first_is_not(launch, monkeypatch):
    player, told = launch(DEAL), []
    for number, seconds in ((1, 300), (2, 400), (3, 200)):
        player.start(Game.numbered(number, CLASSIC))
        monkeypatch.setattr("accordion_qt.play.clock.Clock.seconds", seconds)
        win(player.table)
        told.append("Your fastest win yet" in player.board.finale.triumph.honours)
    assert told == [False, False, True]


def test_five_piles_gets_its_finale_and_can_be_played_on(launch):
    player = launch(line("AH 2H 3H 4H 5H 6H", VARIANTS["five-piles"]))
    player.drag("2H", "AH")
    assert player.board.finale.triumph.title == "A perfect game"
    player.press("Play on")
    assert player.board.finale is None
    while moves := player.table.game.merges:
        play(player.table, moves[:1])
    assert player.board.finale


@pytest.mark.parametrize(
    ("own", "friend", "words"),
    [
        (Score(1, 5, 40), Score(3, 1), "You beat"),
        (Score(1, 5, 40), Score(1, 1, 0, is_helped=True), "You beat"),
        (Score(1, 2, 40), Score(1, 5, 39), "Your friend did better"),
        (Score(1, 2, 40), Score(1, 3), "You beat"),  # Release 1.2.0 tells no spare moves.
        (Score(1, 2, 40), Score(1), "You tied"),
    ],
)
def test_who_did_better(own, friend, words):
    assert against_friend(own, friend, 1).startswith(words)
