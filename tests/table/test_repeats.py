"""Nothing piles up in a window that is rebuilt, or opened again."""

from tests.support import tour
from tests.support.repeats import REPEATS, live_objects, rest


def test_doing_everything_again_leaves_no_more_objects_alive(launch):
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
