"""What there is to practise: the player's mistakes, and the puzzles."""

import random
from collections.abc import Iterator
from enum import IntEnum
from functools import lru_cache
from itertools import islice, starmap

from accordion_qt.core.cards import Line, write_line
from accordion_qt.course.practice import MOST_DUE, Mistake, Round
from accordion_qt.formats.typed_line import bare_line
from accordion_qt.method.drills import Drill
from accordion_qt.method.habits import TOPICS
from accordion_qt.play import clock
from accordion_qt.play.store import Store
from accordion_qt.storage.facts import Fact, Kind
from accordion_qt.storage.habits import lately, latest_slips
from accordion_qt.storage.progress import facts_of, known, replacing


class PuzzleState(IntEnum):
    """The numbers are stored."""

    DONE = 0
    WAITING = 1
    SLIPPED = 2
    """Waiting, after a dead end or a hint."""
    FAILED = 3


# The same latest slips are judged for the path, and again for each round.
_is_spoilt = lru_cache(maxsize=128)(Drill.is_spoilt_by)


class Practice:
    def __init__(self, store: Store) -> None:
        self._store = store

    def due(self, topic: str = "") -> list[Mistake]:
        """For one round: those that have come back, then the costly slips of earlier days."""
        wanted = (each for each in self._due() if topic in ("", each.drill.topic))
        return list(islice(wanted, MOST_DUE))

    def new_round(self, topic: str) -> Round:
        return Round.of(topic, self.due(topic), lately(self._store.database), random.Random())

    def answer(self, drill: Drill, mistake: Mistake | None, is_right: bool) -> None:
        """A new drill that is got wrong becomes a mistake like any other."""
        today = clock.local_now().date()
        if mistake or not is_right:
            following = (mistake or Mistake(drill, today)).answered(is_right, today)
            self._note(Kind.MISTAKE, following.name, following.value)

    @property
    def puzzle_level(self) -> int:
        """From 0."""
        return max(0, self._known(Kind.PUZZLE_LEVEL).get("", 0))

    @puzzle_level.setter
    def puzzle_level(self, level: int) -> None:
        self._note(Kind.PUZZLE_LEVEL, "", level)

    @property
    def puzzles_solved(self) -> int:
        return len(self._known(Kind.PUZZLE_SOLVED))

    def puzzles(self, *states: PuzzleState) -> list[Line]:
        """The one that has been left longest comes first."""
        facts = sorted(facts_of(self._store.database, Kind.PUZZLE_LEFT), key=lambda f: f.weight)
        lines = (bare_line(fact.name) for fact in facts if fact.value in states)
        return list(filter(None, lines))

    def puzzles_to_try(self, is_failed: bool) -> list[Line]:
        failed = self.puzzles(PuzzleState.FAILED) if is_failed else []
        return failed or self.puzzles(PuzzleState.WAITING, PuzzleState.SLIPPED)

    def leave_puzzle(self, cards: Line, state: PuzzleState) -> None:
        self._note(Kind.PUZZLE_LEFT, write_line(cards), state)

    def solve_puzzle(self, cards: Line, is_clean: bool) -> None:
        self._store.note([Fact(Kind.PUZZLE_SOLVED, write_line(cards), int(is_clean))])
        self.leave_puzzle(cards, PuzzleState.DONE if is_clean else PuzzleState.FAILED)

    def _due(self) -> Iterator[Mistake]:
        now, met = clock.local_now(), self._known(Kind.MISTAKE)
        stored = filter(None, starmap(Mistake.stored, met.items()))
        yield from sorted((each for each in stored if each.due <= now.date()), key=lambda m: m.due)
        midnight = now.replace(hour=0, minute=0, second=0, microsecond=0).timestamp()
        for slip in latest_slips(self._store.database, round(midnight * 1000)):
            mistake = Mistake(Drill(slip.habit, slip.tops, slip.sweepers), now.date())
            is_new = mistake.name not in met and slip.habit in TOPICS
            if is_new and _is_spoilt(mistake.drill, slip.move):
                met[mistake.name] = 0
                yield mistake

    def _known(self, kind: Kind) -> dict[str, int]:
        return known(self._store.database, kind)

    def _note(self, kind: Kind, name: str, value: int) -> None:
        self._store.note([replacing(self._store.database, kind, name, int(value))])
