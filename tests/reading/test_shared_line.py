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
from accordion_qt.formats.shared_line import write_shared, write_shared_puzzle

CHATS = [
    "{}",
    '"{}"',
    "“{}”",
    "[18:42, 3/10/2026] JD: {}",
    "Ah, try this one: *{}* and tell me!",
    "{}\nSam: 5D, 5C and 9C",
    "On Tuesday, Sam wrote:\n> {}\n\nSent from my phone",
]


@st.composite
def games(draw):
    rules, number = draw(st.sampled_from(list(VARIANTS.values()))), draw(st.integers(1, LAST_DEAL))
    game = Game.numbered(number, rules)
    if draw(st.booleans()):
        game = Game.typed(game.cards[: draw(st.integers(4, 52))], rules)
    return game.with_target(game.cards[-1]) if rules.needs_target else game


flags = st.booleans()
scores = st.none() | st.builds(
    Score, st.integers(1, 3), st.integers(0, 99), st.none() | st.integers(0, 999), flags, flags
)


def as_received(line, chat, width):
    rows = textwrap.wrap(f"{line} · Won", width)
    return [chat.format(between.join(rows)) for between in (" ", "\r\n", "\n> ")]


@given(games(), scores, st.sampled_from(CHATS), st.integers(20, 200))
def test_it_survives_what_chat_and_mail_do(game, score, chat, width):
    for text in as_received(write_shared(game, score), chat, width):
        reading = read_text(text, VARIANTS["skidoo"])
        assert (reading.game, reading.to_beat, reading.remarks) == (game, score, ())


@given(st.integers(1, 99_999), scores, st.sampled_from(CHATS), st.integers(20, 60))
def test_so_does_a_puzzles_line(number, score, chat, width):
    game = Game.numbered(1, VARIANTS["short"])
    for text in as_received(write_shared_puzzle(number, score), chat, width):
        reading = read_text(text, find_puzzle={number: game}.get)
        assert (reading.game, reading.puzzle, reading.to_beat) == (game, number, score)


def test_the_form_is_the_documented_one():
    game, score = Game.numbered(617, VARIANTS["classic"]), Score(1, 3, 14, True, True)
    assert write_shared(game, score) == "Accordion #617 (classic) 52→1 ×3 +14 💡 🔒"
    assert write_shared_puzzle(123, Score(1, spare=0)) == "Accordion puzzle #123 →1 +0"


@given(scores.filter(bool))
def test_a_score_is_stored_whole(score):
    assert Score.stored(str(score)) == score


def test_a_score_that_release_1_2_stored_reads():
    assert (Score.stored("1 3"), Score.stored("")) == (Score(1, 3), None)


@pytest.mark.parametrize(
    ("text", "deal", "score"),
    [
        ("Accordion #617 (classic) 52→1 ×3 · Won unaided", 617, Score(1, 3)),
        ("Accordion #617 (classic) 52→1 ×3\nwatch 5D, 5C and 9C", 617, Score(1, 3)),
        ("Accordion #617 (classic) 52-&gt;1 x3", 617, Score(1, 3)),
        ("Accordion #617 (classic) 52➡️1 ×3", 617, Score(1, 3)),
        ("Accordion #617 (classic) 52 :arrow_right: 1 :bulb:", 617, Score(1, is_helped=True)),
        ("Accordion #617 (classic) 5", 617, None),
        ("Accordion [#617](https://example.org) (classic)", 617, None),
        ("Accordion #1,617 (classic)", 1617, None),
        ("Accordion #1.617 (classic)", 1617, None),
    ],
)
def test_as_others_pass_it_on(text, deal, score):
    reading = read_text(text, VARIANTS["skidoo"])
    assert (reading.game, reading.to_beat) == (Game.numbered(deal, VARIANTS["classic"]), score)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("Accordion #1 (classic) 52→1\nAccordion #2 (classic) 52→?", Problem.SEVERAL_GAMES),
        ("Accordion #617 (classic) 52→1\n5D 5C 9C 2S", Problem.SEVERAL_GAMES),
        ("Accordion #617 (classic)\n5D 5C 9C", Problem.SEVERAL_GAMES),
        ("Accordion 5D 5C 9C (classic) 4→1", Problem.SPOILT_SHARED),
        ("Accordion #0 (classic)", Problem.SPOILT_SHARED),
        ("Accordion 5D 5D 9C (classic)", Problem.SPOILT_SHARED),
        ("Accordion #7 (spider) 52→1", Problem.UNKNOWN_RULES),
        ("Accordion puzzle #123 →1", Problem.UNKNOWN_PUZZLE),
    ],
)
def test_a_spoilt_one_is_refused_by_its_cause(text, problem):
    with pytest.raises(Unreadable) as refusal:
        read_text(text)
    assert refusal.value.problem is problem


def test_as_a_comment_it_does_not_replace_the_cards_under_it():
    text = "# Accordion #617 (classic) 52→1\n5D 5C 9C 2S"
    assert write_line(read_text(text).game.cards) == "5D 5C 9C 2S"
