"""The tree of tries, on a table, against a plain set of every route that was ever played."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from accordion_qt.core.cards import Rank, plain_line
from accordion_qt.core.game import Game
from accordion_qt.core.moves import plain_move, plain_moves, write_moves
from accordion_qt.core.rules import IllegalMove
from accordion_qt.core.tree import Tree, Try
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.play.table import Table
from tests.support.games import play

LINE = Game(CLASSIC, plain_line("5D 5C 9C 9D 2D"))


def table_after(*tries):
    """Each is played from the opening."""
    table = Table(Tree(LINE))
    for moves in tries:
        table.seek(0)
        play(table, plain_moves(moves))
    return table


def routes(tree):
    return [write_moves(end.moves) for end in tree.tries]


def test_another_move_after_undo_keeps_the_old_try():
    table = table_after("5C>5D 9C>5C", "5C>5D 2D>9D")
    assert (routes(table.tree), table.tree.moves_made) == (["5C>5D 9C>5C", "5C>5D 2D>9D"], 3)
    table.undo()
    assert table.tree.tried == {plain_move("9C>5C"): 3, plain_move("2D>9D"): 3}


def test_a_move_that_was_made_before_brings_back_what_followed_it():
    table = table_after("5C>5D 9C>5C", "2D>9D", "5C>5D")
    assert (write_moves(table.game.moves), table.game.cursor) == ("5C>5D 9C>5C", 1)
    assert len(table.tree.tries) == 2


def test_each_try_keeps_its_sweepers():
    tries = [Try(plain_moves("5C>5D"), Rank.NINE)]
    tree = Tree(LINE.following(plain_moves("2D>9D")), tries, Rank.ACE)
    assert [end.sweepers for end in tree.tries] == [Rank.NINE, Rank.ACE]


def test_a_game_that_stops_short_of_a_try_can_redo_it():
    tree = Tree(LINE.following(plain_moves("5C>5D")), [Try(plain_moves("5C>5D 9C>5C"))])
    assert (routes(tree), tree.game.cursor, tree.end.depth) == (["5C>5D 9C>5C"], 1, 2)


def test_an_illegal_try_never_gets_in():
    with pytest.raises(IllegalMove):
        Tree(LINE, [Try(plain_moves("5C>5D 9D>5C"))])


@settings(max_examples=15)
@given(
    st.sampled_from(list(VARIANTS.values())), st.integers(1, 999), st.randoms(use_true_random=True)
)
def test_no_step_loses_a_route(rules, number, pick):
    game = Game.numbered(number, rules)
    table = Table(tree := Tree(game.with_target(game.cards[-1]) if rules.needs_target else game))
    seen, best = {(): None}, len(game.cards)
    for _ in range(100):
        step, expected = pick.random(), table.game.played
        if step < 0.7 and table.game.legal_moves:
            expected += (pick.choice(table.game.legal_moves[-2:]),)
            table.play(expected[-1])
        elif step < 0.8:
            expected = table.game.moves[: len(expected) + 1]
            table.redo()
        elif step < 0.9:
            expected = table.game.moves[: pick.randint(0, len(table.game.moves))]
            table.seek(len(expected))
        else:
            table.visit(tree.find(expected := pick.choice(list(seen))))
        assert table.game.played == expected
        assert (table.undo_stack.index(), table.model.position) == (len(expected), table.position)
        seen[expected], best = None, min(best, table.game.score)
    leaves = set(seen) - {route[:-1] for route in seen}
    assert sorted(routes(tree)) == sorted(map(write_moves, leaves))
    assert (tree.root.fewest, tree.moves_made) == (best, len(seen) - 1)
    assert tree.game.positions == tree.game.following(tree.game.moves).positions
