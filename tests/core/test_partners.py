import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from accordion_qt.core.partners import groups, split
from accordion_qt.core.variants import VARIANTS
from tests.support import plain_rules
from tests.support.brute_force import can_win, lines, puzzles


@given(lines(1, 12))
def test_groups_are_what_following_partners_reaches(cards):
    found = [set(map(str, group)) for group in groups(cards)]
    assert sorted(found, key=min) == sorted(plain_rules.groups(list(map(str, cards))), key=min)
    assert found == sorted(found, key=len, reverse=True)


@pytest.mark.parametrize("name", VARIANTS)
@settings(max_examples=30)
@given(data=st.data())
def test_a_line_that_has_split_cannot_be_won(name, data):
    rules, position = data.draw(puzzles(name, most=8))
    assert not (split(rules, position) and can_win(rules, position))
