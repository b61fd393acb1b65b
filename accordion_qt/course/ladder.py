"""The ladder's kind deals, which packaging/kind_deals.py found. The last step's are Gentle."""

from collections.abc import Iterator
from random import Random

from accordion_qt.core.cards import Suit
from accordion_qt.core.deals import LADDER_CARDS, deal_line
from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC
from accordion_qt.paths import resource

LAST_STEP = max(LADDER_CARDS)


def ladder_deal(step: int, number: int) -> Game:
    """That deal, less the ranks that the step leaves out. Only a whole deal keeps its number."""
    ranks = LADDER_CARDS[step] // len(Suit)
    cards = tuple(card for card in deal_line(number) if card.rank < ranks)
    return Game(CLASSIC, cards, deal=number if step == LAST_STEP else None)


def kind_deals(step: int, dice: Random) -> Iterator[Game]:
    """All of the step's, shuffled."""
    numbers = resource("kind-deals.txt").read_text("ascii").splitlines()[step - 1].split()
    dice.shuffle(numbers)
    return (ladder_deal(step, int(number)) for number in numbers)
