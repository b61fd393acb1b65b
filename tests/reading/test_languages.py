"""Cards by their names in other languages."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from accordion_qt.core.cards import PACK, plain_line
from accordion_qt.formats.game_file import read_text
from accordion_qt.formats.input_faults import Problem, Unreadable
from accordion_qt.formats.typed_line import read_card
from tests.reading.forms import LAYOUTS, OTHER_LANGUAGES, SPELLINGS, lines
from tests.support.reading import read_game, read_line


@pytest.mark.parametrize("spelling", OTHER_LANGUAGES)
def test_each_card_is_read_alone(spelling):
    assert tuple(read_card(spelling(card)) for card in PACK) == PACK


@settings(max_examples=150)
@given(
    lines(most=20),
    st.sampled_from(SPELLINGS),
    st.sampled_from(LAYOUTS),
    st.sampled_from([str, str.lower, str.upper]),
)
def test_each_spelling_is_read_in_each_layout_and_letter_case(line, spelling, layout, case):
    assert read_game(case(layout([spelling(card) for card in line]))).cards == line


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("Herz Dame\nPik Bube\n7♥\n8♥", "QH JS 7H 8H"),
        ("Karo Sieben, Herzdame und Kreuz As", "7D QH AC"),
        ("as de coeur, dix de pique et roi de trefle", "AH TS KC"),
        ("1♥ R♠ V♦", "AH KS JD"),
        ("siete de picas y sota de corazones", "7S JH"),
        ("пиковая дама, семерка бубей, туз крестей", "QS 7D AC"),
        ("红桃A黑桃10、方片K，梅花七。", "AH TS KD 7C"),
        ("T♣ Q♥", "TC QH"),
        ("Т♣ Д♥ 10♠", "AC QH TS"),
        ("KD DQ", "KD QD"),
    ],
)
def test_names_that_leave_no_doubt(text, cards):
    assert read_line(text) == plain_line(cards)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("7H DH", Problem.QUEEN_OR_DIAMONDS),
        ("7D D♥", Problem.QUEEN_OR_DIAMONDS),
        ("B♠ V♥", Problem.JACK_OR_QUEEN),
        ("Т♣ Q♥", Problem.TEN_OR_ACE),
        ("T♣ Д♥", Problem.TEN_OR_ACE),
        ("7D 8С", Problem.CYRILLIC_LETTER),
        ("КН 7D", Problem.CYRILLIC_LETTER),
        ("RC 7D", Problem.NOT_A_CARD),
        ("8♥\nДжокер\n7♥", Problem.JOKER),
    ],
)
def test_a_doubt_is_named(text, problem):
    with pytest.raises(Unreadable) as caught:
        read_line(text)
    assert caught.value.problem is problem


@pytest.mark.parametrize(
    "name",
    [
        *["Donna di cuori", "sette di picche", "Harten Vrouw", "schoppenaas", "Dama kier"],
        *["Król pik", "Rei de copas", "caballo de oros", "Hjärter dam", "pataässä", "Kupa kızı"],
        *[
            "srdcová dáma",
            "ハートのエース",
            "스페이드 킹",
            "Hertz Dame",
            "Herzdam",
            "Vrouw ♥",
            "红桃",
        ],
    ],
)
def test_a_name_that_is_not_known_is_quoted_above_the_cards_and_refused_among_them(name):
    assert [remark.quotes for remark in read_text(f"{name}\n7♥ 8♥").remarks] == [(name,)]
    with pytest.raises(Unreadable) as caught:
        read_line(f"6♥\n{name}\n7♥ 8♥")
    assert caught.value.place.row == 2


@pytest.mark.parametrize(
    "title", ["Partie du 7 sept", "Mein Spiel", "Mi partida", "Plan B", "红心大战", "Me vs you"]
)
def test_a_title_is_still_a_title(title):
    assert read_line(f"{title}\n7♥ 8♥") == plain_line("7H 8H")
