"""Deals to order, their grades, and puzzles."""

from itertools import count

import pytest
from accordion_qt.worker.questions import FindDeal, GradeDeal, Judge, MakePuzzle, PickTarget

from accordion_qt.core.cards import PACK, plain_line
from accordion_qt.core.game import Game
from accordion_qt.core.position import Position
from accordion_qt.core.rules import possible_targets
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.method import deal_finder
from accordion_qt.method.answers import Grade
from accordion_qt.solver.answers import Verdict
from accordion_qt.words.grades import grade_reason
from tests.support.brute_force import can_win

REVENGE = VARIANTS["revenge"]


def is_winnable(game):
    return Judge(game.rules, game.position).answer().verdict is Verdict.WINNABLE


@pytest.mark.parametrize("grade", [None, *Grade])
@pytest.mark.parametrize("name", VARIANTS)
def test_a_deal_is_found_to_order(compiled, name, grade):
    game = FindDeal(VARIANTS[name], grade, True, seed=1).answer(lambda: 0)
    assert game == Game.numbered(game.deal, game.rules)
    assert game.rules.with_target(None) == VARIANTS[name]
    assert (game.rules.target is not None) == game.rules.needs_target
    assert is_winnable(game)
    assert grade in (None, GradeDeal(game).answer().grade)


def test_any_deal_may_be_one_that_cannot_be_won():
    games = [FindDeal(VARIANTS["idle-year"], None, False, seed).answer() for seed in range(5)]
    assert len({game.deal for game in games}) == 5
    assert not all(map(is_winnable, games))


def test_a_target_that_the_player_names_is_kept():
    for seed in range(40):
        game = FindDeal(REVENGE.with_target(PACK[7]), None, False, seed).answer()
        assert game.rules.target == PACK[7]
        assert PACK[7] in possible_targets(game.cards)


def test_no_deal_is_offered_when_time_runs_out():
    assert FindDeal(VARIANTS["idle-year"], Grade.EASY, True, 1).answer(count().__next__) is None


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
    target = PickTarget(game).answer()
    assert target is not None
    assert is_winnable(Game(REVENGE.with_target(target), game.cards))


def test_a_lost_line_has_no_target_and_no_grade():
    cards = plain_line("5D 2H 9C")
    assert PickTarget(Game(REVENGE, cards)).answer() is None
    assert GradeDeal(Game(CLASSIC, cards)).answer() is None


def test_grades_stay_as_the_manual_gives_them(compiled):
    found = [GradeDeal(Game.numbered(number, CLASSIC)).answer() for number in (1, 10, 3, 5)]
    assert [grading.grade for grading in found] == list(Grade)
    assert [grade_reason(grading) for grading in found[::2]] == [
        "The habits alone win it, and it forgives a slip or two.",
        "The habits lose at first. It takes more than one try. "
        f"Par: the method wins at try {len(found[2].par.tries)}.",
    ]


@pytest.mark.parametrize("level", range(7))
def test_a_puzzle_lists_exactly_the_first_moves_that_win(level):
    puzzle = MakePuzzle(level, seed=5).answer()
    position = Position.of(puzzle.cards)
    moves = CLASSIC.legal_moves(position)
    winning = [move for move in moves if can_win(CLASSIC, CLASSIC.play(position, move))]
    assert list(puzzle.winning_moves) == winning
    assert 0 < 3 * len(winning) <= len(moves)


def test_puzzles_grow_from_6_to_18_piles_and_never_run_out(compiled):
    puzzles = [MakePuzzle(level, seed=1).answer() for level in (0, 5, 12, 1000)]
    assert [len(puzzle.cards) for puzzle in puzzles] == [6, 11, 18, 18]
    choices = [len(CLASSIC.legal_moves(Position.of(puzzle.cards))) for puzzle in puzzles]
    assert choices[-1] >= 12 > choices[0]
    assert MakePuzzle(5, seed=1).answer() == puzzles[1] != MakePuzzle(5, seed=2).answer()
