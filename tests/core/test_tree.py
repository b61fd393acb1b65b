"""The tree of tries, against a plain set of every route that was ever played."""

from hypothesis import given, settings
from hypothesis import strategies as st

from accordion_qt.core.cards import Rank, plain_line
from accordion_qt.core.game import Game
from accordion_qt.core.moves import plain_move, plain_moves, write_moves
from accordion_qt.core.tree import Tree, Try
from accordion_qt.core.variants import CLASSIC, VARIANTS

LINE = Game(CLASSIC, plain_line("5D 5C 9C 9D 2D"))


def played(tree, text):
    for move in plain_moves(text):
        tree = tree.after(move)
    return tree


def routes(tree):
    return [each.route for each in tree.tries]


def test_another_move_after_undo_keeps_the_old_try():
    tree = played(played(Tree(LINE), "5C>5D 9C>5C").at(1), "2D>9D")
    assert routes(tree) == ["5C>5D 9C>5C", "5C>5D 2D>9D"]
    assert tree.at(1).tried == {plain_move("9C>5C"): 3, plain_move("2D>9D"): 3}


def test_a_move_that_was_made_before_brings_back_what_followed_it():
    tree = played(played(Tree(LINE), "5C>5D 9C>5C").at(0), "2D>9D").at(0)
    tree = played(tree, "5C>5D")
    assert (write_moves(tree.game.moves), tree.game.cursor) == ("5C>5D 9C>5C", 1)
    assert len(tree.tries) == 2


def test_each_try_keeps_its_sweepers():
    tree = played(Tree(LINE, sweepers=Rank.NINE), "5C>5D").at(0)
    tree = played(Tree(tree.game, tree.tries, Rank.FIVE), "2D>9D")
    assert [each.sweepers for each in tree.tries] == [Rank.NINE, Rank.FIVE]
    assert tree.visiting("5C>5D").sweepers is Rank.NINE


def test_a_game_that_stops_short_of_a_try_can_redo_it():
    tree = Tree(LINE.following(plain_moves("5C>5D")), [Try("5C>5D"), Try("5C>5D 9C>5C")])
    assert (routes(tree), tree.place) == (["5C>5D 9C>5C"], "5C>5D")
    assert tree.current == tree.tries[0]


def test_a_damaged_try_never_comes_onto_the_table():
    tree = Tree(LINE.following(plain_moves("2D>9D")), [Try("5C>5D 9D>5C"), Try("??")])
    assert tree.visiting("5C>5D 9D>5C") == tree.visiting("??") == tree
    assert played(tree.at(0), "5C>5D").game.moves == plain_moves("5C>5D")


@settings(max_examples=40)
@given(st.sampled_from(list(VARIANTS.values())), st.integers(1, 999), st.randoms())
def test_no_step_loses_a_route(rules, number, pick):
    game = Game.numbered(number, rules)
    tree = Tree(game.with_target(game.cards[-1]) if rules.needs_target else game)
    seen, best = {""}, len(game.cards)
    for _ in range(120):
        step = pick.random()
        if step < 0.8 and tree.game.legal_moves:
            tree = tree.after(pick.choice(tree.game.legal_moves[-2:]))
        elif step < 0.9:
            tree = tree.at(pick.randint(0, len(tree.game.moves)))
        else:
            tree = tree.visiting(route := pick.choice(sorted(seen)))
            assert tree.place == route
        seen.add(tree.place)
        best = min(best, tree.game.score)
    leaves = {a for a in seen if a and not any(b != a and b.startswith(a) for b in seen)}
    assert sorted(routes(tree)) == sorted(leaves)
    assert tree.piles(tree.best) == best
    assert tree.game.positions == tree.game.following(tree.game.moves).positions
    assert Tree(tree.game, tree.tries[::-1]) == tree == tree.joined(tree)
