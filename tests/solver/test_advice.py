from itertools import count
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from accordion_qt.core.cards import Rank, plain_line
from accordion_qt.core.game import Game
from accordion_qt.core.moves import plain_move, plain_moves
from accordion_qt.core.position import Position
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.method.advice import advise, winning_hints
from accordion_qt.method.answers import Harm
from accordion_qt.method.choice import Choice, choose_sweepers
from accordion_qt.method.deal_finder import find_deal
from accordion_qt.method.habits import method_fits
from accordion_qt.method.reasons import failure
from accordion_qt.solver.answers import Verdict
from accordion_qt.solver.deadline import Deadline
from tests.support.brute_force import HUGE_LOSS, can_win, fewest, position_of, puzzles

FACE_UP = [name for name, rules in VARIANTS.items() if not rules.has_stock]
FITTING = [name for name, rules in VARIANTS.items() if method_fits(rules)]


def hint(rules, position, sweepers=None, plan=()):
    return advise(rules, position, sweepers, plan, Deadline())


def follow(rules, position, sweepers=None, keep_plan=True):
    """Every hint to the end of the game, and the last position."""
    hints, plan = [], ()
    while (advice := hint(rules, position, sweepers, plan)).move:
        hints.append(advice)
        plan, position = advice.plan if keep_plan else (), rules.play(position, advice.move)
    return hints, position


@pytest.mark.parametrize("name", [name for name in VARIANTS if not VARIANTS[name].often_lost])
def test_following_the_hint_wins_whole_deals(name):
    rules = VARIANTS[name]
    opening = Game.numbered(617, rules).position
    assert rules.is_won(follow(rules, opening, choose_sweepers(rules, opening))[1])


@pytest.mark.parametrize("name", FACE_UP)
@settings(max_examples=12)
@given(data=st.data(), sweepers=st.sampled_from([None, Rank.ACE, Rank.TWO]), keep=st.booleans())
def test_the_hint_wins_what_can_be_won_and_else_leaves_fewest_piles(name, data, sweepers, keep):
    rules, position = data.draw(puzzles(name))
    hints, last = follow(rules, position, sweepers, keep)
    winnable = can_win(rules, position)
    assert rules.is_won(last) == winnable
    assert last.piles_left <= fewest(rules, position)
    assert {each.verdict for each in hints} <= {Verdict.WINNABLE if winnable else Verdict.LOST}


def test_a_stale_plan_that_no_longer_wins_is_dropped():
    advice = hint(CLASSIC, position_of("5D 2H 9C 5H 9H"), None, plain_moves("9H>2H"))
    assert advice.verdict is Verdict.WINNABLE
    assert CLASSIC.is_won(CLASSIC.replay(position_of("5D 2H 9C 5H 9H"), advice.plan))


def test_the_win_counts_for_more_than_the_players_sweepers():
    advice = hint(CLASSIC, position_of("5D 5S 2H 5H"), Rank.TWO)
    assert advice.verdict is Verdict.WINNABLE
    assert plain_move("5H>2H") in advice.plan


def test_with_no_win_the_hint_still_spares_the_sweepers():
    position = position_of("3C 6D 7S 4D 5D")
    for rank, move in ((Rank.FOUR, "5D>6D"), (Rank.SIX, "5D>4D")):
        advice = hint(CLASSIC, position, rank)
        assert (advice.verdict, str(advice.move)) == (Verdict.LOST, move)


def test_when_nothing_is_known_the_hint_is_still_a_legal_move():
    position = Position.of(HUGE_LOSS)
    advice = advise(CLASSIC, position, None, (), Deadline(clock=count().__next__))
    assert advice.verdict is Verdict.UNKNOWN
    assert advice.move in CLASSIC.legal_moves(position)


@pytest.mark.parametrize("name", [name for name in VARIANTS if name not in FACE_UP])
def test_the_hint_never_looks_at_face_down_cards(name):
    rules, dice = VARIANTS[name], Random(1)
    position = Game.numbered(617, rules).position
    while position.stock:
        advice = hint(rules, position, Rank.ACE)
        shuffled = tuple(dice.sample(position.stock, len(position.stock)))
        assert hint(rules, Position(position.piles, shuffled), Rank.ACE) == advice
        assert advice.verdict is Verdict.UNKNOWN
        position = rules.play(position, advice.move)


@pytest.mark.parametrize("name", FITTING)
@settings(max_examples=12)
@given(data=st.data(), sweepers=st.sampled_from([Rank.ACE, Rank.TWO]))
def test_the_hint_is_the_methods_move_exactly_when_that_keeps_the_win(name, data, sweepers):
    rules, position = data.draw(puzzles(name, 9, 10))
    advice, own = hint(rules, position, sweepers), Choice(rules, position, sweepers).move
    assert advice.method_move == own
    if own and can_win(rules, position):
        keeps = can_win(rules, rules.play(position, own))
        assert (advice.move == own) == keeps == (advice.habit is not None)
        assert rules.is_won(rules.replay(position, advice.plan))


@pytest.mark.parametrize("name", ["gradual", "idle-year"])
def test_the_solver_finishes_a_deal_with_a_stock(name):
    rules = VARIANTS[name]
    position = find_deal(rules, None, True, 1, Deadline()).position
    hints = winning_hints(rules, position, None, Deadline())
    assert rules.is_won(rules.replay(position, [each.move for each in hints]))


@pytest.mark.parametrize("name", VARIANTS)
@settings(max_examples=15)
@given(data=st.data())
def test_a_move_that_is_shown_to_fail_does_lose(name, data):
    rules, position = data.draw(puzzles(name, 5, 9))
    for move in rules.merges(position):
        assert not (failure(rules, position, move) and can_win(rules, rules.play(position, move)))


def test_a_link_is_not_blamed_for_a_card_that_was_apart_already():
    position = position_of("KS 2H 9C 3H 2C 4H 5H")
    found = failure(VARIANTS["skidoo"], position, plain_move("3H>2H"))
    assert (found.harm, found.cards) == (Harm.SPLITS, plain_line("9C 2C"))
