"""Checks what a hint or a preview says against the cards, under the classic rules.

It reads only the English sentences, and shares no code with the product. A card is its label, such
as "10♦", and a line is a tuple of them. A sentence that it does not know counts as untrue.
"""

import re
from functools import lru_cache

CARD = r"(?:10|[2-9AJQK])[♣♦♥♠]"
MOVE = f"{CARD} onto {CARD}"
CARDS, MOVES = f"{CARD}(?:, {CARD})*", f"{MOVE}(?:, {MOVE})*"
NAMES = (
    "Spare the sweepers",
    "Look at two",
    "Keep piles free",
    "Open a move",
    "Take the rightmost",
    "Read out the finish",
)


def matches(first, second):
    return first[-1] == second[-1] or first[:-1] == second[:-1]


def moves_of(line):
    pairs = ((at, at - far) for at in range(len(line)) for far in (1, 3) if at >= far)
    return [(line[a], line[b]) for a, b in pairs if matches(line[a], line[b])]


def after(line, *moves):
    for source, target in moves:
        assert (source, target) in moves_of(line), f"{source} cannot go onto {target}"
        line = tuple(source if card == target else card for card in line if card != source)
    return line


@lru_cache(maxsize=200_000)
def fewest(line):
    best = len(line)
    for move in moves_of(line):
        if (best := min(best, fewest(after(line, move)))) == 1:
            break
    return best


def cards_in(text):
    return re.findall(CARD, text)


def moves_in(text):
    return [tuple(cards_in(move)) for move in re.findall(MOVE, text)]


class Cards:
    """A line, and the label of its sweepers' rank."""

    def __init__(self, line, sweepers):
        self.line, self.sweepers, self.moves = line, sweepers, moves_of(line)

    def then(self, *moves):
        return Cards(after(self.line, *moves), self.sweepers)

    def is_sweeper(self, card):
        return card[:-1] == self.sweepers

    def is_working(self, card):
        return self.is_sweeper(card) and sum(top[-1] == card[-1] for top in self.line) > 1

    def counted(self, plain=True):
        return {m for m in self.moves if not (plain and any(map(self.is_sweeper, m)))}

    def opened(self, move, plain=True):
        return self.then(move).counted(plain) - set(self.moves)

    def stuck(self, move, plain=True):
        free = {source for source, _ in self.then(move).counted(plain)}
        return {source for source, _ in self.counted(plain)} - free - set(move)

    def distance(self, move):
        return self.line.index(move[0]) - self.line.index(move[1])

    def sieve(self, moves=None):
        """The moves left before each habit, and then the one that is left at last."""

        def prefer(test):
            left.append([move for move in left[-1] if test(move)] or left[-1])

        left = [moves or self.moves]
        prefer(lambda move: not self.is_working(move[1]))
        two = list(dict.fromkeys(source for source, _ in left[-1]))[-2:]
        prefer(lambda move: move[0] in two)
        prefer(lambda move: not self.stuck(move))
        prefer(self.opened)
        prefer(lambda move: move[0] == left[4][-1][0])
        prefer(lambda move: move[0][-1] == move[1][-1])
        return [*left[:5], left[-1][:1]]

    def habits_move(self):
        if len(self.line) > 8:
            return self.sieve()[-1][0]
        return self.sieve([m for m in self.moves if self.keeps_fewest(m)])[-1][0]

    def keeps_fewest(self, move):
        return fewest(after(self.line, move)) == fewest(self.line)

    def habits_end(self):
        return self.then(self.habits_move()).habits_end() if self.moves else len(self.line)

    def breaks(self, move):
        if len(self.line) <= 8:
            return None if self.keeps_fewest(move) else NAMES[5]
        return next((NAMES[n] for n, left in enumerate(self.sieve()[1:]) if move not in left), None)


def untrue_in_hint(line, sweepers, headline, detail, can_win, plan):
    """The sentences that do not hold.

    `can_win(line)` settles lines too long to search here. `plan` is the moves that the hint has in
    mind, which are replayed here to prove a claim that so few piles can be reached.
    """
    cards, (move,) = Cards(line, sweepers), moves_in(headline)
    distance = int(re.search(r"(\d) place\(?s?\)? left$", headline)[1])
    if move not in cards.moves or cards.distance(move) != distance:
        return [headline]
    hint = _Hint(
        cards, move, plan, lambda line: fewest(line) == 1 if len(line) < 12 else can_win(line)
    )
    return [part for part in re.split(r"(?<=[.:]) ", detail) if not hint.is_true(part)]


