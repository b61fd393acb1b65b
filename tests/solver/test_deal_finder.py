"""Deals to order, and their grades."""

from itertools import count, product

import pytest

from accordion_qt.core.cards import PACK, plain_line
from accordion_qt.core.game import Game
from accordion_qt.core.rules import possible_targets
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.method import deal_finder
from accordion_qt.method.answers import Grade
from accordion_qt.method.deal_finder import find_deal, pick_target
from accordion_qt.method.grades import grade_deal
from accordion_qt.solver.answers import Verdict
from accordion_qt.solver.deadline import Deadline
from accordion_qt.solver.search import solve

REVENGE = VARIANTS["revenge"]


def is_winnable(game):
    return solve(game.rules, game.position, Deadline()).verdict is Verdict.WINNABLE


# A Gentle classic deal is not searched for: see test_ladder.py.
ORDERS = [*product(VARIANTS, [None, *Grade])]
ORDERS.remove((CLASSIC.name, Grade.GENTLE))


@pytest.mark.parametrize(("name", "grade"), ORDERS)
def test_a_deal_is_found_to_order(compiled, name, grade):
    game = find_deal(VARIANTS[name], grade, True, 1, Deadline(clock=lambda: 0))
    assert game == Game.numbered(game.deal, game.rules)
    assert game.rules.with_target(None) == VARIANTS[name]
    assert (game.rules.target is not None) == game.rules.needs_target
    assert is_winnable(game)
    assert grade in (None, grade_deal(game, Deadline()).grade)


def test_any_deal_may_be_one_that_cannot_be_won():
    games = [find_deal(VARIANTS["idle-year"], None, False, seed, Deadline()) for seed in range(5)]
    assert len({game.deal for game in games}) == 5
    assert not all(map(is_winnable, games))


def test_a_target_that_the_player_names_is_kept():
    for seed in range(40):
        game = find_deal(REVENGE.with_target(PACK[7]), None, False, seed, Deadline())
        assert game.rules.target == PACK[7]
        assert PACK[7] in possible_targets(game.cards)


def test_no_deal_is_offered_when_time_runs_out():
    assert (
        find_deal(VARIANTS["idle-year"], Grade.EASY, True, 1, Deadline(clock=count().__next__))
        is None
    )


@pytest.mark.parametrize(
    "game",
    [
        Game.numbered(617, REVENGE),
        Game(REVENGE, plain_line("5D")),
        Game(REVENGE, plain_line("5D 2H 5H")),
    ],
)
@pytest.mark.parametrize("tried", [0, 8])
def test_the_target_that_is_picked_can_end_on_top(monkeypatch, game, tried):
    monkeypatch.setattr(deal_finder, "_TARGETS_TRIED", tried)
    target = pick_target(game, Deadline())
    assert target is not None
    assert is_winnable(Game(REVENGE.with_target(target), game.cards))


def test_a_lost_line_has_no_target_and_no_grade():
    cards = plain_line("5D 2H 9C")
    assert pick_target(Game(REVENGE, cards), Deadline()) is None
    assert grade_deal(Game(CLASSIC, cards), Deadline()) is None


def test_grades_stay_as_the_manual_gives_them(compiled):
    found = [
        grade_deal(Game.numbered(number, CLASSIC), Deadline()) for number in (8001049, 10, 3, 5)
    ]
    assert [grading.grade for grading in found] == list(Grade)
