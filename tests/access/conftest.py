import pytest

from tests.support.desktop import x_desktop
from tests.support.screen_reader import screen_reader


@pytest.fixture
def desktop():
    with x_desktop() as started:
        yield started


@pytest.fixture
def reader(desktop):
    with screen_reader(desktop) as started:
        yield started
