"""What ranks and suits are called, in lower case. The app's own language plays no part."""

import re
import unicodedata
from collections.abc import Iterable
from typing import TypeVar

from accordion_qt.core.cards import RANK_LETTERS, SUIT_LETTERS, Rank, Suit

Named = TypeVar("Named")


def _names(named: Iterable[Named], *languages: str) -> dict[str, Named]:
    """Each language lists its names in order, with / between those of one thing."""
    return {
        spelling: each
        for language in languages
        for each, names in zip(named, language.split(), strict=True)
        for name in names.split("/")
        for spelling in (name, re.sub("[\u0300-\u0308]", "", unicodedata.normalize("NFD", name)))
    }


RANK_WORDS = _names(
    Rank, "ace two/deuce three four five six seven eight nine ten jack/knave queen king"
)
SUIT_WORDS = _names(Suit, "club/clubs diamond/diamonds heart/hearts spade/spades")
SUIT_SYMBOLS = _names(Suit, "♣/♧ ♦/♢/◆/◇ ♥/♡/❤ ♠/♤")
SUIT_INITIALS = dict(zip(SUIT_LETTERS.lower(), Suit, strict=True))
SHORT_RANKS = dict(zip(RANK_LETTERS.lower(), Rank, strict=True)) | {"10": Rank.TEN}
NUMBER_RANKS = {"1": Rank.ACE, "0": Rank.TEN, "11": Rank.JACK, "12": Rank.QUEEN, "13": Rank.KING}

CYRILLIC_RANKS = {"т": Rank.ACE, "а": Rank.ACE, "в": Rank.JACK, "д": Rank.QUEEN, "к": Rank.KING}
FOREIGN_SHORT_RANKS = {
    "b": Rank.JACK,
    "v": Rank.JACK,
    "d": Rank.QUEEN,
    "r": Rank.KING,
} | CYRILLIC_RANKS
FOREIGN_RANK_WORDS = _names(
    Rank,
    "ass/as/aß zwei drei vier fünf/fuenf sechs sieben acht neun zehn bube/bauer dame könig/koenig",
    "as deux trois quatre cinq six sept huit neuf dix valet dame/reine roi",
    "as dos tres cuatro cinco seis siete ocho nueve diez jota/joto/sota reina/dama rey",
    "туз двойка тройка четвёрка пятёрка шестёрка семёрка восьмёрка девятка десятка "
    "валет дама король",
    "尖 二 三 四 五 六 七 八 九 十 杰克 王后/皇后 国王/老k",
)
CHINESE_SUITS = _names(Suit, "梅花/草花 方块/方片/方塊 红桃/红心/紅桃/紅心 黑桃")
FOREIGN_SUIT_WORDS = (
    CHINESE_SUITS
    | _names(
        Suit,
        "kreuz/treff karo/eckstein herz pik/schippe/schippen",
        "trèfle/trèfles carreau/carreaux cœur/cœurs/coeur/coeurs pique/piques",
        "trébol/tréboles diamante/diamantes/rombo/rombos corazón/corazones "
        "pica/picas/espada/espadas",
        "треф/трефы/трефа/трефей бубен/бубён/бубны/бубна/бубей/буби "
        "червей/червы/черви/черва пик/пики/пика",
        "трефовая/трефовый бубновая/бубновый червовая/червовый/червонная/червонный пиковая/пиковый",
    )
    | dict.fromkeys(("крести", "крестей", "крестовая", "крестовый"), Suit.CLUBS)
)

LINKS = ("of", "de")
FILLERS = ("and", "the", "then", "und", "et", "y", "и", "和")
JOKERS = {"joker", "jokers", "🃏", "🂿", "🃟", "comodín", "comodin", "джокер", "大王", "小王", "鬼牌"}
