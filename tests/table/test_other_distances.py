"""Relaxed Accordion and 23 Skidoo, from the deal to the review."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QAbstractItemModelTester

from accordion_qt.core.variants import VARIANTS
from accordion_qt.solver.search import solve
from accordion_qt.words.game import held_words
from tests.support.player import CONTROL, PLAIN, card, line

Key = Qt.Key
RELAXED, SKIDOO = VARIANTS["relaxed"], VARIANTS["skidoo"]
LINES = {RELAXED: "8S 2H 3S AH AS TH AD", SKIDOO: "3C TC KC 2C 5C 2S"}
each_variant = pytest.mark.parametrize("rules", [RELAXED, SKIDOO], ids=lambda rules: rules.name)


def by_keys(player, source, target):
    tops = player.table.position.tops
    player.key(Key.Key_Home)
    for _ in range(tops.index(source)):
        player.key(Key.Key_Right)
    distance = tops.index(source) - tops.index(target)
    player.key(Key(Key.Key_0 + abs(distance)), PLAIN if distance > 0 else CONTROL)


def by_clicks(player, source, target):
    player.click(source)
    player.click(target)


def by_drag(player, source, target):
    player.drag(source, target)


@each_variant
@pytest.mark.parametrize("make", [by_drag, by_clicks, by_keys])
def test_a_line_is_won_at_every_distance_then_undone_and_redone(launch, rules, make):
    player = launch(game := line(LINES[rules], rules))
    tester = QAbstractItemModelTester(player.table.model)
    moves = solve(rules, game.position).moves
    for move in moves:
        make(player, *move)
    won = player.table.game
    assert (won.played, "You won" in player.message) == (moves, True)
    assert "play on" not in player.message
    assert player.board.finale
    for position in won.positions[-2::-1]:
        player.key(Key.Key_Z, CONTROL)
        assert [*map(tester.model().top, range(tester.model().rowCount()))] == [*position.tops]
    for _ in moves:
        player.key(Key.Key_Y, CONTROL)
    assert player.table.game == won
    made = zip(moves, won.positions, strict=False)
    distances = {at.tops.index(source) - at.tops.index(target) for (source, target), at in made}
    assert distances == set(rules.distances)


def test_the_panel_speaks_of_the_variants_own_moves(launch):
    player = launch(line("5H 9C 2S 5D 7D KC 5S 8C", RELAXED))
    player.options.show_splits = False
    assert "one or three places left or right" in player.message
    player.click("2S")
    assert "2♠ has no match one or three places to either side." in player.message
    player.start(line("5H 9C 2D 5D 7D KC 5S", RELAXED))
    player.click("5D")
    assert held_words(player.table.game, card("5D")) == "5♦ can go onto 2♦, 5♥, 7♦ or 5♠."
    player.start(line("5H 5C 9C 5D", SKIDOO))
    assert "into 2 piles Move a pile two or three places to the left" in player.message
    player.drag("5C", "5H")
    assert "5♥ is next to 5♣. A pile goes two or three places left, never one." in player.message
    player.click("5D")
    assert held_words(player.table.game, card("5D")) == "5♦ can go onto 5♣ or 5♥."


@each_variant
def test_the_hints_win_and_name_no_sweeper(launch, rules):
    player = launch(line(LINES[rules], rules))
    assert not player.action("Choose sweepers").isEnabled()
    while player.table.game.legal_moves:
        move = player.hint()
        assert "Hint: " in player.message and "sweeper" not in player.message
        player.play([move])
    assert "You won" in player.message


@pytest.mark.parametrize(
    ("rules", "losing", "named"),
    [(RELAXED, ("AH", "AS"), "A♥ onto A♠"), (SKIDOO, ("2C", "3C"), "2♣ onto 3♣")],
)
def test_the_coach_and_the_review_find_the_losing_move(launch, rules, losing, named):
    player = launch(line(LINES[rules], rules))
    player.options.show_splits = False
    player.key(Key.Key_C)
    player.wait_for("can still be won")
    player.drag(*losing)
    player.wait_for("can no longer be won")
    player.key(Key.Key_R)
    player.wait_for(named)
