# cython: language_level=3, annotation_typing=False, infer_types=True, cdivision=True
# cython: boundscheck=False, wraparound=False, initializedcheck=False
"""The two searches: a beam that finds wins, and an exhaustive one that also proves losses.

This is plain Python. kernel.pxd gives it C types, and packaging/kernel_hook.py compiles it.

A card is 16 × suit + rank, and a pair of cards is 64 × first + second. A position is a numbered
row of top cards, face-down ones included, with blanks on both sides so that no look falls off it.
"""

from array import array
from collections.abc import Callable
from mmap import mmap
from random import Random

DEAD, WON, GAVE_UP = 0, 1, 2
BLANK = 15
ROW = 64
MARGIN = 4
FIRST_BEAM_ROW = 53  # The exhaustive search keeps its position of n piles in row n.
CHECK_IN_EVERY = 256
MOST_SLOTS = 1 << 23  # 16 bytes each

# The beam's costs, found by trial. It hands over to the exhaustive search at ENDGAME piles.
ENDGAME = 9
SWEEPER_COST = 3  # for each pile to the right of a sweeper
TARGET_COST = 6  # and of the card that must end on top
COVERING_COST = 12  # covering a sweeper is like leaving it this many piles further from the end
MATCH_GAIN = 4
COSTS = 256

MATCH = bytes(
    first & 15 < 13 and second & 15 < 13 and (first & 15 == second & 15 or first ^ second < 16)
    for first in range(64)
    for second in range(64)
)

# A line is fixed by which card follows which, so its 128-bit key is the XOR of one random key
# for each pair of neighbours, and a move changes only seven of them.
PAIR_KEYS = array("Q", Random(0).randbytes(16 * 64 * 64))


def groups(cards: int) -> int:
    """Into how many groups a set of cards falls, joined by rank or suit. No two can ever merge."""
    found = 0
    while cards:
        ranks = cards & 0xFFFF
        cards >>= 16
        if ranks & cards:
            cards |= ranks
        elif ranks << 16 & cards:
            cards |= ranks << 16
        elif ranks << 32 & cards:
            cards |= ranks << 32
        elif ranks:
            found += 1
    return found


class DeadTable:
    """Keys of positions that cannot be won, four to a bucket. Forgetting one only costs time."""

    def __init__(self, slots: int) -> None:
        # The system zeroes a mapping as it is used, so a big table appears without a pause.
        memory = mmap(-1, 16 * slots) if slots > 4096 else bytearray(16 * slots)
        self.words = memoryview(memory).cast("Q")
        self.slots = slots
        self.added = 0

    def has(self, low: int, high: int) -> bool:
        bucket = 2 * (low & (self.slots - 4))
        for word in range(bucket, bucket + 8, 2):
            if self.words[word] == low and self.words[word + 1] == high:
                return True
        return False

    def add(self, low: int, high: int) -> None:
        bucket = 2 * (low & (self.slots - 4))
        for word in range(bucket + 7, bucket + 1, -1):
            self.words[word] = self.words[word - 2]
        self.words[bucket] = low
        self.words[bucket + 1] = high
        self.added += 1


