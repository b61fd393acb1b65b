"""What a game counts for, as a table of cases."""

import pytest

from accordion_qt.core.cards import plain_line
from accordion_qt.core.game import Game
from accordion_qt.core.moves import plain_move
from accordion_qt.core.play import OtherGames, Play, Result
from accordion_qt.core.tree import Tree
from accordion_qt.core.variants import CLASSIC
from accordion_qt.play.table import Table

WIN, STALL = "5C>5D 9C>5C", "9C>5C"
NEW, NO_OTHERS = Play(), OtherGames()


def after(steps, play=NEW, others=NO_OTHERS):
    table = Table(Tree(Game(CLASSIC, plain_line("5D 5C 9C"))))
    for step in steps.split():
        if step == "hint":
            play = play.helped()
        elif step in ("undo", "redo"):
            getattr(table, step)()
            play = play.after_looking(table.game)
        else:
            assert table.play(plain_move(step))
            play = play.after_move(table.tree, others)
    return play


@pytest.mark.parametrize(
    ("steps", "result", "is_helped", "tries", "spare"),
    [
        ("", Result.UNPLAYED, False, 0, None),
        (WIN, Result.WON, False, 1, 0),
        (STALL, Result.LOST, False, 1, None),
        (f"{STALL} undo", Result.UNFINISHED, False, 1, None),
        (f"{STALL} undo redo", Result.LOST, False, 1, None),
        (f"5C>5D undo {WIN}", Result.WON, False, 1, 0),
        (f"{STALL} undo {STALL} undo {WIN}", Result.WON, False, 2, 1),
        (f"{WIN} undo undo {STALL} hint undo", Result.WON, False, 1, 0),
        (f"hint {WIN}", Result.WON, True, 1, 0),
    ],
)
def test_what_a_game_counts_for(steps, result, is_helped, tries, spare):
    play = after(steps)
    assert (play.result, play.is_helped, play.tries, play.spare) == (
        result,
        is_helped,
        tries,
        spare,
    )
    assert play.takebacks == max(tries - 1, 0)
    assert play.is_clean == (spare == 0)


def test_the_deals_other_games_count_too():
    play = after(WIN, others=OtherGames(tries=2, moves=7))
    assert (play.tries, play.takebacks, play.spare, play.is_clean) == (3, 2, 7, False)


def test_a_game_begun_before_take_backs_were_counted_is_never_called_clean():
    play = after(WIN, Play(Result.UNFINISHED, takebacks=None, tries=None))
    assert (play.takebacks, play.tries, play.spare, play.is_clean) == (None, None, None, False)
    assert after(WIN, Play(takebacks=None, tries=None)).is_clean
