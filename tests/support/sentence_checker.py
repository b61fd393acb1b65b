"""Checks what a hint says against the cards, under the classic rules.

It reads only the English sentences, and shares no code with the product. A card is its label, such
as "10♦", and a line is a tuple of them. A sentence that it does not know counts as untrue.
"""

import re
from functools import lru_cache

from tests.support.plain_rules import groups

CARD = r"(?:10|[2-9AJQK])[♣♦♥♠]"
MOVE = f"{CARD} onto {CARD}"
CARDS, MOVES = f"{CARD}(?:, {CARD})*", f"{MOVE}(?:, {MOVE})*"
SEARCHED_HERE = 12
"""A longer line's win is replayed, and its loss is taken on the word of `is_lost`."""


def moves_of(line):
    pairs = ((line[at], line[at - far]) for far in (1, 3) for at in range(far, len(line)))
    return [(a, b) for a, b in pairs if a[-1] == b[-1] or a[:-1] == b[:-1]]


def after(line, *moves):
    for source, target in moves:
        assert (source, target) in moves_of(line), f"{source} cannot go onto {target}"
        line = tuple(source if card == target else card for card in line if card != source)
    return line


@lru_cache(maxsize=200_000)
def can_win(line):
    return len(line) == 1 or any(can_win(after(line, move)) for move in moves_of(line))


def has_failed(line):
    return len(groups(line)) > 1 or (len(line) > 1 and not moves_of(line))


def fails_within(line, count):
    if has_failed(line):
        return True
    ways = [after(line, move) for move in moves_of(line)]
    return bool(count and ways) and all(fails_within(way, count - 1) for way in ways)


def cards_in(text):
    return re.findall(CARD, text)


def moves_in(text):
    return [tuple(cards_in(move)) for move in re.findall(MOVE, text)]


def untrue_in_hint(line, sweepers, headline, detail, is_lost, plan):
    """The sentences that do not hold.

    `sweepers` is a rank's label. `plan` is the moves that the hint has in mind, which are replayed
    here to prove that a win, or so few piles, can be reached.
    """
    (move,), distance = (
        moves_in(headline),
        int(re.search(r"(\d) places? to the left$", headline)[1]),
    )
    if move not in moves_of(line) or line.index(move[0]) - line.index(move[1]) != distance:
        return [headline]
    hint = _Hint(line, sweepers, move, plan, is_lost)
    return [part for part in re.split(r"(?<=\.) (?!You get no)", detail) if not hint.holds(part)]


class _Hint:
    def __init__(self, line, sweepers, move, plan, is_lost):
        self.line, self.sweepers, self.move, self.plan = line, sweepers, move, plan
        self._is_lost = is_lost

    def holds(self, sentence):
        for pattern, test in self.claims().items():
            if found := re.fullmatch(pattern + r"\.", sentence):
                return bool(test(*found.groups()))
        return False

    def claims(self):
        return {
            "It is the only move": lambda: moves_of(self.line) == [self.move],
            "It keeps the win": lambda: self.reaches(1),
            "Now compare another move": lambda: len(moves_of(self.line)) > 1,
            f"A win starts like this: ({MOVES})": self.starts_a_win,
            "No move wins from here": lambda: self.is_lost(self.line),
            r"This move can lead to (\d+) piles?, the fewest found": self.reaches,
            f"({MOVE}) covers the link ({CARD}), and cuts off ({CARDS})": self.covers_link,
            f"After ({MOVE}), no other pile matches ({CARDS})": self.cuts_off,
            f"({MOVE}) strands ({CARDS}), to the right of every sweeper": self.strands,
            f"({MOVE}) covers a sweeper that is still needed": self.covers_sweeper,
            f"After ({MOVE}), no pile can move": self.stalls,
            rf"After ({MOVE}), you soon lose\. You get no further than ({MOVES})": self.fails_soon,
            f"After ({MOVE}), no way leads to a win": lambda said: self.is_lost(self.rival(said)),
        }

    def is_lost(self, line):
        return not can_win(line) if len(line) <= SEARCHED_HERE else self._is_lost(line)

    def rival(self, said):
        """The line after a move that is said to be worse."""
        assert moves_in(said) != [self.move], "the hint speaks against its own move"
        return after(self.line, *moves_in(said))

    def reaches(self, piles):
        return self.plan[0] == self.move and len(after(self.line, *self.plan)) == int(piles)

    def starts_a_win(self, said):
        return self.reaches(1) and moves_in(said) == self.plan[: len(moves_in(said))]

    def cuts_off(self, said, cards):
        parts = groups(self.rival(said))
        return len(groups(self.line)) == 1 < len(parts) and set(cards_in(cards)) in parts

    def covers_link(self, said, link, cards):
        return cards_in(said)[1] == link and self.cuts_off(said, cards)

    def stranded(self, line):
        last = max((at for at, card in enumerate(line) if card[:-1] == self.sweepers), default=-1)
        return set(line[last + 1 :])

    def strands(self, said, cards):
        """Only those that the hinted move does not strand too."""
        anyway = self.stranded(self.line) | self.stranded(after(self.line, self.move))
        return set(cards_in(cards)) == self.stranded(self.rival(said)) - anyway

    def is_needed(self, card):
        return card[:-1] == self.sweepers and sum(top[-1] == card[-1] for top in self.line) > 1

    def covers_sweeper(self, said):
        return self.is_needed(cards_in(said)[1]) and not self.is_needed(self.move[1])

    def stalls(self, said):
        return len(line := self.rival(said)) > 1 and not moves_of(line)

    def fails_soon(self, said, longest):
        line, way = self.rival(said), moves_in(longest)
        is_longest = fails_within(line, len(way)) and not fails_within(line, len(way) - 1)
        return is_longest and has_failed(after(line, *way))
