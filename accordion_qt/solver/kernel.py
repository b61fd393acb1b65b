# cython: language_level=3, annotation_typing=False, infer_types=True, cdivision=True
# cython: boundscheck=False, wraparound=False, initializedcheck=False
"""The two searches: a beam that finds wins, and an exhaustive one that also proves losses.

This is plain Python. kernel.pxd gives it C types, and packaging/kernel_hook.py compiles it.
docs/developers/solver.md proves that what the exhaustive search skips holds no win.

A position is a numbered row of top cards, face-down ones included, with blanks on both sides so
that no look falls off it. The rest is packed into numbers:

    bit      12 and up  11 ........... 6  5  4  3 ...... 0
    card                                 [suit][   rank   ]
    pair                [ card that moves][ card it covers]
    move                [ place it leaves][ place it lands]
    choice   [beam line][               move              ]
    step     [beam line][               pair              ]

A set of cards is a 64-bit word with each card's own bit, so each suit is a field of 16 bits.
"""

import mmap
from array import array
from collections.abc import Callable
from random import Random

RANK_BITS = 4
RANK_MASK = 15
HALF_BITS = 6  # of a pair or a move
HALF_MASK = 63
PAIR_BITS = 12  # and as many for a move
PAIR_MASK = 4095
CARDS = 64
BLANK = 15

SUIT_WIDTH = 16  # in a set of cards
CLUBS = 0x1FFF
ACES = 0x0001_0001_0001_0001

DEAD = 0
WON = 1
GAVE_UP = 2

ROW = 64
MARGIN = 4  # the blanks at each end of a row, and so the longest move
FIRST_BEAM_ROW = 53  # The exhaustive search keeps its position of n piles in row n.
CHECK_IN_EVERY = 256
MOST_SLOTS = 0x80_0000  # 16 bytes each
WORTH_REMEMBERING = 7  # Fewer piles are quicker to search again than to look up.

# The beam's costs, found by trial.
SWEEPER_COST = 6  # for each pile to the right of a sweeper
TARGET_COST = 12  # and of the card that must end on top
COVERING_COST = 24  # covering a sweeper is like leaving it this many piles further from the end
LEFT_END_COST = 2  # for each pile to the right of the one that moves
KIN_COST = 80  # for covering a card that many others match
COSTS = 384

MATCH = bytes(
    max(first & RANK_MASK, second & RANK_MASK) < 13
    and (first & RANK_MASK == second & RANK_MASK or first >> RANK_BITS == second >> RANK_BITS)
    for first in range(CARDS)
    for second in range(CARDS)
)

# A line is fixed by which card follows which, so its 128-bit key is the XOR of one random key
# for each pair of neighbours, and a move changes only seven of them.
PAIR_KEYS = array("Q", Random(0).randbytes(16 << PAIR_BITS))


def groups(cards: int) -> int:
    """Into how many groups a set of cards falls, joined by rank or suit. No two can ever merge."""
    found = 0
    while cards:
        ranks = cards & CLUBS
        cards >>= SUIT_WIDTH
        if ranks & cards:
            cards |= ranks
        elif ranks << SUIT_WIDTH & cards:
            cards |= ranks << SUIT_WIDTH
        elif ranks << 2 * SUIT_WIDTH & cards:
            cards |= ranks << 2 * SUIT_WIDTH
        elif ranks:
            found += 1
    return found


