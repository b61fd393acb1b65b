"""No word that could be a card is dropped, and no word from outside the line is added to it."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from accordion_qt.cli.wording import fault_text
from accordion_qt.core.cards import PACK, plain_line, write_line
from accordion_qt.core.deals import deal_line
from accordion_qt.core.variants import VARIANTS
from accordion_qt.formats.game_file import read_text
from accordion_qt.formats.input_faults import Problem, Remark, RemarkKind, Unreadable
from accordion_qt.formats.saved_text import decode
from accordion_qt.formats.typed_line import bare_line, scan
from accordion_qt.words.input import remark_words
from tests.reading.forms import LAYOUTS, SPELLINGS, lines
from tests.support.reading import read_game


@pytest.mark.parametrize(
    "text",
    [
        "Position,Card\n1,KH\n2,AS\n3,TD",
        'Monday\nNo;When;Card;Note\n1;9:30;KH;"bent; as new"\n2;9:31;AS\n3;;TD;',
        ",card\n0,KH\n1,AS\n2,TD",
        '"No";"Card"\n"01";"K♥"\n"02";"A♠"\n"03";"10♦"\n;\n',
        "Card\tPlace\nKH\t1\nAS\t2\nTD\t3",
        "1 king of hearts\n2 ace of spades\n3 ten of diamonds",
        "1,K,H\n2,A,S\n3,10,D",
        "1,2,3\nKH,AS,TD",
        "id,cards\n17,KH AS TD",
        '{"accordion": [["KH"], ["AS"], ["10D"]], "stock": []}',
        "13H 1S 10D",
        "h13,s1,d10",
        "13 of hearts\n1 of spades\n10 of diamonds",
        "KH AS 0D",
        "Position 1: KH\nPosition 2: AS\nPosition 3: TD",
        "Cards:\nKH AS\nTD",
        "Row 1:\nKH AS\nRow 2:\nTD",
        "#mine!\nKH AS TD /* 5C */",
        "KH AS // 5C\nTD",
        "3. TD\n1. KH\n2. AS",
        "Row 2: TD\nRow 1: KH AS",
        "AS\t2\nKH\t1\nTD\t3",
        "1: Herz König 3: Karo 10\n2: Pik Ass",
        "# Target: KS\n#7D,8D\nKH AS TD #not 5C",
        "KH AS TD #5C 8H",
        "#,Card\n1,KH\n2,AS\n3,TD",
        "KH, AS and TD",
    ],
)
def test_an_ordinary_file_is_read(text):
    assert read_text(text).game.cards == plain_line("KH AS TD")


@pytest.mark.parametrize(
    ("text", "problem", "shown"),
    [
        ("7D,#N/A,5C,8H\n8S,2C", Problem.ERROR_CELL, "“#N/A” (row 1, word 2)"),
        ("7D,5C,#ref!", Problem.ERROR_CELL, "“#ref!”"),
        ("#DIV/0!\n7D\n5C", Problem.ERROR_CELL, "“#DIV/0!”"),
        ("7D\n#WERT!\n5C", Problem.ERROR_CELL, "“#WERT!”"),
        ("7D;#Н/Д;5C", Problem.ERROR_CELL, "“#Н/Д”"),
        ("#BRAK;7D;5C\n8H", Problem.ERROR_CELL, "“#BRAK”"),
        ("7D\t####\t5C", Problem.ERROR_CELL, "“####”"),
        ("Deal #617 7D AD\n5C", Problem.NOT_A_CARD, "“Deal”"),
        ("Err:502\n7D\n5C", Problem.ERROR_CELL, "row 1"),
        ("ace spades, oops, two hearts\n7D", Problem.NOT_A_CARD, "“oops”"),
        ("8D\nHerz Dame Pok Bubi\n7D", Problem.NOT_A_CARD, "“Pok”"),
        ("Same as before\n7D 5C", Problem.NOT_A_CARD, "“Same”"),
        ("1 - 9S  4 - 5C\n2 - 3H  6 - AS\n3 - 7D", Problem.NOT_A_CARD, "“4”"),
        ("Must end on top: QH\n4H 9S JD", Problem.DOUBTFUL_LABEL, "“Must end on top” (row 1"),
        ("Cards: 4H 9S JD\nOn top: QH", Problem.DOUBTFUL_LABEL, "“On top” (row 2"),
        ("8d\nqs oops\n7d 5c", Problem.NOT_A_CARD, "“oops”"),
        ("1. 7D\n2. \n3. 5C", Problem.NOT_A_CARD, "row 2"),
        ("1,7D\n2,\n3,5C", Problem.NOT_A_CARD, "row 2"),
        ("1,7D\n2,7X\n3,5C", Problem.NOT_A_CARD, "“7X”"),
        ("1,5D,5C", Problem.NOT_A_CARD, "“1”"),
        ("Target: KS\n7D AD 5C", Problem.DOUBTFUL_LABEL, "“Target” (row 1"),
        ("7D AD KS\nTarget: KS", Problem.DOUBTFUL_LABEL, "“Target” (row 2"),
        ("Target:\nKS\n7D AD 5C", Problem.DOUBTFUL_LABEL, "“Target”"),
        ("Sweepers: KS KH KD\n7D AD", Problem.DOUBTFUL_LABEL, "“Sweepers”"),
        ("Deal 1: 7D AD\nDeal 2: 5C 8H", Problem.SEVERAL_DEALS, "row 2"),
        ("Game 1\n7D AD\n\nGame 2\n5C 8H", Problem.SEVERAL_DEALS, "row 4"),
        ("1,7D AD\n2,5C 8H", Problem.SEVERAL_DEALS, "row 2"),
        ("deal,cards\n#1,7D AD\n5C 8H", Problem.SEVERAL_DEALS, "row 2"),
        ("deal,cards\n#1,7D AD\n#2,5C 8H", Problem.SEVERAL_DEALS, "row 3"),
        (f"{write_line(deal_line(1))}\n{write_line(deal_line(2))}", Problem.SEVERAL_DEALS, "row 2"),
        ('{"accordion": [["AC", "2C"]]}', Problem.BAD_VALUE, '["AC", "2C"]'),
        ('{"accordion": ["AC"], "stock": ["2C"]}', Problem.BAD_VALUE, "“stock”"),
        ("KS 11H 12D", Problem.NUMBER_RANK, "“11H”"),
        ("7D 1H 5C", Problem.NUMBER_RANK, "“1H”"),
        ("10S 0H", Problem.NUMBER_RANK, "“0H”"),
        ("0H 1H 12S", Problem.NUMBER_RANK, "“0H”"),
        pytest.param("# x\n" * 10_001 + "7D", Problem.TOO_LONG, "too many", id="rows"),
        pytest.param("7D a" + "\u0301\u0316" * 99_000, Problem.NOT_A_CARD, "word 2", id="marks"),
    ],
)
def test_what_would_be_misread_is_refused_with_its_cause(text, problem, shown):
    with pytest.raises(Unreadable) as caught:
        read_game(text)
    assert caught.value.problem is problem
    assert shown in fault_text(caught.value)


def test_a_whole_pack_is_one_line_whatever_its_rows_are_called():
    text = "".join(f"Hand {n}: {write_line(PACK[n * 13 : n * 13 + 13])}\n" for n in range(4))
    for title in ("Diamante Club", "The same as before", "Lucky: "):
        reading = read_text(f"{title}\n{text}")
        assert (reading.game.cards, reading.remarks) == (PACK, ())


def test_a_pack_numbered_down_its_columns_goes_by_its_numbers():
    pack = deal_line(617)
    rows = ("  ".join(f"{n + 1}. {pack[n]}" for n in range(row, 52, 13)) for row in range(13))
    assert read_game("\n".join(rows)).cards == pack


@pytest.mark.parametrize("encoding", ["cp1251", "utf-16-le"])
def test_a_row_that_cannot_be_decoded_is_refused(encoding):
    with pytest.raises(Unreadable) as caught:
        read_game(decode("туз пик, дама червей\n5D 5C 9C".encode(encoding)))
    assert "Save it as UTF-8" in fault_text(caught.value)


def test_round_a_whole_pack_it_is_passed_over():
    saved = f"Расклад\n{write_line(PACK)}".encode("cp1251")
    assert read_game(decode(saved)).cards == PACK


@pytest.mark.parametrize(
    ("text", "cards", "remarks"),
    [
        ("7D\n\nAD # 5C", "7D AD", ""),
        ("Monday\n7D\nAD", "7D AD", "Passed over: “Monday”."),
        ("Donna di cuori, Re di picche\n7S 9D", "7S 9D", "“Donna di cuori, Re di picche”"),
        ("NaN\n7D\n5C", "7D 5C", "Passed over: “NaN”."),
        ("QHH\n7D\n5C", "7D 5C", "Passed over: “QHH”."),
        ("Casa\n7D AD 5C", "7D AD 5C", "Passed over: “Casa”."),
        ("7d the 5c and 8h", "7D 5C 8H", "Passed over: “the”, “and”."),
        ("7D AD\n\n5C 8H", "7D AD 5C 8H", "Joined into one line: “7D AD”, “5C 8H”."),
        ("[['5D','5C'],['9C','2S']]", "5D 5C 9C 2S", "Joined into one line: “5D 5C”, “9C 2S”."),
        ("(5D 5C) (9C 2S)", "5D 5C 9C 2S", "Joined into one line: “5D 5C”, “9C 2S”."),
        ('"5D 5C" "9C 2S"', "5D 5C 9C 2S", "Joined into one line: “5D 5C”, “9C 2S”."),
        ("Group 1: 5D 5C\nGroup 2: 9C 2S", "5D 5C 9C 2S", "“Group 1”, “Group 2”. Joined"),
        ("Cards:\n0,JS\n1,2C", "JS 2C", "Passed over: “Cards:”, “0”, “1”."),
        ("Dad: 5D 5C 9C", "5D 5C 9C", "Passed over: “Dad”."),
        ("1.0,5D\n2.0,5C", "5D 5C", "Passed over: “1.0”, “2.0”."),
        ("5D 5C 9C // from the club", "5D 5C 9C", "Passed over: “// from the club”."),
        ("5D 5C 9C\nTotal: 3 cards", "5D 5C 9C", "Passed over: “Total: 3 cards”."),
        ("1. 5D\n2. 5C\n4. 9C", "5D 5C 9C", "“4” comes after “2”."),
        ("Row 1: 5D 5C\nRow 3: 9C 2S", "5D 5C 9C 2S", "“Row 3” comes after “Row 1”."),
        ("5D 5C\n// King of Hearts\n9C", "5D 5C 9C", "Passed over: “// King of Hearts”."),
        ("1 - 9S  4 - 5C\n2 - 3H  5 - KD\n3 - 7D  6 - AS", "9S 3H 7D 5C KD AS", "“1”, …, “6”"),
        (write_line(PACK[:19]), write_line(PACK[:18]), "the first 18 cards"),
    ],
)
def test_all_that_is_passed_over_or_joined_is_remarked_on(text, cards, remarks):
    reading = read_text(text, VARIANTS["short"])
    told = " ".join(map(remark_words, reading.remarks))
    assert write_line(reading.game.cards) == cards
    assert remarks in told if remarks else not told


SLIPS = [
    *[
        "#N/A",
        "#VALUE!",
        "#NV",
        "NaN",
        "?",
        "1",
        "7",
        "75",
        "100",
        "A",
        "D",
        "Herz",
        "pique",
        "红桃",
    ],
    *["of", "de", "Target", "Row", "oops", "QHH", "1H", "0H", "14S", "DH", "7Н", "Joker", "…"],
    *["Donna di cuori", "Harten Vrouw", "Dama kier", "ハートのエース", "quen of harts", "Herz Dam"],
]
other_words = st.sampled_from(SLIPS) | st.text(st.characters(categories=["L", "N"]), min_size=1)


@settings(max_examples=150)
@given(lines(2, 12), st.sampled_from(SPELLINGS), st.sampled_from(LAYOUTS), other_words, st.data())
def test_a_card_replaced_by_any_other_word_is_never_dropped_in_silence(
    line, spelling, layout, word, data
):
    words = [spelling(card) for card in line]
    place = data.draw(st.sampled_from([0, len(words) - 1]) | st.integers(0, len(words) - 1))
    words[place] = word
    try:
        reading = read_text(layout(words))
    except Unreadable:
        return
    quoted = " ".join(quote for remark in reading.remarks for quote in remark.quotes)
    assert len(reading.game.cards) >= len(line) or word[:20] in quoted


@given(
    lines(), st.lists(st.sampled_from([" ", ",", "; ", "\t", "\n\n"]), min_size=1), st.booleans()
)
def test_the_quick_reader_agrees_with_the_full_one(line, between, is_lower):
    text = "".join(f"{card}{between[n % len(between)]}" for n, card in enumerate(line + line[9:10]))
    text = text.lower().replace("t", "10") if is_lower else text
    found = scan(text)
    assert bare_line(text) in ((), None if found.faults or found.remarks else found.cards)
    assert bare_line(write_line(line)) == line


def test_a_long_game_file_under_short_rules_is_cut_with_a_remark():
    fields = {"format": 1, "rules": "short", "rules_version": "1.0.0", "moves": []}
    reading = read_text(json.dumps(fields | {"cards": write_line(PACK)}))
    assert reading.game.cards == PACK[:18]
    assert reading.remarks == (Remark(RemarkKind.CUT, number=18),)


@pytest.mark.parametrize(
    "text",
    [
        '[["7D"], ["AD"], ["5C"], ["8H"]]',
        '7D,"ace of diamonds","five of clubs",8H',
        '"7D AD 5C 8H"',
        "['7D', 'AD', '5C', '8H']",
    ],
)
def test_brackets_or_quotes_round_each_card_or_round_all_make_one_line(text):
    assert write_line(scan(text).line()) == "7D AD 5C 8H"
