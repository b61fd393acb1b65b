"""What a game counts for, as a table of cases."""

import pytest

from accordion_qt.core.attempt import Attempt, Result
from accordion_qt.core.cards import plain_line
from accordion_qt.core.game import Game
from accordion_qt.core.moves import plain_move
from accordion_qt.core.tree import Tree
from accordion_qt.core.variants import CLASSIC

WIN, STALL = "5C>5D 9C>5C", "9C>5C"


def after(steps, attempt=None):
    tree, attempt = Tree(Game(CLASSIC, plain_line("5D 5C 9C"))), attempt or Attempt()
    for step in steps.split():
        if step == "hint":
            attempt = attempt.helped()
        elif step == "review":
            attempt = attempt.after_review()
        elif step in ("undo", "redo"):
            tree = tree.at(tree.game.cursor + (1 if step == "redo" else -1))
            attempt = attempt.after_looking(tree)
        else:
            tree = tree.after(plain_move(step))
            attempt = attempt.after_move(tree)
    return attempt


@pytest.mark.parametrize(
    ("steps", "result", "aided", "takebacks", "tries"),
    [
        ("", Result.UNPLAYED, False, 0, 0),
        (WIN, Result.WON, False, 0, 1),
        (STALL, Result.LOST, False, 0, 1),
        (f"{STALL} undo", Result.UNFINISHED, False, 1, 1),
        (f"{STALL} undo redo", Result.LOST, False, 0, 1),
        (f"{STALL} undo {STALL}", Result.LOST, False, 1, 1),
        (f"{STALL} undo {WIN}", Result.WON, False, 1, 2),
        (f"{STALL} undo 5C>5D undo {WIN}", Result.WON, False, 2, 2),
        (f"{WIN} undo undo {STALL} hint review undo", Result.WON, False, 0, 1),
        (f"hint {WIN}", Result.WON, True, 0, 1),
        (f"{STALL} review", Result.LOST, False, 0, 1),
        (f"{STALL} review undo", Result.UNFINISHED, True, 1, 1),
        ("5C>5D review 9C>5C", Result.WON, True, 0, 1),
    ],
)
def test_what_a_game_counts_for(steps, result, aided, takebacks, tries):
    attempt = after(steps)
    assert (attempt.result, attempt.aided) == (result, aided)
    assert (attempt.takebacks, attempt.tries) == (takebacks, tries)
    assert attempt.is_clean == (result == Result.WON and not takebacks)


def test_a_game_begun_before_take_backs_were_counted_is_never_called_clean():
    attempt = after(WIN, Attempt(Result.UNFINISHED, takebacks=None, tries=None))
    assert (attempt.takebacks, attempt.tries, attempt.is_clean) == (None, None, False)
    assert after(WIN, Attempt(takebacks=None, tries=None)).is_clean


@pytest.mark.parametrize(
    ("attempt", "is_counted"),
    [
        (Attempt(), False),
        (Attempt(Result.UNFINISHED), True),
        (Attempt(Result.UNFINISHED, daily=1), False),
        (Attempt(Result.LOST, daily=1), True),
        (Attempt(Result.WON, aided=True), True),
        (Attempt(Result.WON, practice=True), False),
        (Attempt(Result.WON, step=7), False),
    ],
)
def test_which_games_are_counted(attempt, is_counted):
    assert attempt.is_counted == is_counted
