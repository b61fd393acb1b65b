"""A line of cards, as people type and save it."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from accordion_qt.cli.wording import fault_text
from accordion_qt.core.cards import PACK, plain_line, write_line
from accordion_qt.formats.game_file import read_text
from accordion_qt.formats.input_faults import Problem, Unreadable
from accordion_qt.formats.saved_text import decode
from accordion_qt.formats.typed_line import scan
from accordion_qt.words.input import fault_words
from tests.reading.forms import ENCODINGS, ENGLISH, lines
from tests.support.reading import read_line

BETWEEN = [" ", ", ", ";", "\t", '","', "] [", "\n", "\n\n", "  # next, AS\n", "\xa0", " | "]
TITLES = ["", "Tuesday's deal\n", "Deal 617\n\n", "# 7D\n", "Расклад\n", "card1,card2\n"]


@given(
    line=lines(),
    spellings=st.lists(st.sampled_from(ENGLISH), min_size=1, max_size=3),
    between=st.lists(st.sampled_from(BETWEEN), min_size=1, max_size=3),
    title=st.sampled_from(TITLES),
    line_end=st.sampled_from(["\n", "\r\n", "\r"]),
    encoding=st.sampled_from(ENCODINGS),
)
def test_every_ordinary_saving_gives_the_same_line(
    line, spellings, between, title, line_end, encoding
):
    text = title + "".join(
        spellings[place % len(spellings)](card) + between[place % len(between)]
        for place, card in enumerate(line)
    )
    assert read_line(decode(text.replace("\n", line_end).encode(encoding))) == line


@given(lines(), st.sampled_from([None, 2]))
def test_solvitaires_form(line, indent):
    cards = [str(card).replace("T", "10") for card in line]
    assert read_line(json.dumps({"accordion": cards}, indent=indent)) == line


@pytest.mark.parametrize(
    "text",
    [
        "10♦a♠7♥",
        "the ten of diamonds, the ace of spades and the seven of hearts",
        "1. TD\n2. AS\n3. 7H",
        "Row 1: TD AS\nRow 2: 7H",
        "Deal #617: TD AS 7H",
        "sep=;\nTD;AS;7H;;;",
        "１０Ｄ ＡＳ ７Ｈ",
        "10 D, A S, 7 H",
    ],
)
def test_other_habits(text):
    assert read_line(text) == plain_line("TD AS 7H")


@given(
    lines(),
    st.sampled_from(["1H", "11S", "7X", "A", "S", "OD", "l0H", "QQ", "7", "1OC"]),
    st.data(),
)
def test_a_mistyped_card_is_never_dropped_in_silence(line, typo, data):
    words = [str(card) for card in line]
    words.insert(data.draw(st.integers(0, len(words))), typo)
    try:
        remarks = read_text(data.draw(st.sampled_from([" ", "\n", ","])).join(words)).remarks
    except Unreadable as error:
        named = (error.text,)
    else:  # Alone above or below the cards, it is passed over.
        assert typo in (words[0], words[-1])
        named = (typo,) if len(line) == len(PACK) else remarks[0].quotes
    assert named == (typo,)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("7D AD 5X", "“5X” (word 3) is not a card"),
        ("7D AD\n5C 7d", "7D is repeated: at row 1, word 1 and again at row 2, word 2"),
        ("8D\nace of spads\n7D", "“ace of spads” (row 2, word 1) is not a card"),
        ("8D\nquen of harts\n7D", "(row 2, word 1) is not a card"),
        ("7D Joker", "“Joker” (word 2) is a joker"),
        ("7D … 5C", "“…” (word 2) is not a card"),
        ("7D\nremark\n5C", "“remark” (row 2, word 1) is not a card"),
        (write_line(PACK) + " KS", "KS is repeated: at word 52 and again at word 53"),
        pytest.param("7D " + "and " * 5000 + "5C", "too many rows or words", id="fillers"),
        (" \n# nothing\n", "No cards were found"),
        ('{"accordion": ["AC", 7]}', "The key “accordion” cannot hold 7"),
    ],
)
def test_a_fault_is_named_with_its_place(text, message):
    with pytest.raises(Unreadable) as caught:
        read_line(text)
    assert message in fault_text(caught.value)


def test_a_stray_zero_byte_is_no_text():
    with pytest.raises(Unreadable) as caught:
        read_line(decode(write_line(PACK).encode() + b"\0"))
    assert caught.value.problem is Problem.NOT_TEXT


def test_a_scan_reads_on_past_faults():
    found = scan("7D xx 7D AS")
    assert found.cards == plain_line("7D AS")
    assert [fault.problem for fault in found.faults] == [Problem.NOT_A_CARD, Problem.REPEATED_CARD]


PIECES = [
    *'AKQ10975cdhs♠🂡#:{}[]",. \n\r',
    "of",
    "ace",
    "spades",
    "Deal",
    '"accordion"',
    "²",
    "\ud800",
]


@given(st.text() | st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_text_gives_a_line_or_one_line_of_explanation(text):
    try:
        line = read_line(text)
    except Unreadable as error:
        assert fault_text(error).isprintable()
        assert fault_words(error).isprintable()
    else:
        assert read_line(write_line(line)) == line