class DeadTable:
    """Keys of positions that cannot be won, four to a bucket. Forgetting one only costs time."""

    def __init__(self, slots: int) -> None:
        self.words = _words(2 * slots)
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

    `distances` and `precedence` are as in `Rules`. `allowed` says for each pair of cards whether
    the first may cover the second. `check_in` is called often, and stops the search by raising.
    The last `stock` cards of a line are turned up only when no pile can move.
    """

    def __init__(
        self,
        goal: int,
        distances: tuple[int, ...],
        precedence: int,
        target: int,
        allowed: bytes,
        check_in: Callable[[], None],
    ) -> None:
        self.goal = goal
        self.distances = array("i", distances)
        self.ways = len(distances)
        self.reach = max(0, *distances)  # to the left
        self.moves_right = min(distances) < 0
        self.precedence = precedence
        self.target = target
        self.allowed = allowed
        self.check_in = check_in
        self.effort = 0
        self.dead = DeadTable(256)
        self.trail = _ints(ROW)  # the pair merged at each number of piles
        self.most_moves = ROW * self.ways
        self.moves = _ints(FIRST_BEAM_ROW * self.most_moves)  # those to try at each number of piles
        self.weights = bytearray(CARDS)
        self.weight_before = bytearray(ROW)  # each place
        self.kin = bytearray(SUIT_WIDTH + 4)  # how many cards of each rank, then of each suit
        self.first_with_cost = _ints(COSTS)
        self._make_room(8)

    def winning_pairs(self, count: int) -> list[int]:
        """The win just found from a line of `count` cards."""
        return [self.trail[piles] for piles in range(count, self.goal, -1)]

    def exhaust(self, line: bytes, stock: int, budget: int, survey: int) -> int:
        """WON, DEAD, or GAVE_UP after `budget` positions. It looks for walls in `survey` more."""
        count, surveyed = len(line), 0
        self._load(count, line, stock)
        if self._hopeless(count, count):
            return DEAD
        if survey and not stock and not self.moves_right:
            self.last_effort = self.effort + survey
            self.crossers = _words(ROW * MARGIN)
            while surveyed < count and self._survey(surveyed + 1, count, surveyed + 1, ROW):
                surveyed += 1
        self.last_effort = self.effort + budget
        return self._exhaust(count, count, count, surveyed)

    def sweep(self, line: bytes, rank: int, width: int, sight: int, endgame: int) -> bool:
        """Try to win with sweepers of one rank, keeping the `width` best lines at each move.

        It weighs the moves of the last `sight` piles, and others only if those have none. From
        `endgame` piles on, it searches exhaustively.
        """
        if width > self.room:
            self._make_room(width)
        for card in range(CARDS):
            self.weights[card] = SWEEPER_COST if card & RANK_MASK == rank else 0
        if self.target != BLANK:
            self.weights[self.target] = TARGET_COST
        self.last_effort = 1 << 62
        self.sweeps += 1

        count, kept = len(line), 1
        self._load(self._beam_row(count, 0), line, 0)
        self.costs[0] = 0
        while kept and count > max(self.goal, endgame):
            for cost in range(COSTS):
                self.first_with_cost[cost] = 0
            self.filed, self.least_cost = 0, COSTS
            for beam_line in range(kept):
                self._spend()
                self._price_moves(count, beam_line, sight)
            kept = self._keep_cheapest(count, width)
            count -= 1

        for beam_line in range(kept):
            if self._exhaust(self._beam_row(count, beam_line), count, count, 0) == WON:
                for piles in range(count + 1, len(line) + 1):
                    step = self.steps[piles * self.room + beam_line]
                    self.trail[piles] = step & PAIR_MASK
                    beam_line = step >> PAIR_BITS
                return True
        return False

    def _exhaust(self, row: int, count: int, tried: int, surveyed: int) -> int:
        """Depth first, from the right.

        Moves of piles that cannot reach a place before `tried` are already known to lose. The
        first `surveyed` piles lie as they did when they were surveyed.
        """
        if count <= self.goal:
            return WON
        if self.effort >= self.last_effort:
            return GAVE_UP
        self._spend()
        child, start = count - 1, self.most_moves * count
        end = self._list_moves(row, count, self._wall(row, count, surveyed), tried)
        for index in range(end - 1, start - 1, -1):
            source, onto = self.moves[index] >> HALF_BITS, self.moves[index] & HALF_MASK
            self.trail[count] = self._merge(row, child, count, source, onto)
            if self._hopeless(child, child):
                continue
            # A move wholly to the right of this one has been tried, and the two commute.
            turned_up = self.stocks[child] != self.stocks[row]
            beyond = child if turned_up else max(source, onto)
            result = self._exhaust(child, child, beyond, min(surveyed, onto))
            if result != DEAD:
                return result
        if count >= WORTH_REMEMBERING:
            if self.dead.added > self.dead.slots // 2 and self.dead.slots < MOST_SLOTS:
                self._grow_table()
            self.dead.add(self.keys[2 * row], self.keys[2 * row + 1] ^ self.stocks[row])
        return DEAD

    def _survey(self, wall: int, row: int, count: int, tried: int) -> bool:
        """Play the piles before `wall` alone, in every way. False if the budget runs out.

        For each place just past the wall, `crossers` gathers the cards that could ever cross it.
        """
        if self.effort >= self.last_effort:
            return False
        self._spend()
        for way in range(self.ways):
            distance = self.distances[way]
            for past in range(distance):
                landing = self.cells[row * ROW + MARGIN + count + past - distance]
                self.crossers[wall * MARGIN + past] |= _matching(landing)
        for index in range(self.most_moves * count, self._list_moves(row, count, 0, tried)):
            source, onto = self.moves[index] >> HALF_BITS, self.moves[index] & HALF_MASK
            self._merge(row, count - 1, count, source, onto)
            if not self._survey(wall, count - 1, count - 1, source):
                return False
        return True

    def _wall(self, row: int, count: int, surveyed: int) -> int:
        """The last place that no pile could cross, however those before it moved. Else 0."""
        for wall in range(min(surveyed, count - self.goal), 0, -1):
            crossing = 0
            for past in range(self.reach):
                card = self.cells[row * ROW + MARGIN + wall + past]
                crossing |= self.crossers[wall * MARGIN + past] >> card & 1
            if not crossing:
                return wall
        return 0

    def _hopeless(self, row: int, count: int) -> bool:
        if groups(self.cards[row]) > self.goal:
            return True
        # The third pile can only leave by covering the second, and the second the first.
        if self.goal == 1 and self.target != BLANK:
            for place in range(min(2, count - 1)):
                if self.cells[row * ROW + MARGIN + place] == self.target:
                    return True
        if count < WORTH_REMEMBERING:
            return False
        return self.dead.has(self.keys[2 * row], self.keys[2 * row + 1] ^ self.stocks[row])

    def _price_moves(self, count: int, beam_line: int, sight: int) -> None:
        """File each move of one of the beam's lines under the cost of where it leads."""
        row = self._beam_row(count, beam_line)
        cells, weights, weight_before, kin = self.cells, self.weights, self.weight_before, self.kin
        start, weight = row * ROW + MARGIN, 0
        for index in range(SUIT_WIDTH + 4):
            kin[index] = 0
        for source in range(count):
            card = cells[start + source]
            weight_before[source] = weight
            weight += weights[card]
            kin[card & RANK_MASK] += 3  # A rank joins suits, so it counts for more.
            kin[SUIT_WIDTH + (card >> RANK_BITS)] += 1

        # Every sweeper to the left of the source gets one pile nearer to the end.
        base, kin_cost = self.costs[beam_line] + weight, 256 * KIN_COST // (count + 8)
        listed = self.most_moves * count
        end = self._list_moves(row, count, max(0, count - sight), count)
        for index in range(listed, end if end > listed else self._list_moves(row, count, 0, count)):
            source, onto = self.moves[index] >> HALF_BITS, self.moves[index] & HALF_MASK
            card, covered = cells[start + source], cells[start + onto]
            others = kin[covered & RANK_MASK] + kin[SUIT_WIDTH + (covered >> RANK_BITS)]
            cost = base - weight_before[source] + weights[card] * (source - onto)
            cost += weights[covered] * COVERING_COST + (count - source) * LEFT_END_COST
            cost += others * kin_cost >> 8
            cost = max(0, min(cost, COSTS - 1))
            self.least_cost = min(self.least_cost, cost)
            self.filed += 1
            self.choices[self.filed] = beam_line << PAIR_BITS | self.moves[index]
            self.next_with_cost[self.filed] = self.first_with_cost[cost]
            self.first_with_cost[cost] = self.filed

    def _keep_cheapest(self, count: int, width: int) -> int:
        """Make the cheapest moves that lead to different positions, and say how many."""
        kept, cheapest = 0, 0
        for cost in range(self.least_cost, COSTS):
            filed = self.first_with_cost[cost]
            while filed:
                choice, filed = self.choices[filed], self.next_with_cost[filed]
                beam_line, source = choice >> PAIR_BITS, choice >> HALF_BITS & HALF_MASK
                row, child = self._beam_row(count, beam_line), self._beam_row(count - 1, kept)
                self._spend()
                pair = self._merge(row, child, count, source, choice & HALF_MASK)
                key = self.keys[2 * child] ^ self.sweeps
                slot = key & (8 * self.room - 1)
                if self.seen[slot] == key or self._hopeless(child, count - 1):
                    continue
                self.seen[slot] = key
                self.steps[count * self.room + kept] = beam_line << PAIR_BITS | pair
                cheapest = cheapest if kept else cost
                self.costs[kept] = cost - cheapest
                kept += 1
                if kept == width:
                    return kept
        return kept

    def _list_moves(self, row: int, count: int, first: int, stop: int) -> int:
        """List the moves of the piles from `first` on that can reach a place before `stop`."""
        if self.ways == 2 and not self.precedence:  # Told so, the compiler unrolls the loop.
            return self._list_ways(row, count, first, stop, 2, 0)
        return self._list_ways(row, count, first, stop, self.ways, self.precedence)

    def _list_ways(
        self, row: int, count: int, first: int, stop: int, ways: int, precedence: int
    ) -> int:
        cells, allowed = self.cells, self.allowed
        start, end = row * ROW + MARGIN, self.most_moves * count
        for source in range(first, min(stop + self.reach, count - self.stocks[row])):
            at = start + source
            mover = cells[at] << HALF_BITS
            if precedence and MATCH[mover | cells[at - precedence]]:
                self.moves[end] = source << HALF_BITS | source - precedence
                end += allowed[mover | cells[at - precedence]]
                continue
            for way in range(ways):
                distance = self.distances[way]
                # Each is written and then kept or not, since no processor could guess a branch.
                self.moves[end] = source << HALF_BITS | source - distance
                end += allowed[mover | cells[at - distance]]
        return end

    def _merge(self, row: int, child: int, count: int, source: int, onto: int) -> int:
        """Write into row `child` the position after a move, and return the pair that merged."""
        old, new = row * ROW + MARGIN, child * ROW + MARGIN
        self._copy(new, old, source)
        self._copy(new + source, old + source + 1, count - source - 1 + MARGIN)
        left, lands = old + source, new + onto - (onto > source)
        card, covered = self.cells[left], self.cells[lands]
        self.cells[lands] = card
        was_after, was_before = self.cells[left - 1], self.cells[left + 1]
        after, before = self.cells[lands - 1], self.cells[lands + 1]
        for half in range(2):
            self.keys[2 * child + half] = (
                self.keys[2 * row + half]
                ^ _key_between(was_after, card, was_before, half)
                ^ _key(was_after, was_before, half)
                ^ _key_between(after, covered, before, half)
                ^ _key_between(after, card, before, half)
            )
        self.cards[child] = self.cards[row] ^ _bit(covered)
        self._turn_up(child, count - 1, self.stocks[row])
        return card << HALF_BITS | covered

    def _copy(self, to: int, start: int, count: int) -> None:
        cells = self.cells
        for place in range(count):
            cells[to + place] = cells[start + place]

    def _load(self, row: int, line: bytes, stock: int) -> None:
        cards, start, count = line, row * ROW + MARGIN, len(line)
        self.keys[2 * row] = self.keys[2 * row + 1] = self.cards[row] = 0
        for place in range(count):
            self.cells[start + place] = cards[place]
            self.cards[row] |= _bit(cards[place])
        for place in range(count, count + MARGIN):
            self.cells[start + place] = BLANK
        for at in range(start, start + count + 1):
            for half in range(2):
                self.keys[2 * row + half] ^= _key(self.cells[at - 1], self.cells[at], half)
        self._turn_up(row, count, stock)

    def _turn_up(self, row: int, count: int, stock: int) -> None:
        """Turn up cards until a pile can move."""
        self.stocks[row] = 0
        if stock:
            for place in range(count):
                at = row * ROW + MARGIN + place
                for way in range(self.ways):
                    if MATCH[self.cells[at] << HALF_BITS | self.cells[at - self.distances[way]]]:
                        self.stocks[row] = min(stock, count - place - 1)
                        return

    def _beam_row(self, count: int, beam_line: int) -> int:
        return FIRST_BEAM_ROW + 2 * beam_line + (count & 1)

    def _spend(self) -> None:
        self.effort += 1
        if self.effort & (CHECK_IN_EVERY - 1) == 0:
            self.check_in()

    def _make_room(self, width: int) -> None:
        self.room = 1
        while self.room < width:
            self.room *= 2
        rows = FIRST_BEAM_ROW + 2 * self.room
        # Compiled, `cells` is a bare pointer, so something else must keep its bytes alive.
        self.cells = self.all_cells = bytearray([BLANK]) * (ROW * rows)
        self.stocks = _ints(rows)
        self.cards = _words(rows)
        self.keys = _words(2 * rows)
        self.costs = _ints(self.room)
        self.steps = _ints(FIRST_BEAM_ROW * self.room)  # how each kept line was reached
        self.choices = _ints(self.most_moves * self.room)  # filed from 1, as 0 ends a cost's list
        self.next_with_cost = _ints(self.most_moves * self.room)
        self.seen = _words(8 * self.room)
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


def _ints(count: int) -> memoryview:
    return _zeroes(4 * count).cast("i")


def _words(count: int) -> memoryview:
    return _zeroes(8 * count).cast("Q")


def _matching(card: int) -> int:
    rank = card & RANK_MASK
    return 0 if card == BLANK else ACES << rank | CLUBS << card - rank


def _key(left: int, right: int, half: int) -> int:
    return PAIR_KEYS[2 * (left << HALF_BITS | right) + half]


def _key_between(left: int, card: int, right: int, half: int) -> int:
    return _key(left, card, half) ^ _key(card, right, half)


def _bit(card: int) -> int:
    one = 1
    return one << card
