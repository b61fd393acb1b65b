"""Every sentence of a hint is true on the cards."""

import pytest

from tests.support.said import checked
from tests.support.sentence_checker import untrue_in_hint


@pytest.mark.parametrize("deal", [1, 2, 3])
def test_a_checker_of_its_own_finds_nothing_untrue(compiled, deal):
    found = list(checked(deal))
    assert len(found) > 50
    assert [each for each in found if each[1]] == []


@pytest.mark.parametrize(
    "untruth",
    [
        "It is the only move.",
        "It keeps the win.",
        "A win starts like this: 2♦ onto A♦.",
        "No move wins from here.",
        "This move can lead to 8 piles, the fewest found.",
        "A♥ onto 3♥ covers the link 3♥, and cuts off 4♠.",
        "After A♥ onto 3♥, no other pile matches 4♠.",
        "A♥ onto 3♥ strands 3♦, to the right of every sweeper.",
        "A♥ onto 3♥ covers a sweeper that is still needed.",
        "After A♥ onto 3♥, no pile can move.",
        "After A♥ onto 3♥, you soon lose. You get no further than 4♦ onto 4♣.",
        "After 3♦ onto A♦, no way leads to a win.",
        "A sentence that it has never met.",
    ],
)
def test_the_checker_can_fail(untruth):
    line = ("3♣", "4♠", "3♥", "A♥", "4♣", "4♦", "A♦", "2♦", "4♥", "3♦")
    headline, plan = "Hint: 2♦ onto A♦, 1 place to the left", [("2♦", "A♦")]
    assert untrue_in_hint(line, "4", headline, untruth, None, plan) == [untruth]
