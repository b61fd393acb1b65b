# cython: language_level=3, annotation_typing=False, infer_types=True, cdivision=True
# cython: boundscheck=False, wraparound=False, initializedcheck=False
"""The two searches: a beam that finds wins, and an exhaustive one that also proves losses.

This is plain Python. kernel.pxd gives it C types, and packaging/kernel_hook.py compiles it.

A card is 16 × suit + rank, and a pair of cards is 64 × first + second. A position is a numbered
row of top cards, face-down ones included, with blanks on both sides so that no look falls off it.
A move is 4 × the place of its source + its distance.
"""

import mmap
from array import array
from collections.abc import Callable
from random import Random

DEAD, WON, GAVE_UP = 0, 1, 2
BLANK = 15
ROW = 64
MARGIN = 4
FIRST_BEAM_ROW = 53  # The exhaustive search keeps its position of n piles in row n.
MOST_MOVES = 104
CHECK_IN_EVERY = 256
MOST_SLOTS = 1 << 23  # 16 bytes each
WORTH_REMEMBERING = 7  # Fewer piles are quicker to search again than to look up.

# The beam's costs, found by trial.
SWEEPER_COST = 6  # for each pile to the right of a sweeper
TARGET_COST = 12  # and of the card that must end on top
COVERING_COST = 24  # covering a sweeper is like leaving it this many piles further from the end
LEFT_END_COST = 2  # for each pile to the right of the one that moves
KIN_COST = 80  # for covering a card that many others match
COSTS = 384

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
        self.words = _zeroes(16 * slots).cast("Q")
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
    called often, and stops the search by raising. The last `stock` cards of a line are turned up
    only when no pile can move.
    """

    def __init__(
        self,
        goal: int,
        precedence: int,
        target: int,
        allowed: bytes,
        check_in: Callable[[], None],
    ) -> None:
        self.goal = goal
        self.precedence = precedence
        self.target = target
        self.allowed = allowed
        self.check_in = check_in
        self.effort = 0
        self.dead = DeadTable(256)
        self.trail = array("i", bytes(4 * ROW))  # the pair merged at each number of piles
        self.moves = bytearray(53 * MOST_MOVES)  # those to try at each number of piles
        self.weights = bytearray(64)  # of each card
        self.weight_before = bytearray(ROW)  # each place
        self.kin = bytearray(20)  # how many cards of each rank, then of each suit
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

    def sweep(
        self, line: bytes, stock: int, rank: int, width: int, endgame: int, dice: int
    ) -> bool:
        """Try to win with sweepers of one rank, keeping the `width` best lines at each move.

        From `endgame` piles on, it searches exhaustively. Unless `dice` is 0, it seeds a small
        error in the cost of every move.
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
        while kept and count > max(self.goal, endgame):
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
        moves, child = self.moves, count - 1
        for index in range(MOST_MOVES * count, self._list_moves(row, count, first)):
            source, distance = moves[index] >> 2, moves[index] & 3
            self.trail[count] = self._merge(row, child, count, source, distance)
            if self._hopeless(child, child):
                continue
            # A move wholly to the left of this one has been tried, and the two commute.
            reach = 3 if self.precedence else distance
            result = self._exhaust(child, child, source - reach)
            if result != DEAD:
                return result
        if count >= WORTH_REMEMBERING:
            if self.dead.added > self.dead.slots // 2 and self.dead.slots < MOST_SLOTS:
                self._grow_table()
            self.dead.add(self.keys[2 * row], self.keys[2 * row + 1] ^ self.stocks[row])
        return DEAD

    def _hopeless(self, row: int, count: int) -> bool:
        if groups(self.cards[row]) > self.goal:
            return True
        # The third pile can only leave by covering the second, and the second the first.
        cells, start = self.cells, row * ROW + MARGIN
        if self.goal == 1 and self.target != BLANK:
            for place in range(min(2, count - 1)):
                if cells[start + place] == self.target:
                    return True
        if count < WORTH_REMEMBERING:
            return False
        return self.dead.has(self.keys[2 * row], self.keys[2 * row + 1] ^ self.stocks[row])

    def _price_moves(self, count: int, place: int) -> None:
        """File each move of one of the beam's lines under the cost of where it leads."""
        row = self._beam_row(count, place)
        cells, moves, start = self.cells, self.moves, row * ROW + MARGIN
        weights, weight_before, kin = self.weights, self.weight_before, self.kin
        for index in range(20):
            kin[index] = 0
        weight = 0
        for source in range(count):
            card = cells[start + source]
            weight_before[source] = weight
            weight += weights[card]
            kin[card & 15] += 3  # A rank joins suits, so it counts for more.
            kin[16 + (card >> 4)] += 1

        # Every sweeper to the left of the source gets one pile nearer to the end.
        base, kin_cost = self.costs[place] + weight, 256 * KIN_COST // (count + 8)
        for index in range(MOST_MOVES * count, self._list_moves(row, count, 1)):
            source, distance = moves[index] >> 2, moves[index] & 3
            covered = cells[start + source - distance]
            cost = base - weight_before[source] + weights[cells[start + source]] * distance
            cost += weights[covered] * COVERING_COST + (count - source) * LEFT_END_COST
            cost += (kin[covered & 15] + kin[16 + (covered >> 4)]) * kin_cost >> 8
            if self.dice:
                self.dice = self.dice * 48271 % 0x7FFFFFFF
                cost += self.dice & 15
            cost = min(cost, COSTS - 1)
            choice = 128 * place + 2 * source + (distance >> 1)
            self.next_with_cost[choice] = self.first_with_cost[cost]
            self.first_with_cost[cost] = choice

    def _keep_cheapest(self, count: int, width: int) -> int:
        """Make the cheapest moves that lead to different positions, and say how many."""
        kept, cheapest = 0, 0
        for cost in range(COSTS):
            choice = self.first_with_cost[cost]
            while choice:
                place, source, distance = choice >> 7, choice >> 1 & 63, 1 + 2 * (choice & 1)
                choice = self.next_with_cost[choice]
                row, child = self._beam_row(count, place), self._beam_row(count - 1, kept)
                self._spend()
                pair = self._merge(row, child, count, source, distance)
                key = self.keys[2 * child] ^ self.sweeps
                slot = key & (8 * self.room - 1)
                if self.seen[slot] == key or self._hopeless(child, count - 1):
                    continue
                self.seen[slot] = key
                self.steps[count * self.room + kept] = place << 12 | pair
                cheapest = cheapest if kept else cost
                self.costs[kept] = cost - cheapest
                kept += 1
                if kept == width:
                    return kept
        return kept

    def _list_moves(self, row: int, count: int, first: int) -> int:
        """List the moves of the piles from `first` on, and say where in `moves` the list ends."""
        cells, allowed, moves, precedence = self.cells, self.allowed, self.moves, self.precedence
        start, end = row * ROW + MARGIN, MOST_MOVES * count
        for source in range(max(first, 1), count - self.stocks[row]):
            at = start + source
            near, far = cells[at] * 64 + cells[at - 1], cells[at] * 64 + cells[at - 3]
            one, three = allowed[near], allowed[far]
            if precedence == 1:
                three &= 1 - MATCH[near]
            elif precedence == 3:
                one &= 1 - MATCH[far]
            # Each is written and then kept or not, since no processor could guess such a branch.
            moves[end] = 4 * source + 1
            end += one
            moves[end] = 4 * source + 3
            end += three
        return end

    def _merge(self, row: int, child: int, count: int, source: int, distance: int) -> int:
        """Write into row `child` the position after a move, and return the pair that merged."""
        cells, old, new = self.cells, row * ROW + MARGIN, child * ROW + MARGIN
        _copy(cells, new, old, source)
        _copy(cells, new + source, old + source + 1, count - source)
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
        return card * 64 + covered

    def _load(self, row: int, line: bytes, stock: int) -> None:
        cells, start, count = self.cells, row * ROW + MARGIN, len(line)
        self.keys[2 * row] = self.keys[2 * row + 1] = self.cards[row] = 0
        for place in range(count):
            cells[start + place] = line[place]
            self.cards[row] |= _bit(line[place])
        cells[start + count] = BLANK
        for at in range(start, start + count + 1):
            for half in range(2):
                self.keys[2 * row + half] ^= PAIR_KEYS[2 * (cells[at - 1] * 64 + cells[at]) + half]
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
        if self.effort & (CHECK_IN_EVERY - 1) == 0:
            self.check_in()

    def _make_room(self, width: int) -> None:
        self.room = 1
        while self.room < width:
            self.room *= 2
        rows = FIRST_BEAM_ROW + 2 * self.room
        self.cells = bytearray([BLANK]) * (ROW * rows)
        self.stocks = _zeroes(4 * rows).cast("i")
        self.cards = _zeroes(8 * rows).cast("Q")
        self.keys = _zeroes(16 * rows).cast("Q")
        self.costs = _zeroes(4 * self.room).cast("i")
        self.steps = _zeroes(4 * 53 * self.room).cast("i")  # how each kept line was reached
        self.next_with_cost = _zeroes(4 * 128 * self.room).cast("i")
        self.seen = _zeroes(64 * self.room).cast("Q")
        self.sweeps = 0

    def _grow_table(self) -> None:
        bigger = DeadTable(min(8 * self.dead.slots, MOST_SLOTS))
        for slot in range(self.dead.slots):
            if slot % CHECK_IN_EVERY == 0:
                self.check_in()
            if self.dead.words[2 * slot]:
                bigger.add(self.dead.words[2 * slot], self.dead.words[2 * slot + 1])
        self.dead = bigger


def _zeroes(size: int) -> memoryview:
    if size < 1 << 20:
        return memoryview(bytearray(size))
    # The system zeroes a mapping as it is used, so a big one appears without a pause.
    return memoryview(mmap.mmap(-1, size, access=mmap.ACCESS_COPY))


def _copy(cells: bytearray, to: int, start: int, count: int) -> None:
    for place in range(count):
        cells[to + place] = cells[start + place]


def _key_between(left: int, card: int, right: int, half: int) -> int:
    return PAIR_KEYS[2 * (left * 64 + card) + half] ^ PAIR_KEYS[2 * (card * 64 + right) + half]


def _bit(card: int) -> int:
    one = 1
    return one << card
