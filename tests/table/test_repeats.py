"""Nothing piles up in a window that is rebuilt, or opened again."""

from random import Random
from unittest.mock import Mock

from tests.support import tour
from tests.support.repeats import REPEATS, live_objects, rest


def test_doing_everything_again_leaves_no_more_objects_alive(launch, monkeypatch):
    # The same drill each time: new cards at a new size would go on filling the caches.
    monkeypatch.setattr("accordion_qt.play.dealer._seed", lambda: 1)
    monkeypatch.setattr("accordion_qt.play.practice.random", Mock(Random=lambda: Random(1)))
    player = launch(tour.first_game())
    player.options.reduced_motion = True
    counts = []
    for _ in range(3):
        for repeat in REPEATS.values():
            repeat(player)
            rest()
        counts.append(live_objects())
    # A cache may fill once. A leak grows every time.
    assert (counts[1] - counts[0]) & (counts[2] - counts[1]) == {}
