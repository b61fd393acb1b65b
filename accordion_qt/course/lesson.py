"""A lesson as a value, read from the tables of its file. Its words are the file's own."""

from collections.abc import Mapping
from enum import Enum
from typing import Any, NamedTuple

from accordion_qt.core.cards import RANK_LETTERS, Line, Rank, plain_line
from accordion_qt.core.deals import deal_line
from accordion_qt.core.moves import Merge, plain_merge
from accordion_qt.method.habits import HABITS, Habit


class Goal(Enum):
    MATCH = "match"
    """Any legal move."""
    SUIT = "suit"
    RANK = "rank"
    JUMP = "jump"
    ARROW = "arrow"
    """The move that the step draws, in the line as it is laid out."""
    UNDO = "undo"
    """Take back every move."""
    WIN = "win"
    CHOOSE = "choose"
    """Pick any card of the sweepers' rank."""
    CHANGE = "change"
    """The same, once the method's first rank has failed."""
    LOOK = "look"
    """Pick the two piles that the method looks at."""
    STRANDED = "stranded"
    """Pick the cards behind the last sweeper."""
    HABITS = "habits"
    """Keep the habits taught so far, until `until` piles are left."""
    GUIDED = "guided"
    """The same, for one stretch of a whole deal."""
    BACK = "back"
    """After par's first `tries`, go back as it does, and win."""


class Sequel(Enum):
    """What a finished lesson offers, besides the next one."""

    LESSON = "lesson"
    DEAL = "deal"
    PUZZLES = "puzzles"


class Step(NamedTuple):
    goal: Goal
    headline: str
    prompt: str
    praise: str
    """Said when the goal is met. Empty when the next step goes on from this position."""
    note: str
    """Introduces a mark that the table is about to use."""
    cards: Line
    """Empty to go on from the step before."""
    columns: int | None
    arrow: Merge | None
    spotlight: Line
    sweepers: Rank | None
    until: int
    tries: int
    answers: Mapping[Merge, str]
    """For wrong tries that the line invites, while it is as the step found it."""


class Lesson(NamedTuple):
    name: str
    """Progress is stored under it."""
    title: str
    summary: str
    steps: tuple[Step, ...]
    sequel: Sequel
    habit: Habit | None
    """The one that it teaches."""
    milestone: str
    """The name of the one that finishing it earns, if any."""

    @property
    def habits(self) -> tuple[Habit, ...]:
        """Those by which its moves are judged: none that a later lesson teaches."""
        return HABITS[: HABITS.index(self.habit) + 1] if self.habit in HABITS else HABITS

    def opening_step(self, number: int) -> int:
        """Where to take a step up again: at the one that laid out its cards.

        A guided deal has only one line of play, so any stretch of it can be laid out.
        """
        if self.steps[number].goal is Goal.GUIDED:
            return number
        return max(index for index in range(number + 1) if self.steps[index].cards)


def read_lesson(name: str, data: Mapping[str, Any]) -> Lesson:
    steps = tuple(map(_read_step, data["step"]))
    sequel = Sequel(data.get("sequel", "lesson"))
    habit = Habit(data["habit"]) if "habit" in data else None
    return Lesson(
        name, data["title"], data["summary"], steps, sequel, habit, data.get("milestone", "")
    )


def _read_step(data: Mapping[str, Any]) -> Step:
    return Step(
        goal=Goal(data["goal"]),
        headline=data["headline"],
        prompt=data["prompt"],
        praise=data.get("praise", ""),
        note=data.get("note", ""),
        cards=deal_line(data["deal"]) if "deal" in data else plain_line(data.get("cards", "")),
        columns=data.get("columns"),
        arrow=plain_merge(data["arrow"]) if "arrow" in data else None,
        spotlight=plain_line(data.get("spotlight", "")),
        sweepers=Rank(RANK_LETTERS.index(data["sweepers"])) if "sweepers" in data else None,
        until=data.get("until", 1),
        tries=data.get("tries", 0),
        answers={plain_merge(move): text for move, text in data.get("answers", {}).items()},
    )
