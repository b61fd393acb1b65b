import pytest

from tests.support import tour
from tests.support.drawn_text import clipped


@pytest.fixture
def large_font(qapp):
    """Twice the usual size, as a desktop's "large text" gives at its most."""
    usual, large = qapp.font(), qapp.font()
    large.setPointSize(20)
    qapp.setFont(large)
    yield
    qapp.setFont(usual)


@pytest.mark.slow
def test_nothing_is_clipped_or_outgrows_a_small_laptop(large_font, launch):
    faults = []
    for place, window in tour.everywhere(launch(tour.first_game())):
        assert window.font().pointSize() == 20
        faults += [f"{place}: {fault}" for fault in clipped(window)]
        if window.minimumWidth() > 1366 or window.minimumHeight() > 730:
            faults.append(f"{place} cannot be smaller than {window.minimumSize().toTuple()}")
    assert not faults, "\n".join(faults)
