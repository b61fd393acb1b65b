from collections import Counter
from dataclasses import fields
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from accordion_qt.core.cards import PACK
from accordion_qt.core.game import Game
from accordion_qt.core.moves import TURN_UP, Merge
from accordion_qt.core.position import Position
from accordion_qt.core.rules import IllegalMove
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.method.review import judge_moves
from accordion_qt.solver import search
from accordion_qt.solver.answers import Verdict
from accordion_qt.solver.deadline import Deadline
from accordion_qt.solver.search import Solver, fewest_piles, solve
from tests.support.brute_force import (
    HARDEST_WIN,
    HUGE_LOSS,
    NO_WIN_AT_ALL,
    can_win,
    fewest,
    position_of,
    puzzles,
)
from tests.support.data import rows

PATIENT = 600


def check(rules, position, solution, winnable):
    assert solution.verdict is (Verdict.WINNABLE if winnable else Verdict.LOST)
    for move in solution.moves:
        position = rules.play(position, move)
    assert rules.is_won(position) if winnable else not solution.moves


@pytest.mark.parametrize("quarter", range(4))
def test_all_400_known_positions(compiled, quarter):
    known = rows("positions.tsv")
    assert len(known) == 400
    for cards, verdict in known[quarter::4]:
        position = position_of(cards)
        check(CLASSIC, position, solve(CLASSIC, position, Deadline(PATIENT)), verdict == "winnable")


def test_the_easier_known_positions_without_the_compiler(plain):
    decided = Counter()
    for cards, verdict in rows("positions.tsv")[::6]:
        position = position_of(cards)
        solution = Solver(CLASSIC, Deadline(PATIENT)).solve(position, rounds=1)
        if solution.verdict is not Verdict.UNKNOWN:
            check(CLASSIC, position, solution, verdict == "winnable")
            decided[verdict] += 1
    assert min(decided["winnable"], decided["lost"]) >= 10


def test_the_hardest_published_win(compiled):
    position = Position.of(HARDEST_WIN)
    check(CLASSIC, position, solve(CLASSIC, position, Deadline(PATIENT)), True)


def test_the_published_loss_that_stops_at_32_piles(compiled):
    position = Position.of(NO_WIN_AT_ALL)
    check(CLASSIC, position, solve(CLASSIC, position, Deadline(PATIENT)), False)
    assert fewest_piles(CLASSIC, position, Deadline(PATIENT)) == 32


@pytest.mark.parametrize("name", VARIANTS)
@settings(max_examples=20)
@given(data=st.data())
def test_each_variant_agrees_with_brute_force(kernel, name, data):
    rules, position = data.draw(puzzles(name))
    winnable = can_win(rules, position)
    check(rules, position, solve(rules, position), winnable)
    assert fewest_piles(rules, position, Deadline()) == fewest(rules, position)
    if not winnable:
        assert fewest_piles(rules, position, Deadline(), True) == fewest(rules, position)
    assert judge_moves(rules, position, Deadline()) == {
        move: Verdict.WINNABLE if can_win(rules, rules.play(position, move)) else Verdict.LOST
        for move in rules.legal_moves(position)
    }


@pytest.mark.parametrize("name", VARIANTS)
@settings(max_examples=10)
@given(data=st.data())
def test_the_beam_agrees_with_brute_force(monkeypatch, name, data):
    monkeypatch.setattr(search, "_ENDGAME", 3)  # or lines this short would never meet the beam
    rules, position = data.draw(puzzles(name, 8, 11))
    check(rules, position, solve(rules, position), can_win(rules, position))


@pytest.mark.parametrize("name", VARIANTS)
def test_both_kernels_make_the_same_search(compiled, monkeypatch, name):
    rules = VARIANTS[name]
    rules = rules.with_target(PACK[0]) if rules.needs_target else rules
    openings = [Game.numbered(number, rules).position for number in range(1, 9)]
    fast = [Solver(rules, Deadline(PATIENT)).solve(opening, 3) for opening in openings]
    monkeypatch.setenv("ACCORDION_KERNEL", "plain")
    assert [Solver(rules, Deadline(PATIENT)).solve(opening, 3) for opening in openings] == fast
    assert {solution.verdict for solution in fast} != {Verdict.UNKNOWN}


def test_an_answer_depends_on_nothing_but_the_position():
    openings = [Game.numbered(number, CLASSIC).position for number in range(1, 12)]
    forwards = [solve(CLASSIC, opening) for opening in openings]
    assert [solve(CLASSIC, opening) for opening in reversed(openings)] == forwards[::-1]


def test_a_search_out_of_time_says_unknown_and_never_lost(kernel):
    position = Position.of(HUGE_LOSS)
    solution = solve(CLASSIC, position, Deadline(20, count().__next__))
    assert (solution.verdict, solution.moves) == (Verdict.UNKNOWN, ())
    assert fewest_piles(CLASSIC, position, Deadline(10, count().__next__)) is None
    judged = judge_moves(CLASSIC, position, Deadline(10, count().__next__))
    assert set(judged.values()) == {Verdict.UNKNOWN}


def test_a_search_cut_short_leaves_no_false_loss_behind(compiled):
    now, position, tries = count(), Position.of(HARDEST_WIN), 0
    solver = Solver(CLASSIC, Deadline(0.5, lambda: 0 if next(now) == 0 or tries > 20 else 1))
    for tries in range(1, 22):
        assert solver.solve(position).verdict is (
            Verdict.WINNABLE if tries > 20 else Verdict.UNKNOWN
        )


@pytest.mark.parametrize("rules", VARIANTS.values(), ids=VARIANTS)
def test_every_variant_is_one_for_which_the_search_is_proved(rules):
    """A new field or version of the rules needs the search, and its proofs, looked at again."""
    assert (rules.version, len(fields(rules))) == ("1.0.0", 11)
    assert all(0 < abs(distance) <= 4 for distance in rules.distances), "the kernel's margin"
    if rules.distances != CLASSIC.distances:
        assert not (rules.precedence or rules.has_stock or rules.needs_target)


def test_a_line_that_the_rules_refuse_is_never_called_a_win():
    solver = Solver(CLASSIC, Deadline())
    solver.rules = VARIANTS["third-left"]  # of which its kernel knows nothing
    with pytest.raises(IllegalMove):
        solver.solve(position_of("2C 8C 5D 8H 8D"))


@given(data=st.data(), name=st.sampled_from(list(VARIANTS)))
def test_a_replay_is_the_same_as_playing_each_move(data, name):
    rules, start = data.draw(puzzles(name))
    cards = st.sampled_from(start.tops + start.stock)
    anything = st.builds(Merge, cards, cards) | st.just(TURN_UP)
    position, moves = start, []
    for _ in range(data.draw(st.integers(0, 8))):
        legal = rules.legal_moves(position)
        moves.append(data.draw(st.sampled_from(legal) | anything if legal else anything))
        if refusal := rules.why_not(position, moves[-1]):
            with pytest.raises(IllegalMove) as caught:
                rules.replay(start, moves)
            assert (caught.value.refusal, caught.value.number) == (refusal, len(moves))
            return
        position = rules.play(position, moves[-1])
    assert rules.replay(start, moves) == position
