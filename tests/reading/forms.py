"""The forms in which a line may be written."""

import json

from hypothesis import strategies as st

from accordion_qt.core.cards import PACK, RANK_LETTERS, SUIT_LETTERS


def lines(fewest=1, most=52):
    return st.lists(st.sampled_from(PACK), min_size=fewest, max_size=most, unique=True).map(tuple)


def _rank(card):
    return RANK_LETTERS[card.rank].replace("T", "10")


def _in(pattern, honours, suits):
    ace, *courts = honours.split()
    ranks = [ace, *map(str, range(2, 11)), *courts]
    return lambda card: pattern.format(rank=ranks[card.rank], suit=suits.split()[card.suit])


ENGLISH = [
    str,
    lambda card: str(card).lower(),
    lambda card: _rank(card) + SUIT_LETTERS[card.suit].lower(),
    lambda card: SUIT_LETTERS[card.suit] + _rank(card),
    lambda card: _rank(card) + "♣♦♥♠"[card.suit],
    lambda card: _rank(card) + "♣♦♥♠"[card.suit] + "\ufe0f",
    lambda card: "♧♢♡♤"[card.suit] + _rank(card),
    lambda card: chr(0x1F0D1 - 16 * card.suit + card.rank + (card.rank > 10)),
    lambda card: f"{card.rank.name} of {card.suit.name}".title(),
    lambda card: f"{_rank(card)} of {card.suit.name.lower()}",
]
OTHER_LANGUAGES = [
    _in("{suit} {rank}", "As Bube Dame König", "Kreuz Karo Herz Pik"),
    _in("{suit}-{rank}", "Ass Bube Dame Koenig", "Kreuz Karo Herz Pik"),
    _in("{suit}{rank}", "ass bube dame könig", "Kreuz Karo Herz Pik"),
    _in("{rank}{suit}", "A B D K", "♣ ♦ ♥ ♠"),
    _in("{suit}{rank}", "A B D K", "♣ ♦ ♥ ♠"),
    _in("{rank} de {suit}", "as valet dame roi", "trèfle carreau cœur pique"),
    _in("{rank}{suit}", "A V D R", "♣ ♦ ♥ ♠"),
    _in("{rank} de {suit}", "As Jota Reina Rey", "treboles diamantes corazones picas"),
    _in("{rank} {suit}", "туз валет дама король", "треф бубен червей пик"),
    _in("{rank}{suit}", "Т В Д К", "♣ ♦ ♥ ♠"),
    _in("{suit}{rank}", "A J Q K", "梅花 方块 红桃 黑桃"),
]
SPELLINGS = ENGLISH + OTHER_LANGUAGES


def _rows(words, width, between):
    return [between.join(words[at : at + width]) for at in range(0, len(words), width)]


def _each(pattern, rows):
    return "".join(pattern.format(number, row) for number, row in enumerate(rows, 1))


LAYOUTS = [
    " ".join,
    ", ".join,
    "\t".join,
    "\n".join,
    lambda words: "\n".join(_rows(words, 2, " ")),
    lambda words: "My deal\n" + "\n".join(_rows(words, 4, ";")),
    lambda words: "Deal #617: " + " ".join(words),
    lambda words: _each("Row {}: {}\n", _rows(words, 3, " ")),
    lambda words: _each("{}. {}\n", words),
    lambda words: "Position,Card\n" + _each("{},{}\n", words),
    lambda words: "deal,rules,cards\n#617,classic," + " ".join(words),
    lambda words: json.dumps(words, ensure_ascii=False),
    lambda words: json.dumps({"accordion": words}, indent=1, ensure_ascii=False),
    lambda words: json.dumps({"accordion": [[word] for word in words]}, ensure_ascii=False),
    lambda words: json.dumps(
        {"format": 1, "rules": "classic", "rules_version": "1.0.0", "moves": []}
        | {"cards": " ".join(words)},
        ensure_ascii=False,
    ),
]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-32"]
