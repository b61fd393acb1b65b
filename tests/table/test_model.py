import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from accordion_qt.core.game import Game
from accordion_qt.core.tree import Tree
from accordion_qt.core.variants import VARIANTS
from accordion_qt.play.table import Table
from accordion_qt.words.cards import card_label
from tests.support.games import play, wander


def labels(table):
    model = table.model
    return [model.index(row).data() for row in range(len(table.position.piles))]


@pytest.mark.parametrize("name", ["classic", "gradual"])
def test_the_model_passes_qts_tester_through_a_game(qtmodeltester, name):
    game = wander(Game.numbered(3, VARIANTS[name]))
    table = Table(Tree(game.following(())))
    qtmodeltester.check(table.model)
    play(table, game.moves)
    for cursor in (0, 20, 7, len(game.moves), 1):
        table.seek(cursor)
        assert labels(table) == [card_label(top) for top in game.positions[cursor].tops]
        assert table.model.rowCount() == len(table.position.piles) + bool(table.position.stock)


@settings(max_examples=25)
@given(st.integers(1, 10**9), st.sampled_from(["classic", "idle-year"]))
def test_undo_and_redo_restore_each_position_exactly(qapp, number, name):
    game = wander(Game.numbered(number, VARIANTS[name]), 25, number)
    table, seen = Table(Tree(game.following(()))), []
    for move in game.moves:
        seen.append(table.position)
        table.play(move)
    for position in reversed(seen):
        table.undo()
        assert table.model.position == table.position == position
    for _ in seen:
        table.redo()
    assert table.game == game


def test_repeating_a_move_keeps_the_redo_and_another_move_replaces_it(qapp, deal, win):
    table = Table(Tree(deal.following(win).at(4)))
    table.play(win[4])
    assert table.game.moves == win
    other = next(move for move in deal.rules.merges(table.position) if move != win[5])
    table.play(other)
    assert table.game.moves == (*win[:5], other)
    assert not table.undo_stack.canRedo()
