"""For `accordion review`: the chances, the moments and the habit to work on."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.method.choice import Choice, choose_sweepers
from accordion_qt.method.habits import Habit
from accordion_qt.method.model_player import chance
from accordion_qt.method.moments import study
from accordion_qt.method.review import judge_game
from accordion_qt.solver.deadline import Deadline
from tests.support.brute_force import can_win, lines
from tests.support.games import wander


def studied(game):
    return study(game, judge_game(game, Deadline()), None)


def by_the_method(game, sweepers):
    return game.following(game.played + Choice(CLASSIC, game.position, sweepers).line())


@pytest.mark.parametrize("name", VARIANTS)
@settings(max_examples=5)
@given(cards=lines(9, 10), seed=st.integers(0, 99))
def test_a_better_move_keeps_the_win(name, cards, seed):
    rules, dice = VARIANTS[name], Random(seed)
    game = Game(rules.with_target(cards[-1]) if rules.needs_target else rules, cards)
    while game.legal_moves:
        game = game.after(dice.choice(game.legal_moves))
    found, rules = studied(game), game.rules

    truth = [can_win(rules, position) for position in game.positions]
    assert all(0 <= share <= won for share, won in zip(found.chances, truth, strict=True))
    if truth[0] and not truth[-1]:
        assert truth.index(False) in [moment.at for moment in found.moments]
    for moment in found.moments:
        assert moment.move == game.moves[moment.at - 1] != moment.better
        assert can_win(rules, rules.play(game.positions[moment.at - 1], moment.better))


def test_a_careless_game_has_three_moments_the_costliest_first(compiled):
    game = wander(Game.numbered(1, CLASSIC), seed=2)
    sweepers, found = choose_sweepers(CLASSIC, game.positions[0]), studied(game)
    costs = [found.chances[moment.at - 1] - found.chances[moment.at] for moment in found.moments]
    assert len(costs) == 3
    assert costs == sorted(costs, reverse=True)
    assert found.chances[5] == chance(CLASSIC, game.positions[5], sweepers)
    for moment in found.moments[:2]:
        choice = Choice(CLASSIC, game.positions[moment.at - 1], sweepers)
        assert (moment.better, moment.habit) == (choice.move, choice.broken_by(moment.move))


def test_one_covered_sweeper_is_the_moment_and_the_habit_to_work_on(compiled):
    game = Game.numbered(1, CLASSIC)
    sweepers = choose_sweepers(CLASSIC, game.position)
    perfect = by_the_method(game, sweepers)
    found = studied(perfect)
    assert (found.moments, found.work_on, found.chances[-1]) == ((), None, 1)

    at, covering = next(
        (at, move)
        for at in range(5, 30)
        for move in perfect.at(at).merges
        if move.target.rank is sweepers
    )
    found = studied(by_the_method(perfect.at(at).after(covering), sweepers))
    assert (found.moments[0].at, found.moments[0].move) == (at + 1, covering)
    assert found.moments[0].habit is found.work_on is Habit.SPARE


def test_a_loss_by_the_methods_own_move_blames_no_habit(compiled):
    game = Game.numbered(3, CLASSIC)
    found = studied(by_the_method(game, choose_sweepers(CLASSIC, game.position)))
    (moment,) = found.moments
    assert (moment.habit, found.work_on) == (None, None)
