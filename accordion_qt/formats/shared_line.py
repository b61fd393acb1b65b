"""The line that passes a deal or a puzzle to a friend: `Accordion #617 (classic) 52→1 ×3 +14`.

It is the same in every language, and whatever a chat puts round it is passed over.
"""

import re
from itertools import islice
from typing import NamedTuple

from accordion_qt.core.cards import CARDS_BY_NAME, write_line
from accordion_qt.core.deals import read_deal_number
from accordion_qt.core.game import Game
from accordion_qt.core.score import Score
from accordion_qt.core.variants import VARIANTS
from accordion_qt.formats.input_faults import Problem, Unreadable, excerpt
from accordion_qt.formats.typed_line import bare_line
from accordion_qt.formats.typed_rows import MOST_ROWS, MOST_WITH_COMMENTS

HELPED, NO_UNDO = "💡", "🔒"

# A mail may break a row at any place, or cut the result off. Anything may become of the arrow.
_SHARED = re.compile(
    r"accordion ?(?:puzzle ?# ?(?P<puzzle>\d{1,9}(?:[,.]\d{3})?)(?![,. ]?\d) ?(?P<arrow>→|->)?"
    r"|(?:#(?P<deal>[\d ,.'’]{1,40})|(?P<cards>(?:[2-9atjqk] ?[cdhs] ?){1,60}))"
    r"\( ?(?P<rules>[a-z\- ]{1,24}?) ?(?P<target>[2-9atjqk][cdhs])? ?\)"
    r"(?: ?(?P<size>\d\d?)(?![cdhs♣♦♥♠]) ?[^\d ]{1,16}? ?(?=[\d?]))?)"
    r"(?:(?P<piles>\d\d?)(?: ?[×x] ?(?P<tries>\d{1,4}))?(?: \+(?P<spare>\d{1,9}))?"
    rf"(?P<helped> ?(?:{HELPED}|:bulb:))?(?P<no_undo> ?(?:{NO_UNDO}|:lock:))?)?",
    re.IGNORECASE,
)
_LINK = re.compile(r"\[([^\[\]]{1,400})\]\(\w*:?/[^()\s]{0,400}\)")
_MARKUP = re.compile(r"^[>\s]+|[\u200b-\u200f\u2060\ufe0f\ufeff*_`\\]", re.MULTILINE)
_THOUSANDS = re.compile(r"[,.'’](?=\d{3})")
_STRAY_CARDS = 2  # Initials in front of a message may look like cards.


class SharedLine(NamedTuple):
    what: Game | int
    """A deal, or a puzzle's number."""
    score: Score | None


def write_shared(game: Game, score: Score | None) -> str:
    deal = write_line(game.cards) if game.deal is None else f"#{game.deal}"
    rules = " ".join(map(str, filter(None, (game.rules.name, game.rules.target))))
    return f"Accordion {deal} ({rules}) {len(game.cards)}→{_written(score) if score else '?'}"


def write_shared_puzzle(number: int, score: Score | None) -> str:
    return f"Accordion puzzle #{number}" + (f" →{_written(score)}" if score else "")


def _written(score: Score) -> str:
    tries = f" ×{score.tries}" if score.tries else ""
    spare = "" if score.spare is None else f" +{score.spare}"
    marks = (f" {HELPED}" if score.is_helped else "") + (f" {NO_UNDO}" if score.no_undo else "")
    return f"{score.piles}{tries}{spare}{marks}"


def read_shared(text: str) -> SharedLine | None:
    """None for a text that is anything else. Raises `Unreadable`."""
    if "ccordion" not in text.lower():
        return None
    rows = _MARKUP.sub("", _LINK.sub(r"\1", text)).splitlines()[:MOST_WITH_COMMENTS]
    text = "\n".join(" ".join(words) for words in map(str.split, rows) if words)
    if not (found := list(islice(_SHARED.finditer(text.replace("\n", " ")), MOST_ROWS))):
        return None
    what, above, below = _named(found[0]), text[: found[0].start()], text[found[-1].end() :]
    # Talk may name cards, but rows of nothing else are a line of their own.
    beside = tuple(card for row in f"{above}\n{below}".split("\n") for card in bare_line(row))
    is_another = len(beside) > _STRAY_CARDS and beside != getattr(what, "cards", ())
    if is_another and above.rpartition("\n")[2].startswith("#"):
        return None  # It is a comment on that line.
    if is_another or any(_named(each) != what for each in found[1:]):
        raise Unreadable(Problem.SEVERAL_GAMES)
    return SharedLine(what, _score(found[0]))


def _named(found: re.Match[str]) -> Game | int:
    def field(name: str) -> str:
        return _THOUSANDS.sub("", (found[name] or "").replace(" ", "")).upper()

    if found["puzzle"]:
        return int(field("puzzle"))
    if (rules := VARIANTS.get(field("rules").lower())) is None:
        raise Unreadable(Problem.UNKNOWN_RULES, excerpt(field("rules").lower()))
    if rules.needs_target:
        rules = rules.with_target(CARDS_BY_NAME.get(field("target")))
    cards = bare_line(" ".join(re.findall("..", field("cards"))))
    number = read_deal_number(field("deal"))
    if number or cards:
        game = Game.numbered(number, rules) if number else Game.typed(cards, rules)
        is_whole = int(found["size"] or len(game.cards)) == len(game.cards)
        if is_whole and rules.target in (None, *game.cards):
            return game
    raise Unreadable(Problem.SPOILT_SHARED)


def _score(found: re.Match[str]) -> Score | None:
    piles, size = int(found["piles"] or 0), int(found["size"] or 0)
    if not piles or not (found["arrow"] or piles < size):
        return None
    spare = int(found["spare"]) if found["spare"] else None
    return Score(
        piles, int(found["tries"] or 0), spare, bool(found["helped"]), bool(found["no_undo"])
    )
