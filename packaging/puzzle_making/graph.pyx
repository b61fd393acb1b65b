# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True
"""Every position that a line can reach without splitting, and the explorer that walks them.

A line is bytes, and a card is 4 × rank + suit. One line is held at a time: `survey` replaces it.
"""

from libc.stdint cimport uint64_t
from libc.string cimport memcpy

cdef enum:
    MOST_PILES = 20
    MOST_NODES = 1 << 15
    SLOTS = 1 << 17
    READ = 4  # The explorer reads so many piles without fault.

cdef struct Node:
    int piles, first_child, children, visit
    bint can_win

cdef struct Slot:
    uint64_t key
    int node, survey

cdef Node nodes[MOST_NODES]
cdef int children[MOST_NODES * 2 * MOST_PILES]
cdef Slot slots[SLOTS]
cdef int node_count, child_count, winning_count, most_nodes, visits, target
cdef int surveys = 1  # A slot of any other survey is free.
cdef uint64_t dice


cdef uint64_t mixed(uint64_t value) noexcept:
    """SplitMix64's last step."""
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9ULL
    value = (value ^ (value >> 27)) * 0x94D049BB133111EBULL
    return value ^ (value >> 31)


cdef int roll(int sides) noexcept:
    global dice
    dice += 0x9E3779B97F4A7C15ULL
    return (mixed(dice) >> 32) * sides >> 32


cdef Slot* slot_of(const unsigned char* line, int piles) noexcept:
    """The position's slot, or the free one that it would take."""
    cdef uint64_t left = 0, right = 0
    cdef int place
    for place in range(min(piles, 10)):
        left = left << 6 | line[place] + 1
    for place in range(10, piles):
        right = right << 6 | line[place] + 1
    cdef uint64_t key = mixed(mixed(right) ^ left)
    place = key % SLOTS
    while slots[place].survey == surveys and slots[place].key != key:
        place = (place + 1) % SLOTS
    slots[place].key = key
    return &slots[place]


cdef bint is_whole(const unsigned char* line, int piles) noexcept:
    """Each suit hangs together, so the line does if shared ranks join the suits."""
    cdef int[4] ranks = [0, 0, 0, 0]
    cdef int place, suit, reached = 1 << (line[0] >> 2), every = 0
    for place in range(piles):
        ranks[line[place] & 3] |= 1 << (line[place] >> 2)
        every |= 1 << (line[place] >> 2)
    for _ in range(4):
        for suit in range(4):
            if ranks[suit] & reached:
                reached |= ranks[suit]
    return reached == every


cdef int add(const unsigned char* line, int piles) noexcept:
    """The position's node, with all that follows it. -1 when there are too many."""
    global node_count, child_count, winning_count
    cdef Slot* slot = slot_of(line, piles)
    if slot.survey == surveys:
        return slot.node
    if node_count == most_nodes:
        return -1
    cdef int node = node_count, count = 0, source, distance, mover, covered
    cdef int found[2 * MOST_PILES]
    cdef unsigned char after[MOST_PILES]
    cdef bint can_win = piles == 1
    slot.survey, slot.node = surveys, node
    node_count += 1
    for source in range(1, piles):
        for distance in range(1, min(source, 3) + 1, 2):
            mover, covered = line[source], line[source - distance]
            if covered == target or (mover ^ covered) & 3 and (mover ^ covered) >> 2:
                continue
            memcpy(after, line, source)
            memcpy(after + source, line + source + 1, piles - source - 1)
            after[source - distance] = mover
            if is_whole(after, piles - 1):
                found[count] = add(after, piles - 1)
                if found[count] < 0:
                    return -1
                can_win |= nodes[found[count]].can_win
                count += 1
    nodes[node] = Node(piles, child_count, count, 0, can_win)
    memcpy(children + child_count, found, count * sizeof(int))
    child_count += count
    winning_count += can_win
    return node


cdef bint explore(int node, long* moves) noexcept:
    cdef Node* here = &nodes[node]
    cdef int order[2 * MOST_PILES]
    cdef int left, pick, child
    here.visit = visits
    if here.piles <= READ:
        moves[0] += here.piles - 1 if here.can_win else 0
        return here.can_win
    memcpy(order, children + here.first_child, here.children * sizeof(int))
    for left in range(here.children, 0, -1):
        pick = roll(left)
        child, order[pick] = order[pick], order[left - 1]
        if nodes[child].visit != visits:
            moves[0] += 1
            if explore(child, moves):
                return True
    return False


def survey(bytes line, card_on_top, int most=MOST_NODES):
    """How many of the line's positions can be won. -1 if it has more than `most` in all."""
    global node_count, child_count, winning_count, most_nodes, surveys, target
    if not 0 < len(line) <= MOST_PILES or not 0 < most <= MOST_NODES:
        raise ValueError(line, most)
    node_count = child_count = winning_count = 0
    surveys, most_nodes = surveys + 1, most
    target = -1 if card_on_top is None else card_on_top
    if not is_whole(line, len(line)):
        return 0
    if add(line, len(line)) < 0:
        surveys += 1  # Half a survey must answer no question.
        return -1
    return winning_count


def can_win(bytes line, card_on_top):
    """Looked up if the last survey met this position, and else surveyed."""
    cdef Slot* slot = slot_of(line, len(line))
    if slot.survey == surveys and target == (-1 if card_on_top is None else card_on_top):
        return nodes[slot.node].can_win
    count = survey(line, card_on_top)
    if count < 0:
        raise OverflowError(line)
    return count > 0


def link_count(bytes line):
    """The cards whose loss would split the line."""
    cdef unsigned char rest[MOST_PILES]
    cdef const unsigned char* cards = line
    cdef int piles = len(line), count = 0, place
    for place in range(piles):
        memcpy(rest, cards, place)
        memcpy(rest + place, cards + place + 1, piles - place - 1)
        count += not is_whole(rest, piles - 1)
    return count


def mean_cost(int runs, uint64_t seed):
    """The moves that the explorer makes until it has won the surveyed line."""
    global dice, visits
    cdef long moves = 0
    dice = seed
    for _ in range(runs):
        visits += 1
        explore(0, &moves)
    return moves / <double>runs
