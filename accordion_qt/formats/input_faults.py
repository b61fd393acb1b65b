"""Why a typed line or a game file cannot be read, and where."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from accordion_qt.core.cards import Card
from accordion_qt.core.rules import Refusal, Rules


class Problem(Enum):
    """Each comment names the fields of `Unreadable` that go with it."""

    CANNOT_OPEN = auto()  # text: the system's reason
    TOO_BIG = auto()
    TOO_DEEP = auto()
    TOO_LONG = auto()
    NOT_TEXT = auto()
    NO_CARDS = auto()
    NOT_A_CARD = auto()  # text, place
    JOKER = auto()  # text, place
    ERROR_CELL = auto()  # text, place
    NUMBER_RANK = auto()  # text, place
    QUEEN_OR_DIAMONDS = auto()  # text, place
    JACK_OR_QUEEN = auto()  # text, place
    TEN_OR_ACE = auto()  # text, place
    CYRILLIC_LETTER = auto()  # text, place
    DOUBTFUL_LABEL = auto()  # text, place
    SEVERAL_DEALS = auto()  # place
    SEVERAL_GAMES = auto()
    SPOILT_SHARED = auto()
    UNKNOWN_PUZZLE = auto()  # number
    REPEATED_CARD = auto()  # card, place, first
    NOT_ONE_CARD = auto()  # text
    BROKEN_JSON = auto()  # place: the row and the column
    MISSING_KEY = auto()  # key
    REPEATED_KEY = auto()  # key
    BAD_VALUE = auto()  # key, text
    NEWER_FORMAT = auto()  # text
    UNKNOWN_RULES = auto()  # text
    UNKNOWN_VERSION = auto()  # text, rules
    TARGET_ABSENT = auto()  # card
    NOT_A_MOVE = auto()  # text, number
    ILLEGAL_MOVE = auto()  # refusal, rules, number
    BAD_CURSOR = auto()  # text, number: how many moves there are


class Place(NamedTuple):
    """Counted from 1. `row` is 0 where the text has only one."""

    row: int = 0
    word: int = 0


@dataclass(eq=False)
class Unreadable(Exception):
    problem: Problem
    text: str = ""
    place: Place = Place()  # noqa: RUF009
    first: Place = Place()  # noqa: RUF009
    key: str = ""
    number: int = 0
    card: Card | None = None
    rules: Rules | None = None
    refusal: Refusal | None = None
    within: int = 0
    """Which of a game file's `lines` is at fault, from 1."""


class RemarkKind(Enum):
    """Each comment names the field of `Remark` that goes with it."""

    CUT = auto()  # number: how many cards the rules use
    PASSED_OVER = auto()  # quotes
    JOINED = auto()  # quotes
    OUT_OF_STEP = auto()  # quotes: two labels, whose numbers do not follow each other


class Remark(NamedTuple):
    """Something to tell about a text that was read, as its writer may have meant otherwise."""

    kind: RemarkKind
    quotes: tuple[str, ...] = ()
    number: int = 0


def excerpt(text: str, length: int = 30) -> str:
    """Enough of someone's text to find it by, safe to show on one line."""
    shown = "".join(letter if letter.isprintable() else "\ufffd" for letter in text[:length])
    return shown + "…" if len(text) > length else shown
