"""Every sentence of a hint or a preview is true on the cards."""

import pytest
from accordion_qt.worker.questions import Advise

from accordion_qt.core.variants import CLASSIC
from accordion_qt.words.advice import advice_words
from tests.support.brute_force import position_of
from tests.support.said import checked, labels, untrue_in
from tests.support.sentence_checker import untrue_in_hint, untrue_in_preview

LINE = position_of("3C 4S 3H AH 4C 4D AD 2D 4H 3D")


@pytest.mark.parametrize("deal", [1, 2, 3])
def test_a_checker_of_its_own_finds_nothing_untrue(compiled, deal):
    found = list(checked(deal))
    assert len(found) > 100
    assert [each for each in found if each[1]] == []


def test_a_pile_that_can_still_go_onto_a_sweeper_is_not_said_to_have_no_move():
    advice = Advise(CLASSIC, LINE).answer()
    assert untrue_in(advice, LINE) == []
    assert "3♦ with no move." not in advice_words(advice)


@pytest.mark.parametrize(
    "untruth",
    [
        "It is the only move.",
        "this move opens 3♥ onto 3♣.",
        "The habits would reach a dead end at 9 piles.",
        "A sentence that it has never met.",
    ],
)
def test_the_checker_can_fail(untruth):
    line, headline = labels(LINE.tops), "Hint: 2♦ onto A♦, 1 place left"
    assert untrue_in_hint(line, "4", headline, untruth, None, ()) == [untruth]
    assert untrue_in_preview(line, "4", ("2♦", "A♦"), ["This opens 7 new moves"])
