"""Each way in which the exhaustive search skips positions, against brute force."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from accordion_qt.core.cards import plain_line
from accordion_qt.core.game import Game
from accordion_qt.core.position import Position
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.solver import kernel as source
from accordion_qt.solver.answers import Verdict
from accordion_qt.solver.codes import CODES, NO_CARD, encode, sparing
from accordion_qt.solver.deadline import Deadline
from accordion_qt.solver.search import Solver, fewest_piles
from tests.support.brute_force import can_win, fewest, lines, puzzles
from tests.support.data import rows

# The other variants are searched as the classic game is.
SEARCHES = ["classic", "five-piles", "third-left", "idle-year", "revenge"]


def reachable(rules, position):
    found, waiting = {}, [position]
    while waiting:
        position = waiting.pop()
        if found.setdefault((position.tops, position.stock), position) is position:
            waiting += [rules.play(position, move) for move in rules.legal_moves(position)]
    return list(found.values())


def bare_search():
    return source.Search(1, 0, NO_CARD, sparing(None), lambda: None)


@given(lines(1, 9))
def test_cards_in_separate_groups_leave_a_pile_each(cards):
    groups = []
    for card in cards:
        joined = [group for group in groups if any(map(card.matches, group))]
        groups = [group for group in groups if group not in joined] + [{card}.union(*joined)]
    assert source.groups(sum(1 << CODES[card] for card in cards)) == len(groups)
    assert fewest(CLASSIC, Position.of(cards)) >= len(groups)


@given(lines(3, 8), st.integers(0, 1))
def test_a_target_in_the_first_two_places_never_ends_on_top(cards, place):
    rules, position = VARIANTS["revenge"].with_target(cards[place]), Position.of(cards)
    assert not can_win(rules, position)
    assert Solver(rules, Deadline()).solve(position).verdict is Verdict.LOST


@settings(max_examples=40)
@given(lines(1, 9))
def test_cards_turned_up_at_will_are_as_good_as_face_up(cards):
    rules = VARIANTS["gradual"]
    assert fewest(rules, rules.opening(cards)) == fewest(CLASSIC, Position.of(cards))


@pytest.mark.parametrize("name", SEARCHES)
@settings(max_examples=12)
@given(data=st.data())
def test_skipping_reordered_moves_marks_no_winnable_position_dead(plain, monkeypatch, name, data):
    """One solver judges all that can be reached, so a wrong entry in its table would be met."""
    monkeypatch.setattr(source, "WORTH_REMEMBERING", 0)
    rules, start = data.draw(puzzles(name, 7, 10))
    solver = Solver(rules, Deadline(600))
    for position in reachable(rules, start):
        assert (solver.solve(position).verdict is Verdict.WINNABLE) == can_win(rules, position)


@pytest.mark.parametrize("name", SEARCHES)
@settings(max_examples=6)
@given(data=st.data())
def test_the_compiled_table_holds_only_dead_positions(compiled, name, data):
    rules, start = data.draw(puzzles(name, 10, 11))
    solver = Solver(rules, Deadline(600))
    for position in reachable(rules, start):
        assert (solver.solve(position).verdict is Verdict.WINNABLE) == can_win(rules, position)


@settings(max_examples=25)
@given(lines(6, 9))
def test_two_positions_share_a_key_only_when_their_top_cards_are_the_same(cards):
    search, keys = bare_search(), {}

    def key(row):
        return tuple(search.keys[2 * row : 2 * row + 2])

    for position in reachable(CLASSIC, Position.of(cards)):
        tops = position.tops
        search._load(0, encode(tops), 0)
        assert keys.setdefault(key(0), tops) == tops
        for merge in CLASSIC.merges(position):
            at, onto = map(tops.index, merge)
            search._merge(0, 1, len(tops), at, at - onto)
            search._load(2, encode(CLASSIC.play(position, merge).tops), 0)
            assert key(1) == key(2)


def test_the_table_compares_all_128_bits():
    table = source.DeadTable(256)
    table.add(5, 7)
    assert table.has(5, 7)
    assert not table.has(5, 7 + (1 << 63))
    assert not table.has(5 + (1 << 63), 7)


def test_a_full_table_grows_no_further_and_forgets_without_harm(monkeypatch):
    monkeypatch.setattr(source, "MOST_SLOTS", 256)
    overflows = 0
    for cards, verdict in [row for row in rows("positions.tsv") if len(row[0].split()) == 17][:20]:
        search = bare_search()
        result = search.exhaust(encode(plain_line(cards)), 0, 10**9)
        assert result == (source.WON if verdict == "winnable" else source.DEAD)
        assert search.dead.slots == 256
        overflows += search.dead.added > 256
    assert overflows


def test_whole_deals_with_forced_moves(compiled):
    """They leave so few choices that brute force can play whole deals."""
    rules = VARIANTS["idle-year"]
    for number in range(1, 21):
        opening = Game.numbered(number, rules).position
        assert fewest_piles(rules, opening, Deadline(600)) == fewest(rules, opening)


def test_the_same_cards_with_more_of_them_face_up_are_another_position(kernel):
    rules = VARIANTS["idle-year"]
    cards = plain_line("5S 6H 2H 2D 5C 3C 4D 3D 4S")
    solver = Solver(rules, Deadline())
    assert solver.solve(rules.opening(cards)).verdict is Verdict.LOST
    assert solver.solve(Position.of(cards)).verdict is Verdict.WINNABLE
