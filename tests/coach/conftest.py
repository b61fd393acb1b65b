import pytest

from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC
from accordion_qt.method.review import judge_game
from accordion_qt.solver.deadline import Deadline
from tests.support.games import wander


@pytest.fixture(scope="session")
def stalled():
    """Deal 617, played at random to a standstill."""
    return wander(Game.numbered(617, CLASSIC))


@pytest.fixture(scope="session")
def review(stalled):
    return judge_game(stalled, Deadline())
