"""The line that passes a deal to a friend: `Accordion #617 (classic) 52→1 ×3`.

It names the deal or its cards, the rules with any target, the fewest piles and the tries. It is the
same in every language, and whatever a chat puts round it is passed over.
"""

import re

from accordion_qt.core.cards import CARDS_BY_NAME, write_line
from accordion_qt.core.deals import read_deal_number
from accordion_qt.core.game import Game
from accordion_qt.core.score import Score
from accordion_qt.core.variants import VARIANTS
from accordion_qt.formats.input_faults import Problem, Unreadable, excerpt
from accordion_qt.formats.typed_line import bare_line

# A mail may break a row at any place, or cut the result off. Anything may become of the arrow.
_SHARED = re.compile(
    r"accordion\s*(?:#(?P<deal>[\d\s]{1,24})|(?P<cards>(?:[2-9atjqk]\s*[cdhs]\s*){1,52}))"
    r"\(\s*(?P<rules>[a-z\-\s]{1,24}?)\s*(?P<target>[2-9atjqk][cdhs])?\s*\)\s*"
    r"(?:(?P<size>\d\d?)\s*[^\d\s]{1,16}?\s*(?P<piles>\d\d?|\?)"
    r"(?:\s*[×x]\s*(?P<tries>\d{1,4}))?)?",
    re.IGNORECASE,
)
_QUOTING = re.compile(r"^[>\s]+|[\u200b-\u200f\u2060\ufeff*_`\\]", re.MULTILINE)
_CARD = re.compile(r"\b(?:10|[2-9ATJQK])[CDHS♣♦♥♠](?!\w)")
_STRAY_CARDS = 2
"""Initials in front of a message may look like cards. More than these are a line of their own."""


def write_shared(game: Game, score: Score | None) -> str:
    deal = write_line(game.cards) if game.deal is None else f"#{game.deal}"
    rules = " ".join(map(str, filter(None, (game.rules.name, game.rules.target))))
    result = "?" if score is None else f"{score.piles} ×{score.tries}".removesuffix(" ×0")
    return f"Accordion {deal} ({rules}) {len(game.cards)}→{result}"


def read_shared(text: str) -> tuple[Game, Score | None] | None:
    """None for a text that is anything else. Raises `Unreadable`."""
    if "ccordion" not in text.lower():
        return None
    text = _QUOTING.sub("", text)
    found = list(_SHARED.finditer(text))
    if not found or len(_CARD.findall(_SHARED.sub(" ", text))) > _STRAY_CARDS:
        return None
    if len(set(map(_game, found))) > 1:
        raise Unreadable(Problem.SEVERAL_SHARED)
    game, piles = _game(found[0]), found[0]["piles"] or ""
    is_scored = piles.isdigit() and 0 < int(piles) < len(game.cards)
    return game, Score(int(piles), int(found[0]["tries"] or 0)) if is_scored else None


def _game(found: re.Match[str]) -> Game:
    def field(name: str) -> str:
        return "".join((found[name] or "").split()).upper()

    if (rules := VARIANTS.get(field("rules").lower())) is None:
        raise Unreadable(Problem.UNKNOWN_RULES, excerpt(field("rules").lower()))
    if rules.needs_target:
        rules = rules.with_target(CARDS_BY_NAME.get(field("target")))
    cards = bare_line(" ".join(re.findall("..", field("cards"))))
    number = read_deal_number(field("deal"))
    game = Game.numbered(number, rules) if number else Game.typed(cards, rules)
    if int(found["size"] or len(game.cards)) != len(game.cards) or rules.target not in (
        None,
        *game.cards,
    ):
        raise Unreadable(Problem.SPOILT_SHARED)
    return game
