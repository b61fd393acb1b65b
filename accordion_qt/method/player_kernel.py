# cython: language_level=3, annotation_typing=False, infer_types=True, cdivision=True
# cython: boundscheck=False, wraparound=False, initializedcheck=False
"""The model player: the moves of choice.py, made fast enough to play thousands of games.

This is plain Python. player_kernel.pxd gives it C types, and packaging/kernel_hook.py compiles it.

Cards and pairs are numbered as in solver/kernel.py. A row is a line of top cards, face-down ones
included, after `START` blanks so that no look to the left falls off it. A move is 4 × its source's
cell in the row + its distance.
"""

from array import array

ROLLS_A_GAME = 53
SLIP_ONE_IN = 5
PILES_LOOKED_AT = 2
BLANK = 15
ROW = 64
START = 3
FAR = 3
TRIAL = ROW  # The row in which a move is tried. The finish keeps its line of n piles in row n + 2.

MATCH = bytes(
    first & 15 < 13 and second & 15 < 13 and (first & 15 == second & 15 or first ^ second < 16)
    for first in range(64)
    for second in range(64)
)


class Player:
    """Plays by the habits, and reads out the last `finish` piles.

    A pile goes `near` or three places left. The last `stock` cards of a line are turned up only
    when no pile can move. With `two_rules` it knows only the first habit, and plays either move of
    the rightmost pile.
    """

    def __init__(
        self,
        goal: int,
        near: int,
        precedence: int,
        target: int,
        sweepers: int,
        finish: int,
        two_rules: bool,
    ) -> None:
        self.two_rules = two_rules
        self.goal = goal
        self.near = near
        self.precedence = precedence
        self.target = target
        self.sweepers = sweepers
        self.finish = max(finish, goal)
        self.cells = array("i", [BLANK] * (ROW * (self.finish + 3)))
        self.moves = array("i", bytes(4 * 2 * ROW))
        self.in_suit = array("i", bytes(4 * 4))  # how many cards of each are uncovered
        self.trail = array("i", bytes(4 * ROW))  # the pair merged at each number of piles

    def wins(self, line: bytes, stock: int, dice: "array[int]", slips: bool) -> int:
        """How many games are won: one for each `ROLLS_A_GAME` dice."""
        won = 0
        for first in range(0, len(dice), ROLLS_A_GAME):
            count = len(line)
            for place in range(4):
                self.in_suit[place] = 0
            for place in range(count):
                self.cells[START + place] = line[place]
                self.in_suit[line[place] >> 4] += 1
            self.stock = stock
            while count > self.finish and self._move(count, dice[first + count], slips):
                count -= 1
            self.reached = count
            if count <= self.finish:
                won += self._reads_out(0, count, self.stock)
        return won

    def pairs(self, count: int, is_won: bool) -> list[int]:
        """The last game, from a line of `count` cards: whole if it was won, or up to its finish."""
        return [self.trail[at] for at in range(count, self.goal if is_won else self.reached, -1)]

    def _move(self, count: int, roll: int, slips: bool) -> bool:
        slipping = slips and roll % SLIP_ONE_IN == 0
        piles = count if slipping else 1 if self.two_rules else PILES_LOOKED_AT
        found = self._list_moves(count, piles, True)
        if not found:
            found = self._list_moves(count, piles, False)
        while not found and self.stock:
            self.stock -= 1
            found = self._list_moves(count, piles, False)
        if not found:
            return False
        if slipping or self.two_rules:
            move = self.moves[roll // SLIP_ONE_IN % found]
        else:
            move = self._best(count, found)
        self.in_suit[self.cells[(move >> 2) - (move & 3)] >> 4] -= 1
        self._merge(0, 0, count, move >> 2, move & 3)
        return True

    def _list_moves(self, count: int, piles: int, sparing: bool) -> int:
        """Those of the last `piles` piles that can move, in the order of the last habit."""
        found, cell = 0, START + count - self.stock - 1
        while cell > START and piles:
            before = found
            for far in range(2):
                distance = FAR if far else self.near
                if self._can_go(cell, distance) and not (
                    sparing and self._is_working(self.cells[cell - distance])
                ):
                    self.moves[found] = 4 * cell + distance
                    found += 1
            if found == before + 2 and self._same_suit(cell, FAR) > self._same_suit(
                cell, self.near
            ):
                self.moves[before], self.moves[before + 1] = 4 * cell + FAR, 4 * cell + self.near
            piles -= found > before
            cell -= 1
        return found

    def _best(self, count: int, found: int) -> int:
        """The first of the listed moves with the highest mark."""
        chosen, best = self.moves[0], 0
        for index in range(found if found > 1 else 0):
            move = self.moves[index]
            mark = self._mark(count, move >> 2, move & 3)
            if mark > best:
                chosen, best = move, mark
            if best == 3:
                break
        return chosen

    def _mark(self, count: int, source: int, distance: int) -> int:
        """2 for getting no pile stuck, and 1 for opening a move. Only nearby piles can change."""
        target, end = source - distance, min(source + FAR, START + count - self.stock - 1)
        for cell in range(target - FAR, end):
            self.cells[TRIAL + cell] = self.cells[cell + (cell >= source)]
        self.cells[TRIAL + target] = self.cells[source]
        keeps, opens = True, False
        for cell in range(target, end):
            before = self._plain_targets(source if cell == target else cell + (cell >= source))
            after = self._plain_targets(TRIAL + cell)
            if before and not after and cell != target:
                keeps = False
            if after & ~before:
                opens = True
        return 2 * keeps + opens

    def _plain_targets(self, cell: int) -> int:
        """A bit for each card that a pile can cover, where neither is a sweeper."""
        targets, one = 0, 1
        if not self._is_sweeper(self.cells[cell]):
            for far in range(2):
                distance = FAR if far else self.near
                card = self.cells[cell - distance]
                if self._can_go(cell, distance) and not self._is_sweeper(card):
                    targets |= one << card
        return targets

    def _reads_out(self, row: int, count: int, stock: int) -> bool:
        if count <= self.goal and not stock:
            return True
        child, can_move = ROW * (count + 1), False
        for cell in range(START + count - stock - 1, START, -1):
            for far in range(2):
                distance = FAR if far else self.near
                if self._can_go(row + cell, distance):
                    can_move = True
                    self._merge(row, child, count, cell, distance)
                    if self._reads_out(child, count - 1, stock):
                        return True
        return stock > 0 and not can_move and self._reads_out(row, count, stock - 1)

    def _merge(self, row: int, child: int, count: int, source: int, distance: int) -> None:
        card = self.cells[row + source]
        self.trail[count] = 64 * card + self.cells[row + source - distance]
        for cell in range(source if child == row else START, START + count - 1):
            self.cells[child + cell] = self.cells[row + cell + (cell >= source)]
        self.cells[child + source - distance] = card

    def _can_go(self, cell: int, distance: int) -> bool:
        """Covering the card that must end on top loses at once, so it is never tried."""
        card, covered = self.cells[cell], self.cells[cell - distance]
        if not MATCH[64 * card + covered] or covered == self.target:
            return False
        if self.precedence == 0 or self.precedence == distance:
            return True
        return not MATCH[64 * card + self.cells[cell - self.precedence]]

    def _same_suit(self, cell: int, distance: int) -> bool:
        return self.cells[cell] >> 4 == self.cells[cell - distance] >> 4

    def _is_working(self, card: int) -> bool:
        return self._is_sweeper(card) and self.in_suit[card >> 4] > 1

    def _is_sweeper(self, card: int) -> bool:
        return card & 15 == self.sweepers or card == self.target
