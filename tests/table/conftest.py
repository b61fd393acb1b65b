import pytest

from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC
from accordion_qt.solver.search import solve


@pytest.fixture(scope="session")
def deal():
    """It begins 7D AD 5C 3S 5S 8C 2D AH TD 7S QD AC 6D, then 8H AS KH TH on the second row."""
    return Game.numbered(617, CLASSIC)


@pytest.fixture(scope="session")
def win(deal):
    return solve(CLASSIC, deal.position).moves
