import pytest

from accordion_qt.play.session import Session
from accordion_qt.play.store import Store


@pytest.fixture
def begin(qapp, home):
    """Opens a session as a launch does."""
    sessions = []

    def begin(game=None):
        sessions.append(session := Session(Store(home), game))
        session.after_first_paint()
        return session

    yield begin
    for session in sessions:
        session.close()
