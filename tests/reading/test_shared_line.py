"""The line that passes a deal to a friend."""

import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from accordion_qt.core.cards import write_line
from accordion_qt.core.deals import LAST_DEAL
from accordion_qt.core.game import Game
from accordion_qt.core.score import Score
from accordion_qt.core.variants import VARIANTS
from accordion_qt.formats.game_file import read_text
from accordion_qt.formats.input_faults import Problem, Unreadable
from accordion_qt.formats.shared_line import write_shared

CHATS = [
    "{}",
    '"{}"',
    "“{}”",
    "[18:42, 3/10/2026] JD: {}",
    "Ah, try this one: *{}* and tell me!",
    "On Tuesday, Sam wrote:\n> {}\n\nSent from my phone",
]


@st.composite
def games(draw):
    rules, number = draw(st.sampled_from(list(VARIANTS.values()))), draw(st.integers(1, LAST_DEAL))
    game = Game.numbered(number, rules)
    if draw(st.booleans()):
        game = Game.typed(game.cards[: draw(st.integers(4, 52))], rules)
    return game.with_target(game.cards[-1]) if rules.needs_target else game


@given(
    games(),
    st.sampled_from([None, Score(1, 3), Score(3)]),
    st.sampled_from(CHATS),
    st.integers(20, 200),
)
def test_it_survives_what_chat_and_mail_do(game, score, chat, width):
    line = f"{write_shared(game, score)} · Won unaided"
    rows = textwrap.wrap(line, width)
    for text in (line, "\r\n".join(rows), "\n> ".join(rows)):
        tree, remarks = read_text(chat.format(text), VARIANTS["skidoo"])
        assert (tree.game, Score.stored(tree.to_beat), remarks) == (game, score, ())


@pytest.mark.parametrize(
    ("text", "flaw"),
    [
        ("Accordion #1 (classic) 52→1\nAccordion #2 (classic) 52→?", Problem.SEVERAL_SHARED),
        ("Accordion 5D 5C 9C (classic) 4→1", Problem.SPOILT_SHARED),
        ("Accordion #0 (classic) 52→1", Problem.SPOILT_SHARED),
        ("Accordion #7 (spider) 52→1", Problem.UNKNOWN_RULES),
    ],
)
def test_a_spoilt_one_is_refused_by_its_cause(text, flaw):
    with pytest.raises(Unreadable) as refusal:
        read_text(text)
    assert refusal.value.problem is flaw


def test_as_a_title_it_does_not_replace_the_cards_under_it():
    text = "Accordion #617 (classic) 52→1\n5D 5C 9C 2S"
    assert write_line(read_text(text).game.cards) == "5D 5C 9C 2S"


@pytest.mark.parametrize("arrow", ["-&gt;", "➡️", " :arrow_right: ", "â†’"])
def test_anything_may_become_of_the_arrow(arrow):
    tree, _ = read_text(f"Accordion #617 (classic) 52{arrow}1 ×3", VARIANTS["skidoo"])
    assert (tree.game.deal, Score.stored(tree.to_beat)) == (617, Score(1, 3))


def test_a_line_cut_short_of_its_result_still_gives_the_deal():
    tree, _ = read_text("Accordion #617 (classic) 5", VARIANTS["skidoo"])
    assert (tree.game.deal, tree.game.rules.name, tree.to_beat) == (617, "classic", "")
