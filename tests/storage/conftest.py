import pytest

from accordion_qt.core.tree import Tree
from accordion_qt.play.session import Session
from accordion_qt.play.store import Store


@pytest.fixture
def short_pauses(monkeypatch):
    monkeypatch.setattr("accordion_qt.play.store._PAUSE_MS", 10)


@pytest.fixture
def begin(qapp, home):
    """Opens a session as a launch does."""
    sessions = []

    def begin(game=None):
        sessions.append(session := Session(Store(home), game and Tree(game)))
        session.after_first_paint()
        return session

    yield begin
    for session in sessions:
        session.close()
