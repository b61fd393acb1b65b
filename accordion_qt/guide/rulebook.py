"""The rulebook's pages and diagrams, as read from `resources`."""

import tomllib
from functools import cache
from typing import Any, NamedTuple

from accordion_qt.art.diagram import Diagram
from accordion_qt.core.cards import RANK_LETTERS, Rank, plain_line
from accordion_qt.core.game import Game
from accordion_qt.core.moves import plain_merge, plain_moves
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.paths import resource


class Block(NamedTuple):
    heading: str = ""
    text: str = ""
    diagram: str = ""
    """The name of a diagram, whose caption is `text`."""
    special: str = ""
    rule: str = ""
    habit: str = ""
    lesson: str = ""


class RulesPage(NamedTuple):
    title: str
    blocks: tuple[Block, ...]


@cache
def pages() -> tuple[RulesPage, ...]:
    return tuple(
        RulesPage(page["title"], tuple(Block(**block) for block in page["block"]))
        for page in _read("pages.toml")["page"]
    )


@cache
def diagrams() -> dict[str, Diagram]:
    return {name: _diagram(data) for name, data in _read("diagrams.toml").items()}


def _diagram(data: dict[str, Any]) -> Diagram:
    rules = VARIANTS[data.get("rules", CLASSIC.name)]
    return Diagram(
        game=Game(rules, plain_line(data["cards"])).following(plain_moves(data.get("played", ""))),
        arrows=tuple(map(plain_merge, data.get("arrows", "").split())),
        then=plain_merge(data["then"]) if "then" in data else None,
        columns=data.get("columns"),
        counts=data.get("counts", False),
        ringed=plain_line(data.get("ringed", "")),
        sweepers=Rank(RANK_LETTERS.index(data["sweepers"])) if "sweepers" in data else None,
        worse=plain_merge(data["worse"]) if "worse" in data else None,
    )


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads(resource("rulebook", name).read_text("utf-8"))