class Search:
    """Searches under one set of rules, and remembers dead positions from call to call.

    `allowed` says for each pair of cards whether the first may cover the second. `check_in` is
    called often, and stops the search by raising. `goal` may be lowered, but never raised.
    """

    def __init__(
        self,
        goal: int,
        precedence: int,
        must_move: bool,
        target: int,
        allowed: bytes,
        check_in: Callable[[], None],
    ) -> None:
        self.goal = goal
        self.precedence = precedence
        self.must_move = must_move
        self.target = target
        self.allowed = allowed
        self.check_in = check_in
        self.effort = 0
        self.dead = DeadTable(256)
        self.trail = array("i", bytes(4 * ROW))  # the pair merged at each number of piles
        self.weights = bytearray(64)
        self.first_with_cost = array("i", bytes(4 * COSTS))
        self._make_room(8)

    def winning_pairs(self, count: int) -> list[int]:
        """The win just found from a line of `count` cards."""
        return [self.trail[piles] for piles in range(count, self.goal, -1)]

    def exhaust(self, line: bytes, stock: int, budget: int) -> int:
        """WON, DEAD, or GAVE_UP after looking at `budget` positions."""
        count = len(line)
        self._load(count, line, stock)
        self.last_effort = self.effort + budget
        return DEAD if self._hopeless(count, count) else self._exhaust(count, count, 1)

    def sweep(self, line: bytes, stock: int, rank: int, width: int, dice: int) -> bool:
        """Try to win with sweepers of one rank, keeping the `width` best lines at each move.

        Unless `dice` is 0, it seeds a small error in the cost of every move.
        """
        if width > self.room:
            self._make_room(width)
        for card in range(64):
            self.weights[card] = SWEEPER_COST if card & 15 == rank else 0
        if self.target != BLANK:
            self.weights[self.target] = TARGET_COST
        self.dice = dice
        self.last_effort = 1 << 62
        self.sweeps += 1

        count, kept = len(line), 1
        self._load(self._beam_row(count, 0), line, stock)
        self.costs[0] = 0
        while kept and count > max(self.goal, ENDGAME):
            for cost in range(COSTS):
                self.first_with_cost[cost] = 0
            for place in range(kept):
                self._spend()
                self._price_moves(count, place)
            kept = self._keep_cheapest(count, width)
            count -= 1

        for place in range(kept):
            if self._exhaust(self._beam_row(count, place), count, 1) == WON:
                for piles in range(count + 1, len(line) + 1):
                    step = self.steps[piles * self.room + place]
                    self.trail[piles] = step & 4095
                    place = step >> 12
                return True
        return False

    def _exhaust(self, row: int, count: int, first: int) -> int:
        """Depth first. Moves of the piles before `first` are already known to lose."""
        if count <= self.goal:
            return WON
        if self.effort >= self.last_effort:
            return GAVE_UP
        self._spend()
        cells, start, child = self.cells, row * ROW + MARGIN, count - 1
        for source in range(max(first, 1), count - self.stocks[row]):
            for distance in range(1, 4, 2):
                if not self._may_move(start + source, distance):
                    continue
                self._merge(row, child, count, source, distance)
                if self._hopeless(child, child):
                    continue
                # A move wholly to the left of this one has been tried, and the two commute.
                reach = 3 if self.precedence else distance
                result = self._exhaust(child, child, 0 if self.must_move else source - reach)
                if result != DEAD:
                    at = start + source
                    self.trail[count] = cells[at] * 64 + cells[at - distance]
                    return result
        if self.dead.added > self.dead.slots // 2 and self.dead.slots < MOST_SLOTS:
            self._grow_table()
        self.dead.add(self.keys[2 * row], self.keys[2 * row + 1] ^ self.stocks[row])
        return DEAD

    def _hopeless(self, row: int, count: int) -> bool:
        if groups(self.cards[row]) > self.goal:
            return True
        # The third pile can only leave by covering the second, and the second the first.
        cells, start = self.cells, row * ROW + MARGIN
        if self.goal == 1:
            for place in range(min(2, count - 1)):
                if cells[start + place] == self.target:
                    return True
        return self.dead.has(self.keys[2 * row], self.keys[2 * row + 1] ^ self.stocks[row])

    def _price_moves(self, count: int, place: int) -> None:
        """File each move of one of the beam's lines under the cost of where it leads."""
        row = self._beam_row(count, place)
        cells, weights, start = self.cells, self.weights, row * ROW + MARGIN
        base = COSTS // 4 + self.costs[place]
        for source in range(1, count - self.stocks[row]):
            at = start + source
            base -= weights[cells[at - 1]]  # Every sweeper to the left gets nearer to the end.
            for distance in range(1, 4, 2):
                if not self._may_move(at, distance):
                    continue
                cost = base + weights[cells[at]] * (distance - 1)
                cost += weights[cells[at - distance]] * COVERING_COST
                cost -= MATCH_GAIN * self._matches_gained(at, distance)
                if self.dice:
                    self.dice = self.dice * 48271 % 0x7FFFFFFF
                    cost += self.dice & 7
                cost = min(max(cost, 0), COSTS - 1)
                move = place * 128 + source * 2 + distance // 2
                self.next_with_cost[move] = self.first_with_cost[cost]
                self.first_with_cost[cost] = move

    def _matches_gained(self, at: int, distance: int) -> int:
        """How many more matches, one or three apart, the line has after a move."""
        cells = self.cells
        card, covered = cells[at] * 64, cells[at - distance] * 64
        a, b, c = cells[at - 3] * 64, cells[at - 2] * 64, cells[at - 1] * 64
        d, e, f = cells[at + 1], cells[at + 2], cells[at + 3]
        # The card leaves  a b c _ d e f,  and the gap closes.
        gained = MATCH[c + d] + MATCH[a + d] + MATCH[b + e] + MATCH[c + f]
        gained -= MATCH[b + d] + MATCH[c + e] + MATCH[card + d] + MATCH[card + f]
        gained -= MATCH[card + cells[at - 1]] + MATCH[card + cells[at - 3]]
        # It takes over the neighbours of the card that it covers.
        a, b = cells[at - distance - 3], cells[at - distance - 1]
        c = f if distance == 1 else cells[at - 2]
        gained += MATCH[card + a] + MATCH[card + b] + MATCH[card + c] + MATCH[card + d]
        gained -= MATCH[covered + a] + MATCH[covered + b] + MATCH[covered + c] + MATCH[covered + d]
        return gained

    def _keep_cheapest(self, count: int, width: int) -> int:
        """Make the cheapest moves that lead to different positions, and say how many."""
        cells, kept, cheapest = self.cells, 0, 0
        for cost in range(COSTS):
            move = self.first_with_cost[cost]
            while move:
                place, source, distance = move >> 7, move >> 1 & 63, 1 + 2 * (move & 1)
                move = self.next_with_cost[move]
                row, child = self._beam_row(count, place), self._beam_row(count - 1, kept)
                self._spend()
                self._merge(row, child, count, source, distance)
                key = self.keys[2 * child] ^ self.sweeps
                slot = key & (8 * self.room - 1)
                if self.seen[slot] == key or self._hopeless(child, count - 1):
                    continue
                self.seen[slot] = key
                at = row * ROW + MARGIN + source
                pair = cells[at] * 64 + cells[at - distance]
                self.steps[count * self.room + kept] = place << 12 | pair
                cheapest = cheapest if kept else cost
                self.costs[kept] = cost - cheapest
                kept += 1
                if kept == width:
                    return kept
        return kept

    def _may_move(self, at: int, distance: int) -> bool:
        cells, allowed = self.cells, self.allowed
        card = cells[at] * 64
        if not allowed[card + cells[at - distance]]:
            return False
        return self.precedence in (0, distance) or not MATCH[card + cells[at - self.precedence]]

    def _merge(self, row: int, child: int, count: int, source: int, distance: int) -> None:
        """Write into row `child` the position after a move."""
        cells, old, new = self.cells, row * ROW + MARGIN, child * ROW + MARGIN
        for place in range(source):
            cells[new + place] = cells[old + place]
        for place in range(source, count + 3):
            cells[new + place] = cells[old + place + 1]
        at, onto = old + source, new + source - distance
        card, covered = cells[at], cells[onto]
        cells[onto] = card
        for half in range(2):
            self.keys[2 * child + half] = (
                self.keys[2 * row + half]
                ^ _key_between(cells[at - 1], card, cells[at + 1], half)
                ^ PAIR_KEYS[2 * (cells[at - 1] * 64 + cells[at + 1]) + half]
                ^ _key_between(cells[onto - 1], covered, cells[onto + 1], half)
                ^ _key_between(cells[onto - 1], card, cells[onto + 1], half)
            )
        self.cards[child] = self.cards[row] ^ _bit(covered)
        self._turn_up(child, count - 1, self.stocks[row])

    def _load(self, row: int, line: bytes, stock: int) -> None:
        cells, start, count = self.cells, row * ROW + MARGIN, len(line)
        for place in range(count + 4):
            cells[start + place] = line[place] if place < count else BLANK
        self.keys[2 * row] = self.keys[2 * row + 1] = self.cards[row] = 0
        for at in range(start, start + count + 1):
            for half in range(2):
                self.keys[2 * row + half] ^= PAIR_KEYS[2 * (cells[at - 1] * 64 + cells[at]) + half]
        for at in range(start, start + count):
            self.cards[row] |= _bit(cells[at])
        self._turn_up(row, count, stock)

    def _turn_up(self, row: int, count: int, stock: int) -> None:
        """Turn up cards until a pile can move."""
        cells, at = self.cells, row * ROW + MARGIN
        end = at + count
        while stock and at < end:
            if MATCH[cells[at] * 64 + cells[at - 1]] or MATCH[cells[at] * 64 + cells[at - 3]]:
                break
            at += 1
        self.stocks[row] = max(0, min(stock, end - at - 1))

    def _beam_row(self, count: int, place: int) -> int:
        return FIRST_BEAM_ROW + 2 * place + (count & 1)

    def _spend(self) -> None:
        self.effort += 1
        if self.effort % CHECK_IN_EVERY == 0:
            self.check_in()

    def _make_room(self, width: int) -> None:
        self.room = 1
        while self.room < width:
            self.room *= 2
        rows = FIRST_BEAM_ROW + 2 * self.room
        self.cells = bytearray([BLANK]) * (ROW * rows)
        self.stocks = array("i", bytes(4 * rows))
        self.cards = array("Q", bytes(8 * rows))
        self.keys = array("Q", bytes(16 * rows))
        self.costs = array("i", bytes(4 * self.room))
        self.steps = array("i", bytes(4 * 53 * self.room))  # how each kept line was reached
        self.next_with_cost = array("i", bytes(4 * 128 * self.room))
        self.seen = array("Q", bytes(64 * self.room))
        self.sweeps = 0

    def _grow_table(self) -> None:
        bigger = DeadTable(min(8 * self.dead.slots, MOST_SLOTS))
        for slot in range(self.dead.slots):
            if slot % CHECK_IN_EVERY == 0:
                self.check_in()
            if self.dead.words[2 * slot]:
                bigger.add(self.dead.words[2 * slot], self.dead.words[2 * slot + 1])
        self.dead = bigger


def _key_between(left: int, card: int, right: int, half: int) -> int:
    return PAIR_KEYS[2 * (left * 64 + card) + half] ^ PAIR_KEYS[2 * (card * 64 + right) + half]


def _bit(card: int) -> int:
    one = 1
    return one << card
