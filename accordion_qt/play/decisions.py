"""What a move says of the player's habits."""

from accordion_qt.core.moves import Merge
from accordion_qt.core.tree import Tree
from accordion_qt.method.choice import Choice, choose_sweepers
from accordion_qt.storage.record import Decision


def last_decisions(tree: Tree) -> tuple[Decision, ...]:
    """One for each habit that had a say in the move just made."""
    game, move = tree.game, tree.game.last_move
    usual = choose_sweepers(game.rules, game.positions[0])
    if usual is None or not isinstance(move, Merge):
        return ()
    sweepers = usual if tree.sweepers is None else tree.sweepers
    before = game.positions[game.cursor - 1]
    at_stake = Choice(game.rules, before, sweepers).at_stake(move)
    return tuple(Decision(before.tops, sweepers, move, each.value, kept) for each, kept in at_stake)
