from collections import Counter
from dataclasses import dataclass, replace
from itertools import count

import pytest
from accordion_qt.worker.questions import FewestPiles, Judge, JudgeMoves
from hypothesis import given, settings
from hypothesis import strategies as st

from accordion_qt.core.cards import PACK
from accordion_qt.core.game import Game
from accordion_qt.core.moves import TURN_UP, Merge
from accordion_qt.core.position import Position
from accordion_qt.core.rules import IllegalMove, Rules
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.solver import search
from accordion_qt.solver.answers import Verdict
from accordion_qt.solver.deadline import Deadline
from accordion_qt.solver.search import Solver, UnknownRules, fewest_piles, solve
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
        check(CLASSIC, position, Judge(CLASSIC, position, PATIENT).answer(), verdict == "winnable")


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
    check(CLASSIC, position, Judge(CLASSIC, position, PATIENT).answer(), True)


def test_the_published_loss_that_stops_at_32_piles(compiled):
    position = Position.of(NO_WIN_AT_ALL)
    check(CLASSIC, position, Judge(CLASSIC, position, PATIENT).answer(), False)
    assert fewest_piles(CLASSIC, position, Deadline(PATIENT)) == 32


@pytest.mark.parametrize("name", VARIANTS)
@settings(max_examples=40)
@given(data=st.data())
def test_each_variant_agrees_with_brute_force(kernel, name, data):
    rules, position = data.draw(puzzles(name))
    winnable = can_win(rules, position)
    check(rules, position, Judge(rules, position).answer(), winnable)
    assert FewestPiles(rules, position).answer() == fewest(rules, position)
    if not winnable:
        assert fewest_piles(rules, position, Deadline(), True) == fewest(rules, position)
    assert JudgeMoves(rules, position).answer() == {
        move: Verdict.WINNABLE if can_win(rules, rules.play(position, move)) else Verdict.LOST
        for move in rules.legal_moves(position)
    }


@pytest.mark.parametrize("name", VARIANTS)
@settings(max_examples=15)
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
    solution = Judge(CLASSIC, position, 20).answer(count().__next__)
    assert (solution.verdict, solution.moves) == (Verdict.UNKNOWN, ())
    assert FewestPiles(CLASSIC, position).answer(count().__next__) is None
    judged = JudgeMoves(CLASSIC, position).answer(count().__next__)
    assert set(judged.values()) == {Verdict.UNKNOWN}


def test_a_search_cut_short_leaves_no_false_loss_behind(compiled):
    now, position, tries = count(), Position.of(HARDEST_WIN), 0
    solver = Solver(CLASSIC, Deadline(0.5, lambda: 0 if next(now) == 0 or tries > 20 else 1))
    for tries in range(1, 22):
        assert solver.solve(position).verdict is (
            Verdict.WINNABLE if tries > 20 else Verdict.UNKNOWN
        )


@dataclass(frozen=True)
class LaterRules(Rules):
    colours_match: bool = False


@pytest.mark.parametrize(
    "rules",
    [
        replace(CLASSIC, version="1.1.0"),
        LaterRules("classic", colours_match=True),
        replace(CLASSIC, distances=(1, 5)),
        replace(CLASSIC, distances=(0, 1)),
        replace(CLASSIC, precedence=2),
        replace(VARIANTS["gradual"], distances=(1, -1)),
        replace(VARIANTS["third-left"], distances=(2, 3)),
        replace(VARIANTS["revenge"], distances=(1, 2), target=PACK[0]),
    ],
)
def test_rules_that_the_solver_does_not_know_get_no_verdict(rules):
    with pytest.raises(UnknownRules):
        solve(rules, position_of("AC 2C"))


def test_a_later_field_that_is_left_alone_changes_nothing():
    assert solve(LaterRules("classic"), position_of("AC 2C")).verdict is Verdict.WINNABLE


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
