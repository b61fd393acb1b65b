"""A line, with every move along its wins sorted into those that win, split, or lose later.

A line is bytes, and a card is 4 × rank + suit.
"""

from collections.abc import Callable, Hashable, Iterator
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

Judge = Callable[[bytes, int | None], object]
"""Whether a position can be won, with that card on top."""


class Play(NamedTuple):
    mover: int
    covered: int


def are_partners(card: int, other: int) -> bool:
    return card != other and (card % 4 == other % 4 or card // 4 == other // 4)


def partners_of(card: int, line: bytes) -> list[int]:
    return [other for other in line if are_partners(card, other)]


def plays_in(line: bytes) -> list[Play]:
    """The rightmost first, and of a pile's two, the step."""
    return [
        Play(line[place], line[place - distance])
        for place in reversed(range(len(line)))
        for distance in (1, 3)
        if place >= distance and are_partners(line[place], line[place - distance])
    ]


def after(line: bytes, play: Play) -> bytes:
    mover, covered = bytes([play.mover]), bytes([play.covered])
    return line.replace(mover, b"").replace(covered, mover)


def has_split(line: bytes) -> bool:
    ranks = [0] * 4
    for card in line:
        ranks[card % 4] |= 1 << card // 4
    reached = ranks[line[0] % 4]
    for suit in ranks * 3:
        reached |= suit if suit & reached else 0
    return any(suit & ~reached for suit in ranks)


def shape(line: bytes, target: int | None) -> Hashable:
    """Which places hold partners. No renaming of suits and ranks changes it."""
    partners = tuple(are_partners(*pair) for pair in combinations(line, 2))
    return partners, target is not None and line.index(target)


class Turn(NamedTuple):
    line: bytes
    plays: list[Play]
    wins: list[Play]
    traps: list[Play]
    """They lose, though they neither split the line nor cover the target."""

    @property
    def only_win(self) -> Play | None:
        return self.wins[0] if len(self.wins) == 1 else None

    def distance(self, play: Play) -> int:
        return self.line.index(play.mover) - self.line.index(play.covered)


class Study:
    """Of a line that can be won. `can_win` is asked only about positions that have not split."""

    def __init__(self, line: bytes, target: int | None, can_win: Judge) -> None:
        self.line, self.target, self.can_win = line, target, can_win
        self._turns: dict[bytes, Turn] = {}
        self.opening = self.turn(line)

    def sound_plays(self, line: bytes) -> Iterator[Play]:
        """Those that a player who sees splits would think of."""
        for play in plays_in(line):
            if play.covered != self.target and not has_split(after(line, play)):
                yield play

    def turn(self, line: bytes) -> Turn:
        if line not in self._turns:
            turn = self._turns[line] = Turn(line, plays_in(line), [], [])
            for play in self.sound_plays(line):
                is_won = self.can_win(after(line, play), self.target)
                (turn.wins if is_won else turn.traps).append(play)
        return self._turns[line]

    @cached_property
    def turns(self) -> list[Turn]:
        """Along one win."""
        turns = [self.opening]
        while len(turns[-1].line) > 2:
            turns.append(self.turn(after(turns[-1].line, turns[-1].wins[0])))
        return turns

    @cached_property
    def answer(self) -> list[Play]:
        return [turn.wins[0] for turn in self.turns]

    def always_has(self, is_wanted: Callable[[Turn, Play], object]) -> bool:
        """Whether every win makes such a move."""
        lines = {self.line}
        for _ in self.line[1:]:
            turns = map(self.turn, lines)
            lines = {
                after(t.line, play) for t in turns for play in t.wins if not is_wanted(t, play)
            }
        return not lines

    def always_plays(self, wanted: Play) -> bool:
        return self.always_has(lambda _, play: play == wanted)

    def yields_to(self, choice: int) -> bool:
        """Whether it wins to take the rightmost (0) or leftmost (-1) move that does not split."""
        line = self.line
        while len(line) > 1:
            turn = self.turn(line)
            play = [*self.sound_plays(line)][choice]
            if play not in turn.wins:
                return False
            line = after(line, play)
        return True

    def life(self, line: bytes, most: int) -> int:
        """How many moves a position can go on for without splitting, up to `most`."""
        longest = 0
        for play in self.sound_plays(line):
            if longest == most:
                break
            longest = max(longest, 1 + self.life(after(line, play), most - 1))
        return longest
