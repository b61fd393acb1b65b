from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.method.review import judge_game, judge_turns, review
from accordion_qt.solver.answers import Verdict
from accordion_qt.solver.deadline import Deadline
from accordion_qt.solver.search import solve
from tests.support.brute_force import HUGE_LOSS, can_win, lines
from tests.support.games import wander


@pytest.mark.parametrize("name", VARIANTS)
@settings(max_examples=15)
@given(cards=lines(5, 10), dice=st.randoms(use_true_random=True))
def test_the_review_agrees_with_brute_force(name, cards, dice):
    rules = VARIANTS[name]
    game = Game(rules.with_target(cards[-1]) if rules.needs_target else rules, cards)
    rules = game.rules
    while moves := rules.legal_moves(game.position):
        game = game.after(dice.choice(moves))

    found = judge_turns(game, Deadline())

    truth = [can_win(rules, position) for position in game.positions]
    assert found.verdicts == tuple(Verdict.WINNABLE if won else Verdict.LOST for won in truth)
    assert found.lost_at == (truth.index(False) if truth[0] and not truth[-1] else None)
    assert sorted(found.turns) == [at for at in range(game.cursor) if truth[at]]
    for at, turn in found.turns.items():
        after = [rules.play(game.positions[at], move) for move in game.at(at).legal_moves]
        assert turn == (sum(can_win(rules, each) for each in after), 0, len(after))
    if found.lost_at:
        before = game.positions[found.lost_at - 1]
        keeping = [m for m in rules.legal_moves(before) if can_win(rules, rules.play(before, m))]
        assert list(found.keeping) == keeping


def test_no_move_is_blamed_when_time_runs_out():
    found = judge_game(wander(Game(CLASSIC, HUGE_LOSS), seed=1), Deadline(clock=count().__next__))
    assert found.lost_at is None
    assert found.verdicts[0] is Verdict.UNKNOWN
    assert Verdict.WINNABLE not in found.verdicts


def test_positions_left_unknown_are_handed_on(compiled):
    game = Game.numbered(2, CLASSIC)
    while moves := CLASSIC.legal_moves(game.position):
        game = game.after(moves[0])
    handed_on = []

    def judge_hard(positions):
        handed_on.extend(positions)
        return [solve(CLASSIC, position).verdict for position in positions]

    found = review(game, lambda: Deadline(-1), judge_hard)
    assert handed_on
    assert found.lost_at
    assert found == judge_game(game, Deadline())