class _Hint:
    def __init__(self, cards, move, plan, can_win):
        self.cards, self.move, self.plan, self.can_win = cards, move, plan, can_win
        self.own, self.next, self.habit = cards.habits_move(), cards.then(move), None

    def is_true(self, sentence):
        if sentence.removesuffix(":") in NAMES:
            self.habit = sentence.removesuffix(":")
            return self.habit == self.cards.breaks(self.move) or not self.cards.breaks(self.move)
        for pattern, test in self.claims().items():
            if found := re.fullmatch(pattern + r"[.:]", sentence):
                return bool(test(*found.groups()))
        return False

    def rival(self, text):
        """A move that is said to break the habit which was named."""
        (move,) = moves_in(text)
        assert self.cards.breaks(move) == self.habit, f"{text} does not break {self.habit}"
        return move

    def is_stuck(self, rival, piles, but_for_sweepers):
        rival, piles = self.rival(rival), set(cards_in(piles))
        left = [target for source, target in self.cards.then(rival).moves if source in piles]
        return (
            piles == self.cards.stuck(rival)
            and all(map(self.cards.is_sweeper, left))
            and bool(left) == bool(but_for_sweepers)
        )

    def is_tie(self, rival, but):
        rival, own = self.rival(rival), self.own
        if but == "lies further left":
            return self.cards.line.index(rival[0]) < self.cards.line.index(own[0])
        if but == "goes three places":
            return rival[0] == own[0] and self.cards.distance(rival) == 3
        return rival[0] == own[0] and rival[0][:-1] == rival[1][:-1] and own[0][-1] == own[1][-1]

    def is_cut_off(self, piles):
        piles, line = cards_in(piles), self.cards.then(self.own).line
        rest = set(line) - set(piles)
        return set(piles) < set(line) and not any(matches(a, b) for a in piles for b in rest)

    def is_best_finish(self, moves):
        return len(after(self.cards.line, *moves)) == fewest(self.cards.line)

    def claims(self):
        cards, move, own, rival = self.cards, self.move, self.own, self.rival
        return {
            "It is the only move": lambda: cards.moves == [move],
            "No move wins from here": lambda: not self.can_win(cards.line),
            "This is the move that the habits would make": lambda: move == own,
            "After this move the habits win": lambda: self.next.habits_end() == 1,
            r"This move can lead to (\d+) piles, the fewest found": lambda piles: (
                self.plan[0] == move and len(after(cards.line, *self.plan)) == int(piles)
            ),
            "An exception": lambda: move != own,
            f"the habits say ({MOVE}), but that loses": lambda said: (
                moves_in(said) == [own] and not self.can_win(cards.then(own).line)
            ),
            f"the solver found no win after ({MOVE})": lambda said: moves_in(said) == [own],
            r"The habits would reach a dead end at (\d+) piles": lambda piles: (
                cards.habits_end() == int(piles)
            ),
            f"No other card would share a suit or rank with ({CARDS})": self.is_cut_off,
            f"({MOVE}) keeps the win too": lambda _: self.can_win(self.next.line),
            f"({MOVE}) is possible too": lambda said: moves_in(said) == [move],
            "It breaks a habit": lambda: cards.breaks(move),
            f"this move spares ({CARD})": lambda card: cards.is_working(card) and card != move[1],
            f"this move uses ({CARDS}) in time": lambda piles: set(cards_in(piles)) <= set(move),
            f"this move leaves ({CARDS}) free": lambda piles: (
                set(cards_in(piles)) <= {source for source, _ in self.next.counted()}
            ),
            f"this move opens ({MOVES})": lambda said: set(moves_in(said)) == cards.opened(move),
            f"after this move comes? ({MOVES})": lambda said: self.is_best_finish(
                [move, *moves_in(said)]
            ),
            "this is the last move": lambda: not self.next.moves,
            f"({MOVE}) would cover the sweeper ({CARD})": lambda said, card: (
                rival(said)[1] == card and cards.is_working(card)
            ),
            f"({MOVE}) is too far left": rival,
            f"Choose from ({CARDS})": lambda piles: (
                set(cards_in(piles)) == {source for source, _ in cards.sieve()[2]}
            ),
            f"({MOVE}) would leave ({CARDS}) with no move(, except onto a sweeper)?": self.is_stuck,
            f"({MOVE}) would open no move": lambda said: not cards.opened(rival(said), plain=False),
            f"({MOVE}) would open only moves by or onto a sweeper": lambda said: (
                cards.opened(rival(said), plain=False) and not cards.opened(rival(said))
            ),
            f"({MOVE}) is otherwise as good, but it "
            "(lies further left|goes three places|matches by rank)": self.is_tie,
            f"({MOVE}) would end with more piles": rival,
            f"Play ({MOVES})": lambda said: self.is_best_finish(moves_in(said)),
        }


def untrue_in_preview(line, sweepers, move, rows):
    """The caption, unless it gives exactly what is opened and what gets stuck."""
    cards, caption = Cards(line, sweepers), " ".join(rows)
    said = re.fullmatch(
        rf"This opens (no|\d+) new move\(?s?\)?(?: It leaves ({CARDS}) with no move)?"
        r"( \(ignoring moves by or onto a sweeper\))?",
        caption,
    )
    if said is None:
        return [caption]
    claim = int(said[1].replace("no", "0")), set(cards_in(said[2] or ""))
    as_read, as_taught = (
        (len(cards.opened(move, plain)), cards.stuck(move, plain))
        for plain in (bool(said[3]), len(line) > 8)
    )
    return [] if claim == as_read == as_taught else [caption]
