import pytest
from accordion_qt.worker.questions import Review

from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC
from tests.support.games import wander


@pytest.fixture(scope="session")
def stalled():
    """Deal 617, played at random to a standstill."""
    return wander(Game.numbered(617, CLASSIC))


@pytest.fixture(scope="session")
def review(stalled):
    return Review(stalled).answer()
