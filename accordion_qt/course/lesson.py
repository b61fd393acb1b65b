"""A lesson as a value, read from the tables of its file. Its words are the file's own."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from accordion_qt.core.cards import RANK_LETTERS, Rank, plain_line
from accordion_qt.core.game import Game
from accordion_qt.core.moves import Merge, plain_merge, plain_moves
from accordion_qt.core.variants import CLASSIC


class Step(NamedTuple):
    """Its goal is always to keep the win until so many piles are left, so no win is refused."""

    game: Game
    until: int
    headline: str
    prompt: str
    praise: str
    columns: int | None
    arrow: Merge | None
    sweepers: Rank | None


class Lesson(NamedTuple):
    name: str
    title: str
    summary: str
    steps: tuple[Step, ...]
    before: int
    """The step of the ladder that needs it. Past the last step, it is in the optional chapter."""
    milestone: str
    """The name of the one that finishing it earns, if any."""


def read_lesson(name: str, data: Mapping[str, Any]) -> Lesson:
    steps, milestone = tuple(map(_read_step, data["step"])), data.get("milestone", "")
    return Lesson(name, data["title"], data["summary"], steps, data["before"], milestone)


def _read_step(data: Mapping[str, Any]) -> Step:
    game = Game(CLASSIC, plain_line(data["cards"]))
    return Step(
        game=game.following(plain_moves(data.get("played", ""))),
        until=data.get("until", 1),
        headline=data["headline"],
        prompt=data["prompt"],
        praise=data["praise"],
        columns=data.get("columns"),
        arrow=plain_merge(data["arrow"]) if "arrow" in data else None,
        sweepers=Rank(RANK_LETTERS.index(data["sweepers"])) if "sweepers" in data else None,
    )
