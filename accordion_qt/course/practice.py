"""Rounds of practice, and when a mistake comes back."""

from collections.abc import Sequence
from datetime import date, timedelta
from random import Random
from typing import NamedTuple

from accordion_qt.core.cards import RANK_LETTERS, Rank, plain_line, write_line
from accordion_qt.method.drills import Drill
from accordion_qt.method.habits import TOPICS
from accordion_qt.storage.habits import Tally

ROUND, MOST_DUE = 10, 4
_FIRST_DAYS, _LONGEST_RUN = 3, 7


class Mistake(NamedTuple):
    """A position that was got wrong. `run` counts the right answers since."""

    drill: Drill
    due: date
    run: int = 0

    @classmethod
    def stored(cls, name: str, value: int) -> "Mistake | None":
        """None for one that is damaged."""
        try:
            topic, letter, cards = name.split(" ", 2)
            drill = Drill(topic, plain_line(cards), Rank(RANK_LETTERS.index(letter)))
            day, run = divmod(value, _LONGEST_RUN + 1)
            is_sound = topic in TOPICS and len(set(drill.cards)) == len(drill.cards) > 1
            return cls(drill, date.fromordinal(day), run) if is_sound else None
        except (KeyError, ValueError, OverflowError):
            return None

    @property
    def name(self) -> str:
        topic, cards, sweepers = self.drill
        return f"{topic} {RANK_LETTERS[sweepers]} {write_line(cards)}"

    @property
    def value(self) -> int:
        return self.due.toordinal() * (_LONGEST_RUN + 1) + self.run

    def answered(self, is_right: bool, today: date) -> "Mistake":
        """A wrong answer brings it back tomorrow. Each right one doubles the wait."""
        if not is_right:
            return Mistake(self.drill, today + timedelta(1))
        days = _FIRST_DAYS * 2**self.run
        return Mistake(self.drill, today + timedelta(days), min(self.run + 1, _LONGEST_RUN))


class Round(NamedTuple):
    """Each position is a mistake of the player's own, or the topic of a new drill."""

    positions: tuple[Mistake | str, ...]
    topic: str = ""
    """Empty for a mixed round."""
    results: tuple[bool, ...] = ()
    """Right at once, and with no hint."""

    @classmethod
    def of(cls, topic: str, due: Sequence[Mistake], tally: Tally, dice: Random) -> "Round":
        """A mixed one leans on the habits that the player breaks most often."""
        breaks = {name: at_stake - kept for name, (kept, at_stake) in tally.items()}
        floor = 1 + sum(breaks.values()) / len(TOPICS) / 2
        topics = [topic] if topic else TOPICS
        weights = [floor + breaks.get(each, 0) for each in topics]
        return cls((*due, *dice.choices(topics, weights, k=ROUND - len(due))), topic)

    @property
    def following(self) -> Mistake | str | None:
        return next(iter(self.positions[len(self.results) :]), None)

    @property
    def weakest(self) -> str | None:
        pairs = zip(self.positions, self.results, strict=False)
        wrong = [each for each, is_right in pairs if not is_right]
        topics = [each if isinstance(each, str) else each.drill.topic for each in wrong]
        return max(topics, key=topics.count, default=None)
