"""What can be reached, found by trying every move through the core rules, with no pruning."""

from dataclasses import replace
from functools import cache

from hypothesis import strategies as st

from accordion_qt.core.cards import PACK, plain_line
from accordion_qt.core.position import Position
from accordion_qt.core.variants import CLASSIC, VARIANTS
from tests.support.data import rows

NO_WIN_AT_ALL, HUGE_LOSS, HARDEST_WIN = (plain_line(row[0]) for row in rows("published-deals.tsv"))
# The last two piles could never merge, which the search is slow to find out.
ENDLESS = replace(CLASSIC, distances=(2, 3)), Position.of(HARDEST_WIN)


def position_of(text):
    return Position.of(plain_line(text))


def can_win(rules, position):
    return fewest(rules, position) <= rules.winning_piles and not is_covered(rules, position)


def fewest(rules, position):
    """The fewest piles, face-down cards included, by moves that leave any target on top."""
    return _fewest(rules, position.tops, position.stock)


def is_covered(rules, position):
    return rules.target is not None and rules.target not in position.tops + position.stock


@cache
def _fewest(rules, tops, stock):
    position = Position.of(tops, stock)
    after = [rules.play(position, move) for move in rules.legal_moves(position)]
    reached = [fewest(rules, next_) for next_ in after if not is_covered(rules, next_)]
    return min([position.piles_left, *reached])


@st.composite
def lines(draw, least=1, most=10):
    """From few ranks as often as from many, since few short lines of a whole pack can be won."""
    ranks = draw(st.integers(max(3, (most + 3) // 4), 13))
    dice = draw(st.randoms(use_true_random=True))
    return tuple(dice.sample(PACK[: 4 * ranks], dice.randint(least, most)))


@st.composite
def puzzles(draw, name, least=1, most=10):
    """Rules and a position: a short line under one variant, perhaps after a few moves."""
    rules = VARIANTS[name]
    fewer = 3 if rules.moves_right else 0  # Twice the moves reach far more positions.
    cards = draw(lines(max(1, least - fewer), most - fewer))
    if rules.needs_target:
        rules = rules.with_target(draw(st.sampled_from(cards[::-1])))
    position = rules.opening(cards)
    for _ in range(draw(st.integers(0, 4 if rules.has_stock else 1))):
        if moves := rules.legal_moves(position):
            position = rules.play(position, draw(st.sampled_from(moves)))
    return rules, position
