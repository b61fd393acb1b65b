"""What the player has done with the puzzles. It is all facts, so backups and imports carry it."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import timedelta

from accordion_qt.core.cards import plain_line
from accordion_qt.core.moves import plain_moves, write_moves
from accordion_qt.core.rules import IllegalMove
from accordion_qt.core.tree import Node, Tree, Try
from accordion_qt.course.milestones import Milestone
from accordion_qt.play.store import Store
from accordion_qt.puzzles import collection
from accordion_qt.puzzles.collection import BOOK, DAILY, NUMBERS, RATED, Puzzle
from accordion_qt.puzzles.rating import Rating
from accordion_qt.storage.facts import Fact, Kind, PuzzleState
from accordion_qt.storage.record import day_of, now

_END_OF_TIME = 1 << 50
_LATEST = f"""SELECT CAST(value AS INTEGER), CAST(weight AS INTEGER) FROM facts
    WHERE kind = '{Kind.PUZZLE_RESULT}' AND value BETWEEN 1000 AND 9999999 AND value % 1000 <= 100
    AND weight BETWEEN 0 AND {_END_OF_TIME} ORDER BY +weight LIMIT ?"""
_MOST_THAT_MATTER = 500
"""Results before these no longer move a rating by a point."""
_STATES = """SELECT name, value FROM facts
    WHERE kind = ? AND name GLOB ? AND value BETWEEN 0 AND ?"""
_FAILED = (PuzzleState.GIVEN_UP, PuzzleState.SOLVED_WITH_HELP)


class Results:
    """It holds nothing of its own. `rating` and `history` do not read the collection."""

    def __init__(self, store: Store) -> None:
        self._store = store

    @property
    def rating(self) -> Rating:
        return self.history(_MOST_THAT_MATTER)[-1][1]

    def history(self, most: int = -1) -> list[tuple[int, Rating]]:
        """The first rating, and that after each of the latest results, with its time in Unix ms."""
        steps = [(0, Rating.first(self._store.known(Kind.PUZZLE_LEVEL).get("", 0)))]
        for value, weight in reversed(self._store.database.read(_LATEST, [most])):
            steps.append((_END_OF_TIME - weight, steps[-1][1].after(*divmod(value, 1000))))
        return steps

    def chosen(self, name: str) -> Puzzle:
        """With no name, the rated one that waits, or else a new one near the player's rating."""
        if puzzle := self._named(name):
            return puzzle
        begun, ratings = self._states(most=PuzzleState.HELPED), collection.ratings()
        waiting = next(filter(ratings.__contains__, begun), "")
        return collection.numbered(int(waiting or self.near(self.rating.points)))

    def _named(self, name: str) -> Puzzle | None:
        """None for a name that is damaged. A daily puzzle's number stands for its latest day."""
        if day := day_of(name):
            return collection.of_the_day(day)
        with suppress(KeyError, ValueError):
            if not name.isdecimal():
                cards = plain_line(name)
                return Puzzle(cards) if len(set(cards)) == len(cards) > 1 else None
            if int(name) in DAILY:  # A friend further east may already have tomorrow's.
                day = self._store.calendar().today + timedelta(1)
                back = (collection.of_the_day(day).number - int(name)) % len(DAILY)
                return collection.of_the_day(day - timedelta(back))
            return collection.numbered(int(name)) if int(name) in NUMBERS else None
        return None

    def state(self, puzzle: Puzzle) -> int:
        return self._states(_kind(puzzle), puzzle.name).get(puzzle.name, PuzzleState.NEW)

    def _states(
        self, kind: Kind = Kind.PUZZLE, names: str = "*", most: int = PuzzleState.SOLVED
    ) -> dict[str, int]:
        """Each result empties the store's cache, and thousands of whole facts are slow to read."""
        return dict(self._store.database.read(_STATES, [kind, names, most]))

    def near(self, rating: float) -> str:
        """One that has not been seen, while any is left."""
        seen, ratings = self._states(), collection.ratings()
        new = [name for name in ratings if name not in seen]
        return min(new or ratings, key=lambda name: abs(ratings[name] - rating))

    def unsolved(self, names: Iterable[str]) -> list[str]:
        states = self._states()
        return [name for name in names if states.get(name, 0) < PuzzleState.SOLVED_LATER]

    def following(self, puzzle: Puzzle) -> str:
        """In the book, the next that is unsolved. After any other comes a rated one."""
        later = self.unsolved(map(str, BOOK[puzzle.number :])) if puzzle.chapter else []
        return next(iter(later), "")

    def to_come_back_to(self) -> list[Puzzle]:
        """Those that are pinned, those from one's own play, and those that were failed."""
        known, own = self._store.known, self._store.facts(Kind.OWN_PUZZLE)
        states = known(Kind.DAY_PUZZLE) | known(Kind.PUZZLE)
        pinned = (name for name, is_pinned in known(Kind.PUZZLE_PIN).items() if is_pinned)
        lost = self.unsolved(fact.name for fact in sorted(own, key=lambda fact: -fact.weight))
        failed = (name for name, state in states.items() if state in _FAILED)
        return list(filter(None, map(self._named, dict.fromkeys([*pinned, *lost, *failed]))))

    def milestones(self, solved: Puzzle) -> set[Milestone]:
        states = self._states() | self._states(Kind.DAY_PUZZLE)
        is_alone = states.get(solved.name) == PuzzleState.SOLVED
        tests = {
            Milestone.PUZZLER: is_alone and len(solved.cards) >= 15,
            Milestone.BOOK: min(states.get(str(n), 0) for n in BOOK) >= PuzzleState.SOLVED_LATER,
            Milestone.MANY_PUZZLES: list(states.values()).count(PuzzleState.SOLVED) >= 500,
        }
        return {milestone for milestone, is_met in tests.items() if is_met}

    def is_pinned(self, name: str) -> bool:
        return bool(self._store.known(Kind.PUZZLE_PIN).get(name))

    def toggle_pin(self, name: str) -> None:
        pin = self._store.replacing(Kind.PUZZLE_PIN, name, int(not self.is_pinned(name)))
        self._store.note([pin])

    def tree(self, puzzle: Puzzle) -> Tree:
        """With every move that was tried, if it still waits, and the last of them on the table."""
        tree = Tree(puzzle.game)
        if self.state(puzzle) < PuzzleState.GIVEN_UP:
            query = "SELECT name FROM facts WHERE kind = ? AND name GLOB ? ORDER BY +weight"
            for (name,) in self._store.database.read(query, [Kind.PUZZLE_TRY, f"{puzzle.name}:*"]):
                with suppress(KeyError, IllegalMove):
                    tree.node = tree.add(Try(plain_moves(name.partition(":")[2])))
            tree.end = tree.latest_through(tree.node)
        return tree

    def note_move(self, puzzle: Puzzle, node: Node) -> None:
        name = f"{puzzle.name}:{write_moves(node.moves)}"
        self._store.note([Fact(Kind.PUZZLE_TRY, name, 0, now())])

    def note(self, puzzle: Puzzle, state: PuzzleState, marks: int | None = None) -> None:
        """A state only rises. The first result weighs most, so that it is the one that stands."""
        facts = [Fact(_kind(puzzle), puzzle.name, state, state)]
        if marks is not None and puzzle.number in RATED:
            weight = _END_OF_TIME - max(now(), self.history(1)[-1][0] + 1)
            value = puzzle.rating * 1000 + marks
            facts.append(Fact(Kind.PUZZLE_RESULT, puzzle.name, value, weight))
        if puzzle.day:
            calendar = self._store.calendar()
            facts += [*calendar.skipped(), self._store.replacing(Kind.ZONE, "", calendar.east)]
            if not calendar.is_late(puzzle.day):
                facts.append(Fact(Kind.DAY_PUZZLE_ON_TIME, puzzle.name))
        self._store.note(facts)


def _kind(puzzle: Puzzle) -> Kind:
    return Kind.DAY_PUZZLE if puzzle.day else Kind.PUZZLE
