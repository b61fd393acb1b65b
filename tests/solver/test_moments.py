"""The review's chances, its moments and its habit to work on."""

from random import Random

import pytest
from accordion_qt.worker.questions import Chance, Review
from hypothesis import given, settings
from hypothesis import strategies as st

from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.method.choice import Choice, choose_sweepers
from accordion_qt.method.habits import Habit
from accordion_qt.solver.answers import Verdict
from accordion_qt.words.advice import moment_words
from accordion_qt.words.cards import move_label
from accordion_qt.words.method import habit_name
from tests.support.brute_force import can_win, lines
from tests.support.games import wander


def by_the_method(game, sweepers):
    return game.following(game.played + Choice(CLASSIC, game.position, sweepers).line())


@pytest.mark.parametrize("name", VARIANTS)
@settings(max_examples=8)
@given(cards=lines(9, 10), seed=st.integers(0, 99))
def test_a_better_move_keeps_the_win_and_so_does_every_good_one(name, cards, seed):
    rules, dice = VARIANTS[name], Random(seed)
    game = Game(rules.with_target(cards[-1]) if rules.needs_target else rules, cards)
    while game.legal_moves:
        game = game.after(dice.choice(game.legal_moves))
    found, rules = Review(game).answer(), game.rules

    for verdict, chance in zip(found.verdicts, found.chances, strict=True):
        assert 0 <= chance <= (verdict is Verdict.WINNABLE)
    assert [m.at for m in found.moments if m.loses] == list(filter(None, [found.lost_at]))
    for moment in found.moments:
        before = game.positions[moment.at - 1]
        assert moment.move == game.moves[moment.at - 1]
        assert moment.move not in moment.good
        assert moment.loses or moment.chance_after <= 0.9 * moment.better_chance + 1e-9
        assert moment.good[0] == moment.better
        assert all(can_win(rules, rules.play(before, move)) for move in moment.good)
        assert move_label(moment.better) in moment_words(moment)


def test_a_careless_game_has_three_moments_the_costliest_first(compiled):
    game = wander(Game.numbered(1, CLASSIC), seed=2)
    sweepers, found = choose_sweepers(CLASSIC, game.positions[0]), Review(game).answer()
    costs = [found.chances[moment.at - 1] - found.chances[moment.at] for moment in found.moments]
    assert len(costs) == 3
    assert costs == sorted(costs, reverse=True)
    assert found.chances[5] == Chance(CLASSIC, game.positions[5], sweepers).answer()
    for moment in found.moments[:2]:
        choice = Choice(CLASSIC, game.positions[moment.at - 1], sweepers)
        assert (moment.better, moment.habit) == (choice.move, choice.broken_by(moment.move))
        assert moment.better_chance > moment.chance_after
        assert habit_name(moment.habit) in moment_words(moment)


def test_one_covered_sweeper_is_the_moment_and_the_habit_to_work_on(compiled):
    game = Game.numbered(1, CLASSIC)
    sweepers = choose_sweepers(CLASSIC, game.position)
    perfect = by_the_method(game, sweepers)
    found = Review(perfect).answer()
    assert (found.moments, found.work_on, found.chances[-1]) == ((), None, 1)

    at, covering = next(
        (at, move)
        for at in range(5, 30)
        for move in perfect.at(at).merges
        if move.target.rank is sweepers
    )
    found = Review(by_the_method(perfect.at(at).after(covering), sweepers)).answer()
    assert (found.moments[0].at, found.moments[0].move) == (at + 1, covering)
    assert found.moments[0].habit is found.work_on is Habit.SPARE


def test_a_loss_by_the_methods_own_move_blames_no_habit(compiled):
    game = Game.numbered(3, CLASSIC)
    found = Review(by_the_method(game, choose_sweepers(CLASSIC, game.position))).answer()
    (moment,) = found.moments
    assert (moment.loses, moment.habit, found.work_on) == (True, None, None)
    assert set(moment.good) == set(found.keeping)
